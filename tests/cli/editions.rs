//! An upgrade changes no picture that was right, and fails nobody's check. `release-1/` was written by that release.

use std::fs;

use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use tiny_skia::Pixmap;

use crate::sandbox::{SMALL, Sandbox};

const NIGHT: &str = "foo-az180-night-zoom-16-focus-crane-size-160x120_8623ea21dad8.svg";
const WIDE: &str = "foo-az180-noon-zoom-64-focus-15-15-size-3440x40_2b5f376b6ad1.svg";

fn released() -> Sandbox {
    Sandbox::with_fixtures("release-1", &["", "gallery"])
}

fn changed(result: &Value) -> Vec<&Value> {
    let pictures = result["pictures"].as_array().unwrap().iter();
    pictures.filter(|picture| picture["status"] != "same").map(|picture| &picture["file"]).collect()
}

fn stamp(sandbox: &Sandbox, file: &str) -> u8 {
    let (bytes, field) = (sandbox.read(file), br#""edition":"#);
    bytes[bytes.windows(field.len()).position(|bytes| bytes == field).unwrap() + field.len()] - b'0'
}

#[test]
fn a_released_gallery_passes_untouched_with_or_without_its_manifest() {
    let sandbox = released();
    let before = sandbox.files("");
    assert_eq!(sandbox.says(0, "check gallery --update"), "5 pictures: 5 same\n");
    assert!(sandbox.files("") == before);
    fs::remove_file(sandbox.path("gallery/manifest.json")).unwrap();
    assert_eq!(sandbox.says(0, "check ."), "5 pictures: 5 same\n");
}

#[test]
fn check_moves_on_just_the_pictures_that_were_wrong_and_can_move_them_back() {
    let sandbox = released();
    let before = sandbox.files("gallery");
    assert_eq!(changed(&sandbox.json(1, "check gallery --edition 2")), [NIGHT, WIDE]);
    sandbox.says(0, "check gallery --edition 2 --update");
    assert_eq!(sandbox.listed("gallery", "edition"), [1, 2, 1, 2, 1]);
    sandbox.says(0, "check gallery");
    sandbox.says(0, "check gallery --edition 1 --update");
    assert!(sandbox.files("gallery") == before);
}

#[test]
fn a_lost_picture_is_made_again_in_its_own_edition() {
    let sandbox = released();
    let before = sandbox.files("gallery");
    fs::remove_file(sandbox.path(&format!("gallery/{NIGHT}"))).unwrap();
    sandbox.says(0, "check gallery --update");
    assert!(sandbox.files("gallery") == before);
}

#[test]
fn a_released_city_has_the_future_that_it_had() {
    let sandbox = released();
    sandbox.says(0, "city run city.json --ticks 300 --auto");
    let hash: String = Sha256::digest(sandbox.read("city.json")).iter().map(|byte| format!("{byte:02x}")).collect();
    assert_eq!(hash, "a25fc8e97f17bc3b6a9068ec79aa69567ee5bf813a2960bc6883cc1d9e25e85c");
}

#[test]
fn a_picture_is_stamped_with_the_oldest_edition_that_draws_it_the_same() {
    let cases = [
        ("--time noon", [1, 1]),
        ("--time night", [2, 1]),
        ("--time night --style mask --overlay zones", [1, 1]),
        ("--time night --zoom 64 --focus -15,-15", [1, 1]),
        ("--size 3276x16", [1, 1]),
        ("--size 3277x16", [2, 1]),
        ("--size 3277x16 --background none", [1, 1]),
        ("--overlay grid,minimap,coverage", [1, 1]),
        ("--overlay zones", [2, 2]),
        ("--overlay zones --zoom 64 --focus -15,-15", [1, 1]),
    ];
    let sandbox = Sandbox::new();
    for (options, stamps) in cases {
        for (format, expected) in ["svg", "png"].into_iter().zip(stamps) {
            let [old, new] = ["old", "new"].map(|name| format!("{name}.{format}"));
            sandbox.draw(&format!("render --seed foo {options} --edition 1 {old}"));
            sandbox.draw(&format!("render --seed foo {options} {new}"));
            assert_eq!([stamp(&sandbox, &old), stamp(&sandbox, &new)], [1, expected], "{options} as {format}");
            // `diff` overlooks the stamp, so a picture that is stamped anew must differ in more.
            sandbox.says(i32::from(expected > 1), &format!("diff {old} {new}"));
        }
    }
}

#[test]
fn the_corrections_to_svg_change_no_pixel_in_resvg() {
    let sandbox = Sandbox::new();
    for options in ["--time night --size 600", "--size 3440x200"] {
        sandbox.draw(&format!("render {options} --edition 1 old.svg"));
        sandbox.draw(&format!("render {options} new.svg"));
        sandbox.says(0, "diff old.svg new.svg --tolerance 1");
    }
}

#[test]
fn like_keeps_the_edition_only_of_the_very_same_picture() {
    let sandbox = released();
    let like = format!("--like gallery/{NIGHT}");
    for (flags, expected) in [("", 1), ("--time 23:00", 1), ("--edition 2", 2), ("--time 23:01", 2)] {
        sandbox.says(0, &format!("render {like} {flags} new.svg"));
        assert_eq!(stamp(&sandbox, "new.svg"), expected, "{flags}");
    }
    sandbox.says(0, "render --like coverage.png same.png");
    assert!(sandbox.read("same.png") == sandbox.read("coverage.png"));
    sandbox.says(0, "batch --like coverage.png --format png,svg --no-index both");
    assert_eq!(sandbox.listed("both", "edition"), [1, 2]);
}

#[test]
fn resume_keeps_each_pictures_edition_unless_another_is_asked_for() {
    let sandbox = Sandbox::new();
    let batch = |flags: &str| sandbox.says(0, &format!("batch {SMALL} --seed foo --time noon,night {flags} g"));
    batch("--edition 1");
    let first = sandbox.files("g");
    assert_eq!(sandbox.text("g/index.html").matches("--edition 1").count(), 1, "only the night needs it");
    assert!(batch("--resume").starts_with("Made 0 pictures and kept 2"));
    assert!(sandbox.files("g") == first);

    assert!(batch("--resume --edition 2").starts_with("Made 1 picture and kept 1"));
    assert_eq!(sandbox.listed("g", "edition"), [1, 2]);
    batch("--resume --edition 1");
    assert!(sandbox.files("g") == first);
}

#[test]
fn an_edition_that_this_release_does_not_know_is_refused() {
    let (sandbox, later) = (released(), harbour::EDITION + 1);
    for command in ["render x.svg", "batch --seed a g", "check gallery", "view --no-open"] {
        for edition in [0.to_string(), later.to_string(), "one".into()] {
            sandbox.refuses(&format!("{command} --edition {edition}"), &["--edition", &edition, "editions 1 to"]);
        }
    }
    sandbox.edit(&format!("gallery/{NIGHT}"), r#""edition":1"#, &format!(r#""edition":{later}"#));
    for line in [format!("render --like gallery/{NIGHT} x.svg"), "check gallery".into()] {
        sandbox.refuses(&line, &[NIGHT, &format!("edition {later}"), "upgrade"]);
    }
    sandbox.says(0, &format!("render --like gallery/{NIGHT} --edition 1 x.svg"));
}

#[test]
fn a_page_is_held_to_its_hash_and_not_to_todays_viewer() {
    let (sandbox, page) = (Sandbox::new(), "<!doctype html>\n<p>An older viewer\n");
    let hash: String = Sha256::digest(page).iter().map(|byte| format!("{byte:02x}")).collect();
    let entry = json!({ "file": "a.html", "edition": 1, "seed": "a", "boards": "0,-5", "lod": "far", "sha256": hash });
    let manifest = json!({ "format": "harbour-manifest", "version": 1, "pictures": [entry] });
    sandbox.write("g/manifest.json", manifest.to_string());
    for (text, status) in [(page.to_owned(), 0), (page.replace('\n', "\r\n"), 0), (page.replace("old", "odd"), 1)] {
        sandbox.write("g/a.html", text);
        sandbox.says(status, "check g");
    }
}

/// Of the pixels well within an object, and then of all the rest, the share that an overlay changes.
fn tinted_shares(sandbox: &Sandbox, view: &str, overlay: &str) -> [f64; 2] {
    let pixels = |flags: &str| {
        sandbox.says(0, &format!("render {view} --size 600 {flags} x.png"));
        Pixmap::decode_png(&sandbox.read("x.png")).unwrap().pixels().to_vec()
    };
    let [mask, plain, tinted] = ["--style mask", "", overlay].map(pixels);
    let is_object = |at: usize| {
        (mask[at].red(), mask[at].green(), mask[at].blue()) != (0, 0, 0)
            && [1, 599, 600, 601].iter().all(|step| mask[at - step] == mask[at] && mask[at + step] == mask[at])
    };
    let (objects, rest): (Vec<_>, Vec<_>) = (601..mask.len() - 601).partition(|&at| is_object(at));
    let differs = |&&at: &&usize| plain[at].red().abs_diff(tinted[at].red()) > 16;
    [objects, rest].map(|some| some.iter().filter(differs).count() as f64 / some.len() as f64)
}

#[test]
fn an_overlay_tints_the_ground_and_not_what_stands_on_it() {
    let sandbox = released();
    for azimuth in [0, 110, 180] {
        let view = format!("--city city.json --az {azimuth}");
        for overlay in ["coverage", "land-value"] {
            let [objects, rest] = tinted_shares(&sandbox, &view, &format!("--overlay {overlay}"));
            assert!(objects < 0.005 && rest > 0.03, "{overlay} at {azimuth}: {objects} and {rest}");
        }
        let [marked, _] = tinted_shares(&sandbox, &view, "--overlay zones");
        assert!((0.005..0.12).contains(&marked), "zones at {azimuth}: {marked}");
        let [erased, _] = tinted_shares(&sandbox, &view, "--overlay coverage --edition 1");
        assert!(erased > 0.3, "edition 1 at {azimuth}: {erased}");
    }
}
