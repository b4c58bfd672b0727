//! The sets that a seed picks from. A released series never changes, so what is added later goes in the next.

use super::Theme;
use super::Theme::*;
use crate::grid::{Keyword, table};

pub struct SeriesKind {
    word: &'static str,
    pub themes: &'static [Theme],
    /// The odds that a town has one of its theme's landforms, weathers and events, where its theme has any.
    pub landforms: f64,
    pub weathers: f64,
    pub events: f64,
}

table! {
    #[derive(Default, PartialOrd, Ord)]
    pub enum Series: SeriesKind {
        #[default]
        One = SeriesKind {
            word: "1", themes: &[Hanseatic, Nordic, Cornish, Mediterranean],
            landforms: 0.0, weathers: 0.0, events: 0.0,
        },
        Two = SeriesKind {
            word: "2", themes: &[Hanseatic, Nordic, Cornish, Mediterranean, Cycladic, Japanese, Caribbean],
            landforms: 0.29, weathers: 0.33, events: 0.7,
        },
    }
}

impl Keyword for Series {
    fn words() -> Vec<(&'static str, Self)> {
        Self::ALL.iter().map(|&value| (value.row().word, value)).collect()
    }
}
