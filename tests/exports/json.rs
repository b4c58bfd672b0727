//! The JSON scene, and the mask that goes with it.

use std::collections::{BTreeMap, BTreeSet};

use glam::{DVec2, dvec2};
use serde_json::{Value, json};
use tiny_skia::PremultipliedColorU8;

use crate::scenes::{footprint, list, number, numbers, pixels, projection, render, scene, text};

fn hex(pixel: &PremultipliedColorU8) -> String {
    format!("#{:02x}{:02x}{:02x}", pixel.red(), pixel.green(), pixel.blue())
}

#[test]
fn a_scene_is_the_same_from_every_view() {
    let without_view = |options: &str| {
        let mut scene = scene(&format!("--seed foo {options}"));
        (scene["view"].take(), scene)
    };
    let (first_view, first) = without_view("");
    assert_eq!(
        (&first["format"], &first["version"], &first["seed"]),
        (&json!("harbour-scene"), &json!(1), &json!("foo"))
    );
    assert_eq!((&first_view["az"], &first_view["size"]), (&json!(180), &json!([1600, 1200])));
    for (options, moves) in
        [("--az 33.5", true), ("--time night", false), ("--size 300", true), ("--lod far", false), ("--zoom 5", true)]
    {
        let (view, scene) = without_view(options);
        assert!(scene == first, "{options}");
        assert_eq!(view != first_view, moves, "{options}");
    }
}

#[test]
fn a_region_has_each_cell_once_row_by_row_with_every_field() {
    let scene = scene("--seed cells --boards -1,-1:0,0");
    let places: Vec<_> = list(&scene["cells"]).iter().map(|cell| (number(&cell["x"]), number(&cell["y"]))).collect();
    assert_eq!(places, Vec::from_iter((-18..18).flat_map(|y| (-18..18).map(move |x| (x.into(), y.into())))));
    for cell in list(&scene["cells"]) {
        let fields: BTreeSet<&str> = cell.as_object().unwrap().keys().map(String::as_str).collect();
        assert_eq!(fields, ["x", "y", "terrain", "height", "road", "way", "cover", "zone", "objects"].into());
        assert_eq!(cell["road"], cell["way"] == "road");
        assert!(cell["terrain"] != "sea" || cell["height"] == 0.0, "{cell}");
    }
}

#[test]
fn a_cell_lists_the_objects_whose_footprints_reach_it() {
    let scene = scene("--seed occupants --boards -1,0:0,0");
    for cell in list(&scene["cells"]) {
        let corner = dvec2(number(&cell["x"]), number(&cell["y"]));
        let reaches = |object: &&Value| {
            let [min, max] = footprint(object);
            min.cmplt(corner + 1.0).all() && max.cmpgt(corner).all()
        };
        let ids: Value = list(&scene["objects"]).iter().filter(reaches).map(|object| object["id"].clone()).collect();
        assert_eq!(cell["objects"], ids);
    }
}

#[test]
fn an_object_is_the_same_in_any_region_that_holds_it() {
    let (alone, among) = (scene("--seed kept"), scene("--seed kept --boards -1,-1:1,1"));
    assert_eq!(alone["name"], among["name"]);
    for key in ["id", "mask"] {
        let distinct: BTreeSet<&str> = list(&among["objects"]).iter().map(|object| text(&object[key])).collect();
        assert_eq!(distinct.len(), list(&among["objects"]).len(), "{key}");
    }
    assert!(list(&alone["objects"]).len() > 100);
    for object in list(&alone["objects"]) {
        assert!(list(&among["objects"]).contains(object), "{object}");
    }
}

#[test]
fn dossiers_agree_with_their_objects() {
    for theme in ["hanseatic", "nordic", "cornish", "mediterranean"] {
        let scene = scene(&format!("--seed dossiers --theme {theme}"));
        assert_eq!(scene["theme"], theme);
        for object in list(&scene["objects"]) {
            let (dossier, kind) = (&object["dossier"], text(&object["kind"]));
            assert!(text(&object["id"]).starts_with(kind) && !text(&dossier["name"]).is_empty(), "{object}");
            if matches!(kind, "house" | "warehouse") {
                assert_eq!(number(&dossier["storeys"]), number(&object["floors"]));
                assert_eq!(text(&dossier["roof"]), text(&object["roof"]));
                assert!(number(&dossier["windows"]) >= number(&object["floors"]), "{object}");
                assert!(text(&dossier["address"]).contains(text(&dossier["street"])), "{object}");
                assert_eq!(dossier["residents"].is_u64(), kind == "house", "{object}");
                assert_eq!(dossier["cargo"].is_string(), kind == "warehouse", "{object}");
            }
            if matches!(kind, "house" | "warehouse" | "market" | "lighthouse" | "crane" | "boat") {
                let years = text(&dossier["history"]).split(|c: char| !c.is_ascii_digit()).flat_map(str::parse::<f64>);
                assert!(years.fold(f64::MAX, f64::min) > number(&dossier["built"]), "{object}");
            }
        }
    }
}

#[test]
fn a_picture_is_titled_with_the_name_of_its_town() {
    let (scene, svg) = (scene("--seed titled"), String::from_utf8(render("svg", "--seed titled --lod far")).unwrap());
    let document = roxmltree::Document::parse(&svg).unwrap();
    let words = |tag| document.descendants().find(|node| node.has_tag_name(tag)).unwrap().text().unwrap().trim();
    assert_eq!((words("title"), words("desc")), (text(&scene["name"]), text(&scene["description"])));
    let houses = list(&scene["objects"]).iter().filter(|object| object["kind"] == "house").count();
    assert!(words("desc").contains(&format!(" {houses} houses")), "{}", words("desc"));
}

#[test]
fn a_mask_holds_only_black_and_the_colours_of_the_scene() {
    for options in ["--seed masks --time night", "--seed masks --az 52 --boards -1,0:0,0 --lod near --background none"]
    {
        let scene = scene(options);
        let mask = pixels(&format!("{options} --style mask"));
        assert!(mask.pixels().iter().all(|pixel| pixel.is_opaque()));
        let shown: BTreeSet<String> = mask.pixels().chunk_by(|a, b| a == b).map(|run| hex(&run[0])).collect();
        let known: BTreeSet<String> =
            list(&scene["objects"]).iter().map(|object| text(&object["mask"]).into()).collect();
        assert_eq!(Vec::from_iter(shown.difference(&known)), ["#000000"], "{options}");
        assert!(shown.len() > known.len() * 2 / 3, "{options}: {} of {} show", shown.len(), known.len());
    }
}

#[test]
fn the_view_takes_each_house_to_its_pixels_in_the_mask() {
    for options in ["", "--az 0 --size 1001x613", "--az 71.5 --zoom 2 --focus market", "--az 270 --boards -1,-1:0,0"] {
        let options = format!("--seed views {options}");
        let (scene, mask) = (scene(&options), pixels(&format!("{options} --style mask")));
        let mut shown: BTreeMap<String, Vec<DVec2>> = BTreeMap::new();
        for (pixel, index) in mask.pixels().iter().zip(0..).step_by(3).filter(|(pixel, _)| pixel.red() != 0) {
            let at = dvec2((index % mask.width()).into(), (index / mask.width()).into());
            shown.entry(hex(pixel)).or_default().push(at + 0.5);
        }
        let project = projection(&scene);
        let mut checked = 0;
        for house in list(&scene["objects"]).iter().filter(|object| object["kind"] == "house") {
            // Eaves, signs and awnings overhang a little, and a roof is up to three z units high.
            let ([min, max], base) = (footprint(house), number(&house["base"]));
            let ground = [min - 0.35, max + 0.35].map(|a| [min - 0.35, max + 0.35].map(|b| dvec2(a.x, b.y)));
            let heights = [base, base + number(&house["floors"]) + 3.0];
            let corners =
                || heights.iter().flat_map(|&z| ground.as_flattened().iter().map(move |at| at.extend(z))).map(&project);
            let [least, most] = [DVec2::min, DVec2::max].map(|pick| corners().reduce(pick).unwrap());
            for pixel in shown.get(text(&house["mask"])).into_iter().flatten() {
                assert!(pixel.cmpge(least).all() && pixel.cmple(most).all(), "{options}: {pixel} of {house}");
                checked += 1;
            }
        }
        assert!(checked > 3000, "{options}: {checked}");
    }
}

#[test]
fn a_focus_on_the_ground_is_in_the_middle_of_the_view() {
    for (boards, x) in [("0,0", 3), ("1000000,0", 18_000_003)] {
        let scene = scene(&format!("--seed centred --boards {boards} --az 123 --zoom 3 --focus {x}.5,15.5"));
        let cell = list(&scene["cells"]).iter().find(|cell| cell["x"] == x && cell["y"] == 15).unwrap();
        let pixel = projection(&scene)(dvec2(f64::from(x) + 0.5, 15.5).extend(number(&cell["height"])));
        assert!(pixel.distance(DVec2::from(numbers(&scene["view"]["size"])) / 2.0) < 0.05, "{pixel}");
    }
}

#[test]
fn the_number_of_threads_changes_no_byte() {
    for (format, options) in
        [("svg", "--time dusk"), ("png", "--size 700"), ("json", "--boards -1,0:1,1"), ("glb", "--boards -1,0:1,0")]
    {
        let [one, five] = [1, 5].map(|jobs| render(format, &format!("--seed threads {options} --jobs {jobs}")));
        assert!(one == five, "{format}");
    }
}
