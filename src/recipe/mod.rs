//! The options that decide a picture, and the pipeline from them to its bytes.

mod carried;
mod clock;
pub mod command;
#[cfg(test)]
mod contact_tests;
#[cfg(test)]
mod cover_tests;
mod edition;
mod error;
mod exports;
mod framing;
#[cfg(test)]
mod headroom_tests;
pub mod inspection;
pub mod layers;
mod lookup;
mod overlays;
pub mod picking;
mod picture;
#[cfg(test)]
mod proof;
#[cfg(test)]
mod region_tests;
mod setting;
mod stored;
mod survey;
#[cfg(test)]
mod sweep_tests;
pub mod traffic;
mod values;
mod window;

pub use clock::PRESETS as NAMED_TIMES;
pub use edition::{EDITION, FIRST_EDITION};
pub use error::{Error, quoted};
pub use exports::{Heading, Scene};
pub use picture::Picture;
pub use setting::Setting;
pub use stored::{Stored, canonical_json};
pub use values::{LONGEST_SIDE, SHORTEST_SIDE};
pub use window::Window;

use std::sync::Arc;

use crate::city::City;
use crate::geom::{Rgb, Vec2};
use crate::grid::{Region, Theme};
use crate::render::Backdrop;
use crate::scene::Detail;
use crate::world::World;

/// All that decides a picture's bytes, in canonical form: recipes are equal however their options were spelt.
#[derive(Clone, Debug, PartialEq)]
pub struct Recipe {
    /// Trimmed and in NFC.
    pub(crate) seed: String,
    /// It stands in for the world on its own boards, and has this seed.
    pub(crate) city: Option<Arc<carried::Carried>>,
    pub(crate) theme: Option<Theme>,
    pub(crate) boards: Region,
    pub(crate) blank: bool,
    /// In `0..360`.
    pub(crate) azimuth: f64,
    /// After midnight.
    pub(crate) minute: u16,
    pub(crate) zoom: f64,
    pub(crate) focus: Option<Focus>,
    pub(crate) detail: Option<Detail>,
    pub(crate) size: [u32; 2],
    pub(crate) background: Background,
    pub(crate) grid: bool,
    pub(crate) minimap: bool,
    pub(crate) zones: bool,
    pub(crate) coverage: bool,
    pub(crate) land_value: bool,
    pub(crate) mask: bool,
    /// Without one, the latest.
    pub(crate) edition: Option<u32>,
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

impl Default for Recipe {
    fn default() -> Self {
        Self {
            seed: "harbour".to_owned(),
            city: None,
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
            zones: false,
            coverage: false,
            land_value: false,
            mask: false,
            edition: None,
        }
    }
}

impl Recipe {
    #[cfg(test)]
    fn new(seed: &str) -> Self {
        Self { seed: seed.into(), ..Self::default() }
    }

    /// Of a city that the planner has grown until it has every tier.
    #[cfg(test)]
    fn of_grown_city() -> Self {
        let mut city = City::found("foo", None, City::USUAL_BOARDS, crate::city::Start::Bare).unwrap();
        (0..1200).for_each(|_| city.tick_planned());
        Self::of_city(city)
    }

    /// The default picture of a city.
    pub(crate) fn of_city(city: City) -> Self {
        let mut recipe = Self::default();
        recipe.set_city(city);
        recipe
    }

    /// What the town, or the stretch of coast, is called.
    pub(crate) fn place_name(&self) -> String {
        self.world().region_name(self.boards)
    }

    /// The theme that is drawn, which for `auto` is the seed's pick.
    pub(crate) fn theme_name(&self) -> &'static str {
        self.world().theme.name()
    }

    /// Finds, without drawing, the one fault that depends on the town.
    pub(crate) fn check_focus(&self) -> Result<(), Error> {
        match self.focus {
            Some(_) => framing::camera(self, &self.survey()).map(drop),
            None => Ok(()),
        }
    }

    fn world(&self) -> World {
        World::new(&self.seed, self.theme.or(self.city().map(City::theme)), self.blank)
    }

    fn backdrop(&self) -> Backdrop {
        match self.background {
            Background::Sky => {
                Backdrop::Sky { seed: self.world().seed, wintry: self.world().season() == crate::grid::Season::Winter }
            }
            Background::Colour(colour) => Backdrop::Plain(colour),
            Background::None => Backdrop::Clear,
        }
    }

    fn survey(&self) -> survey::Survey {
        survey::Survey::new(self.world(), self.boards, self.city())
    }
}
