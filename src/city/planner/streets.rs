//! Where the next street goes: straight out from a road, wherever it opens the most level frontage.

use super::{Outlook, distance};
use crate::city::orders::Order;
use crate::city::tile::Tile;
use crate::city::tools::Effect;
use crate::geom::Vec2;
use crate::grid::{Side, Spot};
use crate::world::Choose;

const LONGEST: i32 = 9;
/// The rows between two streets that run side by side: two of houses, and their gardens.
const BLOCK_DEPTH: i32 = 4;
/// The highest step that a street is cut through, in levels.
const HIGHEST_STEP: i32 = 8;
const LEAST_FRONTAGE: i32 = 5;
/// What it is worth, in plots, that a street runs through to another.
const THROUGH_WORTH: i32 = 4;
/// In plots too: the cost of each cell of street, each level climbed, and each cell from the quarter's middle.
const LENGTH_COST: f64 = 0.7;
const CLIMB_COST: f64 = 0.3;
const REMOTENESS_COST: f64 = 0.8;
/// The most that chance adds to a street's cost, so that towns on like land differ.
const WHIM: f64 = 3.0;

struct Street {
    first: Spot,
    last: Spot,
    worth: f64,
}

/// The best street that starts within `reach` of `anchor`.
pub fn next(outlook: &Outlook, anchor: Vec2, reach: f64) -> Option<Order> {
    let tiles = &outlook.city.tiles;
    let roads = tiles.area.spots().filter(|&at| outlook.is_road(at) && distance(at, anchor) < reach);
    let starts = roads.flat_map(|at| Side::ALL.map(|side| (at, side)));
    let cost = |street: &Street| {
        distance(street.first, anchor) * REMOTENESS_COST - street.worth + WHIM * outlook.roll("streets", street.first)
    };
    let street = match starts.filter_map(|(at, side)| survey(outlook, at, side)).cheapest(cost) {
        // Where no road leads to a quarter, it is begun afresh.
        None if reach == f64::MAX && !tiles.values().iter().any(Tile::is_road) => {
            let open = tiles.area.spots().filter_map(|at| survey(outlook, at, Side::East));
            open.cheapest(|street| distance((street.first + street.last) / 2, anchor))
        }
        found => found,
    };
    street.map(|street| Order::new(Effect::Road, street.first, street.last))
}

/// The best length of street from a cell toward one side, if any is worth laying.
fn survey(outlook: &Outlook, from: Spot, heading: Side) -> Option<Street> {
    let (cells, step, across) = (&outlook.cells, heading.step(), heading.next().step());
    let is_dead_end = cells.sides(from, |cell| cell.is_road()).count() == 1;
    // A turning off a ramp levels it, which is as bad as the worst cutting.
    let (mut frontage, mut climbed) = (0, if cells[from].climb.is_some() { HIGHEST_STEP } else { 0 });
    let mut best: Option<Street> = None;
    for length in 1..=LONGEST {
        let at = from + step * length;
        let is_crowded = |gap: i32| outlook.is_road(at + across * gap) || outlook.is_road(at - across * gap);
        if !outlook.is_free(at)
            || (1..=BLOCK_DEPTH).any(is_crowded)
            || cells.sides(at, |cell| !cell.is_land()).count() > 0
        {
            break;
        }
        let rise = (cells[at].level - cells[at - step].level).abs();
        if rise > HIGHEST_STEP {
            break;
        }
        let is_opened = |plot: &Spot| {
            outlook.is_free(*plot)
                && !outlook.is_parkland(*plot)
                && cells[*plot].level == cells[at].level
                && !outlook.touches_road(*plot)
        };
        frontage += [at + across, at - across].into_iter().filter(is_opened).count() as i32;
        climbed += rise;

        let runs_through = outlook.is_road(at + step);
        if runs_through && (cells[at + step].level - cells[at].level).abs() > HIGHEST_STEP / 2 {
            break;
        }
        let gain = frontage + i32::from(runs_through) * THROUGH_WORTH * (1 + i32::from(is_dead_end));
        let worth = f64::from(gain) - LENGTH_COST * f64::from(length) - CLIMB_COST * f64::from(climbed);
        if gain >= LEAST_FRONTAGE && worth > best.as_ref().map_or(0.0, |best| best.worth) {
            best = Some(Street { first: from + step, last: at, worth });
        }
    }
    best
}
