//! A narrow dock that runs inland between quays.

use super::sketch::{Breakwater, Sketch, point};
use super::{Room, yards};
use crate::geom::vec2;
use crate::grid::{BOARD, Patch, Side, Spot};
use crate::random::Stream;

pub fn sketch(room: Room, random: &mut Stream) -> Sketch {
    if room.plan == 0 { along_the_coast_road(room, random) } else { along_the_inland_road(room, random) }
}

/// It lies behind an arm of quays.
fn along_the_coast_road(Room { crossing, .. }: Room, random: &mut Stream) -> Sketch {
    let Spot { x, y } = crossing;
    let (south_wall, mouth, beach) = (y - 7, x - 4, point(0, y - 2));
    let yard = (Patch::of(x - 6..x - 1, y - 2..y), Side::South);
    Sketch {
        bay: point(mouth, y - 1),
        front: random.range(1.0, 2.0),
        horns: vec![(beach + vec2(0.0, 1.5), 3.0)],
        docks: vec![Patch::of(4..x - 1, south_wall..y - 2)],
        quays: vec![
            Patch::of(mouth..mouth + 1, 1..south_wall),
            Patch::of(mouth..x, south_wall - 1..south_wall),
            Patch::of(x - 1..x, south_wall..y),
            Patch::of(3..x, y - 1..y),
        ],
        upland: random.chance(0.5).then_some(Patch::of(x + 3..BOARD, 0..6)),
        ..Sketch::new(crossing, (yard, yards::westward(mouth, random.range(1.6, 2.2), random)), (beach, 4.0))
    }
}

fn along_the_inland_road(Room { crossing, .. }: Room, random: &mut Stream) -> Sketch {
    let Spot { x, y } = crossing;
    let (west_wall, mouth, front) = (x - 6, y - random.int(4, 5), random.int(3, 4));
    let root = point(0, mouth) + vec2(random.range(0.9, 1.4), 0.0);
    let head = vec2(root.x + random.range(0.8, 1.6), random.range(1.7, 2.1));
    let works = ((Patch::of(x - 2..x, y - 6..y - 1), Side::West), Breakwater { root, heading: Side::South, head });
    Sketch {
        bay: point(x - 1, mouth - 1),
        front: f64::from(front) - 0.6,
        horns: vec![(point(x + 5, front), 2.2)],
        docks: vec![Patch::of(west_wall..x - 2, 0..y - 1)],
        quays: vec![
            Patch::of(0..x, mouth..mouth + 1),
            Patch::of(west_wall - 1..west_wall, mouth..y),
            Patch::of(west_wall..x, y - 1..y),
            Patch::of(x - 1..x + 2, front - 1..front + 1),
            Patch::of(x - 1..x, front..y),
        ],
        ..Sketch::new(crossing, works, (point(x + 5, front - 1), random.range(3.0, 4.2)))
    }
}
