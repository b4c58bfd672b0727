//! How a theme builds and plants. A choice that is listed twice is twice as likely.

use super::Season;
use super::locale::Locale;
use crate::grid::{Gable, Ridge, Roof, Species};

#[derive(Clone, Copy)]
pub struct ThemeRules {
    /// The storeys of a house in the heart of a town. Those further out are lower.
    pub storeys: &'static [u8],
    /// The least and the greatest width of a house in a row.
    pub widths: (f64, f64),
    pub roofs: &'static [(Roof, Ridge)],
    /// For houses that turn a gable to the street.
    pub gables: &'static [Gable],
    pub chimneys: f64,
    pub dormers: f64,
    pub street_trees: &'static [Species],
    pub garden_trees: &'static [Species],
    pub wild_trees: &'static [Species],
    /// The chief tree of a grove, and the one that is mixed with it.
    pub groves: &'static [[Species; 2]],
    /// What takes the place of a town's trees in winter: an evergreen, and one that is bare.
    pub winter_trees: [Species; 2],
    pub seasons: &'static [Season],
    pub locale: Locale,
}

pub const GABLED: (Roof, Ridge) = (Roof::Pitched, Ridge::Across);
pub const EAVED: (Roof, Ridge) = (Roof::Pitched, Ridge::Along);
pub const VAULTED: (Roof, Ridge) = (Roof::Vaulted, Ridge::Across);
pub const DOMED: (Roof, Ridge) = (Roof::Domed, Ridge::Across);
pub const HIPPED: (Roof, Ridge) = (Roof::Hipped, Ridge::Across);
pub const FLAT: (Roof, Ridge) = (Roof::Flat, Ridge::Along);
