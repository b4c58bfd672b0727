//! What one frame changes of the one before.

use std::ops::Range;

/// The least rectangle that holds all of some pixels.
pub struct Cutout<T> {
    pub columns: Range<usize>,
    pub rows: Range<usize>,
    /// Row by row.
    pub pixels: Vec<T>,
}

impl<T: Copy + PartialEq> Cutout<T> {
    pub fn whole(pixels: Vec<T>, width: usize) -> Self {
        Self { columns: 0..width, rows: 0..pixels.len() / width, pixels }
    }

    /// Round the pixels that aren't `blank`. No format takes an empty frame, so there is always one.
    pub fn cropped(pixels: &[T], width: usize, blank: T) -> Self {
        let spans = pixels.chunks_exact(width).enumerate().filter_map(|(row, line)| {
            let is_set = |pixel: &T| *pixel != blank;
            Some((line.iter().position(is_set)?..line.iter().rposition(is_set)? + 1, row..row + 1))
        });
        let join = |a: Range<usize>, b: Range<usize>| a.start.min(b.start)..a.end.max(b.end);
        let (columns, rows) = spans.reduce(|a, b| (join(a.0, b.0), join(a.1, b.1))).unwrap_or((0..1, 0..1));
        let lines = Vec::from_iter(rows.clone().map(|row| &pixels[row * width..][columns.clone()]));
        Self { columns, rows, pixels: lines.concat() }
    }
}
