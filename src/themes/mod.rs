//! The building traditions. All that one decides is in its own file: its rules, its colours and its words.

mod caribbean;
mod cornish;
mod cycladic;
mod hanseatic;
mod japanese;
pub mod lexicon;
mod lights;
mod locale;
mod mediterranean;
mod nordic;
mod occasions;
pub mod palette;
mod rules;
mod series;
mod skies;
mod town_palette;

pub use lights::{LightBuild, LightDesign, LightWish};
pub use locale::{CraneBuild, Feature, Landform, Locale, Manner};
pub use occasions::Event;
pub use rules::ThemeRules;
pub use series::Series;
pub use skies::Sky;
pub use town_palette::town_palette;

use crate::grid::{Keyword, table};
use lexicon::Lexicon;
use palette::Palette;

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
        /// White cubes, vaults and blue domes.
        Cycladic = cycladic::DESCRIPTION,
        /// Dark timber under deep tiled eaves.
        Japanese = japanese::DESCRIPTION,
        /// Verandas, tin roofs and palms.
        Caribbean = caribbean::DESCRIPTION,
    }
}

pub(crate) struct ThemeDescription {
    name: &'static str,
    /// For each series.
    rules: [ThemeRules; 2],
    pub palette: Palette,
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
    pub(crate) fn name(self) -> &'static str {
        self.row().name
    }

    pub(crate) fn rules(self, series: Series) -> &'static ThemeRules {
        &self.row().rules[series as usize]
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
