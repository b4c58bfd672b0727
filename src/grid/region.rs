use super::{BOARD, Patch, Spot};
use crate::geom::Bounds;

/// No board lies further from home than this, along either axis.
pub const FARTHEST_BOARD: i32 = 1_000_000;

/// A rectangle of boards, both corners included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Region {
    pub first: Spot,
    pub last: Spot,
}

impl Region {
    pub const HOME: Self = Self { first: Spot::ZERO, last: Spot::ZERO };

    pub fn single(board: Spot) -> Self {
        Self { first: board, last: board }
    }

    /// Row by row.
    pub fn boards(self) -> impl Iterator<Item = Spot> {
        Patch::new(self.first, self.last + 1).spots()
    }

    pub fn contains(self, board: Spot) -> bool {
        Patch::new(self.first, self.last + 1).contains(board)
    }

    /// Its lowest corner, in global cells.
    pub fn origin(self) -> Spot {
        self.first * BOARD
    }

    /// Its extent, in cells from its origin.
    pub fn extent(self) -> Bounds {
        Patch::new(Spot::ZERO, (self.last - self.first + 1) * BOARD).bounds()
    }
}
