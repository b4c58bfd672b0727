use std::fs;
use std::time::SystemTime;

use serde_json::{Value, json};

use crate::sandbox::Sandbox;

const A: &str = "g/a-az180-afternoon.svg";
const B: &str = "g/b-az180-afternoon.svg";

fn gallery() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.draw("batch --seed a --seed b --format svg,png g");
    sandbox
}

fn differences(result: &Value) -> Value {
    let pictures = result["pictures"].as_array().unwrap().iter().filter(|picture| picture["status"] != "same");
    pictures.map(|picture| json!([picture["status"], picture["file"]])).collect()
}

#[test]
fn a_fresh_gallery_passes_with_or_without_its_manifest() {
    let sandbox = gallery();
    assert_eq!(sandbox.says(0, "check g"), "4 pictures: 4 same\n");
    fs::remove_file(sandbox.path("g/manifest.json")).unwrap();
    assert_eq!(sandbox.says(0, "check g"), "4 pictures: 4 same\n");
}

#[test]
fn a_changed_a_missing_and_an_orphaned_picture_each_fail_and_nothing_is_written() {
    let faults: [(fn(&Sandbox), _); 3] = [
        (|sandbox| sandbox.edit(A, "</svg>", " </svg>"), ["changed", &A[2..]]),
        (|sandbox| fs::remove_file(sandbox.path(B)).unwrap(), ["missing", &B[2..]]),
        (|sandbox| drop(sandbox.draw("render g/more/extra.png")), ["orphaned", "more/extra.png"]),
    ];
    for (spoil, expected) in faults {
        let sandbox = gallery();
        spoil(&sandbox);
        let before = sandbox.files("g");
        assert_eq!(differences(&sandbox.json(1, "check g --report report")), json!([expected]));
        assert!(sandbox.files("g") == before);
        assert!(sandbox.text("report/index.html").contains(expected[1]));
    }
}

#[test]
fn nothing_to_check_is_an_error() {
    let sandbox = Sandbox::new();
    fs::create_dir(sandbox.path("empty")).unwrap();
    sandbox.refuses("check empty", &["nothing to check in empty"]);
    sandbox.refuses("check absent", &["can't read absent"]);
    sandbox.write("empty/manifest.json", r#"{"format": "harbour-manifest", "version": 1, "pictures": []}"#);
    sandbox.refuses("check empty", &["nothing to check"]);
}

#[test]
fn line_ends_and_the_edition_alone_are_no_difference() {
    let sandbox = gallery();
    sandbox.edit(A, "\n", "\r\n");
    sandbox.age(B);
    sandbox.age("g/manifest.json");
    let (mut png, field) = (sandbox.read("g/a-az180-afternoon.png"), br#""edition":"#);
    let digit = png.windows(field.len()).position(|bytes| bytes == field).unwrap() + field.len();
    png[digit] = b'0';
    sandbox.write("g/a-az180-afternoon.png", png);
    assert_eq!(sandbox.says(0, "check g"), "4 pictures: 4 same\n");

    sandbox.edit(B, "</svg>", " </svg>");
    assert!(sandbox.says(1, "check g").contains("edition 0, and now by edition 1"));
}

#[test]
fn update_rewrites_only_what_differs() {
    let sandbox = gallery();
    let (first, untouched) = (sandbox.files("g"), sandbox.path("g/a-az180-afternoon.png"));
    fs::File::options().write(true).open(&untouched).unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
    sandbox.write(A, "spoilt");
    fs::remove_file(sandbox.path(B)).unwrap();

    assert_eq!(sandbox.json(0, "check g --update")["counts"]["same"], 2);
    assert!(sandbox.files("g") == first);
    assert_eq!(untouched.metadata().unwrap().modified().unwrap(), SystemTime::UNIX_EPOCH);
}

#[test]
fn prune_removes_only_the_orphans_that_harbour_made() {
    let sandbox = gallery();
    sandbox.draw("render g/extra.svg");
    sandbox.draw("batch --seed c g/inner");
    sandbox.write("g/logo.svg", "<svg xmlns='http://www.w3.org/2000/svg'/>");
    let mut expected = sandbox.files("g");
    sandbox.says(1, "check g --update");
    assert!(sandbox.files("g") == expected);

    assert!(sandbox.says(1, "check g --update --prune").contains("logo.svg\n  it carries no recipe"));
    expected.retain(|file, _| !file.ends_with("extra.svg"));
    assert!(sandbox.files("g") == expected);
}

#[test]
fn exports_in_the_manifest_are_checked_too() {
    let sandbox = Sandbox::new();
    sandbox.draw("batch --seed a --format json,glb g");
    sandbox.write("g/a-az180-afternoon.json", "{}");
    assert_eq!(differences(&sandbox.json(1, "check g")), json!([["changed", "a-az180-afternoon.json"]]));
}

#[test]
fn the_report_may_not_go_into_the_folder_that_is_checked() {
    gallery().refuses("check g --report new/../g/report", &["overlap g"]);
}
