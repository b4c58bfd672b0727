//! Each rule of growth at its boundary. The expected numbers are worked out by hand from the manual.

use super::flat;
use crate::city::rules::{abandon_chance, build_chance, clear_chance, target_level};
use crate::city::tile::{Building, Content, Use};
use crate::grid::spot;

const SERVED_STREET: &str = "road 0,0 9,0\nresidential 0,1 9,1\npower 4,3\nwater 5,3";

#[track_caller]
fn assert_near<const N: usize>(found: [f64; N], expected: [f64; N]) {
    assert!(found.iter().zip(expected).all(|(a, b)| (a - b).abs() < 1e-12), "{found:?} isn't {expected:?}");
}

#[test]
fn each_formula_gives_the_values_worked_out_by_hand() {
    assert_near([-100.0, -30.0, 10.0, 50.0, 100.0].map(build_chance), [0.0, 0.0, 0.025, 0.05, 0.05]);
    assert_near(
        [-20.0, -22.0, -40.0, -50.0, -100.0].map(|demand| abandon_chance(demand, 31)),
        [0.0, 0.006, 0.015, 0.02, 0.02],
    );
    assert_near([abandon_chance(-100.0, 30)], [0.0]);
    assert_near([-50.0, 10.0, 16.0, 82.0, 100.0].map(clear_chance), [0.0, 0.0, 0.01, 0.12, 0.12]);
    assert_near(
        [
            target_level(0, 0, 0, 30.0),
            target_level(12, 1, 30, -80.0),
            target_level(48, 2, 60, 65.0),
            target_level(72, 2, 900, 100.0),
        ],
        [0.0, 0.5 + 0.25 + 0.5, 2.0 + 0.5 + 1.0 + 0.35, 3.0 + 0.5 + 1.0 + 0.7],
    );
}

#[test]
fn a_zone_eight_steps_from_a_road_builds_and_one_nine_steps_away_never_does() {
    let mut city = flat("road 0,0\nresidential 1,0 12,0\nresidential 0,1 0,4\nresidential 1,4 6,4");
    city.run_at(100.0, 1000);
    assert!(city.building(8, 0).is_some() && city.building(4, 4).is_some());
    assert!(city.building(9, 0).is_none() && city.building(5, 4).is_none());
    assert_eq!(city.status().cut_off, 6);
}

#[test]
fn the_way_to_a_road_leads_through_empty_zones_but_not_bare_land_or_another_zones_buildings() {
    let mut city = flat("road 0,0 0,4\nindustrial 1,0\nresidential 2,0\nresidential 2,4");
    assert!(city.has_road_access(spot(2, 0), Use::Residential));
    assert!(!city.has_road_access(spot(2, 4), Use::Residential));
    city.tiles[spot(1, 0)].content = Content::Building(Building::new(Use::Industrial, 0));
    assert!(!city.has_road_access(spot(2, 0), Use::Residential));
}

#[test]
fn removing_the_road_stops_new_building_and_relaying_it_starts_it_again() {
    let mut city = flat("road 0,0 17,0\nresidential 0,1 17,4");
    city.run_at(100.0, 5);
    let built = city.status().buildings;
    assert!((1..72).contains(&built));
    city.order("bulldoze 0,0 17,0");
    city.run_at(100.0, 300);
    assert_eq!(city.status().buildings, built);
    city.order("road 0,0 17,0");
    city.run_at(100.0, 300);
    assert_eq!(city.status().buildings, 72);
}

#[test]
fn nothing_passes_the_starter_level_without_both_utilities() {
    for (utilities, is_served) in
        [("", false), ("power 4,3", false), ("water 4,3", false), ("power 4,3\nwater 5,3", true)]
    {
        let mut city = flat(&format!("road 0,0 9,0\nresidential 0,1 9,1\n{utilities}"));
        city.run_at(100.0, 400);
        for house in (0..10).map(|x| city.building(x, 1).unwrap()) {
            assert_eq!((house.level >= 1.0, house.blocked), (is_served, !is_served), "{utilities:?}");
        }
    }
}

#[test]
fn a_utility_covers_a_square_to_its_radius_and_no_further() {
    let city = flat("power 0,0\nwater 17,17");
    let cells = [(10, 10), (10, 0), (11, 0), (0, 11), (8, 17), (7, 17), (17, 7)];
    assert_eq!(cells.map(|(x, y)| city.utilities_at(spot(x, y)).unwrap()), [2, 1, 0, 0, 1, 0, 0]);
}

#[test]
fn a_level_drifts_by_small_steps_and_settles_on_its_target() {
    let mut city = flat(SERVED_STREET);
    city.tiles[spot(0, 1)].content = Content::Building(Building::new(Use::Residential, 0));
    city.run_at(0.0, 10);
    assert_eq!(city.building(0, 1).unwrap().level, 0.2);
    city.run_at(0.0, 200);
    assert_eq!(city.building(0, 1).unwrap().level, 0.25 + 0.5 + 1.0);
    city.order("bulldoze 5,3");
    city.run_at(0.0, 1);
    assert!(city.building(0, 1).is_some_and(|house| house.level < 1.0 && house.blocked));
}

#[test]
fn shops_raise_land_value_and_works_lower_it() {
    let mut city = flat("road 0,0 17,0\ncommercial 2,1\nindustrial 12,1");
    city.run_at(100.0, 300);
    let values = [3, 4, 5, 6, 13, 14, 15].map(|x| city.land_value(spot(x, 2)).unwrap());
    assert_eq!(values, [15, 10, 8, 6, 4, 5, 6]);
}

#[test]
fn a_ruin_never_recovers_in_place() {
    let mut city = flat(SERVED_STREET);
    city.run_at(100.0, 300);
    city.run_at(-20.0, 500);
    assert_eq!(city.status().abandoned, 0);
    city.run_at(-100.0, 600);
    assert_eq!((city.status().abandoned, city.status().population), (10, 0));
    city.run_at(10.0, 500);
    assert_eq!(city.status().abandoned, 10);

    for _ in 0..400 {
        let before: Vec<_> = (0..10).map(|x| city.building(x, 1)).collect();
        city.run_at(100.0, 1);
        for (x, ruin) in (0..).zip(before).filter(|(_, building)| building.is_some_and(|building| building.abandoned)) {
            assert!(city.building(x, 1).is_none() || city.building(x, 1) == ruin);
        }
    }
    assert_eq!((city.status().buildings, city.status().abandoned), (10, 0));
}

#[test]
fn a_dezoned_building_stands_abandoned_even_when_its_zone_is_painted_back() {
    let mut city = flat(SERVED_STREET);
    city.run_at(100.0, 300);
    city.order("dezone 0,1");
    city.run_at(100.0, 300);
    assert!(city.building(0, 1).unwrap().abandoned);
    city.order("residential 0,1");
    assert!(city.building(0, 1).unwrap().abandoned);
}
