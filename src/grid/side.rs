use serde::{Deserialize, Serialize};

use super::{Spot, spot};
use crate::geom::Vec2;

/// A side of a cell. `x` runs east, and `y` runs north, away from the sea.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Side {
    South,
    East,
    North,
    West,
}

impl Side {
    /// In order round a cell.
    pub const ALL: [Self; 4] = [Self::South, Self::East, Self::North, Self::West];
    /// The two that face the harbour.
    pub const SEAWARD: [Self; 2] = [Self::South, Self::West];

    pub fn step(self) -> Spot {
        [spot(0, -1), spot(1, 0), spot(0, 1), spot(-1, 0)][self as usize]
    }

    pub fn vector(self) -> Vec2 {
        self.step().as_dvec2()
    }

    /// The next side round the cell, which is also the way that this one runs.
    pub fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    pub fn opposite(self) -> Self {
        self.next().next()
    }

    /// The corners where this side starts and ends, counted from the cell's lowest one.
    pub fn corners(self) -> [Spot; 2] {
        const CORNERS: [Spot; 4] = [spot(0, 0), spot(1, 0), spot(1, 1), spot(0, 1)];
        [CORNERS[self as usize], CORNERS[self.next() as usize]]
    }
}
