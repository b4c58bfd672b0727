use serde_json::{Value, json};

use crate::sandbox::Sandbox;

/// A white picture of 100 pixels, with 6 of them in another colour.
fn patch(colour: &str) -> String {
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="10" height="10">
        <path fill="#fff" d="M0 0h10v10h-10z"/><path fill="{colour}" d="M1 1h3v2h-3z"/></svg>"##
    )
}

#[test]
fn differing_pixels_are_counted_and_a_tolerance_forgives_only_so_much() {
    let sandbox = Sandbox::new();
    sandbox.write("a.svg", patch("#000000"));
    sandbox.write("b.svg", patch("#000800"));
    sandbox.says(0, "diff a.svg a.svg");
    let pixels = &sandbox.json(1, "diff a.svg b.svg")["pictures"][0]["pixels"];
    assert_eq!(*pixels, json!({"differing": 6, "total": 100, "largest": 8}));
    for (tolerance, status) in [("7", 1), ("8", 0), ("5.9%", 1), ("6%", 0), ("7,6%", 0)] {
        sandbox.says(status, &format!("diff a.svg b.svg --tolerance {tolerance}"));
    }
    sandbox.refuses("diff a.svg b.svg --tolerance 0.5", &["0.5%"]);
}

#[test]
fn without_a_tolerance_every_byte_counts() {
    let sandbox = Sandbox::new();
    sandbox.write("a.svg", patch("#000000"));
    sandbox.write("b.svg", patch("#000"));
    assert!(sandbox.says(1, "diff a.svg b.svg").contains("0 of 100 pixels differ"));
    sandbox.says(0, "diff a.svg b.svg --tolerance 0");
}

#[test]
fn the_recipe_fields_that_differ_are_named() {
    let sandbox = Sandbox::new();
    sandbox.draw("render a.png");
    sandbox.draw("render --time night --size 160 b.png");
    let words = sandbox.says(1, "diff a.png b.png");
    assert!(words.contains("time was afternoon and is night") && words.contains("120x90 and is 160x120"), "{words}");
    let changes = &sandbox.json(1, "diff a.png b.png")["pictures"][0]["recipe"];
    assert_eq!(changes[0], json!({"field": "time", "before": 900, "after": 1380}));
}

#[test]
fn the_object_under_the_changed_pixels_is_named() {
    let sandbox = Sandbox::new();
    sandbox.draw("render --size 400 --style mask a.svg");
    sandbox.says(0, "render --like a.svg scene.json");
    let scene: Value = serde_json::from_slice(&sandbox.read("scene.json")).unwrap();
    let lighthouse = scene["objects"].as_array().unwrap().iter().find(|object| object["kind"] == "lighthouse").unwrap();
    sandbox.write("b.svg", sandbox.text("a.svg").replace(lighthouse["mask"].as_str().unwrap(), "#ffffff"));
    assert_eq!(sandbox.json(1, "diff a.svg b.svg")["pictures"][0]["objects"][0]["id"], lighthouse["id"]);
}

#[test]
fn an_svg_is_the_same_as_its_own_png() {
    let sandbox = Sandbox::new();
    for background in ["sky", "none"] {
        sandbox.draw(&format!("render --size 400 --background {background} a.svg"));
        sandbox.says(0, "render --like a.svg a.png");
        sandbox.says(0, "diff a.svg a.png");
    }
}

#[test]
fn folders_are_compared_by_name_and_the_report_shows_each_difference() {
    let sandbox = Sandbox::new();
    sandbox.draw("batch --range 1-3 old");
    sandbox.draw("batch --range 2-4 new");
    sandbox.draw("render --seed '<b>' new/3-az180-afternoon.svg");
    let counts = &sandbox.json(1, "diff old new --report report")["counts"];
    assert_eq!(*counts, json!({"same": 1, "changed": 1, "missing": 1, "added": 1, "orphaned": 0}));

    let page = sandbox.text("report/index.html");
    assert!(page.contains("&lt;b&gt;") && page.contains(r#"type="range""#));
    let images = sandbox.files("report/harbour-images");
    assert_eq!(images.len(), 5);
    assert!(images.keys().all(|image| page.contains(image.to_str().unwrap())));

    sandbox.says(0, "diff old old --report report");
    assert_eq!(sandbox.files("report").len(), 1, "the last report's images are gone");
    sandbox.refuses("diff old new/2-az180-afternoon.svg", &["two files or two folders"]);
}
