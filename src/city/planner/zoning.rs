//! Which zone to paint next, and where.

use super::{Outlook, distance};
use crate::city::City;
use crate::city::tile::{ByZone, Use};
use crate::grid::{LEVEL, Side, Spot};
use crate::world::Choose;

/// Below this demand a zone is left to catch up.
const LEAST_DEMAND: f64 = 0.0;
/// The demand that one empty plot is expected to meet.
const DEMAND_A_PLOT: f64 = 4.0;
/// The plots in one strip, for each use.
const STRIP: [usize; 3] = [4, 3, 2];
/// In cells. Homes keep out of the heart and the docks while they have the choice.
const HEART_RADIUS: f64 = 4.5;
const DOCKS_RADIUS: f64 = 5.5;

/// The share of plots that stay as gardens and little squares.
const GAPS: f64 = 0.1;
/// In turns.
const CORNER_SHOP_EVERY: u64 = 3;

pub fn most_wanted(city: &City) -> Option<Use> {
    let mut waiting = ByZone::<f64>::default();
    for (at, tile) in city.tiles.iter().filter(|(at, tile)| tile.is_empty() && !city.services.built_over[*at]) {
        if let Some(zone) = tile.zone.filter(|&zone| city.has_road_access(at, zone)) {
            waiting[zone] += DEMAND_A_PLOT;
        }
    }
    let unmet = |zone: Use| city.economy.demand[zone] - waiting[zone];
    Use::ALL.into_iter().filter(|&zone| unmet(zone) >= LEAST_DEMAND).cheapest(|&zone| -unmet(zone))
}

pub fn best_plot(outlook: &Outlook, zone: Use) -> Option<Spot> {
    let plots = outlook.city.tiles.area.spots().filter_map(|at| Some((at, cost(outlook, at, zone)?)));
    plots.cheapest(|plot| plot.1).map(|plot| plot.0)
}

/// A few plots side by side, or now and then one corner shop.
pub fn strip(outlook: &Outlook, zone: Use, turn: u64) -> Vec<Spot> {
    if let Some(corner) =
        corner_shop(outlook).filter(|_| zone == Use::Commercial && turn.is_multiple_of(CORNER_SHOP_EVERY))
    {
        return vec![corner];
    }
    let mut strip = Vec::from_iter(best_plot(outlook, zone));
    while strip.len() < STRIP[zone as usize] {
        let near = strip.iter().flat_map(|&at| outlook.cells.around(at, 2)).filter(|at| !strip.contains(at));
        let plots = near.filter_map(|at| Some((at, cost(outlook, at, zone)?)));
        let Some((next, _)) = plots.cheapest(|plot| plot.1) else { break };
        strip.push(next);
    }
    strip
}

/// The plot that has most homes about it, and no shop.
fn corner_shop(outlook: &Outlook) -> Option<Spot> {
    const CUSTOMERS: usize = 8;
    let plots = outlook.city.tiles.area.spots().filter(|&at| outlook.is_free(at) && outlook.touches_road(at));
    let unserved = plots.filter(|&at| count_near(outlook, at, 4, Use::Commercial) == 0);
    let homes = unserved.map(|at| (count_near(outlook, at, 3, Use::Residential), at));
    homes.filter(|&(homes, _)| homes >= CUSTOMERS).max_by_key(|&(homes, _)| homes).map(|(_, at)| at)
}

fn count_near(outlook: &Outlook, at: Spot, radius: i32, zone: Use) -> usize {
    let tiles = &outlook.city.tiles;
    tiles.around(at, radius).filter(|&near| tiles[near].zone == Some(zone)).count()
}

/// How poor a plot is for a use, in cells of distance. `None` if it won't do at all.
fn cost(outlook: &Outlook, at: Spot, zone: Use) -> Option<f64> {
    /// For a home in the heart, and for a home or a shop in the docks.
    const IN_THE_HEART: f64 = 10.0;
    const IN_THE_DOCKS: f64 = 12.0;
    /// What a shop gains from each shop near it.
    const COMPANY: f64 = 0.4;
    /// Works gain a cell for so much land value, up to a limit, which draws them to the water.
    const VALUE_A_CELL: f64 = 3.0;
    const VALUE_ENOUGH: u8 = 18;
    const EACH_UTILITY_LACKING: f64 = 2.0;
    const WHIM: f64 = 1.5;
    if !outlook.is_free(at) || outlook.is_parkland(at) || outlook.roll("gaps", at) < GAPS {
        return None;
    }
    let within = |point, radius: f64| f64::from(distance(at, point) < radius);
    let near = |radius, zone| count_near(outlook, at, radius, zone) as f64;
    let awkwardness = awkwardness(outlook, at, zone)?;
    let neighbourhood = match zone {
        Use::Residential => {
            IN_THE_HEART * within(outlook.heart, HEART_RADIUS)
                + IN_THE_DOCKS * within(outlook.docks, DOCKS_RADIUS)
                + near(1, Use::Industrial)
        }
        Use::Commercial => IN_THE_DOCKS * within(outlook.docks, DOCKS_RADIUS) - COMPANY * near(2, Use::Commercial),
        Use::Industrial => {
            near(1, Use::Residential) - f64::from(outlook.city.services.land_value[at].min(VALUE_ENOUGH)) / VALUE_A_CELL
        }
    };
    let unserved = EACH_UTILITY_LACKING * f64::from(2 - outlook.city.utilities_at(at)?);
    Some(distance(at, outlook.anchor(zone)) + unserved + awkwardness + neighbourhood + WHIM * outlook.roll("plots", at))
}

/// Nothing for a plot level with its road, something for one on a bank, and much for one in a back garden.
fn awkwardness(outlook: &Outlook, at: Spot, zone: Use) -> Option<f64> {
    /// For each use. Shops gain from crowding, and works don't mind it.
    const BACK_GARDEN: [f64; 3] = [30.0, 3.0, 8.0];
    /// A building on the seaward side of its street hides the street, and shows the harbour its back.
    const FACING_INLAND: [f64; 3] = [14.0, 2.0, 4.0];
    let (cells, tiles) = (&outlook.cells, &outlook.city.tiles);
    let above_road = cells.sides(at, |cell| cell.is_road()).map(|side| {
        let levels = (cells[at].height() - cells[at + side.step()].height()) / LEVEL;
        let bank = if levels < 0.0 { -2.0 * levels } else { 0.5 * levels };
        bank + if Side::SEAWARD.contains(&side) { 0.0 } else { FACING_INLAND[zone as usize] }
    });
    let is_behind = |side: &Side| {
        tiles.is(at + side.step(), |next| next.zone == Some(zone)) && outlook.touches_road(at + side.step())
    };
    above_road.reduce(f64::min).or_else(|| Side::ALL.iter().any(is_behind).then_some(BACK_GARDEN[zone as usize]))
}
