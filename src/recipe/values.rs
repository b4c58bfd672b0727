//! The types that only options have, and the words for each type that is chosen by name.

use crate::geom::{Detail, Rgb, Vec2};
use crate::themes::Theme;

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

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Overlay {
    Grid,
    Minimap,
    Zones,
    Coverage,
    LandValue,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Colour,
    /// Each object flat in a colour of its own.
    Mask,
}

pub trait Keyword: Copy + PartialEq {
    /// Every value with its word. Of two words for one value, the first is the one that is written.
    fn words() -> Vec<(&'static str, Self)>;

    fn word(self) -> &'static str {
        Self::words().into_iter().find(|&(_, value)| value == self).expect("every value has a word").0
    }
}

impl Keyword for Theme {
    fn words() -> Vec<(&'static str, Self)> {
        Self::ALL.iter().map(|&theme| (theme.name(), theme)).collect()
    }
}

impl Keyword for Detail {
    fn words() -> Vec<(&'static str, Self)> {
        vec![("far", Self::Far), ("mid", Self::Mid), ("near", Self::Near)]
    }
}

impl Keyword for Overlay {
    fn words() -> Vec<(&'static str, Self)> {
        use Overlay::*;
        vec![("grid", Grid), ("minimap", Minimap), ("zones", Zones), ("coverage", Coverage), ("land-value", LandValue)]
    }
}

impl Keyword for Style {
    fn words() -> Vec<(&'static str, Self)> {
        vec![("colour", Self::Colour), ("color", Self::Colour), ("mask", Self::Mask)]
    }
}
