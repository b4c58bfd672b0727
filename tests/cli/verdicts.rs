//! `check` and `diff` pass only what they have really compared, and leave no gallery stale in silence.

use std::fs;

use serde_json::json;
use tiny_skia::{ColorU8, Pixmap};

use crate::sandbox::{SMALL, Sandbox};

const POINTER: &str = "version https://git-lfs.github.com/spec/v1\noid sha256:4d7a2146\nsize 12345\n";

#[test]
fn each_gallery_in_a_folder_is_held_to_its_own_manifest() {
    for outer in [false, true] {
        let sandbox = Sandbox::new();
        for folder in ["p/one", "p/deep/two"].into_iter().chain(outer.then_some("p")) {
            sandbox.draw(&format!("batch --range 1-2 {folder}"));
        }
        sandbox.write("p/app/manifest.json", r#"{"name": "A web app"}"#);
        let whole = sandbox.files("p");
        fs::remove_file(sandbox.path("p/deep/two/2-az180-afternoon.svg")).unwrap();
        sandbox.draw("render p/one/extra.svg");
        let said = sandbox.says(1, "check p");
        assert!(said.contains("missing: deep/two/2-az180") && said.contains("orphaned: one/extra.svg"), "{said}");
        sandbox.says(0, "check p --update --prune");
        assert!(sandbox.files("p") == whole);

        sandbox.edit("p/one/manifest.json", "\"pictures\"", "<<<<<<< HEAD");
        sandbox.refuses("check p", &["manifest.json", "damaged"]);
    }
}

#[test]
fn diff_compares_the_galleries_within_galleries_and_their_exports() {
    let sandbox = Sandbox::new();
    for (folder, theme) in [("a", "nordic"), ("b", "cornish")] {
        sandbox.draw(&format!("batch --seed 1 {folder}"));
        sandbox.draw(&format!("batch --seed 2 --theme {theme} --format svg,json {folder}/inner"));
    }
    let counts = &sandbox.json(1, "diff a b")["counts"];
    assert_eq!(json!([counts["same"], counts["changed"]]), json!([1, 2]));
}

#[test]
fn a_git_lfs_pointer_is_an_error_that_names_the_cure() {
    let sandbox = Sandbox::new();
    sandbox.draw("batch --seed a --format png g");
    for file in ["a/x.png", "b/x.png", "g/a-az180-afternoon.png"] {
        sandbox.write(file, POINTER);
    }
    let lines = [
        "diff a b",
        "diff a/x.png b/x.png",
        "check a",
        "check g --update",
        "render --like a/x.png y.png",
        "batch --seeds a/x.png h",
    ];
    for line in lines {
        sandbox.refuses(line, &[".png", "Git LFS", "git lfs pull"]);
    }
}

#[test]
fn equal_files_that_are_no_pictures_are_not_the_same_picture() {
    let sandbox = Sandbox::new();
    sandbox.draw("render whole.png");
    let cases: [(&[u8], _); 3] =
        [(b"", "neither"), (b"404 Not Found", "neither"), (&sandbox.read("whole.png")[..900], "cut short")];
    for (content, cause) in cases {
        sandbox.write("a/x.png", content);
        sandbox.write("b/x.png", content);
        sandbox.refuses("diff a b", &["x.png", cause]);
    }
    sandbox.write("c/logo.svg", b"<?xml version='1.0' encoding='iso-8859-1'?><svg><style/><text>\xa9</text></svg>");
    assert_eq!(sandbox.says(0, "diff c c"), "1 picture: 1 same\n", "it is a picture, though harbour wouldn't draw it");
}

#[test]
fn a_png_whose_line_ends_were_converted_is_named_as_such() {
    let (sandbox, file) = (Sandbox::new(), "g/a-az180-afternoon.png");
    sandbox.draw("batch --seed a --format png g");
    let png = sandbox.read(file);
    let lines = || png.split(|&byte| byte == b'\n').map(|line| line.strip_suffix(b"\r").unwrap_or(line));
    for end in [&b"\n"[..], b"\r\n"] {
        sandbox.write(file, Vec::from_iter(lines()).join(end));
        for line in ["diff g g".into(), format!("diff {file} {file}"), format!("render --like {file} x.png")] {
            sandbox.refuses(&line, &["line ends", ".gitattributes"]);
        }
        assert!(sandbox.says(1, "check g").contains("line ends"));
        sandbox.says(0, "check g --update");
        assert!(sandbox.read(file) == png);
    }
}

#[test]
fn update_mends_the_manifest_that_an_interrupted_update_left() {
    let sandbox = Sandbox::new();
    sandbox.draw("batch --seed foo --time noon,night --edition 1 g");
    let unfinished = ["g/manifest.json", "g/index.html"].map(|file| (file, sandbox.read(file)));
    sandbox.says(0, "check g --edition 2 --update");
    let finished = sandbox.files("g");
    for flags in ["--edition 2", ""] {
        unfinished.iter().for_each(|(file, bytes)| sandbox.write(file, bytes));
        assert!(sandbox.notes(0, "check g").contains("the hash of 1 picture in"));
        sandbox.says(0, &format!("check g {flags} --update"));
        assert!(sandbox.files("g") == finished, "{flags}");
    }
    sandbox.edit("g/foo-az180-noon.svg", "\n", "\r\n");
    assert_eq!(sandbox.notes(0, "check g"), "", "line ends make no hash stale");
}

#[test]
fn a_report_that_fails_leaves_the_last_one_whole() {
    let sandbox = Sandbox::new();
    sandbox.draw("render --seed a a/1.svg");
    sandbox.draw("render --seed b b/1.svg");
    sandbox.says(1, "diff a b --report report");
    sandbox.draw("render --seed c b/1.svg");
    sandbox.write("b/2.svg", POINTER);
    sandbox.refuses("diff a b --report report --jobs 1", &["LFS"]);
}

#[test]
fn resume_draws_again_what_has_zeros_inside() {
    let (sandbox, batch) = (Sandbox::new(), format!("batch {SMALL} --seed a --format svg,png,jpg,pdf --resume g"));
    sandbox.says(0, &batch);
    let whole = sandbox.files("g");
    let pictures = ["png", "svg", "jpg", "pdf"].map(|format| format!("g/a-az180-afternoon.{format}"));
    for file in pictures.iter().map(String::as_str).chain(["g/thumbs/a-az180-afternoon.jpg"]) {
        let mut bytes = sandbox.read(file);
        let middle = bytes.len() / 2;
        bytes[middle..middle + 512].fill(0);
        sandbox.write(file, bytes);
        sandbox.says(0, &batch);
        assert!(sandbox.files("g") == whole, "{file}");
    }
}

#[test]
fn check_takes_a_tolerance_and_so_accepts_an_optimised_baseline() {
    let (sandbox, png, svg) = (Sandbox::new(), "g/a-az180-afternoon.png", "g/a-az180-afternoon.svg");
    sandbox.draw("batch --seed a --format svg,png g");
    let mut pixmap = Pixmap::decode_png(&sandbox.read(png)).unwrap();
    sandbox.write(png, pixmap.encode_png().unwrap());
    sandbox.write(svg, Vec::from_iter(sandbox.text(svg).lines().filter(|line| !line.contains("<metadata>"))).concat());
    assert!(sandbox.says(1, "check g").contains("--tolerance 0 accepts"));
    let optimised = sandbox.files("g");
    assert_eq!(sandbox.says(0, "check g --tolerance 0 --update"), "2 pictures: 2 same\n");
    assert!(sandbox.files("g") == optimised);

    pixmap.pixels_mut()[5 * 120 + 7] = ColorU8::from_rgba(255, 0, 0, 255).premultiply();
    sandbox.write(png, pixmap.encode_png().unwrap());
    let found = &sandbox.json(1, "check g --tolerance 0")["pictures"][1];
    assert_eq!(found["areas"], json!([{ "x": 7, "y": 5, "width": 1, "height": 1, "pixels": 1 }]));
    sandbox.says(0, "check g --tolerance 0.01%");
}

#[test]
fn levels_are_measured_as_they_show_and_the_manual_says_so() {
    let sandbox = Sandbox::new();
    for red in [200, 100] {
        let mut encoder = png::Encoder::new(fs::File::create(sandbox.path(&format!("{red}.png"))).unwrap(), 1, 1);
        encoder.set_color(png::ColorType::Rgba);
        encoder.write_header().unwrap().write_image_data(&[red, 0, 0, 16]).unwrap();
    }
    let largest = &sandbox.json(1, "diff 200.png 100.png")["pictures"][0]["pixels"]["largest"];
    let manual = Vec::from_iter(include_str!("../../docs/galleries.md").split_whitespace()).join(" ");
    assert!(manual.contains("premultiplied") && manual.contains(&format!("(100,0,0,16) are {largest} levels apart")));
}

#[test]
fn a_broken_page_is_noted_by_check_and_put_right_by_update() {
    const THUMBNAIL: &str = "g/thumbs/1-az180-afternoon.jpg";
    let sandbox = Sandbox::new();
    sandbox.draw("batch --range 1-2 g");
    let whole = sandbox.files("g");
    let faults: [fn(&Sandbox); 4] = [
        |sandbox| fs::remove_file(sandbox.path(THUMBNAIL)).unwrap(),
        |sandbox| fs::remove_dir_all(sandbox.path("g/thumbs")).unwrap(),
        |sandbox| sandbox.write(THUMBNAIL, sandbox.read("g/thumbs/2-az180-afternoon.jpg")),
        |sandbox| sandbox.write("g/index.html", &sandbox.read("g/index.html")[..2000]),
    ];
    for spoil in faults {
        spoil(&sandbox);
        let notes = sandbox.notes(0, "check g");
        assert!(notes.contains("index.html is stale") && notes.contains("check g --update"), "{notes}");
        sandbox.says(0, "check g --update");
        assert!(sandbox.files("g") == whole);
    }
}

#[test]
fn a_batch_with_no_index_says_when_it_leaves_the_old_one_stale() {
    for change in ["--range 1-3", "--range 1-2 --theme nordic"] {
        let sandbox = Sandbox::new();
        sandbox.draw("batch --range 1-2 g");
        assert_eq!(sandbox.draw("batch --range 1-2 --no-index g"), "");
        assert!(sandbox.draw(&format!("batch {change} --no-index g")).contains("index.html is stale"));
        sandbox.says(0, "check g --update");
        sandbox.draw(&format!("batch {change} fresh"));
        assert!(sandbox.files("g") == sandbox.files("fresh"));
    }
}
