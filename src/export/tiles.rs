//! A picture in small squares, and which of them an outline bears on.

use glam::{IVec2, ivec2};

use crate::geom::polygon;
use crate::render::{Drawing, Outline, UNITS_PER_PIXEL};

/// How far a rasteriser's rounding may move an edge, in a drawing's units.
const SLACK: i32 = 3;
/// An outline whose bounds have no more tiles than this is taken to cross them all.
const FEW: i32 = 16;

#[derive(Clone, Copy, PartialEq)]
pub enum Touch {
    /// An edge may pass through the tile.
    Crossed,
    /// The outline goes round the whole tile so many times.
    Wound(i32),
}

/// They are numbered row by row.
#[derive(Clone, Copy)]
pub struct Tiles {
    /// Across and down.
    pub count: IVec2,
    /// These two are in a drawing's units.
    side: i32,
    /// The picture's far corner.
    end: IVec2,
}

impl Tiles {
    /// Each is so many pixels wide.
    pub fn of(drawing: &Drawing, pixels: u32) -> Self {
        let side = pixels as i32 * UNITS_PER_PIXEL;
        let end = ivec2(drawing.width as i32, drawing.height as i32) * UNITS_PER_PIXEL;
        Self { count: (end + side - 1) / side, side, end }
    }

    fn at(self, point: IVec2) -> IVec2 {
        (point / self.side).clamp(IVec2::ZERO, self.count - 1)
    }

    /// How many tiles an outline's bounds reach into.
    pub fn spanned(self, outline: &Outline) -> i32 {
        let size = outline.max - outline.min;
        if size.max_element() < self.side {
            1
        } else {
            (self.at(outline.max) - self.at(outline.min) + 1).element_product()
        }
    }

    /// Outlines that wind so many times round each of some tiles, which are in order.
    pub fn rectangles(self, windings: &[(usize, i32)]) -> impl Iterator<Item = [IVec2; 4]> {
        let runs = windings.chunk_by(move |a, b| (a.0 + 1, a.1) == *b && b.0 % self.count.x as usize > 0);
        runs.flat_map(move |run| {
            let ((first, winding), count) = (run[0], run.len() as i32);
            let corner = ivec2(first as i32 % self.count.x, first as i32 / self.count.x);
            let mut corners =
                [(0, 0), (count, 0), (count, 1), (0, 1)].map(|step| (corner + IVec2::from(step)) * self.side);
            if winding < 0 {
                corners.reverse();
            }
            std::iter::repeat_n(corners, winding.unsigned_abs() as usize)
        })
    }

    /// Calls `each` for the tiles that an outline changes, in order. `points` are its own, unless it isn't filled.
    pub fn under(self, outline: &Outline, points: Option<&[IVec2]>, mut each: impl FnMut(usize, Touch)) {
        let (first, last) = (self.at(outline.min - SLACK), self.at(outline.max + SLACK));
        let size = last - first + 1;
        let surveyed = points.filter(|_| size.element_product() > FEW).map(|points| self.survey(points, first, size));
        for row in 0..size.y {
            let mut winding = 0;
            for column in 0..size.x {
                let (is_crossed, turns) =
                    surveyed.as_ref().map_or((true, 0), |all| all[(row * size.x + column) as usize]);
                winding += turns;
                if is_crossed || winding != 0 {
                    let tile = ((first.y + row) * self.count.x + first.x + column) as usize;
                    each(tile, if is_crossed { Touch::Crossed } else { Touch::Wound(winding) });
                }
            }
        }
    }

    /// For each of some tiles, whether an edge comes near, and how the winding changes along its first row of pixels.
    fn survey(self, points: &[IVec2], first: IVec2, size: IVec2) -> Vec<(bool, i32)> {
        let mut tiles = vec![(false, 0); size.element_product() as usize];
        for (from, to) in polygon::edges(points) {
            let (low, high) = (from.min(to), from.max(to));
            let x_at = |y: i32| {
                let risen = i64::from(y.clamp(low.y, high.y) - from.y);
                from.x + (risen * i64::from(to.x - from.x) / i64::from(to.y - from.y)) as i32
            };
            // The sky's edges lie just outside the picture.
            let shows = (high + SLACK).cmpgt(IVec2::ZERO).all() && (low - SLACK).cmplt(self.end).all();
            for row in self.at(low - SLACK).y..=self.at(high + SLACK).y {
                let place = |x: i32| ((row - first.y) * size.x + self.at(ivec2(x, 0)).x - first.x) as usize;
                let (top, bottom) = (row * self.side - SLACK, (row + 1) * self.side + SLACK);
                let [a, b] = if low.y == high.y { [low.x, high.x] } else { [top, bottom].map(x_at) };
                tiles[place(a.min(b) - SLACK)..=place(a.max(b) + SLACK)].iter_mut().for_each(|tile| tile.0 |= shows);
                let line = row * self.side + UNITS_PER_PIXEL / 2;
                if (low.y..high.y).contains(&line) && x_at(line) < self.end.x {
                    tiles[place(x_at(line))].1 += (from.y - to.y).signum();
                }
            }
        }
        tiles
    }
}
