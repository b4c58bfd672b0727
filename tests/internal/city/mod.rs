mod economy;
mod growth;
mod invariants;
mod orders;
mod play;
mod saves;
mod scenery;
mod traffic;

use super::tile::{Building, Use};
use super::{City, Start};
use crate::grid::{Region, spot};

/// One board of level grass, with a plan carried out.
fn flat(plan: &str) -> City {
    let mut city = City::found("test", Default::default(), Region::HOME, Start::Flat).unwrap();
    if !plan.is_empty() {
        city.apply_plan(plan).unwrap();
    }
    city
}

fn coast(seed: &str, start: Start) -> City {
    City::found(seed, Default::default(), City::USUAL_BOARDS, start).unwrap()
}

impl City {
    fn order(&mut self, plan: &str) {
        self.apply_plan(plan).unwrap();
    }

    fn run(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.tick());
    }

    fn run_planned(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.tick_planned());
    }

    /// With the demand of every zone held.
    fn run_at(&mut self, demand: f64, ticks: u32) {
        for _ in 0..ticks {
            Use::ALL.into_iter().for_each(|zone| self.economy.demand[zone] = demand);
            self.tick();
        }
    }

    fn building(&self, x: i32, y: i32) -> Option<Building> {
        self.tiles[spot(x, y)].building().copied()
    }
}
