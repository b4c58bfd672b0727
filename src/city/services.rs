//! What follows from the tiles and is costly to work out: land value, coverage, and where trips start and end.

use super::City;
use super::fixtures::Fixture;
use super::map::Map;
use super::rules::{self, MOST_LAND_VALUE};
use super::tile::{Content, Tile};
use crate::grid::Spot;

/// Water adds nothing to land further off than this.
const WATERSIDE: i32 = 5;

#[derive(Clone, Debug, PartialEq)]
pub struct Services {
    bare_value: Map<i32>,
    pub land_value: Map<u8>,
    /// Whether power and water reach each tile.
    pub coverage: Map<[bool; 2]>,
    /// The tiles under a landmark or a listed building.
    pub built_over: Map<bool>,
    /// The road tiles next to a building in use.
    pub stops: Vec<Spot>,
}

impl Services {
    pub fn new(tiles: &Map<Tile>, fixtures: &[Fixture]) -> Self {
        let bare_value = Map::from_fn(tiles.area, |at| {
            let water = tiles.around(at, WATERSIDE).filter(|&near| tiles[near].ground.is_water());
            rules::bare_land_value(water.map(|near| distance(at, near)).min().unwrap_or(WATERSIDE + 1))
        });
        Self {
            land_value: land_value(tiles, &bare_value),
            bare_value,
            coverage: coverage(tiles),
            built_over: built_over(tiles, fixtures),
            stops: stops(tiles),
        }
    }
}

impl City {
    /// Catches up with an order.
    pub(super) fn review_services(&mut self) {
        self.services.coverage = coverage(&self.tiles);
        self.review_buildings();
    }

    /// Catches up with buildings that have come or gone.
    pub(super) fn review_buildings(&mut self) {
        self.services.land_value = land_value(&self.tiles, &self.services.bare_value);
        self.services.built_over = built_over(&self.tiles, &self.fixtures);
        self.services.stops = stops(&self.tiles);
    }
}

/// In king's moves.
fn distance(one: Spot, other: Spot) -> i32 {
    (one - other).abs().max_element()
}

fn land_value(tiles: &Map<Tile>, bare: &Map<i32>) -> Map<u8> {
    let mut value = bare.clone();
    for (at, tile) in tiles.iter() {
        let influence = tile.occupied().map(|building| rules::influence(building.usage));
        if let Some(influence) = influence.filter(|influence| influence[0] != 0) {
            let neighbours = tiles.around(at, influence.len() as i32).filter(|&near| near != at);
            neighbours.for_each(|near| value[near] += influence[distance(at, near) as usize - 1]);
        }
    }
    Map::from_fn(tiles.area, |at| value[at].clamp(0, MOST_LAND_VALUE.into()) as u8)
}

fn coverage(tiles: &Map<Tile>) -> Map<[bool; 2]> {
    let mut coverage = Map::filled(tiles.area, [false; 2]);
    for (at, tile) in tiles.iter() {
        if let Content::Utility(utility) = tile.content {
            tiles.around(at, rules::radius(utility)).for_each(|near| coverage[near][utility as usize] = true);
        }
    }
    coverage
}

fn built_over(tiles: &Map<Tile>, fixtures: &[Fixture]) -> Map<bool> {
    let mut built_over = Map::filled(tiles.area, false);
    for fixture in fixtures.iter().filter(|fixture| fixture.is_standing() && fixture.lot.describe().is_solid) {
        tiles.within(fixture.patch()).for_each(|at| built_over[at] = true);
    }
    built_over
}

fn stops(tiles: &Map<Tile>) -> Vec<Spot> {
    let serves_a_building = |at: Spot| tiles.sides(at, |next| next.occupied().is_some()).next().is_some();
    tiles.iter().filter(|&(at, tile)| tile.is_road() && serves_a_building(at)).map(|(at, _)| at).collect()
}
