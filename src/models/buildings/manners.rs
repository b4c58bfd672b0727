//! Which model builds a house, a warehouse or a barn, where they aren't terraced.

use super::{cubic, eaved, galleried};
use crate::geom::{Rgb, Vec2};
use crate::grid::Building;
use crate::models::kit::Kit;
use crate::random::Seed;
use crate::themes::Manner;

/// It is given the colour of the walls.
pub type Builder = fn(&mut Kit, &Building, Vec2, Rgb, Seed);

pub fn builder(manner: Manner) -> Option<Builder> {
    match manner {
        Manner::Terraced => None,
        Manner::Cubic => Some(cubic::build),
        Manner::Eaved => Some(eaved::build),
        Manner::Galleried => Some(galleried::build),
    }
}
