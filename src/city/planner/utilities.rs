//! Where the next power plant or water tower goes.

use super::{Outlook, cheapest, distance};
use crate::city::orders::Order;
use crate::city::rules;
use crate::city::tile::Utility;
use crate::city::tools::Effect;
use crate::geom::smoothstep;
use crate::grid::Spot;

/// What it is worth to reach a zoned tile, against open land that may be zoned one day.
const ZONED_WORTH: f64 = 4.0;

/// One that reaches the first zoned tile that lacks it, and as much else as it can.
pub fn next(outlook: &Outlook) -> Option<Order> {
    Utility::ALL.into_iter().find_map(|utility| {
        let (tiles, radius) = (&outlook.city.tiles, rules::radius(utility));
        let lacks = |at: &Spot| !outlook.city.services.coverage[*at][utility as usize];
        let worth = |at: Spot| match tiles[at].zone {
            Some(_) => ZONED_WORTH,
            None if tiles[at].is_firm() => smoothstep(22.0, 8.0, distance(at, outlook.heart)),
            None => 0.0,
        };
        let cost = |&site: &Spot| {
            let gained: f64 = tiles.around(site, radius).filter(lacks).map(worth).sum();
            let in_the_heart = (4.0 - distance(site, outlook.heart)).max(0.0);
            let by_the_water = tiles.around(site, 3).filter(|&near| !tiles[near].ground.is_land()).count() as f64;
            // Frontage and the view are better spent on houses.
            8.0 * in_the_heart + 3.0 * by_the_water + 12.0 * f64::from(u8::from(outlook.touches_road(site))) - gained
        };
        let mut wanting = tiles.area.spots().filter(|at| tiles[*at].zone.is_some() && lacks(at));
        let site = wanting.find_map(|at| cheapest(tiles.around(at, radius).filter(|&at| outlook.is_free(at)), cost))?;
        Some(Order::new(Effect::Utility(utility), site, site))
    })
}
