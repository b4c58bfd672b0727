//! From a seed to boards. A board is a pure function of the seed and its position.
//!
//! The lie of the land is a function of each cell, so it carries on across edges. What is built on it is then
//! planned one board at a time, and stays inside that board.

mod beach;
mod calling;
mod composition;
mod country;
mod crowd;
mod customs;
mod dossier;
mod farmland;
mod greenery;
mod grove;
mod harbour;
mod housing;
mod land;
mod lanes;
mod lexicon;
mod names;
mod offshore;
pub mod outline;
mod plan;
mod port;
mod routes;
pub mod shipping;
mod shore;
mod sights;
mod street_life;
mod terraces;
mod town;
mod works;

pub use customs::Customs;
pub use dossier::{Dossier, Fact};
pub use housing::{TRADES, compose};

use std::sync::{Arc, OnceLock};

use crate::grid::{Board, Cell, Cells, QUAY_LEVEL, Season, Spot, Terrain, Theme};
use crate::random::Seed;
use land::Land;
use plan::Plan;
use port::Port;
use routes::Routes;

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
        let theme = theme.unwrap_or_else(|| seed.stream("theme").pick(&Theme::ALL));
        let season = match seed.stream("season").pick(Customs::of(theme).seasons) {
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

    #[cfg(test)]
    pub fn plans() -> Vec<String> {
        harbour::Form::all().map(|form| format!("{form:?}")).collect()
    }

    #[cfg(test)]
    pub fn home_plan(&self) -> String {
        format!("{:?}", self.routes.home_form)
    }

    fn is_blank(&self, position: Spot) -> bool {
        self.blank && position != Spot::ZERO
    }
}
