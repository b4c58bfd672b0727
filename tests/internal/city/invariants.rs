//! What must hold after any orders and any ticks.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::city::economy::RESERVE;
use crate::city::map::Map;
use crate::city::tile::{Tile, Use};
use crate::city::{City, Order, Start, TOOLS};
use crate::grid::{Region, Side, Spot, spot};

#[derive(Clone, Debug)]
enum Step {
    Order(Order),
    Ticks(u32),
}

fn step() -> impl Strategy<Value = Step> {
    let tools = prop::sample::select(vec![0, 0, 0, 0, 1, 1, 1, 2, 3, 4, 5, 6, 7]);
    let order = (tools, -1..19, -1..19, -6..7, -4..5).prop_map(|(tool, x, y, across, up)| {
        Step::Order(Order { tool: &TOOLS[tool], from: spot(x, y), to: spot(x + across, y + up) })
    });
    prop_oneof![4 => order, 1 => (1..40_u32).prop_map(Step::Ticks)]
}

/// The fewest steps from a tile to each other one through tiles that pass a test, found the slow and obvious way.
fn steps_from(tiles: &Map<Tile>, start: Spot, passes: impl Fn(Spot) -> bool) -> Map<Option<usize>> {
    let mut steps = Map::from_fn(tiles.area, |at| (at == start).then_some(0));
    for step in 1.. {
        let is_next = |at: Spot| steps[at].is_none() && steps.sides(at, Option::is_some).count() > 0 && passes(at);
        let reached: Vec<Spot> = tiles.area.spots().filter(|&at| is_next(at)).collect();
        if reached.is_empty() {
            break;
        }
        reached.into_iter().for_each(|at| steps[at] = Some(step));
    }
    steps
}

fn check_tick(before: &City, after: &City) {
    for (at, tile) in after.tiles.iter() {
        let Some(building) = tile.building() else { continue };
        assert!(building.abandoned || building.level < 1.0 || after.utilities_at(at) == Some(2), "{at} is unserved");
        if before.tiles[at].building().is_none() {
            let zone: Use = before.tiles[at].zone.expect("only zoned land builds");
            // A ruin may have been cleared earlier in the same tick.
            let is_open =
                |tile: &Tile| tile.is_road() || tile.zone == Some(zone) || (tile.zone.is_some() && tile.is_empty());
            let steps = steps_from(&before.tiles, at, |at| is_open(&before.tiles[at]) || is_open(&after.tiles[at]));
            let nearest =
                steps.iter().filter(|&(at, _)| before.tiles[at].is_road()).filter_map(|(_, steps)| *steps).min();
            assert!(nearest.is_some_and(|steps| steps <= 8), "{at} was built {nearest:?} steps from a road");
        }
    }
    let (had, has) = (before.economy.money, after.economy.money);
    assert!(has >= RESERVE || has > had, "the money is stuck at {has}");
}

fn check_roads(city: &City) {
    let (tiles, cells) = (&city.tiles, city.cells());
    for car in &city.traffic.cars {
        assert!(car.route.iter().all(|&at| tiles[at].is_road()));
        assert!(car.route.iter().zip(car.route.iter().skip(1)).all(|(a, b)| a.distance_squared(*b) == 1));
    }
    for (at, cell) in cells.iter().filter(|(_, cell)| cell.is_road()) {
        let can_drive = |side: Side| cell.leads_to(side, &cells[at + side.step()]);
        assert!(tiles.sides(at, Tile::is_road).all(can_drive), "the road has a step at {at}");
    }
}

fn check_routes(city: &City) {
    let roads: Vec<Spot> = city.tiles.area.spots().filter(|&at| city.tiles[at].is_road()).collect();
    for &from in roads.iter().step_by(17) {
        let steps = steps_from(&city.tiles, from, |at| city.tiles[at].is_road());
        for &to in roads.iter().filter(|&&to| to != from) {
            assert_eq!(city.trip(1, from, to).map(|car| car.route.len() - 1), steps[to], "from {from} to {to}");
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_rules_hold_through_any_orders_and_ticks(
        seed in 0..1000,
        start in prop::sample::select(vec![Start::Bare, Start::District, Start::Flat]),
        money in prop::sample::select(vec![0, 3000, 100_000, 100_000]),
        steps in prop::collection::vec(step(), 20..70),
    ) {
        let mut city = City::found(&i32::to_string(&seed), Default::default(), Region::HOME, start).unwrap();
        city.economy.money = money;
        for step in steps {
            match step {
                Step::Order(order) => {
                    let before = city.clone();
                    match city.apply(&order) {
                        Ok(quote) => assert_eq!(city.economy.money + quote.cost, before.economy.money),
                        Err(_) => assert!(city == before),
                    }
                }
                Step::Ticks(ticks) => (0..ticks).for_each(|_| {
                    let before = city.clone();
                    city.tick();
                    check_tick(&before, &city);
                }),
            }
            check_roads(&city);
        }
        check_routes(&city);
        super::scenery::assert_nothing_overlaps(&city);
        assert!(City::from_json(&city.to_json()).unwrap() == city);
    }
}
