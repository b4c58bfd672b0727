//! Parallel lines across a shape.

use crate::geom::polygon::Linear;
use crate::geom::{Bounds, Segment, Vec2};

/// The lines of one direction and gap are numbered across the whole picture, so they run on from one shape to the next.
#[derive(Clone, Copy)]
pub struct Ruling {
    along: Vec2,
    gap: f64,
}

impl Ruling {
    pub fn new(direction: Vec2, gap: f64) -> Self {
        let along = direction.normalize_or(Vec2::X);
        Self { along: if along.x + along.y * 0.5 < 0.0 { -along } else { along }, gap }
    }

    /// Each line that crosses the part of an outline within a `frame`, with its number. It reaches at least across.
    pub fn across(self, outline: &[Vec2], frame: Bounds) -> impl Iterator<Item = (i32, Segment)> + use<> {
        let extent = |slope: Vec2| {
            let [own, most] = [outline, &frame.corners()].map(|points| Linear { slope, offset: 0.0 }.range(points));
            (own.0.max(most.0), own.1.min(most.1))
        };
        let ((start, end), (first, last)) = (extent(self.along), extent(self.along.perp()));
        let numbers = (first / self.gap).ceil() as i32..=(last / self.gap).floor() as i32;
        numbers.filter(move |_| start < end).map(move |number| {
            let middle = self.along.perp() * (f64::from(number) * self.gap);
            (number, Segment::new(middle + self.along * start, middle + self.along * end))
        })
    }
}
