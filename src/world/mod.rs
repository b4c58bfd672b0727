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
mod wishes;

pub use features::housing::{TRADES, compose};
pub use harbour::layouts::HarbourForm;
#[cfg(test)]
pub use harbour::layouts::Layout;
pub use planning::choose::Choose;
pub use text::dossier::{Dossier, Fact};
pub use wishes::{LONGEST_NAME, Wishes};

use std::sync::{Arc, OnceLock};

use crate::grid::{Board, Cell, Cells, Fleet, Landmark, QUAY_LEVEL, Spot, Terrain};
use crate::random::Seed;
use crate::themes::palette::Palette;
use crate::themes::{Season, Sky, Theme};
use harbour::port::Port;
use planning::plan::Plan;
use terrain::land::Land;
use terrain::routes::Routes;

#[derive(Clone)]
pub struct World {
    pub seed: Seed,
    pub theme: Theme,
    pub wishes: Arc<Wishes>,
    /// What the seed would pick.
    own_season: Season,
    pub routes: Routes,
    /// Why the wish for a landmark can't be met, if it can't.
    pub refusal: Option<Arc<str>>,
    /// Every board but home is plain grass.
    blank: bool,
    /// Home and all its neighbours ask for it.
    home_port: OnceLock<Arc<Port>>,
}

impl World {
    /// The seed's `text` must already be trimmed and in NFC.
    pub fn new(text: &str, wishes: Wishes, blank: bool) -> Self {
        let (seed, own_routes) = (Seed::from_text(text), Routes::new(text));
        let theme = wishes.theme.unwrap_or_else(|| seed.stream("theme").pick(&Theme::AUTO));
        let own_season = match seed.stream("season").pick(theme.row().rules.seasons) {
            // A resort's sands would be a blank in winter.
            Season::Winter if own_routes.home_is_a_resort() => Season::Summer,
            season => season,
        };
        let (routes, refusal) = match wishes.routes(own_routes) {
            Some(routes) => (routes, None),
            None => (own_routes, Some(wishes.advice(own_routes).into())),
        };
        Self { seed, theme, wishes: wishes.into(), own_season, routes, refusal, blank, home_port: OnceLock::new() }
    }

    pub fn season(&self) -> Season {
        self.wishes.season.unwrap_or(self.own_season)
    }

    pub fn palette(&self) -> Palette {
        self.theme.palette(self.season(), self.own_season, self.seed)
    }

    pub fn sky(&self) -> Sky {
        Sky::of(self.seed, self.season() == Season::Winter, self.wishes.sky)
    }

    /// Of the port on a board.
    pub fn fleet(&self, board: Spot) -> Fleet {
        let wish = self.wishes.fleet.filter(|_| board == Spot::ZERO);
        wish.unwrap_or_else(|| self.seed.at(board.x, board.y).stream("calling").pick(&Fleet::AUTO))
    }

    /// The home town's chief one.
    pub fn landmark(&self) -> Landmark {
        self.home_port().summit.landmark
    }

    fn home_port(&self) -> &Arc<Port> {
        self.home_port.get_or_init(|| self.routes.home_port(self.wishes.landmark).into())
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
