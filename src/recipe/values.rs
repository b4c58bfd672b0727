//! The types that only options have, and the words for each type that is chosen by name.

use crate::geom::{Detail, Rgb, Vec2};
use crate::grid::Keyword;

#[derive(Clone, Debug, PartialEq)]
pub enum Focus {
    /// In global cells, and its height as the exports give one. Without a height it is on the ground.
    Point(Vec2, Option<f64>),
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
    /// Strokes alone, for a pen.
    Line,
    /// And more of them, for shade and water.
    Hatch,
}

impl Style {
    pub fn is_for_a_pen(self) -> bool {
        matches!(self, Self::Line | Self::Hatch)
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
        use Style::*;
        vec![("colour", Colour), ("color", Colour), ("mask", Mask), ("line", Line), ("hatch", Hatch)]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Frame {
    /// The whole slab, against its background.
    Fit,
    /// The town in its coast, from edge to edge.
    Fill,
    /// One sight, close up.
    Icon,
}

impl Keyword for Frame {
    fn words() -> Vec<(&'static str, Self)> {
        vec![("fit", Self::Fit), ("fill", Self::Fill), ("icon", Self::Icon)]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Right,
    Top,
    Bottom,
    Centre,
}

impl Keyword for Align {
    fn words() -> Vec<(&'static str, Self)> {
        use Align::*;
        vec![("left", Left), ("right", Right), ("top", Top), ("bottom", Bottom), ("centre", Centre), ("center", Centre)]
    }
}
