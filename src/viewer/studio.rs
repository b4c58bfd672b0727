//! What all requests share.

use super::game::Game;
use super::link::{Fields, Link};
use super::reply::Refusal;
use crate::pipeline::ModelCache;
use crate::query::command::Source;
use crate::recipe::{Frame, Recipe};

/// A picture of more pixels or more boards than these takes seconds, or hundreds of megabytes.
const MOST_LIGHT_PIXELS: u32 = 16_000_000;
const MOST_LIGHT_BOARDS: usize = 64;

pub struct Studio {
    /// Where a copied command finds the town.
    pub source: Source,
    pub game: Option<Game>,
    /// What a link with no fields shows, unless a city is being played.
    usual: Recipe,
    pub models: ModelCache,
}

impl Studio {
    pub fn new(source: Source, game: Option<Game>, usual: Recipe) -> Self {
        Self { source, game, usual, models: ModelCache::default() }
    }

    /// What the page's views start from. A city that is being played has no cars here, since the page moves those.
    pub fn scenery(&self) -> Recipe {
        self.start(Game::scenery)
    }

    pub fn link(&self, fields: Fields) -> Result<Link, Refusal> {
        Link::read(fields, self.scenery())
    }

    /// A view as `harbour render` would draw it now.
    pub fn still(&self, fields: Fields) -> Result<Recipe, Refusal> {
        Link::read_with_layout(fields, self.start(Game::snapshot))?.picture()
    }

    /// It plans nothing, so it can be asked before the work is given its turn.
    pub fn is_heavy(&self, fields: &Fields) -> bool {
        Link::read_options(fields, self.scenery()).and_then(|link| link.unframed()).is_ok_and(|recipe| {
            let [width, height] = recipe.pixels();
            recipe.frame == Frame::Fill
                || width.saturating_mul(height) > MOST_LIGHT_PIXELS
                || recipe.boards.boards().count() > MOST_LIGHT_BOARDS
        })
    }

    fn start(&self, of_game: fn(&Game) -> Recipe) -> Recipe {
        let played = |game| Recipe { edition: self.usual.edition, ..of_game(game) };
        self.game.as_ref().map_or_else(|| self.usual.clone(), played)
    }
}
