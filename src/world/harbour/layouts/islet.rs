//! A causeway out to a lighthouse on a rock.

use super::Room;
use super::sketch::{Breakwater, LightSite, Sketch, point};
use crate::geom::vec2;
use crate::grid::{BOARD, Patch, Side, Spot};
use crate::random::Stream;

pub fn sketch(room: Room, random: &mut Stream) -> Sketch {
    let sketch = if room.plan == 0 { off_the_west_arm(room, random) } else { off_the_south_arm(room, random) };
    Sketch { rounding: 2.0, light: LightSite::Islet, ..sketch }
}

fn off_the_west_arm(Room { crossing, .. }: Room, random: &mut Stream) -> Sketch {
    let Spot { x, y } = crossing;
    let beach = point(0, y - 2);
    let root = random.int(3, 5);
    // Any nearer the board's edge, the rock would be cut by it.
    let head = point((root + random.int(-1, 1)).max(3), random.int(3, 4));
    let causeway = Breakwater { root: point(root, y - 2) + vec2(0.5, 0.0), heading: Side::South, head };
    Sketch {
        front: random.range(1.6, 3.0),
        horns: vec![(beach + vec2(0.0, 1.5), 3.0)],
        quays: vec![Patch::of(root..root + 2, y - 2..y), Patch::of(root..x, y - 1..y), Patch::of(x - 1..x, 2..y)],
        upland: random.chance(0.6).then_some(Patch::of(x + 1..BOARD, 0..4)),
        ..Sketch::new(crossing, ((Patch::of(x - 2..x, 2..7), Side::West), causeway), (beach, 4.0))
    }
}

fn off_the_south_arm(Room { crossing, .. }: Room, random: &mut Stream) -> Sketch {
    let Spot { x, y } = crossing;
    let root = point(x - 2, 3) + vec2(0.0, 0.5);
    let causeway = Breakwater { root, heading: Side::West, head: point(random.int(3, 5), 3) };
    let beach = (point(x + 2, 2), random.range(3.0, 4.5));
    Sketch {
        front: random.range(2.6, 4.0),
        horns: vec![(point(x + 3, 3), 2.4)],
        quays: vec![
            Patch::of(x - 2..x, 3..5),
            Patch::of(x - 1..x, 3..y),
            Patch::of(0..x, y - 1..y),
            Patch::of(x - 2..x, y - 2..y),
        ],
        upland: random.chance(0.6).then_some(Patch::of(x + 4..BOARD, 0..7)),
        ..Sketch::new(crossing, ((Patch::of(0..5, y - 2..y), Side::South), causeway), beach)
    }
}
