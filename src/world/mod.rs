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
use crate::themes::{Event, Landform, Season, Sky, Theme, ThemeRules, town_palette};
use crate::weather::Weather;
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
        let (seed, series) = (Seed::from_text(text), wishes.series.row());
        let theme = wishes.theme.unwrap_or_else(|| seed.stream("theme").pick(series.themes));
        let rules = theme.rules(wishes.series);
        let landform = now_and_then(seed, "landform", series.landforms, rules.locale.landforms);
        let own_routes = Routes::new(text, &rules.locale, landform);
        let own_season = match seed.stream("season").pick(rules.seasons) {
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

    pub fn rules(&self) -> &'static ThemeRules {
        self.theme.rules(self.wishes.series)
    }

    /// Unless a season is asked for too, a wish for snow brings winter, and one for rain ends it.
    pub fn season(&self) -> Season {
        self.wishes.season.unwrap_or(match (self.wishes.weather, self.own_season) {
            (Some(Weather::Snow), _) => Season::Winter,
            (Some(weather), Season::Winter) if weather.is_wet() => Season::Autumn,
            (_, own) => own,
        })
    }

    pub fn weather(&self) -> Weather {
        let own = now_and_then(self.seed, "weather", self.wishes.series.row().weathers, self.rules().locale.weathers);
        let own = own.map(|own| if own.is_wet() && self.season() == Season::Winter { Weather::Snow } else { own });
        self.wishes.weather.or(own).unwrap_or(Weather::Clear)
    }

    /// Of the port on a board. Only home has any.
    pub fn event(&self, board: Spot) -> Event {
        let own = || now_and_then(self.seed, "event", self.wishes.series.row().events, self.rules().locale.events);
        self.wishes.event.or_else(own).filter(|_| board == Spot::ZERO).unwrap_or(Event::None)
    }

    pub fn palette(&self) -> Palette {
        let seasons = [self.season(), self.own_season];
        let palette = self.theme.row().palette;
        let is_shallow = self.routes.home_layout.landform() == Some(Landform::Lagoon);
        let shallows = [0, 1, 2, 3, 3, 4].map(|band| palette.waters[band]);
        town_palette(
            if is_shallow { Palette { waters: shallows, ..palette } } else { palette },
            &self.rules().locale,
            seasons,
            self.weather(),
            self.seed,
        )
    }

    pub fn sky(&self) -> Sky {
        Sky::of(self.seed, self.season() == Season::Winter, self.rules().locale.skies, self.wishes.sky)
    }

    /// Of the port on a board.
    pub fn fleet(&self, board: Spot) -> Fleet {
        let wish = self.wishes.fleet.filter(|_| board == Spot::ZERO);
        wish.unwrap_or_else(|| self.seed.at(board.x, board.y).stream("calling").pick(self.rules().locale.fleets))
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

/// One of the `choices`, with some `odds`.
fn now_and_then<T: Copy>(seed: Seed, purpose: &str, odds: f64, choices: &[T]) -> Option<T> {
    let mut random = seed.stream(purpose);
    (random.chance(odds) && !choices.is_empty()).then(|| random.pick(choices))
}
