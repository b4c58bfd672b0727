//! A city in figures.

use serde::Serialize;

use super::City;
use super::tile::ByZone;

/// Its fields are those of `city status --json`.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Status {
    pub tick: u64,
    pub money: u64,
    /// For one tick.
    pub taxes: u64,
    pub upkeep: u64,
    pub population: u32,
    pub jobs: u32,
    pub demand: ByZone<f64>,
    /// Homes, shops and works, in use or not.
    pub buildings: u32,
    pub abandoned: u32,
    pub blocked: u32,
    pub cars: u32,
    /// The buildings of each tier, from the lowest.
    pub tiers: ByZone<[u32; 3]>,
    /// Zoned tiles that are still empty, and those of them that have no road in reach.
    pub plots: u32,
    pub cut_off: u32,
}

impl City {
    pub fn status(&self) -> Status {
        let census = self.census();
        let mut status = Status {
            tick: self.tick,
            money: self.economy.money,
            taxes: census.taxes(),
            upkeep: census.upkeep(),
            population: census.occupants.residential,
            jobs: census.jobs(),
            demand: self.economy.demand,
            buildings: 0,
            abandoned: 0,
            blocked: 0,
            cars: self.traffic.cars.len() as u32,
            tiers: ByZone::default(),
            plots: 0,
            cut_off: 0,
        };
        for (at, tile) in self.tiles.iter() {
            if let Some(building) = tile.building() {
                status.buildings += 1;
                status.abandoned += u32::from(building.abandoned);
                status.blocked += u32::from(building.blocked);
                status.tiers[building.usage][building.tier()] += 1;
            } else if let Some(zone) = tile.zone.filter(|_| !self.services.built_over[at]) {
                status.plots += 1;
                status.cut_off += u32::from(!self.has_road_access(at, zone));
            }
        }
        status
    }
}
