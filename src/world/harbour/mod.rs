//! The forms that a harbour takes: where its water, quays, beach and breakwater lie.
//!
//! Every form opens toward the board's corner (0, 0). The coast road and the inland road cross behind it, and
//! the land along them makes a west arm and a south arm. Seen from the sea, the west arm is on the right.

mod basin;
mod canal;
mod causeway;
mod cove;
mod creek;
mod dock;
mod haven;
mod headland;
mod islet;
mod mount;
mod point;
mod sands;
mod sketch;
mod strand;
mod yards;

pub use sketch::{Breakwater, Light, Seat, Sketch};

use std::ops::RangeInclusive;

use glam::Vec2Swizzles;

use crate::grid::{BOARD, Spot};
use crate::random::Stream;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Form {
    pub kind: Kind,
    /// With `x` and `y` exchanged, which turns the view from the sea left to right.
    pub mirrored: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Basin,
    Cove,
    Dock,
    Islet,
    Strand,
    Mount,
    Headland,
    Sands,
    Canal,
    Creek,
    Point,
    Causeway,
    Haven,
}

/// The room that a sketch is drawn in, before any mirroring.
#[derive(Clone, Copy)]
struct Room {
    crossing: Spot,
    /// The `x` at which a waterfront may start, and by which it must end.
    start: i32,
    end: i32,
}

impl Room {
    /// The `x` of a jetty that stands `gap` from the end. Where the coast road ends the waterfront, it leaves no gap.
    fn last_jetty(self, gap: i32) -> i32 {
        self.end - 2 - if self.end < BOARD { 0 } else { gap }
    }
}

impl Form {
    /// Each comes as often as it has plans that look unlike, which makes it least likely that two towns share one.
    pub fn all() -> impl Iterator<Item = Self> {
        use Kind::*;
        let plain = [
            (Basin, 6),
            (Cove, 4),
            (Dock, 4),
            (Islet, 4),
            (Mount, 3),
            (Point, 2),
            (Strand, 4),
            (Headland, 4),
            (Sands, 4),
            (Canal, 2),
            (Creek, 2),
            (Causeway, 4),
            (Haven, 4),
        ];
        // The others choose their hand as they are sketched, or have only one.
        let mirrored = [(Strand, 2), (Sands, 2), (Causeway, 2)];
        let forms = |mirrored: bool| move |(kind, plans)| std::iter::repeat_n(Self { kind, mirrored }, plans);
        plain.into_iter().flat_map(forms(false)).chain(mirrored.into_iter().flat_map(forms(true)))
    }

    /// Where the coast road may run behind it, and where the inland road.
    pub fn roads(self) -> [RangeInclusive<i32>; 2] {
        // A straight waterfront that faces west has the coast road at its far end.
        match (self.kind, self.mirrored) {
            (Kind::Basin, _) => [9..=12, 10..=12],
            (Kind::Cove | Kind::Islet, _) => [11..=12, 11..=12],
            (Kind::Point, _) => [10..=12, 3..=6],
            (Kind::Dock, _) => [11..=12, 11..=12],
            (Kind::Strand, false) => [8..=10, 6..=11],
            (Kind::Strand, true) => [15..=15, 8..=10],
            (Kind::Mount, _) => [11..=11, 5..=14],

            (Kind::Headland, _) => [9..=11, 7..=11],
            (Kind::Haven, _) => [9..=10, 5..=12],
            (Kind::Sands, false) => [9..=11, 6..=11],
            (Kind::Sands, true) => [15..=15, 9..=11],
            (Kind::Canal, _) => [7..=9, 11..=12],
            (Kind::Creek, _) => [10..=12, 12..=13],
            (Kind::Causeway, false) => [9..=10, 5..=12],
            (Kind::Causeway, true) => [15..=15, 10..=11],
        }
    }

    pub fn sketch(self, crossing: Spot, random: &mut Stream) -> Sketch {
        let room = match self.mirrored {
            false => Room { crossing, start: 0, end: BOARD },
            true => Room { crossing: crossing.yx(), start: 1, end: crossing.y },
        };
        let draw = match self.kind {
            Kind::Basin => basin::sketch,
            Kind::Cove => cove::sketch,
            Kind::Dock => dock::sketch,
            Kind::Islet => islet::sketch,
            Kind::Strand => strand::sketch,
            Kind::Mount => mount::sketch,
            Kind::Headland => headland::sketch,
            Kind::Sands => sands::sketch,
            Kind::Canal => canal::sketch,
            Kind::Creek => creek::sketch,
            Kind::Point => point::sketch,
            Kind::Haven => haven::sketch,
            Kind::Causeway => causeway::sketch,
        };
        let sketch = draw(room, random);
        if self.mirrored { sketch.mirrored() } else { sketch }
    }
}
