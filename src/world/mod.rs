//! From a seed to boards. A board is a pure function of the seed and its position.
//!
//! The lie of the land is a function of each cell, so it carries on across edges. What is built on it is then
//! planned one board at a time, and stays inside that board.

mod country;
mod features;
mod harbour;
mod planning;
mod terrain;
mod text;
mod town;

pub use features::housing::{TRADES, compose};
#[cfg(test)]
pub use harbour::layouts::Layout;
pub use planning::choose::Choose;
pub use text::dossier::{Dossier, Fact};

use std::sync::{Arc, OnceLock};

use crate::grid::{Board, Cell, Cells, QUAY_LEVEL, Spot, Terrain};
use crate::random::Seed;
use crate::themes::{Season, Theme};
use harbour::port::Port;
use planning::plan::Plan;
use terrain::land::Land;
use terrain::routes::Routes;

#[derive(Clone)]
pub struct World {
    pub seed: Seed,
    pub theme: Theme,
    season: Season,
    pub routes: Routes,
    /// Every board but home is plain grass.
    blank: bool,
    /// Home and all its neighbours ask for it.
    home_port: OnceLock<Arc<Port>>,
}

impl World {
    /// The seed's `text` must already be trimmed and in NFC. Without a `theme`, the seed picks one.
    pub fn new(text: &str, theme: Option<Theme>, blank: bool) -> Self {
        let (seed, routes) = (Seed::from_text(text), Routes::new(text));
        let theme = theme.unwrap_or_else(|| seed.stream("theme").pick(&Theme::AUTO));
        let season = match seed.stream("season").pick(theme.row().rules.seasons) {
            // A resort's sands would be a blank in winter.
            Season::Winter if routes.home_is_a_resort() => Season::Summer,
            season => season,
        };
        Self { seed, theme, season, routes, blank, home_port: OnceLock::new() }
    }

    pub fn season(&self) -> Season {
        self.season
    }

    /// A board's terrain, heights and main roads, before anything is built.
    pub fn ground(&self, position: Spot) -> Cells<Cell> {
        if self.is_blank(position) {
            return Cells::from_fn(|_| Cell::bare(Terrain::Grass, QUAY_LEVEL));
        }
        Land::around(self, position).cells()
    }

    pub fn board(&self, position: Spot) -> Board {
        if self.is_blank(position) {
            return Board { position, cells: self.ground(position), lots: Vec::new() };
        }
        let land = Land::around(self, position);
        let mut plan = Plan::new(self, position, land.cells());
        match land.port() {
            Some(port) => town::build(&mut plan, port),
            None => country::build(&mut plan, &land),
        }
        plan.finish()
    }

    fn is_blank(&self, position: Spot) -> bool {
        self.blank && position != Spot::ZERO
    }
}
