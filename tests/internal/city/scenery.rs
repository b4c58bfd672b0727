//! The boards that a city yields.

use super::{coast, flat};
use crate::city::{City, Start};
use crate::grid::{Civic, QUAY_LEVEL, Region, Side, Spot, Thing, spot};
use crate::themes::Theme;
use crate::world::World;

/// Of the lots that the city composes. The world answers for its own.
pub fn assert_nothing_overlaps(city: &City) {
    for board in city.boards(city.theme()) {
        let inherited = city.fixtures.iter().filter(|fixture| fixture.board == board.position && fixture.is_standing());
        for (index, lot) in board.lots.iter().enumerate().skip(inherited.count()) {
            let area = lot.footprint().grown(-1e-6);
            let clash = board.lots[..index].iter().find(|other| other.footprint().overlaps(&area));
            assert!(clash.is_none(), "{lot:?} overlaps {clash:?}");
        }
    }
}

#[test]
fn nothing_overlaps_in_a_grown_town() {
    for (seed, start) in [("foo", Start::Bare), ("bar", Start::Bare), ("baz", Start::District)] {
        let mut city = coast(seed, start);
        city.run_planned(900);
        assert_nothing_overlaps(&city);
    }
}

#[test]
fn a_new_city_has_the_worlds_main_roads_and_one_house() {
    for seed in (0..20).map(|seed: u32| seed.to_string()) {
        let (city, world) = (coast(&seed, Start::Bare), World::new(&seed, Default::default(), false));
        for board in city.boards(city.theme()) {
            let ground = world.ground(board.position);
            for at in crate::grid::Patch::BOARD.spots() {
                assert_eq!(board.cells[at].is_road(), ground[at].is_road(), "seed {seed}, {at}");
                assert_eq!(board.cells[at].terrain, ground[at].terrain, "seed {seed}, {at}");
            }
        }
        assert_eq!(city.status().buildings, 1);
    }
}

#[test]
fn a_city_made_from_the_district_keeps_its_ground_and_all_its_lots_but_the_cars() {
    for seed in (0..12).map(|seed: u32| seed.to_string()) {
        let (city, world) = (coast(&seed, Start::District), World::new(&seed, Default::default(), false));
        for board in city.boards(city.theme()) {
            let original = world.board(board.position);
            let shapes = |lots: &[crate::grid::Lot]| {
                let standing = lots.iter().filter(|lot| lot.thing.kind() != "car");
                standing.map(|lot| (lot.thing.kind(), lot.footprint(), lot.building().copied())).collect::<Vec<_>>()
            };
            assert!(shapes(&board.lots) == shapes(&original.lots), "seed {seed}");
            for at in crate::grid::Patch::BOARD.spots() {
                let [now, then] = [&board, &original].map(|board| board.cells[at]);
                assert_eq!(
                    (now.level, now.climb, now.way, now.cover),
                    (then.level, then.climb, then.way, then.cover),
                    "seed {seed}, {at}"
                );
            }
        }
    }
}

#[test]
fn a_road_built_to_the_edge_meets_the_neighbours_road_at_its_level() {
    let north_gate = |city: &City| *city.gates.iter().find(|gate| gate.side == Side::North).unwrap();
    let mut cities =
        (0..20).map(|seed: u32| City::found(&seed.to_string(), Default::default(), Region::HOME, Start::Flat).unwrap());
    let mut city = cities.find(|city| north_gate(city).level > QUAY_LEVEL).expect("most coasts climb inland");
    let (gate, world) = (north_gate(&city), World::new(&city.seed, Default::default(), false));
    city.order(&format!("road {0},5 {0},17", gate.at.x));
    let beyond = world.ground(Spot::Y)[spot(gate.at.x, 0)];
    assert!(beyond.level > city.tiles[gate.at].ground.level);
    assert!(city.cells()[gate.at].leads_to(Side::North, &beyond));
}

#[test]
fn a_flat_city_has_nothing_on_it() {
    assert_eq!(flat("").boards(Theme::Nordic)[0].lots, []);
}

#[test]
fn a_building_faces_its_nearest_road() {
    let mut city = flat("road 0,5 17,5\nroad 10,6 10,17\nresidential 3,3 3,6\nresidential 9,9");
    city.run_at(100.0, 300);
    let board = &city.boards(Theme::Nordic)[0];
    let homes = board.lots.iter().filter(|lot| matches!(lot.thing, Thing::Civic(Civic::Grown(_))));
    let fronts: Vec<_> = homes.map(|lot| lot.front).collect();
    assert_eq!(fronts, [Side::North, Side::North, Side::South, Side::East].map(Side::vector));
}
