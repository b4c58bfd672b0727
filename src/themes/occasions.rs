//! What kind of day it is in a town: its weather, and what is happening.

use crate::grid::{Keyword, table};
use crate::weather::Weather;

table! {
    pub enum Event: &'static str {
        None = "none",
        Launch = "launch",
        Catch = "catch",
        Regatta = "regatta",
        Festival = "festival",
    }
}

impl Keyword for Weather {
    fn words() -> Vec<(&'static str, Self)> {
        let words = ["clear", "overcast", "rain", "fog", "snow", "storm"];
        words.into_iter().zip([Self::Clear, Self::Overcast, Self::Rain, Self::Fog, Self::Snow, Self::Storm]).collect()
    }
}

impl Keyword for Event {
    fn words() -> Vec<(&'static str, Self)> {
        Self::ALL.iter().map(|&value| (*value.row(), value)).collect()
    }
}
