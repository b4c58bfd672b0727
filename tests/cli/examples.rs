//! The scripts in `examples/`. The Rust examples carry their own tests.

use std::path::Path;
use std::process::Command;

use assert_cmd::assert::OutputAssertExt;

use crate::sandbox::{SMALL, Sandbox};

const EXAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/examples");

/// Runs a script that must succeed, with this build of harbour on the path.
pub fn shell(sandbox: &Sandbox, script: &str) {
    let binaries = Path::new(env!("CARGO_BIN_EXE_harbour")).parent().unwrap();
    let path = format!("{}:{}", binaries.display(), std::env::var("PATH").unwrap());
    let mut bash = Command::new("bash");
    bash.args(["-ec", script]).current_dir(sandbox.path("")).env("PATH", path).env("EXAMPLES", EXAMPLES);
    bash.assert().success();
}

#[test]
fn the_gallery_script_draws_its_spreadsheet() {
    let sandbox = Sandbox::new();
    shell(&sandbox, &format!(r#""$EXAMPLES/gallery.sh" g {SMALL}"#));
    assert_eq!(sandbox.says(0, "check g"), "12 pictures: 12 same\n");
}

#[test]
fn the_workflow_passes_fresh_snapshots_and_writes_the_report_that_it_keeps() {
    let workflow = include_str!("../../examples/snapshots.yml");
    let value =
        |key: &str| workflow.lines().find_map(|line| line.trim_start_matches([' ', '-']).strip_prefix(key)).unwrap();
    let sandbox = Sandbox::new();
    sandbox.draw("batch --seed foo --no-index snapshots");
    shell(&sandbox, &format!("harbour check {}", value("run: harbour check ")));
    assert!(sandbox.path(workflow.trim_end().rsplit_once("path: ").unwrap().1).join("index.html").is_file());
}

#[test]
#[ignore = "needs GNU parallel; .ci/run installs it and runs this"]
fn three_shards_under_gnu_parallel_equal_one_run() {
    let sandbox = Sandbox::new();
    shell(&sandbox, &format!(r#""$EXAMPLES/sharded.sh" parts --range 1-10 --prefix 'St Ives ' {SMALL}"#));
    sandbox.draw("batch --range 1-10 --prefix 'St Ives ' whole");
    assert!(sandbox.files("parts") == sandbox.files("whole"));
}

#[test]
#[ignore = "needs ImageMagick; .ci/run installs it and runs this"]
fn the_sprite_sheet_has_each_building_whole_from_four_sides() {
    let sandbox = Sandbox::new();
    shell(&sandbox, r#""$EXAMPLES/sprites.sh" foo sheet.png"#);
    let scene = sandbox.says(0, "render --seed foo --format json -");
    let sheet = tiny_skia::Pixmap::decode_png(&sandbox.read("sheet.png")).unwrap();
    assert_eq!((sheet.width(), sheet.height()), (208 * scene.matches("\"door\"").count() as u32, 224 * 4));
    let alpha = |x, y| sheet.pixel(x, y).unwrap().alpha();
    assert!((0..sheet.width()).all(|x| (0..4).all(|row| alpha(x, row * 224) == 0)));
    assert!((104..sheet.width()).step_by(208).all(|x| (0..4).all(|row| alpha(x, row * 224 + 124) == 255)));
}
