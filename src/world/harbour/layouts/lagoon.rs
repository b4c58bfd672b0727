//! Shallow water behind a sand bar, with a strip of low land at its back.

use super::Room;
use super::sketch::{Breakwater, Sketch, point};
use crate::geom::vec2;
use crate::grid::{BOARD, Patch, Side};
use crate::random::Stream;

pub fn sketch(Room { crossing, .. }: Room, random: &mut Stream) -> Sketch {
    let root = point(0, crossing.y - 2) + vec2(0.85, 0.0);
    let head = vec2(root.x + random.range(0.6, 1.2), random.range(5.6, 6.8));
    let works =
        ((Patch::of(0..6, crossing.y - 2..crossing.y), Side::South), Breakwater { root, heading: Side::South, head });
    let bar = point(random.int(11, 14), 2);
    Sketch {
        horns: vec![(bar, random.range(1.9, 2.2)), (bar + vec2(2.0, -0.2), 1.5), (bar - vec2(2.0, 0.3), 1.3)],
        docks: vec![Patch::of(BOARD - 1..BOARD, 0..crossing.y - 1)],
        quays: vec![Patch::of(0..BOARD, crossing.y - 1..crossing.y)],
        beach_depth: 3,
        ..Sketch::new(crossing, works, (bar, 7.0)).straight()
    }
}
