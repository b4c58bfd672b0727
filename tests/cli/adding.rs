//! A gallery grows with `batch --add`, and shrinks only by what can be drawn again.

use std::fs;

use serde_json::json;

use crate::sandbox::{SMALL, Sandbox};

#[test]
fn add_keeps_what_is_there_and_equals_one_batch_of_it_all() {
    let sandbox = Sandbox::new();
    sandbox.draw("batch --range 1-5 whole");
    sandbox.draw("batch --range 1-3 g");
    let said = sandbox.says(0, &format!("batch {SMALL} --range 3-5 --add g"));
    assert!(said.starts_with("Made 2 pictures and kept 3"), "{said}");
    assert!(sandbox.files("g") == sandbox.files("whole"));
}

#[test]
fn without_add_the_unlisted_pictures_are_counted_and_add_takes_them_back() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.draw("batch --range 1-3 g"), "");
    for notes in [sandbox.draw("batch --range 4-5 g"), sandbox.draw("batch --range 4-5 g"), sandbox.notes(1, "check g")]
    {
        assert!(notes.contains("3 pictures") && notes.contains("batch --add g"), "{notes}");
    }
    fs::remove_dir_all(sandbox.path("g/thumbs")).unwrap();
    assert!(sandbox.notes(0, "batch --add g").contains("took back 3 pictures"));
    assert_eq!(sandbox.listed("g", "seed"), ["4", "5", "1", "2", "3"]);
    assert_eq!((sandbox.files("g/thumbs").len(), sandbox.notes(0, "check g")), (5, String::new()));
    sandbox.refuses("batch --add absent", &["no seeds"]);
}

#[test]
fn add_takes_back_a_renamed_picture_but_not_one_that_update_would_then_spoil() {
    let sandbox = Sandbox::new();
    sandbox.draw("batch --seed a g");
    for line in ["--seed b g/mine.svg", "--seed c g/mine.png", "--seed d g/poster.svg"] {
        sandbox.draw(&format!("render {line}"));
    }
    sandbox.edit("g/poster.svg", "</svg>", "<text>Visit!</text></svg>");
    assert!(sandbox.draw("batch --seed e --add g").contains("unlisted, such as poster.svg"));
    assert_eq!(sandbox.listed("g", "seed"), ["a", "c", "b", "e"]);
    assert_eq!(sandbox.files("g/thumbs").len(), 4, "two pictures of one stem each have their own");
    let before = sandbox.files("g");
    sandbox.says(1, "check g --update --prune");
    assert!(sandbox.files("g") == before);
}

#[test]
fn a_picture_of_the_same_name_is_replaced_with_a_note_or_kept_by_add() {
    for format in ["svg", "json"] {
        let sandbox = Sandbox::new();
        let batch = |flags: &str| sandbox.draw(&format!("batch --seed a --format {format} {flags} g"));
        batch("--theme nordic");
        assert_eq!(batch("--theme nordic"), "");
        let notes = batch("--theme cornish");
        assert!(notes.contains("replaced 1 picture") && notes.contains("--add"), "{notes}");

        let first = sandbox.read(&format!("g/a-az180-afternoon.{format}"));
        for flags in ["--theme nordic", "--theme hanseatic", "--theme nordic", "--theme cornish"] {
            assert_eq!(batch(&format!("{flags} --add")), "");
        }
        assert_eq!(sandbox.listed("g", "theme"), ["cornish", "nordic", "hanseatic"]);
        assert!(sandbox.listed("g", "file")[1].as_str().unwrap().starts_with("a-az180-afternoon-theme-nordic_"));
        assert!(sandbox.read(&format!("g/a-az180-afternoon.{format}")) == first);
        assert_eq!((sandbox.files("g/thumbs").len(), sandbox.notes(0, "check g")), (3, String::new()));
    }
}

#[test]
fn another_format_joins_its_pictures_card() {
    let sandbox = Sandbox::new();
    sandbox.draw("batch --range 1-2 g");
    sandbox.draw("batch --seed 1 --format png --add g");
    assert_eq!(sandbox.text("g/index.html").matches("<li>").count(), 2);
    assert_eq!(sandbox.says(0, "check g"), "3 pictures: 3 same\n");
}

#[test]
fn shards_can_add_too() {
    let sandbox = Sandbox::new();
    for (folder, runs) in [("whole", &[""][..]), ("parts", &["--shard 1/2", "--shard 2/2", ""])] {
        sandbox.draw(&format!("batch --range 1-2 {folder}"));
        for run in runs {
            sandbox.draw(&format!("batch --range 2-4 --theme nordic --add {run} {folder}"));
        }
    }
    assert_eq!(sandbox.listed("parts", "seed"), ["1", "2", "2", "3", "4"]);
    assert!(sandbox.files("parts") == sandbox.files("whole"));
}

#[test]
fn pictures_and_their_thumbnails_keep_their_edition() {
    let sandbox = Sandbox::new();
    let batch = "batch --seed foo --overlay zones";
    sandbox.draw(&format!("{batch} --edition 1 g"));
    let first = sandbox.files("g");
    let (picture, thumbnail) = ("g/foo-az180-afternoon.svg", "g/thumbs/foo-az180-afternoon.jpg");
    let cases = [
        (thumbnail, format!("{batch} {SMALL} --resume g")),
        (thumbnail, "batch --add g".into()),
        (thumbnail, "check g --update".into()),
        (picture, format!("{batch} {SMALL} --add g")),
        ("g/manifest.json", "batch --add g".into()),
    ];
    for (lost, line) in cases {
        fs::remove_file(sandbox.path(lost)).unwrap();
        sandbox.says(0, &line);
        assert!(sandbox.files("g") == first, "{line} without {lost}");
    }
    let small = sandbox.read(thumbnail);
    sandbox.draw(&format!("{batch} --format png --add g"));
    sandbox.write("g/foo-az180-afternoon.png", "spoilt");
    sandbox.says(0, "check g --update");
    assert_eq!(sandbox.listed("g", "edition"), [1, 2]);
    assert!(sandbox.read(thumbnail) == small);
}

#[test]
fn prune_leaves_what_it_could_not_draw_again() {
    let sandbox = Sandbox::new();
    sandbox.draw("batch --seed a g");
    sandbox
        .write("g/poster.svg", sandbox.text("g/a-az180-afternoon.svg").replace("</svg>", "<text>Visit!</text></svg>"));
    sandbox.says(0, "city new town.json --flat --boards 0,0");
    sandbox.draw("render --city town.json g/city.png");
    let before = sandbox.files("g");
    let said = sandbox.says(1, "check g --prune");
    assert!(said.contains("may have been edited") && said.contains("only copy of its city"), "{said}");
    assert!(sandbox.files("g") == before);
}

#[cfg(unix)]
#[test]
fn prune_takes_the_thumbnail_and_prints_the_command_that_brings_the_picture_back() {
    let sandbox = Sandbox::new();
    sandbox.draw(r#"batch --seed "it's" --seed=--az --seed c --time night --edition 1 --format svg,png 'my g'"#);
    let before = sandbox.files("my g");
    sandbox.draw("batch --seed c --time night --resume 'my g'");

    let said = sandbox.says(0, "check 'my g' --prune");
    assert_eq!(json!(Vec::from_iter(sandbox.files("my g/thumbs").keys())), json!(["c-az180-night.jpg"]));
    let commands = Vec::from_iter(said.lines().filter_map(|line| Some(line.split_once("draws it again: ")?.1)));
    assert_eq!((commands.len(), sandbox.files("my g").len()), (5, 4));
    crate::examples::shell(&sandbox, &commands.join("\n"));
    let pictures =
        before.iter().filter(|(file, _)| !file.starts_with("thumbs") && file.to_string_lossy().contains("night"));
    for (file, bytes) in pictures {
        assert!(sandbox.files("my g")[file] == *bytes, "{file:?}");
    }
}

#[test]
fn a_thumbnail_is_a_light_jpeg_unless_it_is_transparent_or_the_gallery_has_a_png() {
    let sandbox = Sandbox::new();
    let (jpeg, png) = ("thumbs/foo-az180-afternoon.jpg", "thumbs/foo-az180-afternoon.png");
    sandbox.says(0, "batch --seed foo --background none clear");
    assert!(sandbox.text("clear/index.html").contains(png));

    sandbox.says(0, "batch --seed foo g");
    assert!(sandbox.read(&format!("g/{jpeg}")).len() < 36_000);
    // As the first release left it.
    fs::remove_file(sandbox.path(&format!("g/{jpeg}"))).unwrap();
    sandbox.says(0, &format!("render --seed foo --size 480 --lod mid g/{png}"));
    sandbox.write("g/index.html", sandbox.text("g/index.html").replace(jpeg, png));
    let released = sandbox.files("g");
    assert_eq!(sandbox.notes(0, "check g --update"), "");
    assert!(sandbox.files("g") == released);

    fs::remove_dir_all(sandbox.path("g/thumbs")).unwrap();
    sandbox.says(0, "check g --update");
    assert!(sandbox.text("g/index.html").contains(jpeg) && sandbox.path(&format!("g/{jpeg}")).is_file());
}
