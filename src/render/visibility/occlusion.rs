use std::ops::Range;

use crate::geom::{Bounds, Vec2, polygon};

/// One bit for each pixel that is already hidden, kept while going from front to back.
pub struct OcclusionMask {
    width: usize,
    height: usize,
    words_per_row: usize,
    bits: Vec<u64>,
    /// The left and right ends of each row of the shape in hand.
    rows: Vec<(f64, f64)>,
}

impl OcclusionMask {
    pub fn new(size: Vec2) -> Self {
        let (width, height) = (size.x as usize, size.y as usize);
        let words_per_row = width.div_ceil(64);
        Self { width, height, words_per_row, bits: vec![0; words_per_row * height], rows: Vec::new() }
    }

    /// Whether the rectangle and the pixels round it are all hidden.
    pub fn hides_box(&self, bounds: Bounds) -> bool {
        let bounds = bounds.grown(1.0);
        let rows = centres(bounds.min.y, bounds.max.y, self.height);
        rows.into_iter().all(|row| self.is_set(row, bounds.min.x, bounds.max.x))
    }

    /// Whether a convex outline and the pixels round it are all hidden.
    pub fn hides(&mut self, convex: &[Vec2]) -> bool {
        if !self.hides_box(Bounds::around(polygon::centre(convex), Vec2::ZERO)) {
            return false;
        }
        let first = self.scan(&polygon::grow(convex, 1.0));
        self.rows.iter().zip(first..).all(|(&(left, right), row)| self.is_set(row, left, right))
    }

    pub fn mark(&mut self, convex: &[Vec2]) {
        let first = self.scan(convex);
        for (&(left, right), row) in self.rows.iter().zip(first..) {
            let Some(Run { words, first, last }) = Run::of(centres(left, right, self.width)) else { continue };
            match &mut self.bits[row * self.words_per_row..][words] {
                [start, middle @ .., end] => {
                    (*start, *end) = (*start | first, *end | last);
                    middle.fill(u64::MAX);
                }
                only => only[0] |= first & last,
            }
        }
    }

    fn is_set(&self, row: usize, left: f64, right: f64) -> bool {
        let Some(Run { words, first, last }) = Run::of(centres(left, right, self.width)) else { return true };
        match &self.bits[row * self.words_per_row..][words] {
            [start, middle @ .., end] => {
                (!start & first) | (!end & last) == 0 && middle.iter().all(|&word| word == u64::MAX)
            }
            only => !only[0] & first & last == 0,
        }
    }

    /// Fills `rows` for an outline, and returns the number of the first.
    fn scan(&mut self, convex: &[Vec2]) -> usize {
        let bounds = Bounds::of(convex);
        let all = centres(bounds.min.y, bounds.max.y, self.height);
        self.rows.clear();
        self.rows.resize(all.len(), (0.0, 0.0));
        for (from, to) in polygon::edges(convex) {
            let slope = (to.x - from.x) / (to.y - from.y);
            let downward = to.y > from.y;
            let rows = if downward { centres(from.y, to.y, self.height) } else { centres(to.y, from.y, self.height) };
            for row in rows {
                let x = from.x + (f64::from(row as u32) + 0.5 - from.y) * slope;
                let (left, right) = &mut self.rows[row - all.start];
                *(if downward { right } else { left }) = x;
            }
        }
        all.start
    }
}

/// The pixels whose centres lie between two coordinates.
#[inline]
fn centres(from: f64, to: f64, count: usize) -> Range<usize> {
    ((from + 0.5) as u32 as usize).min(count)..((to + 0.5) as u32 as usize).min(count)
}

/// The words that hold a run of bits, and its share of the first and of the last.
struct Run {
    words: Range<usize>,
    first: u64,
    last: u64,
}

impl Run {
    #[inline]
    fn of(bits: Range<usize>) -> Option<Self> {
        (!bits.is_empty()).then(|| Self {
            words: bits.start / 64..bits.end.div_ceil(64),
            first: u64::MAX << (bits.start % 64),
            last: u64::MAX >> (63 - (bits.end - 1) % 64),
        })
    }
}
