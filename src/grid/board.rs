use std::ops::{Index, IndexMut};

use super::{Cell, Lot, Spot, Thing, spot};
use crate::geom::{Bounds, Rgb};

/// The side of a board, in cells.
pub const BOARD: i32 = 18;

/// One tile of the endless world. Its cells and lots count from its own lowest corner.
#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    pub position: Spot,
    pub cells: Cells<Cell>,
    pub lots: Vec<Lot>,
}

/// One value for each cell of a board.
#[derive(Clone, Debug, PartialEq)]
pub struct Cells<T>(Vec<T>);

/// A rectangle of cells, from `min` up to but not including `end`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Patch {
    pub min: Spot,
    pub end: Spot,
}

impl Board {
    /// Mask colours have room for this many.
    pub const MOST_LOTS: usize = 1023;

    /// Its lowest corner, in global cells.
    pub fn origin(&self) -> Spot {
        self.position * BOARD
    }

    /// Each lot's id: its kind, its global cell and, from the second such on, an ordinal.
    pub fn ids(&self) -> Vec<String> {
        let key = |lot: &Lot| (lot.thing.kind(), self.origin() + lot.cell());
        let id = |(index, lot): (usize, &Lot)| {
            let (kind, Spot { x, y }) = key(lot);
            match self.lots[..index].iter().filter(|other| key(other) == key(lot)).count() {
                0 => format!("{kind}-{x}-{y}"),
                earlier => format!("{kind}-{x}-{y}-{}", earlier + 1),
            }
        };
        self.lots.iter().enumerate().map(id).collect()
    }

    /// The index of its lot.
    pub fn chief_landmark(&self) -> Option<usize> {
        self.lots.iter().position(|lot| matches!(lot.thing, Thing::Landmark(_)))
    }

    /// A lot's mask colour. It is never black, and no two are equal within any region of 256 boards.
    pub fn mask(&self, lot: usize) -> Rgb {
        // Near the golden section of 2^14, which keeps boards of equal number far apart in every direction.
        const ROW_STRIDE: i32 = 10_125;
        const SCRAMBLE: u32 = 0x9e_37_79;
        let board = self.position.x.wrapping_add(self.position.y.wrapping_mul(ROW_STRIDE)) as u32 & 0x3fff;
        Rgb((board << 10 | (lot as u32 + 1)).wrapping_mul(SCRAMBLE) & 0xff_ff_ff)
    }
}

impl<T> Cells<T> {
    pub fn from_fn(value: impl FnMut(Spot) -> T) -> Self {
        Self(Patch::BOARD.spots().map(value).collect())
    }

    /// `None` off the board.
    pub fn get(&self, at: Spot) -> Option<&T> {
        Patch::BOARD.contains(at).then(|| &self[at])
    }
}

fn place(at: Spot) -> usize {
    debug_assert!(Patch::BOARD.contains(at), "{at} would wrap round to another row");
    (at.y * BOARD + at.x) as usize
}

impl<T> Index<Spot> for Cells<T> {
    type Output = T;

    fn index(&self, at: Spot) -> &T {
        &self.0[place(at)]
    }
}

impl<T> IndexMut<Spot> for Cells<T> {
    fn index_mut(&mut self, at: Spot) -> &mut T {
        &mut self.0[place(at)]
    }
}

impl Patch {
    pub const BOARD: Self = Self { min: Spot::ZERO, end: Spot::splat(BOARD) };

    pub fn new(min: Spot, end: Spot) -> Self {
        Self { min, end }
    }

    pub fn of(x: std::ops::Range<i32>, y: std::ops::Range<i32>) -> Self {
        Self::new(spot(x.start, y.start), spot(x.end, y.end))
    }

    pub fn single(at: Spot) -> Self {
        Self::new(at, at + 1)
    }

    /// The patch that holds two cells and all between.
    pub fn spanning(one: Spot, other: Spot) -> Self {
        Self::new(one.min(other), one.max(other) + 1)
    }

    /// The cells that an area reaches into.
    pub fn under(area: Bounds) -> Self {
        let inner = area.grown(-1e-6);
        Self::new(inner.min.floor().as_ivec2(), inner.max.ceil().as_ivec2())
    }

    /// Row by row.
    pub fn spots(self) -> impl Iterator<Item = Spot> + Clone {
        (self.min.y..self.end.y).flat_map(move |y| (self.min.x..self.end.x).map(move |x| spot(x, y)))
    }

    pub fn contains(self, at: Spot) -> bool {
        at.cmpge(self.min).all() && at.cmplt(self.end).all()
    }

    pub fn size(self) -> Spot {
        self.end - self.min
    }

    pub fn grown(self, by: i32) -> Self {
        Self::new(self.min - by, self.end + by)
    }

    pub fn shifted(self, by: Spot) -> Self {
        Self::new(self.min + by, self.end + by)
    }

    /// The part that lies on the board.
    pub fn on_board(self) -> Self {
        Self::new(self.min.max(Spot::ZERO), self.end.min(Self::BOARD.end))
    }

    /// The row of cells just outside one side.
    pub fn beside(self, side: super::Side) -> Self {
        let (moved, step) = (self.shifted(side.step()), side.step());
        Self::new(
            Spot::select(step.cmpgt(Spot::ZERO), self.end, moved.min),
            Spot::select(step.cmplt(Spot::ZERO), self.min, moved.end),
        )
    }

    pub fn bounds(self) -> Bounds {
        Bounds::new(self.min.as_dvec2(), self.end.as_dvec2())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_boards_of_one_picture_share_mask_colours() {
        let first_mask = |position| Board { position, cells: Cells(Vec::new()), lots: Vec::new() }.mask(0);
        for offset in Patch::of(-255..256, 0..256).spots().filter(|offset| (offset.x.abs() + 1) * (offset.y + 1) <= 256)
        {
            assert_eq!(first_mask(offset) == first_mask(Spot::ZERO), offset == Spot::ZERO, "{offset}");
        }
    }
}
