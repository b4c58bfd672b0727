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
mod spit;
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
    /// Which of its kind's plans, from 0.
    plan: u8,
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
    Spit,
    Waterway,
    Gorge,
}

/// The room that a sketch is drawn in, before any mirroring.
#[derive(Clone, Copy)]
struct Room {
    plan: u8,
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
    /// Every plan, once.
    pub fn all() -> impl Iterator<Item = Self> {
        use Kind::*;
        /// Each kind with the number of its plans, and those of them that also come mirrored.
        const PLANS: [(Kind, u8, &[u8]); 16] = [
            (Basin, 3, &[]),
            (Cove, 3, &[]),
            (Dock, 2, &[]),
            (Islet, 2, &[]),
            (Mount, 3, &[0, 1]),
            (Point, 2, &[]),
            (Strand, 2, &[0]),
            (Headland, 2, &[0, 1]),
            (Sands, 2, &[0, 1]),
            (Canal, 1, &[0]),
            (Creek, 1, &[0]),
            (Causeway, 2, &[0]),
            (Haven, 2, &[0, 1]),
            (Spit, 2, &[0, 1]),
            (Waterway, 2, &[]),
            (Gorge, 2, &[]),
        ];
        PLANS.into_iter().flat_map(|(kind, plans, mirrored)| {
            let plain = (0..plans).map(move |plan| Self { kind, plan, mirrored: false });
            plain.chain(mirrored.iter().map(move |&plan| Self { kind, plan, mirrored: true }))
        })
    }

    /// How likely a seed is to draw it. A plan that leaves little to chance is rare, since its towns are most alike.
    pub fn weight(self) -> i32 {
        match (self.kind, self.mirrored) {
            (Kind::Canal | Kind::Creek | Kind::Strand, true) => 2,
            (_, true) | (Kind::Mount, _) => 1,
            (Kind::Islet | Kind::Gorge | Kind::Spit | Kind::Causeway | Kind::Headland, _) => 2,
            (Kind::Basin | Kind::Point | Kind::Strand, _) => 4,
            _ => 3,
        }
    }

    /// Where the coast road may run behind it, and where the inland road.
    pub fn roads(self) -> [RangeInclusive<i32>; 2] {
        // Along the waterfront, and behind it, as it is sketched.
        let [along, behind] = match self.kind {
            Kind::Basin => [10..=12, 9..=12],
            Kind::Cove | Kind::Islet | Kind::Dock => [11..=12, 11..=12],
            Kind::Canal => [11..=12, 7..=9],
            Kind::Creek => [12..=13, 10..=12],
            Kind::Point => [3..=6, 10..=12],
            Kind::Strand => [6..=11, 8..=10],
            Kind::Mount => [5..=14, 11..=11],
            Kind::Sands if !self.mirrored => [7..=11, 9..=10],
            Kind::Headland | Kind::Sands => [7..=11, 9..=11],
            Kind::Causeway if self.mirrored => [5..=12, 10..=11],
            Kind::Haven | Kind::Causeway => [5..=12, 9..=10],
            Kind::Spit => [5..=12, 11..=11],
            Kind::Waterway if self.plan == 0 => [12..=14, 8..=8],
            Kind::Waterway => [5..=7, 8..=9],
            Kind::Gorge => [if self.plan == 0 { 11..=14 } else { 4..=6 }, 11..=11],
        };
        match (self.mirrored, self.kind) {
            (false, _) => [behind, along],
            (true, Kind::Canal | Kind::Creek) => [along, behind],
            // A straight waterfront that faces west has the coast road at its far end.
            (true, _) => [15..=15, behind],
        }
    }

    /// It is certain where the breakwater is so short that its light would stand before the ship.
    fn odds_of_a_bluff_light(self) -> f64 {
        match (self.kind, self.plan) {
            (Kind::Canal | Kind::Creek, _) => 0.0,
            (Kind::Sands, 0) | (Kind::Spit, 1) => 1.0,
            _ => 0.45,
        }
    }

    pub fn sketch(self, crossing: Spot, random: &mut Stream) -> Sketch {
        let room = match self.mirrored {
            false => Room { plan: self.plan, crossing, start: 0, end: BOARD },
            true => Room { plan: self.plan, crossing: crossing.yx(), start: 1, end: crossing.y },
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
            Kind::Spit => spit::sketch,
            Kind::Waterway => canal::off_a_waterfront,
            Kind::Gorge => creek::off_a_waterfront,
            Kind::Causeway => causeway::sketch,
        };
        let mut sketch = draw(room, random);
        if self.mirrored && sketch.light == Light::Breakwater && random.chance(self.odds_of_a_bluff_light()) {
            sketch = sketch.lit_from_the_bluff(random);
        }
        let is_roomy =
            matches!(self.kind, Kind::Basin | Kind::Cove | Kind::Strand | Kind::Waterway | Kind::Gorge | Kind::Point);
        let sketch = if is_roomy && random.chance(0.45) { sketch.with_an_islet() } else { sketch };
        if self.mirrored { sketch.mirrored() } else { sketch }
    }
}
