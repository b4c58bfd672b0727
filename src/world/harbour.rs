//! The forms that a harbour takes: where its water, quays, beach and breakwater lie.
//!
//! Every form opens toward the board's corner (0, 0). The coast road and the inland road cross behind it, and
//! the land along them makes a west arm and a south arm.

use std::ops::RangeInclusive;

use crate::geom::{Vec2, vec2};
use crate::grid::{BOARD, Patch, Side, Spot, spot};
use crate::random::Stream;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// Two quays that meet at a corner.
    Basin,
    /// A round bay with a long beach, between two horns.
    Cove,
    /// A narrow dock that runs inland between quays.
    Dock,
    /// A causeway out to a lighthouse on a rock.
    Islet,
    /// One long waterfront, with a jetty.
    Strand,
}

/// A harbour in outline, in cells from the board's corner.
pub struct Sketch {
    /// The far corner of the natural bay, which opens toward (0, 0).
    pub bay: Vec2,
    /// The radius of that corner.
    pub rounding: f64,
    /// The `y` of the open coast beyond the bay.
    pub front: f64,
    /// Discs of land in the bay, as centre and radius.
    pub horns: Vec<(Vec2, f64)>,
    /// Dug out of the land.
    pub docks: Vec<Patch>,
    pub quays: Vec<Patch>,
    /// The crane yard, which is quay too, and the side where the ship lies.
    pub yard: (Patch, Side),
    /// The shore within this disc is sand.
    pub beach: (Vec2, f64),
    pub breakwater: Breakwater,
    /// Whether the lighthouse stands on a rock.
    pub islet: bool,
    /// Ground that is raised to make cliffs.
    pub headland: Option<Patch>,
}

/// It leaves a quay square to the wall, and curves to one side.
#[derive(Clone, Copy, Debug)]
pub struct Breakwater {
    pub root: Vec2,
    pub heading: Side,
    /// Where the lighthouse stands.
    pub head: Vec2,
}

impl Form {
    pub const ALL: [Self; 5] = [Self::Basin, Self::Cove, Self::Dock, Self::Islet, Self::Strand];

    /// Where the coast road may run behind it.
    pub fn coast_roads(self) -> RangeInclusive<i32> {
        match self {
            Self::Basin | Self::Cove | Self::Islet => 10..=11,
            Self::Dock => 11..=12,
            Self::Strand => 8..=10,
        }
    }

    pub fn inland_roads(self) -> RangeInclusive<i32> {
        match self {
            Self::Dock => 10..=11,
            Self::Basin | Self::Cove | Self::Islet => 11..=12,
            Self::Strand => 6..=11,
        }
    }

    pub fn sketch(self, crossing: Spot, random: &mut Stream) -> Sketch {
        match self {
            Self::Basin => basin(crossing, random),
            Self::Cove => cove(crossing, random),
            Self::Dock if random.chance(0.5) => western_dock(crossing, random),
            Self::Dock => southern_dock(crossing, random),
            Self::Islet if random.chance(0.5) => western_islet(crossing, random),
            Self::Islet => southern_islet(crossing, random),
            Self::Strand => strand(crossing, random),
        }
    }
}

fn point(x: i32, y: i32) -> Vec2 {
    spot(x, y).as_dvec2()
}

/// A crane yard on the west arm, with the breakwater at its outer end.
fn west_yard(crossing: Spot, start: i32, random: &mut Stream) -> ((Patch, Side), Breakwater) {
    let edge = crossing.y - 2 - i32::from(crossing.y > 10 && random.chance(0.4));
    let root = point(start, edge) + vec2(0.85, 0.0);
    let head = vec2(root.x + random.range(0.6, 1.7), random.pick(&[1.7, 2.0, 2.8]));
    ((Patch::of(start..start + 6, edge..crossing.y), Side::South), Breakwater { root, heading: Side::South, head })
}

/// A crane yard on the south arm, with the breakwater at its outer end.
fn south_yard(crossing: Spot, random: &mut Stream) -> ((Patch, Side), Breakwater) {
    let edge = crossing.x - 2 - i32::from(crossing.x > 10 && random.chance(0.4));
    let root = point(edge, 1) + vec2(0.0, 0.55);
    let head = vec2(random.pick(&[1.9, 2.6, 3.5]), root.y + random.range(0.1, 0.9));
    ((Patch::of(edge..crossing.x, 1..7), Side::West), Breakwater { root, heading: Side::West, head })
}

fn basin(crossing: Spot, random: &mut Stream) -> Sketch {
    let Spot { x, y } = crossing;
    let (west_depth, south_depth) = random.pick(&[(1, 1), (1, 2), (2, 1)]);
    let yard_is_west = random.chance(0.5);
    let (yard, breakwater) = if yard_is_west { west_yard(crossing, 0, random) } else { south_yard(crossing, random) };
    let (west_start, south_start) = if yard_is_west { (0, random.int(4, 5)) } else { (random.int(3, 4), 1) };
    let (beach, headland) = match yard_is_west {
        true => (point(x, 2), Patch::of(x + 3..BOARD, 0..6)),
        false => (point(1, y - 2), Patch::of(0..3, y + 1..BOARD)),
    };
    Sketch {
        bay: point(x - 1, y - 1),
        rounding: 0.5,
        front: if yard_is_west { random.range(3.2, 4.2) } else { random.range(1.6, 3.0) },
        horns: vec![(beach + if yard_is_west { vec2(0.5, 1.5) } else { vec2(-0.5, 1.5) }, 3.0)],
        docks: Vec::new(),
        quays: vec![Patch::of(west_start..x, y - west_depth..y), Patch::of(x - south_depth..x, south_start..y)],
        yard,
        beach: (beach, random.range(3.6, 5.0)),
        breakwater,
        islet: false,
        headland: random.chance(0.7).then_some(headland),
    }
}

fn cove(crossing: Spot, random: &mut Stream) -> Sketch {
    let Spot { x, y } = crossing;
    let yard_is_west = random.chance(0.5);
    let (yard, breakwater) = if yard_is_west { west_yard(crossing, 0, random) } else { south_yard(crossing, random) };
    let (horn, beach, headland) = match yard_is_west {
        true => (point(x + 1, 2), point(x - 1, y - 5), Patch::of(x + 1..BOARD, 0..5)),
        false => (point(0, y - 3), point(x - 6, y - 2), Patch::of(0..3, 0..BOARD)),
    };
    Sketch {
        bay: point(x - 1, y - 1) - 0.4,
        rounding: random.range(3.5, 4.5),
        front: random.range(1.6, 3.0),
        horns: vec![(horn + 0.5, random.range(2.2, 2.7))],
        docks: Vec::new(),
        // A length of quay past the yard leaves the ship room to lie.
        quays: vec![Patch::new(yard.0.min, yard.0.end + yard.1.next().step().abs())],
        yard,
        beach: (beach, random.range(3.2, 3.8)),
        breakwater,
        islet: false,
        headland: Some(headland),
    }
}

/// The dock runs along the coast road, behind an island of quays.
fn western_dock(crossing: Spot, random: &mut Stream) -> Sketch {
    let Spot { x, y } = crossing;
    let (south_wall, mouth) = (y - 5 - random.int(0, 1), x - 4);
    let (root, beach) = (point(mouth, 1) + vec2(0.0, 0.55), point(0, y - 2));
    Sketch {
        bay: point(mouth, y - 1),
        rounding: 0.5,
        front: random.range(1.0, 2.0),
        horns: vec![(beach + vec2(0.0, 1.5), 3.0)],
        docks: vec![Patch::of(4..x - 1, south_wall..y - 1)],
        quays: vec![
            Patch::of(mouth..mouth + 1, 1..south_wall),
            Patch::of(x - 1..x, south_wall..y),
            Patch::of(3..x, y - 1..y),
        ],
        yard: (Patch::of(mouth..x, south_wall - 2..south_wall), Side::North),
        beach: (beach, 4.0),
        breakwater: Breakwater {
            root,
            heading: Side::West,
            head: vec2(random.range(1.8, 2.4), root.y + random.range(0.2, 0.8)),
        },
        islet: false,
        headland: random.chance(0.5).then_some(Patch::of(x + 3..BOARD, 0..6)),
    }
}

/// The dock runs along the inland road.
fn southern_dock(crossing: Spot, random: &mut Stream) -> Sketch {
    let Spot { x, y } = crossing;
    let (west_wall, mouth) = (x - 5, y - random.int(4, 5));
    let root = point(0, mouth) + vec2(random.range(0.9, 1.4), 0.0);
    let front = random.int(3, 4);
    Sketch {
        bay: point(x - 1, mouth - 1),
        rounding: 0.5,
        front: f64::from(front) - 0.6,
        horns: vec![(point(x + 5, front), 2.2)],
        docks: vec![Patch::of(west_wall..x - 1, 0..y - 1)],
        quays: vec![
            Patch::of(0..x, mouth..mouth + 1),
            Patch::of(west_wall - 2..x, y - 1..y),
            Patch::of(x - 1..x + 2, front - 1..front + 1),
            Patch::of(x - 1..x, front..y),
        ],
        yard: (Patch::of(west_wall - 2..west_wall, mouth..y), Side::East),
        beach: (point(x + 5, front - 1), random.range(3.0, 4.2)),
        breakwater: Breakwater {
            root,
            heading: Side::South,
            head: vec2(root.x + random.range(0.8, 1.6), random.range(1.7, 2.1)),
        },
        islet: false,
        headland: None,
    }
}

/// The causeway leaves the west arm.
fn western_islet(crossing: Spot, random: &mut Stream) -> Sketch {
    let Spot { x, y } = crossing;
    let beach = point(0, y - 2);
    Sketch {
        bay: point(x - 1, y - 1),
        rounding: 2.0,
        front: random.range(1.6, 3.0),
        horns: vec![(beach + vec2(0.0, 1.5), 3.0)],
        docks: Vec::new(),
        quays: vec![Patch::of(3..5, y - 2..y), Patch::of(3..x, y - 1..y), Patch::of(x - 1..x, 2..y)],
        yard: (Patch::of(x - 2..x, 2..7), Side::West),
        beach: (beach, 4.0),
        breakwater: Breakwater { root: point(3, y - 2) + vec2(0.5, 0.0), heading: Side::South, head: point(3, 3) },
        islet: true,
        headland: random.chance(0.6).then_some(Patch::of(x + 1..BOARD, 0..4)),
    }
}

/// The causeway leaves the south arm.
fn southern_islet(crossing: Spot, random: &mut Stream) -> Sketch {
    let Spot { x, y } = crossing;
    let root = point(x - 2, 3) + vec2(0.0, 0.5);
    let edge = y - 2;
    Sketch {
        bay: point(x - 1, y - 1),
        rounding: 2.0,
        front: random.range(2.6, 4.0),
        horns: vec![(point(x + 3, 3), 2.4)],
        docks: Vec::new(),
        quays: vec![
            Patch::of(x - 2..x, 3..5),
            Patch::of(x - 1..x, 3..y),
            Patch::of(0..x, y - 1..y),
            Patch::of(x - 2..x, edge..y),
        ],
        yard: (Patch::of(0..5, edge..y), Side::South),
        beach: (point(x + 2, 2), random.range(3.0, 4.5)),
        breakwater: Breakwater { root, heading: Side::West, head: point(random.int(3, 5), 3) },
        islet: true,
        headland: random.chance(0.6).then_some(Patch::of(x + 4..BOARD, 0..7)),
    }
}

fn strand(crossing: Spot, random: &mut Stream) -> Sketch {
    let y = crossing.y;
    let wall = y - random.int(1, 2);
    // The jetty stands toward the east, where it hides nothing, and the beach takes one end or the other.
    let beach_is_west = random.chance(0.5);
    let jetty = if beach_is_west { random.int(14, 15) } else { 11 };
    let root = point(jetty, 1) + vec2(0.0, 0.55);
    let beach = if beach_is_west { point(1, y - 2) } else { point(16, y - 3) };
    Sketch {
        bay: point(30, y - 1),
        rounding: 0.5,
        front: 0.0,
        horns: vec![(beach + vec2(0.0, 2.0), 3.8)],
        docks: Vec::new(),
        quays: vec![Patch::of(if beach_is_west { 5..BOARD } else { 0..13 }, wall..y)],
        yard: (Patch::of(jetty..jetty + 2, 1..wall), Side::West),
        beach: (beach, 5.0),
        breakwater: Breakwater {
            root,
            heading: Side::West,
            head: vec2(root.x - random.range(6.5, 8.5), root.y + random.range(0.3, 1.0)),
        },
        islet: false,
        headland: None,
    }
}
