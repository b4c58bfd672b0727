//! The options that decide a picture, and the pipeline from them to its bytes.

mod framing;
#[cfg(test)]
mod headroom_tests;
mod overlays;
mod picture;
#[cfg(test)]
mod proof;
mod survey;

pub use picture::Picture;

use crate::geom::{Rgb, Vec2};
use crate::grid::{Region, Theme};
use crate::random::Seed;
use crate::scene::Detail;
use crate::world::World;

/// All that decides a picture's bytes.
#[derive(Clone, Debug, PartialEq)]
pub struct Recipe {
    /// Trimmed and in NFC.
    pub seed: String,
    pub theme: Option<Theme>,
    pub boards: Region,
    pub blank: bool,
    /// In `0..360`.
    pub azimuth: f64,
    /// After midnight.
    pub minute: u16,
    pub zoom: f64,
    pub focus: Option<Focus>,
    pub detail: Option<Detail>,
    pub size: [u32; 2],
    pub background: Background,
    pub grid: bool,
    pub minimap: bool,
    pub mask: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Focus {
    /// In global cells.
    Point(Vec2),
    /// An object's id, or a kind.
    Object(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Background {
    Sky,
    None,
    Colour(Rgb),
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("nothing here is called {0:?}")]
    UnknownFocus(String),
}

impl Recipe {
    pub fn new(seed: &str) -> Self {
        Self {
            seed: seed.to_owned(),
            theme: None,
            boards: Region::HOME,
            blank: false,
            azimuth: 180.0,
            minute: 15 * 60,
            zoom: 1.0,
            focus: None,
            detail: None,
            size: [1600, 1200],
            background: Background::Sky,
            grid: false,
            minimap: false,
            mask: false,
        }
    }

    fn world(&self) -> World {
        World::new(Seed::from_text(&self.seed), self.theme, self.blank)
    }
}
