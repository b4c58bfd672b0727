//! The city builder. The player paints roads and zones, and buildings come, grow and decline by themselves.
//!
//! A [`City`] changes in two ways only: by an [`Order`], and by a tick. It is plain data, so a clone is an undo.
//! To be drawn it yields [`Board`](crate::grid::Board)s, which stand in for the world's.

mod advice;
mod boards;
mod economy;
mod fixtures;
mod founding;
mod grading;
mod growth;
mod map;
mod orders;
mod planner;
mod plans;
mod rules;
mod save;
mod services;
mod status;
#[cfg(test)]
#[path = "../../tests/internal/city/mod.rs"]
mod tests;
mod tile;
mod tools;
mod traffic;

pub use founding::Start;
pub use orders::{Order, Quote, Refusal};
pub use rules::{MOST_LAND_VALUE, MOST_TICKS};
pub use save::{Damage, LARGEST_SAVE};
pub use status::Status;
pub use tile::Use;
pub use tools::{TOOLS, Tool};

use crate::grid::{Cell, Patch, Region, Spot};
use crate::random::{Seed, Stream};
use crate::themes::Theme;
use crate::world::{Wishes, World};
use economy::Economy;
use fixtures::Fixture;
use grading::Gate;
use map::Map;
use services::Services;
use tile::Tile;
use traffic::Traffic;

#[derive(Clone, Debug, PartialEq)]
pub struct City {
    /// Trimmed and in NFC.
    seed: String,
    /// What it was founded with. It always has a theme.
    wishes: Wishes,
    region: Region,
    /// Whether woods grow on the land that is left over.
    woods: bool,
    tiles: Map<Tile>,
    gates: Vec<Gate>,
    fixtures: Vec<Fixture>,
    economy: Economy,
    traffic: Traffic,
    /// A tick is a day.
    tick: u64,
    random: Stream,
    /// This follows from the rest, and is never saved.
    services: Services,
}

impl City {
    pub fn theme(&self) -> Theme {
        self.wishes.theme.expect("a city is founded with its theme")
    }

    pub fn seed(&self) -> &str {
        &self.seed
    }

    pub fn wishes(&self) -> &Wishes {
        &self.wishes
    }

    /// What the town is called.
    pub fn name(&self) -> String {
        World::new(&self.seed, self.wishes.clone(), false).region_name(self.region)
    }

    /// Its global cells.
    pub fn area(&self) -> Patch {
        self.tiles.area
    }

    pub fn region(&self) -> Region {
        self.region
    }

    /// Lets one day pass.
    pub fn tick(&mut self) {
        self.tick = (self.tick + 1).min(rules::LAST_TICK);
        self.grow();
        let census = self.census();
        self.economy.advance(&census);
        self.unveil_fixtures(census.occupants[Use::Residential]);
        self.drive();
    }

    /// As [`Self::tick`], after the built-in planner has had its turn.
    pub fn tick_planned(&mut self) {
        planner::take_turn(self);
        self.tick();
    }

    /// `None` off the map.
    pub fn land_value(&self, at: Spot) -> Option<u8> {
        self.services.land_value.get(at).copied()
    }

    /// How many of the two utilities reach a cell. `None` off the map.
    pub fn utilities_at(&self, at: Spot) -> Option<u8> {
        self.services.coverage.get(at).map(|reached| rules::count_utilities(*reached))
    }

    /// The root of the choices that must stay the same from tick to tick, such as a building's colour.
    fn key(&self, purpose: &str) -> Seed {
        Seed::from_text(&self.seed).derive("city").derive(purpose)
    }

    /// The ground as it is now, with every road graded.
    fn cells(&self) -> Map<Cell> {
        grading::grade(&self.tiles, &self.gates)
    }
}
