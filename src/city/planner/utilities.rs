//! Where the next power plant or water tower goes.

use super::{Outlook, cheapest, distance};
use crate::city::orders::Order;
use crate::city::rules;
use crate::city::tile::{Tile, Utility};
use crate::city::tools::Effect;
use crate::grid::Spot;

/// What it is worth to reach a zoned tile, against open land that may be zoned one day.
const ZONED_WORTH: f64 = 4.0;

/// One that reaches the first zoned tile that lacks it, and as much else as it can.
pub fn next(outlook: &Outlook) -> Option<Order> {
    Utility::ALL.into_iter().find_map(|utility| {
        let (tiles, radius) = (&outlook.city.tiles, rules::radius(utility));
        let lacks = |at: &Spot| !outlook.city.services.coverage[*at][utility as usize];
        let worth = |tile: &Tile| if tile.zone.is_some() { ZONED_WORTH } else { u8::from(tile.is_firm()).into() };
        let cost = |&site: &Spot| {
            let gained: f64 = tiles.around(site, radius).filter(lacks).map(|at| worth(&tiles[at])).sum();
            let in_the_heart = (8.0 - distance(site, outlook.heart)).max(0.0);
            // Frontage is better spent on houses.
            8.0 * in_the_heart + 12.0 * f64::from(u8::from(outlook.touches_road(site))) - gained
        };
        let mut wanting = tiles.area.spots().filter(|at| tiles[*at].zone.is_some() && lacks(at));
        let site = wanting.find_map(|at| cheapest(tiles.around(at, radius).filter(|&at| outlook.is_free(at)), cost))?;
        Some(Order::new(Effect::Utility(utility), site, site))
    })
}
