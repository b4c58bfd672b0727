//! The building traditions. All that one decides is in its own file: its rules, its colours and its words.
//!
//! Lighthouses and skies are common to all.

mod cornish;
mod hanseatic;
pub mod lexicon;
mod lights;
mod mediterranean;
mod nordic;
pub mod palette;
mod rules;
mod skies;
mod town_palette;

pub use lights::{LightBuild, LightDesign, LightWish};
pub use rules::ThemeRules;
pub use skies::Sky;

use crate::geom::Rgb;
use crate::grid::{Keyword, table};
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

    /// The houses are painted as they would be in the seed's `own` season, whatever season it is.
    pub(crate) fn palette(self, season: Season, own: Season, seed: Seed) -> Palette {
        town_palette::palette(self.row(), season, own, seed)
    }
}

impl Keyword for Theme {
    fn words() -> Vec<(&'static str, Self)> {
        Self::ALL.iter().map(|&value| (value.name(), value)).collect()
    }
}

impl Keyword for Season {
    fn words() -> Vec<(&'static str, Self)> {
        vec![("spring", Self::Spring), ("summer", Self::Summer), ("autumn", Self::Autumn), ("winter", Self::Winter)]
    }
}
