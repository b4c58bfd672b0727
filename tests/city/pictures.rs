use std::collections::BTreeSet;

use serde_json::Value;

use super::{STREET, Town};

fn grown() -> Town {
    let town = Town::flat();
    town.build(STREET);
    town.ok("city run town.json --ticks 200");
    town
}

fn list<'a>(scene: &'a Value, name: &str) -> impl Iterator<Item = &'a Value> {
    scene[name].as_array().unwrap().iter()
}

#[test]
fn a_picture_carries_its_city_and_can_be_made_again_without_the_save() {
    let town = grown();
    town.ok("render --city town.json --size 300 --time dusk first.png");
    std::fs::remove_file(town.path("town.json")).unwrap();
    town.ok("render --like first.png second.png");
    assert!(town.read("first.png") == town.read("second.png"));
    town.ok("check .");
}

#[test]
fn the_scene_agrees_with_the_status() {
    let town = grown();
    town.build("dezone 2,6 3,6\nbulldoze 9,3\nwater 2,8");
    town.ok("city run town.json --ticks 1");
    let (scene, status) =
        (town.json("render --city town.json --format json -"), town.json("city status town.json --json"));
    assert_eq!(status["buildings"], list(&scene, "objects").filter(|object| object["level"].is_u64()).count());
    for state in ["abandoned", "blocked"] {
        let count = list(&scene, "objects").filter(|object| object[state] == true).count();
        assert!(count > 0 && status[state] == count, "{state}");
    }
    let cars = Vec::from_iter(list(&scene, "objects").filter(|object| object["kind"] == "car"));
    let holds = |cell: &&Value| list(cell, "objects").any(|id| cars.iter().any(|car| car["id"] == *id));
    assert!(!cars.is_empty() && list(&scene, "cells").filter(holds).all(|cell| cell["road"] == true));
}

#[test]
fn a_city_stands_among_the_worlds_own_boards() {
    let town = Town::new("--seed foo --boards 0,0");
    let [city, world] = ["--city town.json", "--seed foo"]
        .map(|source| town.json(&format!("render {source} --boards -1,0:0,0 --format json -")));
    let cells = |scene, is_home: bool| {
        Vec::from_iter(list(scene, "cells").filter(|cell| (cell["x"].as_i64() >= Some(0)) == is_home).cloned())
    };
    assert!(cells(&city, false) == cells(&world, false));
    assert!(cells(&city, true) != cells(&world, true));
}

#[test]
fn each_overlay_draws_something_of_its_own() {
    let town = grown();
    let pixels = |overlay| {
        town.ok(&format!("render --city town.json --size 200 --overlay {overlay} out.png"));
        tiny_skia::Pixmap::decode_png(&town.read("out.png")).unwrap().take()
    };
    let overlays = ["none", "zones", "coverage", "land-value", "zones,coverage,land-value"];
    assert_eq!(BTreeSet::from(overlays.map(pixels)).len(), overlays.len());
}

#[test]
fn a_batch_can_focus_on_what_only_the_city_has() {
    let town = grown();
    town.ok("render --city town.json --size 200 town.svg");
    town.ok("render --city town.json --size 200 --focus powerplant close.svg");
    town.ok("batch --like town.svg --focus powerplant --no-index gallery");
    assert!(town.read("gallery/harbour-az180-afternoon.svg") == town.read("close.svg"));
}

#[test]
fn diff_names_the_citys_objects_under_the_changed_pixels() {
    let town = Town::flat();
    town.build("power 2,2");
    town.ok("render --city town.json --size 400 before.png");
    town.build("water 9,9");
    town.ok("render --city town.json --size 400 after.png");
    let diff = town.command("diff before.png after.png --json").output().unwrap();
    let diff: Value = serde_json::from_slice(&diff.stdout).unwrap();
    assert_eq!(diff["pictures"][0]["objects"][0]["id"], "watertower-9-9");
}

#[test]
fn a_gallerys_command_makes_a_citys_export_again() {
    let town = grown();
    town.ok("render --city town.json --size 600 town.svg");
    town.ok("batch --like town.svg --format json .");
    let page = String::from_utf8(town.read("index.html")).unwrap();
    let command = page.split_once(r#"data-command="harbour "#).unwrap().1.split_once('"').unwrap().0;
    let export = town.read("harbour-az180-afternoon.json");
    std::fs::remove_file(town.path("harbour-az180-afternoon.json")).unwrap();
    town.ok(&command.replace("&apos;", ""));
    assert!(town.read("harbour-az180-afternoon.json") == export);
}
