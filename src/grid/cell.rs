use serde::{Deserialize, Serialize};

use super::Side;
use crate::geom::{Rgb, Vec2};

/// Heights come in whole levels of this many cells.
pub const LEVEL: f64 = 0.1;
/// The level of a quay, and of the lowest land.
pub const QUAY_LEVEL: i32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    pub terrain: Terrain,
    /// Above the sea. On a slope it is the lower edge's, and on a bridge the deck's.
    pub level: i32,
    pub climb: Option<Climb>,
    pub way: Way,
    pub cover: Cover,
    pub zone: Zone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Terrain {
    Sea,
    River,
    Beach,
    Quay,
    Grass,
    Rock,
}

/// A ramp or a flight of stairs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Climb {
    pub toward: Side,
    /// In levels.
    pub rise: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Way {
    None,
    Road,
    Lane,
    Stairs,
    Square,
}

/// What has been made of the ground.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cover {
    Wild,
    Garden,
    Paved,
    /// A road that a footbridge crosses.
    Archway,
    Field(Crop),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Crop {
    Pasture,
    Grain,
    Greens,
    Flowers,
    Ploughed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zone {
    None,
    Residential,
    Commercial,
    Industrial,
}

impl Zone {
    /// What marks it on a plot and in the overlay.
    pub fn colour(self) -> Option<Rgb> {
        match self {
            Self::None => None,
            Self::Residential => Some(Rgb(0x22b04c)),
            Self::Commercial => Some(Rgb(0x2f80e8)),
            Self::Industrial => Some(Rgb(0xf8c020)),
        }
    }
}

impl Cell {
    pub const SEA: Self = Self::bare(Terrain::Sea, 0);

    pub const fn bare(terrain: Terrain, level: i32) -> Self {
        Self { terrain, level, climb: None, way: Way::None, cover: Cover::Wild, zone: Zone::None }
    }

    pub fn is_water(&self) -> bool {
        matches!(self.terrain, Terrain::Sea | Terrain::River)
    }

    /// Whether it stands above the sea, as a beach doesn't.
    pub fn is_land(&self) -> bool {
        !self.is_water() && self.terrain != Terrain::Beach
    }

    pub fn is_road(&self) -> bool {
        self.way == Way::Road
    }

    pub fn is_way(&self) -> bool {
        self.way != Way::None
    }

    /// Whether people have squared it off. The edges of other cells may wander.
    pub fn is_built(&self) -> bool {
        self.is_way() || self.terrain == Terrain::Quay || matches!(self.cover, Cover::Garden | Cover::Paved)
    }

    /// The height in cells of what one walks on, at a point counted from the cell's lowest corner.
    pub fn height_at(&self, within: Vec2) -> f64 {
        let climbed =
            self.climb.map_or(0.0, |climb| ((within - 0.5).dot(climb.toward.vector()) + 0.5) * f64::from(climb.rise));
        (f64::from(self.level) + climbed) * LEVEL
    }

    /// The height at the centre, in cells.
    pub fn height(&self) -> f64 {
        self.height_at(Vec2::splat(0.5))
    }

    /// The level along one side, unless that side slopes.
    pub fn level_along(&self, side: Side) -> Option<i32> {
        match self.climb {
            Some(climb) if climb.toward == side => Some(self.level + climb.rise),
            Some(climb) if climb.toward != side.opposite() => None,
            _ => Some(self.level),
        }
    }

    /// Whether one can walk from this way to the one on `side` of it.
    pub fn leads_to(&self, side: Side, next: &Self) -> bool {
        let level = self.level_along(side);
        self.is_way() && next.is_way() && level.is_some() && level == next.level_along(side.opposite())
    }
}
