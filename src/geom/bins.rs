use super::{Bounds, Vec2};

/// A spatial grid over many rectangles, which finds those that overlap another.
pub struct Bins {
    origin: Vec2,
    per_unit: f64,
    columns: usize,
    rows: usize,
    /// Where each bin's run in `entries` starts, with the end of the last.
    starts: Vec<u32>,
    entries: Vec<Entry>,
}

/// A copy of a rectangle in one of its bins, so that a search reads memory in order.
#[derive(Clone, Copy, Default)]
struct Entry {
    sides: [f32; 4],
    index: u32,
    first_column: u16,
    first_row: u16,
}

impl Bins {
    const MOST_A_SIDE: f64 = 1024.0;

    /// The width that bins over `area` have, when they are asked to have `side`.
    pub fn side(area: Bounds, side: f64) -> f64 {
        side.max(area.size().max(Vec2::ZERO).max_element() / Self::MOST_A_SIDE)
    }

    /// Sorts those `items` that meet `area` into square bins about `side` wide.
    pub fn new(area: Bounds, side: f64, items: impl Iterator<Item = Bounds> + Clone) -> Self {
        let size = area.size().max(Vec2::ZERO);
        let per_unit = 1.0 / Self::side(area, side);
        let (columns, rows) = ((size.x * per_unit) as usize + 1, (size.y * per_unit) as usize + 1);
        let starts = vec![0; columns * rows + 2];
        let mut bins = Self { origin: area.min, per_unit, columns, rows, starts, entries: Vec::new() };
        let items = items.enumerate().filter(move |(_, item)| item.overlaps(&area));

        for (_, item) in items.clone() {
            let [left, top, right, bottom] = bins.span(&item);
            for row in top..=bottom {
                (left..=right).for_each(|column| bins.starts[row * columns + column + 2] += 1);
            }
        }
        (2..bins.starts.len()).for_each(|bin| bins.starts[bin] += bins.starts[bin - 1]);
        bins.entries = vec![Entry::default(); bins.starts[columns * rows + 1] as usize];
        for (index, item) in items {
            let [left, top, right, bottom] = bins.span(&item);
            let entry = Entry {
                sides: bins.sides(&item),
                index: index as u32,
                first_column: left as u16,
                first_row: top as u16,
            };
            for row in top..=bottom {
                for column in left..=right {
                    let next = &mut bins.starts[row * columns + column + 1];
                    bins.entries[*next as usize] = entry;
                    *next += 1;
                }
            }
        }
        bins
    }

    /// Calls `found` once with the index of each item that overlaps `probe`.
    #[inline]
    pub fn search(&self, probe: &Bounds, found: impl FnMut(usize)) {
        self.search_before(usize::MAX, probe, found);
    }

    /// As [`Self::search`], among the items whose index is below `end`.
    #[inline]
    pub fn search_before(&self, end: usize, probe: &Bounds, mut found: impl FnMut(usize)) {
        let [left, top, right, bottom] = self.span(probe);
        let [x0, y0, x1, y1] = self.sides(probe);
        for row in top..=bottom {
            for column in left..=right {
                let bin = row * self.columns + column;
                for entry in &self.entries[self.starts[bin] as usize..self.starts[bin + 1] as usize] {
                    if entry.index as usize >= end {
                        break;
                    }
                    let [u0, v0, u1, v1] = entry.sides;
                    // A pair shares several bins: only the first of them reports it.
                    let first_shared = ((column == left) | (column == entry.first_column as usize))
                        & ((row == top) | (row == entry.first_row as usize));
                    if (u0 <= x1) & (x0 <= u1) & (v0 <= y1) & (y0 <= v1) & first_shared {
                        found(entry.index as usize);
                    }
                }
            }
        }
    }

    fn sides(&self, item: &Bounds) -> [f32; 4] {
        let (min, max) = (item.min - self.origin, item.max - self.origin);
        [min.x as f32, min.y as f32, max.x as f32, max.y as f32]
    }

    fn span(&self, item: &Bounds) -> [usize; 4] {
        let (min, max) = ((item.min - self.origin) * self.per_unit, (item.max - self.origin) * self.per_unit);
        let column = |x: f64| (x as u32 as usize).min(self.columns - 1);
        let row = |y: f64| (y as u32 as usize).min(self.rows - 1);
        [column(min.x), row(min.y), column(max.x), row(max.y)]
    }
}
