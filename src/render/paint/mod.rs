//! Facets into shapes: lit, flat, or under an overlay.

pub mod flat;
pub mod overlay;
pub mod painter;
pub mod tint;
pub mod title;
