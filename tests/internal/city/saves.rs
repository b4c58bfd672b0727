use serde_json::{Value, json};

use super::{coast, flat};
use crate::city::{City, Start};

#[test]
fn a_hundred_ticks_a_save_and_a_hundred_more_equal_two_hundred() {
    for start in [Start::Bare, Start::District, Start::Flat] {
        let mut unbroken = coast("foo", start);
        unbroken.run_planned(100);
        let mut resumed = City::from_json(&unbroken.to_json()).unwrap();
        assert!(!resumed.traffic.cars.is_empty());
        [&mut unbroken, &mut resumed].into_iter().for_each(|city| city.run_planned(100));
        assert!(unbroken.to_json() == resumed.to_json(), "{start:?}");
    }
}

#[test]
fn every_generated_town_can_be_saved_and_loaded() {
    for seed in 0..30 {
        let city = coast(&seed.to_string(), Start::District);
        assert!(City::from_json(&city.to_json()).unwrap() == city, "seed {seed}");
    }
}

#[test]
fn a_city_at_the_last_tick_still_saves_after_the_next() {
    let mut city = flat("");
    city.tick = crate::city::rules::LAST_TICK;
    city.tick();
    assert!(City::from_json(&city.to_json()).unwrap() == city);
}

#[test]
fn a_save_cut_short_anywhere_is_refused_as_such() {
    let save = flat("road 0,0").to_json();
    for length in (0..save.trim_end().len()).step_by(211) {
        assert!(City::from_json(&save[..length]).unwrap_err().to_string().contains("cut short"), "{length}");
    }
}

#[test]
fn an_edit_that_breaks_a_save_is_named() {
    let mut city = flat("road 0,0 9,0\nresidential 0,1 9,1");
    city.run_at(100.0, 200);
    let save: Value = serde_json::from_str(&city.to_json()).unwrap();
    let edits = [
        ("/format", json!("harbour-scene"), "isn't a city"),
        ("/version", json!(3), "version 3, which is newer"),
        ("/seed", json!(""), "\"seed\" is blank"),
        ("/money", json!(-5), "`-5`"),
        ("/demand/commercial", json!(101), "\"commercial\" is 101"),
        ("/boards/last", json!([1, 0]), "tile 18,0 is missing"),
        ("/boards/last", json!([999_999, 999_999]), "too many \"boards\""),
        ("/tiles/1/x", json!(0), "at tile 0,0, there are two"),
        ("/tiles/0/terrain", json!("sea"), "at tile 0,0, there is a road on the sea"),
        ("/tiles/0/terrain", json!("lava"), "`lava`"),
        ("/tiles/0/elevation", json!(900), "\"elevation\" is 900"),
        ("/tiles/0", json!({"x": 0, "y": 0, "terrain": "grass", "elevation": 5, "rode": true}), "unknown field `rode`"),
        ("/tiles/18/building/level", json!(6), "at tile 0,1, \"level\" is 6"),
        ("/tiles/18/zone", json!("industrial"), "outside its zone"),
        ("/tick", json!(0), "\"built\" is"),
        ("/cars", json!([{"number": 0, "at": [5, 5], "goal": [0, 0]}]), "entry 1 of \"cars\", no road leads"),
    ];
    for (field, value, cause) in edits {
        let mut edited = save.clone();
        *edited.pointer_mut(field).expect(field) = value;
        let message = City::from_json(&edited.to_string()).expect_err(field).to_string();
        assert!(message.contains(cause), "{field}: {message}");
    }
}
