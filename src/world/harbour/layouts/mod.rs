//! The forms that a harbour takes: where its water, quays, beach and breakwater lie.
//!
//! Every form opens toward the board's corner (0, 0). The coast road and the inland road cross behind it, and
//! the land along them makes a west arm and a south arm. Seen from the sea, the west arm is on the right.

mod basin;
mod caldera;
mod canal;
mod causeway;
mod cove;
mod creek;
mod dock;
mod fjord;
mod haven;
mod headland;
mod islet;
mod lagoon;
mod mount;
mod point;
mod sands;
mod sketch;
mod spit;
mod strand;
mod yards;

pub use sketch::{Breakwater, LightSite, Seat, Sketch};

use std::ops::RangeInclusive;

use glam::Vec2Swizzles;

use crate::grid::{BOARD, Keyword, Spot, table};
use crate::random::Stream;
use crate::themes::Landform;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    pub form: HarbourForm,
    /// Which of its kind's plans, from 0.
    plan: u8,
    /// With `x` and `y` exchanged, which turns the view from the sea left to right.
    pub mirrored: bool,
}

table! {
    pub enum HarbourForm: &'static str {
        Basin = "basin",
        Cove = "cove",
        Dock = "dock",
        Islet = "islet",
        Strand = "strand",
        Mount = "mount",
        Headland = "headland",
        Sands = "sands",
        Canal = "canal",
        Creek = "creek",
        Point = "point",
        Causeway = "causeway",
        Haven = "haven",
        Spit = "spit",
        Waterway = "waterway",
        Gorge = "gorge",
        Fjord = "fjord",
        Caldera = "caldera",
        Lagoon = "lagoon",
    }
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

impl Layout {
    /// Only home has one of these.
    pub fn landforms() -> impl Iterator<Item = Self> {
        let forms = [HarbourForm::Fjord, HarbourForm::Caldera, HarbourForm::Lagoon];
        forms.into_iter().map(|form| Self { form, plan: 0, mirrored: false })
    }

    pub fn landform(self) -> Option<Landform> {
        match self.form {
            HarbourForm::Fjord => Some(Landform::Fjord),
            HarbourForm::Caldera => Some(Landform::Caldera),
            HarbourForm::Lagoon => Some(Landform::Lagoon),
            _ => None,
        }
    }

    /// Every plan that is dealt to seeds, once. One more would deal them all anew.
    pub fn all() -> impl Iterator<Item = Self> {
        use HarbourForm::*;
        /// Each kind with the number of its plans, and those of them that also come mirrored.
        const PLANS: [(HarbourForm, u8, &[u8]); 16] = [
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
        PLANS.into_iter().flat_map(|(form, plans, mirrored)| {
            let plain = (0..plans).map(move |plan| Self { form, plan, mirrored: false });
            plain.chain(mirrored.iter().map(move |&plan| Self { form, plan, mirrored: true }))
        })
    }

    /// How likely a seed is to draw it. A plan that leaves little to chance is rare, since its towns are most alike.
    pub fn weight(self) -> i32 {
        match (self.form, self.mirrored) {
            (HarbourForm::Canal | HarbourForm::Creek | HarbourForm::Strand, true) => 2,
            (_, true) | (HarbourForm::Mount, _) => 1,
            (
                HarbourForm::Islet
                | HarbourForm::Gorge
                | HarbourForm::Spit
                | HarbourForm::Causeway
                | HarbourForm::Headland,
                _,
            ) => 2,
            (HarbourForm::Basin | HarbourForm::Point | HarbourForm::Strand, _) => 4,
            _ => 3,
        }
    }

    /// Where the coast road may run behind it, and where the inland road.
    pub fn roads(self) -> [RangeInclusive<i32>; 2] {
        // Along the waterfront, and behind it, as it is sketched.
        let [along, behind] = match self.form {
            HarbourForm::Basin => [10..=12, 9..=12],
            HarbourForm::Cove | HarbourForm::Islet | HarbourForm::Dock => [11..=12, 11..=12],
            HarbourForm::Canal => [11..=12, 7..=9],
            HarbourForm::Creek => [12..=13, 10..=12],
            HarbourForm::Point => [3..=6, 10..=12],
            HarbourForm::Strand => [6..=11, 8..=10],
            HarbourForm::Mount => [5..=14, 11..=11],
            HarbourForm::Sands if !self.mirrored => [7..=11, 9..=10],
            HarbourForm::Headland | HarbourForm::Sands => [7..=11, 9..=11],
            HarbourForm::Causeway if self.mirrored => [5..=12, 10..=11],
            HarbourForm::Haven | HarbourForm::Causeway => [5..=12, 9..=10],
            HarbourForm::Spit => [5..=12, 11..=11],
            HarbourForm::Waterway if self.plan == 0 => [12..=14, 8..=8],
            HarbourForm::Waterway => [5..=7, 8..=9],
            HarbourForm::Gorge => [if self.plan == 0 { 11..=14 } else { 4..=6 }, 11..=11],
            HarbourForm::Fjord => [11..=11, 11..=11],
            HarbourForm::Caldera => [15..=15, 12..=12],
            HarbourForm::Lagoon => [6..=11, 13..=13],
        };
        match (self.mirrored, self.form) {
            (false, _) => [behind, along],
            (true, HarbourForm::Canal | HarbourForm::Creek) => [along, behind],
            // A straight waterfront that faces west has the coast road at its far end.
            (true, _) => [15..=15, behind],
        }
    }

    /// It is certain where the breakwater is so short that its light would stand before the ship.
    fn odds_of_a_bluff_light(self) -> f64 {
        match (self.form, self.plan) {
            (HarbourForm::Canal | HarbourForm::Creek, _) => 0.0,
            (HarbourForm::Sands, 0) | (HarbourForm::Spit, 1) => 1.0,
            _ => 0.45,
        }
    }

    pub fn sketch(self, crossing: Spot, random: &mut Stream) -> Sketch {
        let room = match self.mirrored {
            false => Room { plan: self.plan, crossing, start: 0, end: BOARD },
            true => Room { plan: self.plan, crossing: crossing.yx(), start: 1, end: crossing.y },
        };
        let draw = match self.form {
            HarbourForm::Basin => basin::sketch,
            HarbourForm::Cove => cove::sketch,
            HarbourForm::Dock => dock::sketch,
            HarbourForm::Islet => islet::sketch,
            HarbourForm::Strand => strand::sketch,
            HarbourForm::Mount => mount::sketch,
            HarbourForm::Headland => headland::sketch,
            HarbourForm::Sands => sands::sketch,
            HarbourForm::Canal => canal::sketch,
            HarbourForm::Creek => creek::sketch,
            HarbourForm::Point => point::sketch,
            HarbourForm::Haven => haven::sketch,
            HarbourForm::Spit => spit::sketch,
            HarbourForm::Waterway => canal::off_a_waterfront,
            HarbourForm::Gorge => creek::off_a_waterfront,
            HarbourForm::Causeway => causeway::sketch,
            HarbourForm::Fjord => fjord::sketch,
            HarbourForm::Caldera => caldera::sketch,
            HarbourForm::Lagoon => lagoon::sketch,
        };
        let mut sketch = Sketch { landform: self.landform(), ..draw(room, random) };
        if self.mirrored && sketch.light == LightSite::Breakwater && random.chance(self.odds_of_a_bluff_light()) {
            sketch = sketch.lit_from_the_bluff(random);
        }
        let is_roomy = matches!(
            self.form,
            HarbourForm::Basin
                | HarbourForm::Cove
                | HarbourForm::Strand
                | HarbourForm::Waterway
                | HarbourForm::Gorge
                | HarbourForm::Point
        );
        let sketch = if is_roomy && random.chance(0.45) { sketch.with_an_islet() } else { sketch };
        if self.mirrored { sketch.mirrored() } else { sketch }
    }
}

impl Keyword for HarbourForm {
    fn words() -> Vec<(&'static str, Self)> {
        Self::ALL.iter().map(|&value| (*value.row(), value)).collect()
    }
}
