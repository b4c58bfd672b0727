//! An edition is a list of corrections, each to pictures that were wrong. No other change to a picture is allowed.

use super::options::Recipe;
use super::values::{Background, Overlay, Style};
use super::{EDITION, FIRST_EDITION};
use crate::export::{Format, Workarounds, svg};
use crate::render;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Correction {
    /// Inkscape lost each pool of lamplight whose gradient inherited its circle from another.
    Lamplight,
    /// rsvg-convert and Inkscape drew no sky in a large, wide picture.
    WideSky,
    /// A city's overlays were painted over its buildings, and over the hills in front of them.
    GroundTint,
}

impl Correction {
    pub const ALL: [Self; 3] = [Self::Lamplight, Self::WideSky, Self::GroundTint];

    fn edition(self) -> u32 {
        match self {
            Self::Lamplight | Self::WideSky | Self::GroundTint => 2,
        }
    }

    /// As far as can be told without drawing. It is never made where this is false.
    fn may_touch(self, recipe: &Recipe, format: Format) -> bool {
        match (format, self) {
            (Format::Html, _) => true,
            _ if recipe.style != Style::Colour || !format.is_picture() => false,
            (_, Self::Lamplight) => format.is_svg() && render::lamps_are_lit(recipe.minute, recipe.world().weather()),
            (_, Self::WideSky) => {
                format.is_svg() && recipe.background == Background::Sky && svg::overflows_cairo(recipe.pixels())
            }
            (_, Self::GroundTint) => {
                [Overlay::Zones, Overlay::Coverage, Overlay::LandValue].iter().any(|&overlay| recipe.shows(overlay))
            }
        }
    }
}

/// The oldest edition that has all these corrections, which is the one that a picture is stamped with.
pub fn stamp(made: impl IntoIterator<Item = Correction>) -> u32 {
    made.into_iter().map(Correction::edition).fold(FIRST_EDITION, u32::max)
}

impl Recipe {
    /// The edition that it is drawn by.
    pub fn edition(&self) -> u32 {
        self.edition.unwrap_or(EDITION)
    }

    /// Whether a correction is to be made, if the picture turns out to need it.
    pub fn allows(&self, correction: Correction, format: Format) -> bool {
        correction.edition() <= self.edition() && correction.may_touch(self, format)
    }

    /// Whether it may come out otherwise than an `earlier` edition drew it.
    pub fn may_be_corrected_since(&self, earlier: u32, format: Format) -> bool {
        Correction::ALL.into_iter().any(|correction| correction.edition() > earlier && self.allows(correction, format))
    }

    pub fn svg_workarounds(&self) -> Workarounds {
        Workarounds {
            own_circles: self.allows(Correction::Lamplight, Format::Svg),
            unit_sky: self.allows(Correction::WideSky, Format::Svg),
        }
    }
}
