//! The built-in planner, which spends the money through the same orders as a player.
//!
//! It remembers nothing: each turn follows from the city alone, so a run may be saved and resumed at any tick.

mod renewal;
mod streets;
mod utilities;
mod zoning;

use super::City;
use super::map::Map;
use super::orders::Order;
use super::tile::{Tile, Use};
use super::tools::Effect;
use crate::geom::{Vec2, lerp, smoothstep, vec2};
use crate::grid::{BOARD, Cell, Side, Spot, Terrain};
use crate::random::Seed;
use crate::world::Choose;

/// In ticks. A young town is hurried along.
const FIRST_TURNS_EVERY: u64 = 10;
const TURNS_EVERY: u64 = 50;
const YOUTH: u64 = 200;
/// Turns come just before round ticks, so that a run of a round length ends with plots pegged out.
const EARLY: u64 = 3;
/// A turn zones one strip for so many boards.
const BOARDS_TO_A_STRIP: usize = 4;
/// Streets are laid this far, in cells, ahead of the houses, which would otherwise seal off the land behind them.
const STREETS_LEAD: f64 = 3.0;
/// The radius of a quarter, for the root of its number of plots.
const SPREAD: f64 = 1.1;
const MOST_STREETS_A_TURN: usize = 2;
/// The docks lie this share of the map's width from the heart, or a board if that is less, and so many cells seaward.
const DOCKS_ALONG: f64 = 0.45;
const DOCKS_SEAWARD: f64 = 4.0;

/// The city as the planner sees it.
struct Outlook<'a> {
    city: &'a City,
    cells: Map<Cell>,
    /// Ground that a landmark has or will have, with room before its door.
    spared: Map<bool>,
    heart: Vec2,
    /// The middle of the quarter for works.
    docks: Vec2,
    jitter: Seed,
}

pub fn take_turn(city: &mut City) {
    let every = if city.tick < YOUTH { FIRST_TURNS_EVERY } else { TURNS_EVERY };
    if city.tick > 0 && !(city.tick + EARLY).is_multiple_of(every) {
        return;
    }
    let turn = city.tick / every;
    for _ in 0..city.region.boards().count().div_ceil(BOARDS_TO_A_STRIP) {
        if let Some(zone) = zoning::most_wanted(city) {
            extend(city, zone, turn);
        }
    }
    let renewal = renewal::orders(&Outlook::of(city), turn);
    give(city, renewal);
    while let Some(order) = utilities::next(&Outlook::of(city)) {
        if !give(city, [order]) {
            break;
        }
    }
}

/// Where a new city's one house stands.
pub fn first_plot(city: &City) -> Option<Spot> {
    let outlook = Outlook::of(city);
    let free = city.tiles.area.spots().filter(|&at| outlook.is_free(at));
    zoning::best_plot(&outlook, Use::Residential).or_else(|| free.cheapest(|&at| distance(at, outlook.heart)))
}

fn extend(city: &mut City, zone: Use, turn: u64) {
    for _ in 0..MOST_STREETS_A_TURN {
        let outlook = Outlook::of(city);
        let anchor = outlook.anchor(zone);
        let quarter =
            city.tiles.values().iter().filter(|tile| tile.zone.is_some_and(|other| outlook.anchor(other) == anchor));
        let radius = SPREAD * (quarter.count() as f64).sqrt();
        let reach = zoning::best_plot(&outlook, zone).map_or(f64::MAX, |_| radius + STREETS_LEAD);
        let street = streets::next(&outlook, anchor, reach);
        if !street.is_some_and(|street| give(city, [street])) {
            break;
        }
    }
    let strip = zoning::strip(&Outlook::of(city), zone, turn);
    give(city, strip.into_iter().map(|at| Order::new(Effect::Zone(zone), at, at)));
}

/// Gives orders until one is refused, as it will be when money is short. Returns whether none was.
fn give(city: &mut City, orders: impl IntoIterator<Item = Order>) -> bool {
    orders.into_iter().all(|order| city.apply(&order).is_ok())
}

fn distance(at: Spot, point: Vec2) -> f64 {
    (at.as_dvec2() + 0.5).distance(point)
}

impl<'a> Outlook<'a> {
    fn of(city: &'a City) -> Self {
        let mut spared = Map::filled(city.tiles.area, false);
        for fixture in city.fixtures.iter().filter(|fixture| fixture.lot.describe().is_solid || !fixture.is_standing())
        {
            let (patch, front) = (fixture.patch(), fixture.lot.front.round().as_ivec2());
            let forecourt = patch.shifted(front * i32::from(fixture.home.is_none() && fixture.lot.door().is_some()));
            spared.within(patch).chain(spared.within(forecourt)).for_each(|at| spared[at] = true);
        }
        let (heart, area) = (heart(city), city.tiles.area.bounds());
        // The works go down the coast, on the side that has more room.
        let along = (area.size().x * DOCKS_ALONG).min(BOARD.into());
        let docks = heart + vec2(if heart.x > area.centre().x { -along } else { along }, -DOCKS_SEAWARD);
        Self { city, cells: city.cells(), spared, heart, docks, jitter: city.key("planner") }
    }

    fn anchor(&self, zone: Use) -> Vec2 {
        if zone == Use::Industrial { self.docks } else { self.heart }
    }

    /// A number in `0..1` that belongs to a tile.
    fn roll(&self, purpose: &str, at: Spot) -> f64 {
        self.jitter.derive(purpose).at(at.x, at.y).fraction()
    }

    /// Whether a tile is open grass that the planner may use. Quays are kept for walking on.
    fn is_free(&self, at: Spot) -> bool {
        let is_open = |tile: &Tile| {
            tile.is_empty() && tile.zone.is_none() && tile.ground.terrain == Terrain::Grass && !tile.ground.is_way()
        };
        self.city.tiles.is(at, is_open) && !self.spared[at]
    }

    /// Whether a tile is better left green: in a park, on the shore, or between the coast road and the sea.
    fn is_parkland(&self, at: Spot) -> bool {
        const PARK: f64 = 4.5;
        let (tiles, point) = (&self.city.tiles, at.as_dvec2() / PARK);
        let remoteness = smoothstep(4.0, 18.0, distance(at, self.heart).min(distance(at, self.docks) + 4.0));
        let is_water = |there: Spot| tiles.is(there, |tile| !tile.ground.is_land());
        self.jitter.noise("parks").smooth(point.x, point.y) < lerp(0.1, 0.42, remoteness)
            || Side::ALL.iter().any(|side| is_water(at + side.step()))
            || (!self.touches_road(at) && tiles.around(at, 2).any(is_water))
    }

    fn is_road(&self, at: Spot) -> bool {
        self.city.tiles.is(at, Tile::is_road)
    }

    fn touches_road(&self, at: Spot) -> bool {
        Side::ALL.iter().any(|side| self.is_road(at + side.step()))
    }
}

/// A little inland from where the main roads cross nearest home. With no coast, it is the middle of the map.
fn heart(city: &City) -> Vec2 {
    const INLAND: Vec2 = vec2(5.0, 6.0);
    let middle = city.tiles.area.bounds().centre();
    if city.tiles.values().iter().all(Tile::is_firm) {
        return middle;
    }
    let road = |side: Side, axis: usize| {
        let across = city.gates.iter().filter(|gate| gate.side == side).map(|gate| gate.at[axis]);
        across.min_by_key(|at| (at - BOARD / 2).abs()).map_or(middle[axis], |at| f64::from(at) + INLAND[axis])
    };
    vec2(road(Side::North, 0), road(Side::East, 1))
}
