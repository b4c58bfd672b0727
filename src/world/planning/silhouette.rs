//! How things lie against one another in the view from the sea, roughly, so that the planner can compose the picture.
//!
//! Across the view is `y - x`. Up it is half of `x + y`, plus the height.

use std::rc::Rc;

use crate::geom::{Vec2, lerp, spread, vec2};
use crate::grid::{Bulk, Cell, Cells, Lot, Patch};

/// An outline is kept as upright slices of this width.
const SLICE: f64 = 0.25;
/// How tall a cell of height looks.
const UPRIGHT: f64 = 1.22;

#[derive(Clone, Default)]
pub struct Silhouette {
    first: i32,
    slices: Rc<[Slice]>,
}

#[derive(Clone, Copy)]
struct Slice {
    /// The `x + y` of its nearest point.
    depth: f64,
    foot: f64,
    top: f64,
}

/// How far to the right a place is.
pub fn rightness(place: Vec2) -> f64 {
    place.y - place.x
}

fn place(rightness: f64, depth: f64) -> Vec2 {
    vec2(depth - rightness, depth + rightness) / 2.0
}

impl Silhouette {
    /// Walls on a rectangle, from the first height to the second, under a peak at the third.
    pub fn new(centre: Vec2, front: Vec2, size: Vec2, [base, eaves, peak]: [f64; 3]) -> Self {
        let axes = [(front.perp(), size.x / 2.0), (front, size.y / 2.0)];
        let reach: f64 = axes.iter().map(|&(axis, half)| rightness(axis).abs() * half).sum();
        let [first, end] = [-reach, reach].map(|offset| ((rightness(centre) + offset) / SLICE).round() as i32);
        let slice = |index: i32| {
            let across = (f64::from(index) + 0.5) * SLICE;
            let (mut near, mut far) = (f64::NEG_INFINITY, f64::INFINITY);
            for (axis, half) in axes.into_iter().filter(|(axis, _)| axis.element_sum().abs() > 1e-6) {
                let ends =
                    [-half, half].map(|end| 2.0 * (end + (centre - place(across, 0.0)).dot(axis)) / axis.element_sum());
                (near, far) = (near.max(ends[0].min(ends[1])), far.min(ends[0].max(ends[1])));
            }
            let ridge = lerp(eaves, peak, (1.6 * (1.0 - (across - rightness(centre)).abs() / reach)).clamp(0.0, 1.0));
            let top = (far / 2.0 + eaves * UPRIGHT).max((near + far) / 4.0 + ridge * UPRIGHT);
            Slice { depth: near, foot: near / 2.0 + base * UPRIGHT, top }
        };
        Self { first, slices: (first..end).map(slice).collect() }
    }

    pub fn block(patch: Patch, heights: [f64; 3]) -> Self {
        Self::new(patch.bounds().centre(), -Vec2::Y, patch.bounds().size(), heights)
    }

    /// Small things have none.
    pub fn of(lot: &Lot) -> Option<Self> {
        let Bulk { size, eaves, peak } = lot.describe().bulk?;
        Some(Self::new(lot.centre, lot.front, size, [0.0, eaves, peak].map(|height| lot.base + height)))
    }

    /// The top `height` of it, as if that stood behind everything: whatever meets it in the view then hides it.
    pub fn backdrop(&self, height: f64) -> Self {
        let foot = self.slices.iter().fold(0.0, |top, slice| slice.top.max(top)) - height * UPRIGHT;
        let slice = |slice: &Slice| Slice { depth: f64::INFINITY, foot: foot.clamp(slice.foot, slice.top), ..*slice };
        Self { first: self.first, slices: self.slices.iter().map(slice).collect() }
    }

    pub fn area(&self) -> f64 {
        self.slices.iter().map(|slice| (slice.top - slice.foot) * SLICE).sum::<f64>().max(1e-9)
    }

    /// The area that it has in common with another, where `counts` passes the depths of the two.
    fn common(&self, other: &Self, counts: impl Fn(f64, f64) -> bool) -> f64 {
        let first = self.first.max(other.first);
        let [ours, theirs] =
            [self, other].map(|silhouette| silhouette.slices.iter().skip((first - silhouette.first) as usize));
        let pairs = ours.zip(theirs).filter(|(ours, theirs)| counts(ours.depth, theirs.depth));
        pairs.map(|(ours, theirs)| (ours.top.min(theirs.top) - ours.foot.max(theirs.foot)).max(0.0) * SLICE).sum()
    }

    /// The share of another that it hides.
    pub fn hides(&self, other: &Self) -> f64 {
        self.common(other, |ours, theirs| ours < theirs) / other.area()
    }

    /// How much of the smaller of the two the other covers, whichever is in front.
    pub fn tangle(&self, other: &Self) -> f64 {
        self.common(other, |_, _| true) / self.area().min(other.area())
    }

    fn columns(&self) -> impl Iterator<Item = (f64, &Slice)> {
        (self.first..).map(|index| (f64::from(index) + 0.5) * SLICE).zip(self.slices.iter())
    }

    /// The share of it that higher ground hides.
    pub fn sunken(&self, cells: &Cells<Cell>) -> f64 {
        let hidden = |(across, slice): (f64, &Slice)| {
            let brow = |depth: f64| {
                let ground = cells.get(place(across, depth).floor().as_ivec2())?;
                Some(depth / 2.0 + ground.height() * UPRIGHT)
            };
            let horizon = spread(slice.depth - 5.0, slice.depth, 8).filter_map(brow).fold(slice.foot, f64::max);
            (horizon.min(slice.top) - slice.foot) * SLICE
        };
        self.columns().map(hidden).sum::<f64>() / self.area()
    }

    /// The share of it that is seen against land, where it is harder to make out than against water or sky.
    pub fn against_land(&self, cells: &Cells<Cell>) -> f64 {
        const SAMPLES: usize = 5;
        let covered = |(across, slice): (f64, &Slice)| {
            let is_land = |up: &f64| {
                cells
                    .get(place(across, 2.0 * up).floor().as_ivec2())
                    .is_some_and(|cell| !cell.is_water() || cell.is_way())
            };
            let count = spread(slice.foot, slice.top, SAMPLES).filter(is_land).count();
            (slice.top - slice.foot) * SLICE * count as f64 / SAMPLES as f64
        };
        self.columns().map(covered).sum::<f64>() / self.area()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::{Spot, Terrain, spot};

    fn tower(at: Spot, height: f64) -> Silhouette {
        Silhouette::block(Patch::single(at), [0.0, height, height])
    }

    #[test]
    fn a_thing_hides_what_is_behind_it_on_its_diagonal_and_nothing_else() {
        let (near, far, aside) = (tower(spot(3, 3), 3.0), tower(spot(4, 4), 1.0), tower(spot(3, 5), 1.0));
        assert!((near.hides(&far) - 1.0).abs() < 1e-9);
        assert_eq!((far.hides(&near), near.hides(&aside)), (0.0, 0.0));
        assert_eq!(near.tangle(&far), far.tangle(&near));
        assert!(tower(spot(5, 5), 3.0).hides(&near.backdrop(1.0)) > 0.9);
    }

    #[test]
    fn a_cliff_hides_what_is_behind_it_and_backs_what_is_before_it() {
        let is_cliff = |at: Spot| Patch::of(6..9, 6..9).contains(at);
        let cells = Cells::from_fn(|at| if is_cliff(at) { Cell::bare(Terrain::Grass, 20) } else { Cell::SEA });
        let (before, behind) = (tower(spot(5, 5), 2.0), tower(spot(9, 9), 1.0));
        assert!(before.sunken(&cells) == 0.0 && behind.sunken(&cells) > 0.7);
        assert!(before.against_land(&cells) > 0.4 && behind.against_land(&cells) == 0.0);
    }
}
