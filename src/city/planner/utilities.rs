//! Where the next power plant or water tower goes.

use super::{Outlook, distance};
use crate::city::orders::Order;
use crate::city::rules;
use crate::city::tile::Utility;
use crate::city::tools::Effect;
use crate::grid::{BOARD, Spot};
use crate::world::Choose;

/// One that reaches the first zoned tile that lacks it.
pub fn next(outlook: &Outlook) -> Option<Order> {
    Utility::ALL.into_iter().find_map(|utility| {
        let tiles = &outlook.city.tiles;
        let mut wanting = tiles.area.spots().filter(|&at| tiles[at].zone.is_some() && lacks(outlook, at, utility));
        let site = wanting.find_map(|plot| {
            let sites = tiles.around(plot, rules::radius(utility)).filter(|&at| outlook.is_free(at));
            sites.cheapest(|&site| intrusion(outlook, site) - gain(outlook, site, plot, utility))
        })?;
        Some(Order::new(Effect::Utility(utility), site, site))
    })
}

fn lacks(outlook: &Outlook, at: Spot, utility: Utility) -> bool {
    !outlook.city.services.coverage[at][utility as usize]
}

/// The land that a site would newly reach. One of each can serve a whole board, so the plot's own board counts most.
fn gain(outlook: &Outlook, site: Spot, plot: Spot, utility: Utility) -> f64 {
    const ZONED: f64 = 4.0;
    const SAME_BOARD: f64 = 3.0;
    const ELSEWHERE: f64 = 0.1;
    let (tiles, board) = (&outlook.city.tiles, |at: Spot| at.div_euclid(Spot::splat(BOARD)));
    let worth = |at: Spot| match tiles[at].zone {
        Some(_) => ZONED,
        None if board(at) == board(plot) => SAME_BOARD,
        None => ELSEWHERE,
    };
    let reached = tiles.around(site, rules::radius(utility));
    reached.filter(|&at| tiles[at].is_firm() && lacks(outlook, at, utility)).map(worth).sum()
}

/// The heart, the waterside and the street fronts are better spent on houses.
fn intrusion(outlook: &Outlook, site: Spot) -> f64 {
    /// In cells.
    const HEART_RADIUS: f64 = 4.0;
    const WATERSIDE: i32 = 3;
    /// For each cell into the heart, for each cell of water near, and for taking a street front.
    const HEART_COST: f64 = 8.0;
    const WATER_COST: f64 = 2.0;
    const FRONTAGE_COST: f64 = 12.0;
    let tiles = &outlook.city.tiles;
    let in_the_heart = (HEART_RADIUS - distance(site, outlook.heart)).max(0.0);
    let by_the_water = tiles.around(site, WATERSIDE).filter(|&near| !tiles[near].ground.is_land()).count() as f64;
    HEART_COST * in_the_heart + WATER_COST * by_the_water + FRONTAGE_COST * f64::from(outlook.touches_road(site))
}
