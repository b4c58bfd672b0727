//! The building traditions. All that one decides is in its own file: its rules, its colours and its words.

mod cornish;
mod hanseatic;
pub mod lexicon;
mod mediterranean;
mod nordic;
pub mod palette;
mod rules;
mod town_palette;

pub use rules::ThemeRules;

use crate::geom::Rgb;
use crate::grid::table;
use crate::random::Seed;
use lexicon::Lexicon;
use palette::{Palette, Scheme};

table! {
    /// A building tradition, with its own colours, roofs, facades, stone and trees.
    #[non_exhaustive]
    pub enum Theme: ThemeDescription {
        /// Tall gabled houses in bright plaster and brick.
        Hanseatic = hanseatic::DESCRIPTION,
        /// Painted timber, pines and granite.
        Nordic = nordic::DESCRIPTION,
        /// Whitewash and slate.
        Cornish = cornish::DESCRIPTION,
        /// Pastel stucco, low roofs and cypresses.
        Mediterranean = mediterranean::DESCRIPTION,
    }
}

pub(crate) struct ThemeDescription {
    name: &'static str,
    pub rules: ThemeRules,
    palette: Palette,
    /// A town has one of these.
    schemes: &'static [Scheme],
    /// What some towns are built of, in place of the palette's stone.
    other_stone: Rgb,
    pub lexicon: Lexicon,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Season {
    Spring,
    Summer,
    Autumn,
    Winter,
}

impl Theme {
    /// What a seed picks from. One more would deal every seed anew, so a later theme is had only by name.
    pub(crate) const AUTO: [Self; 4] = [Self::Hanseatic, Self::Nordic, Self::Cornish, Self::Mediterranean];

    pub(crate) fn name(self) -> &'static str {
        self.row().name
    }

    pub(crate) fn palette(self, season: Season, seed: Seed) -> Palette {
        town_palette::palette(self.row(), season, seed)
    }
}
