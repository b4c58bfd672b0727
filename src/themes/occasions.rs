//! What kind of day it is in a town: its weather, and what is happening.

use crate::grid::{Keyword, table};

table! {
    pub enum Weather: &'static str {
        Clear = "clear",
        Overcast = "overcast",
        Rain = "rain",
        Fog = "fog",
        Snow = "snow",
        Storm = "storm",
    }
}

table! {
    pub enum Event: &'static str {
        None = "none",
        Launch = "launch",
        Catch = "catch",
        Regatta = "regatta",
        Festival = "festival",
    }
}

impl Weather {
    pub fn is_wet(self) -> bool {
        matches!(self, Self::Rain | Self::Storm)
    }
}

impl Keyword for Weather {
    fn words() -> Vec<(&'static str, Self)> {
        Self::ALL.iter().map(|&value| (*value.row(), value)).collect()
    }
}

impl Keyword for Event {
    fn words() -> Vec<(&'static str, Self)> {
        Self::ALL.iter().map(|&value| (*value.row(), value)).collect()
    }
}
