//! A harbour in outline, in cells from the board's corner.

use glam::Vec2Swizzles;

use crate::geom::Vec2;
use crate::grid::{BOARD, Patch, Side, Spot, spot};
use crate::random::Stream;
use crate::themes::Landform;

pub struct Sketch {
    /// The far corner of the natural bay, which opens toward (0, 0).
    pub bay: Vec2,
    /// The radius of that corner.
    pub rounding: f64,
    /// The `y` of the open coast beyond the bay.
    pub front: f64,
    /// Discs of land in the bay, as centre and radius.
    pub horns: Vec<(Vec2, f64)>,
    /// Land, whatever the noise would have.
    pub firm: Vec<Patch>,
    /// Dug out of the land.
    pub docks: Vec<Patch>,
    /// Docks with a quay all round.
    pub canals: Vec<Patch>,
    /// The water within each is spanned, at the level given.
    pub bridges: Vec<(Patch, i32)>,
    pub quays: Vec<Patch>,
    /// The crane yard, which is quay too, and the side where the ship lies.
    pub yard: (Patch, Side),
    /// The shore within this disc is sand.
    pub beach: (Vec2, f64),
    /// How far inland the sand reaches.
    pub beach_depth: i32,
    pub breakwater: Breakwater,
    /// A second one, which has only a beacon.
    pub lesser_breakwater: Option<Breakwater>,
    pub light: LightSite,
    /// Ground that is raised to make cliffs.
    pub upland: Option<Patch>,
    /// Ground that is never raised.
    pub lowland: Option<Patch>,
    /// The sides that the terraces face: south along the west arm, and west along the south arm.
    pub outlooks: Vec<Side>,
    /// Where a second landmark may stand. A choice that is listed twice is twice as likely.
    pub seats: Vec<Seat>,
    /// The cell that a pleasure pier leaves from, and its heading.
    pub fair: Option<(Spot, Side)>,
    pub landform: Option<Landform>,
    /// The lowest landing of a stair that climbs the cliff to and fro.
    pub zigzag: Option<Spot>,
}

/// It leaves a quay square to the wall, and curves to one side.
#[derive(Clone, Copy, Debug)]
pub struct Breakwater {
    pub root: Vec2,
    pub heading: Side,
    pub head: Vec2,
}

/// Where the lighthouse stands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LightSite {
    Breakwater,
    /// On a rock at the breakwater's head.
    Islet,
    /// On this plot, which leaves the breakwater a beacon.
    Headland(Patch),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Seat {
    None,
    WestArm,
    SouthArm,
    /// On a crag within this patch.
    Crag(Patch),
}

pub fn point(x: i32, y: i32) -> Vec2 {
    spot(x, y).as_dvec2()
}

impl Sketch {
    /// What every harbour has, in a square bay before the `crossing`.
    pub fn new(crossing: Spot, (yard, breakwater): ((Patch, Side), Breakwater), beach: (Vec2, f64)) -> Self {
        Self {
            bay: (crossing - 1).as_dvec2(),
            rounding: 0.5,
            front: 2.0,
            horns: Vec::new(),
            firm: Vec::new(),
            docks: Vec::new(),
            canals: Vec::new(),
            bridges: Vec::new(),
            quays: Vec::new(),
            yard,
            beach,
            beach_depth: 2,
            breakwater,
            lesser_breakwater: None,
            light: LightSite::Breakwater,
            upland: None,
            lowland: None,
            outlooks: Side::SEAWARD.to_vec(),
            seats: vec![Seat::None, Seat::WestArm, Seat::SouthArm],
            fair: None,
            landform: None,
            zigzag: None,
        }
    }

    /// The same, with the bay open to the east: one straight waterfront.
    pub fn straight(self) -> Self {
        const BEYOND_THE_BOARD: f64 = 30.0;
        Self {
            bay: self.bay.with_x(BEYOND_THE_BOARD),
            outlooks: vec![Side::South],
            seats: vec![Seat::None, Seat::WestArm, Seat::WestArm],
            ..self
        }
    }

    /// The same, with the lighthouse moved to a headland round the corner `at`. The breakwater may then be shorter.
    pub fn lit_from(mut self, at: Spot, random: &mut Stream) -> Self {
        let plot = Patch::new(at - 1, at + 1);
        let Breakwater { root, head, .. } = self.breakwater;
        let least = (3.5 / root.distance(head)).min(1.0);
        self.breakwater.head = root.lerp(head, random.range(least, 1.0));
        self.horns.push((at.as_dvec2() + 0.3, random.range(2.2, 2.7)));
        self.firm.push(plot);
        // A second landmark keeps to the other side.
        self.seats.retain(|&seat| seat != if at.x > at.y { Seat::SouthArm } else { Seat::WestArm });
        Self { light: LightSite::Headland(plot), ..self }
    }

    /// The same, with the lighthouse on the bluff that a waterfront ends in when it faces west.
    pub fn lit_from_the_bluff(self, random: &mut Stream) -> Self {
        self.lit_from(spot(random.int(2, 3), BOARD - 2), random)
    }

    /// The same, with the light on a rock, if its breakwater is long enough and the rock would close no way in.
    pub fn with_an_islet(mut self) -> Self {
        let Breakwater { root, heading, head } = self.breakwater;
        let knoll = head.round().clamp(Vec2::splat(3.0), Vec2::splat(f64::from(BOARD) - 3.0));
        let is_open = self.light == LightSite::Breakwater && self.lesser_breakwater.is_none() && self.fair.is_none();
        let channel = |quay: &Patch| knoll.distance(knoll.clamp(quay.bounds().min, quay.bounds().max));
        if is_open
            && self.quays.iter().all(|quay| channel(quay) > 5.5)
            && (knoll - root).dot(heading.vector()) > 4.5
            && (knoll - root).perp_dot(heading.vector()).abs() < 2.3
        {
            (self.light, self.breakwater.head) = (LightSite::Islet, knoll);
        }
        self
    }

    pub fn mirrored(self) -> Self {
        let patch = |patch: Patch| Patch::new(patch.min.yx(), patch.end.yx());
        let patches = |patches: Vec<Patch>| patches.into_iter().map(patch).collect();
        let side = |side: Side| [Side::West, Side::North, Side::East, Side::South][side as usize];
        let seat = |seat: Seat| match seat {
            Seat::None => Seat::None,
            Seat::WestArm => Seat::SouthArm,
            Seat::SouthArm => Seat::WestArm,
            Seat::Crag(crag) => Seat::Crag(patch(crag)),
        };
        let breakwater = |Breakwater { root, heading, head }| Breakwater {
            root: root.yx(),
            heading: side(heading),
            head: head.yx(),
        };
        Self {
            bay: self.bay.yx(),
            horns: self.horns.into_iter().map(|(centre, radius)| (centre.yx(), radius)).collect(),
            firm: patches(self.firm),
            docks: patches(self.docks),
            canals: patches(self.canals),
            bridges: self.bridges.into_iter().map(|(span, level)| (patch(span), level)).collect(),
            quays: patches(self.quays),
            yard: (patch(self.yard.0), side(self.yard.1)),
            beach: (self.beach.0.yx(), self.beach.1),
            breakwater: breakwater(self.breakwater),
            lesser_breakwater: self.lesser_breakwater.map(breakwater),
            light: if let LightSite::Headland(plot) = self.light {
                LightSite::Headland(patch(plot))
            } else {
                self.light
            },
            upland: self.upland.map(patch),
            lowland: self.lowland.map(patch),
            outlooks: self.outlooks.into_iter().map(side).collect(),
            seats: self.seats.into_iter().map(seat).collect(),
            fair: self.fair.map(|(root, heading)| (root.yx(), side(heading))),
            ..self
        }
    }
}
