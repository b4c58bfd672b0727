//! Second thoughts: finding a place for each tier of each use, and retiring old works.

use super::{Outlook, distance};
use crate::city::orders::Order;
use crate::city::rules;
use crate::city::tile::{Tile, Use};
use crate::city::tools::Effect;
use crate::grid::Spot;
use crate::world::Choose;

/// A town with fewer zoned tiles is left to take shape.
const GROWN_UP: usize = 90;
/// How many retired buildings stand empty before the oldest is given a new use.
const RUINS: usize = 3;
/// How many tiles each use should have for each tier.
const WANTED: [usize; 3] = [2, 3, 1];
/// How many towers make a skyline.
const SKYLINE: usize = 6;
/// In turns.
const RETIRE_EVERY: u64 = 5;
/// How many cells further out it is worth going to spare a building, or to front a road.
const DETOUR: f64 = 6.0;

pub fn orders(outlook: &Outlook, turn: u64) -> Vec<Order> {
    if outlook.city.tiles.values().iter().filter(|tile| tile.zone.is_some()).count() < GROWN_UP {
        return Vec::new();
    }
    let changes = match turn.is_multiple_of(RETIRE_EVERY) {
        true => [retirement(outlook), None],
        false => [denser_heart(outlook), missing_tier(outlook)],
    };
    let orders = |(at, zone): (Spot, Option<Use>)| {
        let effects = zone.map_or(vec![Effect::Dezone], |zone| vec![Effect::Bulldoze, Effect::Zone(zone)]);
        effects.into_iter().map(move |effect| Order::new(effect, at, at))
    };
    changes.into_iter().flatten().flat_map(orders).collect()
}

/// The tier that a served building on a tile will settle at.
fn prospect(outlook: &Outlook, at: Spot) -> usize {
    rules::target_level(outlook.city.services.land_value[at], 2, u64::MAX, 0.0) as usize / 2
}

/// While too little land is dear enough for a skyline, the dearest that has no shop gets one.
fn denser_heart(outlook: &Outlook) -> Option<(Spot, Option<Use>)> {
    let tiles = &outlook.city.tiles;
    let prime = tiles.iter().filter(|&(at, tile)| tile.zone.is_some() && prospect(outlook, at) == 2);
    let sites = tiles.area.spots().filter(|&at| {
        (outlook.is_free(at) || (tiles[at].zone == Some(Use::Residential) && !outlook.spared[at]))
            && prospect(outlook, at) < 2
            && outlook.city.has_road_access(at, Use::Commercial)
    });
    let is_wanted = prime.count() < SKYLINE && outlook.city.economy.demand.commercial > 0.0;
    let dearest = is_wanted.then(|| sites.max_by_key(|&at| outlook.city.services.land_value[at]))??;
    Some((dearest, Some(Use::Commercial)))
}

/// A tile to give to a use that has too few with the land value for one of its tiers.
fn missing_tier(outlook: &Outlook) -> Option<(Spot, Option<Use>)> {
    let tiles = &outlook.city.tiles;
    let mut counts = [[0; 3]; 3];
    for (at, tile) in tiles.iter().filter(|(at, _)| !outlook.spared[*at]) {
        tile.zone.inspect(|&zone| counts[zone as usize][prospect(outlook, at)] += 1);
    }
    let mut wanted = Vec::from_iter(Use::ALL.into_iter().flat_map(|zone| (0..3).map(move |tier| (zone, tier))));
    wanted.sort_by_key(|&(zone, tier)| counts[zone as usize][tier]);
    wanted.into_iter().find_map(|(zone, tier)| {
        if counts[zone as usize][tier] >= WANTED[tier] {
            return None;
        }
        let can_be_spared = |at: Spot| tiles[at].zone.is_some_and(|other| counts[other as usize][tier] > WANTED[tier]);
        let sites = tiles.area.spots().filter(|&at| {
            prospect(outlook, at) == tier
                && !outlook.spared[at]
                && outlook.city.has_road_access(at, zone)
                && (outlook.is_free(at) || can_be_spared(at))
        });
        let cost = |&at: &Spot| {
            DETOUR * f64::from(u8::from(!outlook.is_free(at)) + u8::from(!outlook.touches_road(at)))
                + distance(at, outlook.anchor(zone))
        };
        sites.cheapest(cost).map(|at| (at, Some(zone)))
    })
}

/// The oldest of the humblest works closes. Once a few have, homes take the place of one.
fn retirement(outlook: &Outlook) -> Option<(Spot, Option<Use>)> {
    let buildings = outlook.city.tiles.iter().filter(|(at, tile)| tile.building().is_some() && !outlook.spared[*at]);
    let built = |(_, tile): &(Spot, &Tile)| tile.building().map(|building| building.built);
    let ruins = buildings.clone().filter(|(_, tile)| tile.zone.is_none());
    if ruins.clone().count() >= RUINS {
        return ruins.min_by_key(built).map(|(at, _)| (at, Some(Use::Residential)));
    }
    let workshops = buildings.filter(|&(at, tile)| tile.zone == Some(Use::Industrial) && prospect(outlook, at) == 0);
    workshops.min_by_key(built).filter(|_| workshops_to_spare(outlook)).map(|(at, _)| (at, None))
}

fn workshops_to_spare(outlook: &Outlook) -> bool {
    let works = outlook.city.tiles.values().iter().filter_map(Tile::occupied);
    works.filter(|building| building.usage == Use::Industrial && building.tier() == 0).count() > RUINS
}
