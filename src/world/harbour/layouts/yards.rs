//! Crane yards, each with the side where the ship lies, and with the breakwater at its outer end.

use super::sketch::{Breakwater, point};
use crate::geom::vec2;
use crate::grid::{Patch, Side, Spot};
use crate::random::Stream;

type Works = ((Patch, Side), Breakwater);

/// Along the west arm, from `x = start`.
pub fn west(crossing: Spot, start: i32, random: &mut Stream) -> Works {
    let edge = crossing.y - 2 - i32::from(crossing.y == 11 && random.chance(0.4));
    let root = point(start, edge) + vec2(0.85, 0.0);
    let head = vec2(root.x + random.range(0.6, 3.2), random.range(1.7, 2.8));
    ((Patch::of(start..start + 6, edge..crossing.y), Side::South), Breakwater { root, heading: Side::South, head })
}

/// Along the south arm.
pub fn south(crossing: Spot, random: &mut Stream) -> Works {
    let edge = crossing.x - 2 - i32::from(crossing.x > 10 && random.chance(0.4));
    let mut breakwater = westward(edge, random.range(1.7, 3.4), random);
    // A long one has room to curl inward.
    breakwater.head.y += random.range(0.0, 3.4 - breakwater.head.x) * 1.3;
    ((Patch::of(edge..crossing.x, 1..7), Side::West), breakwater)
}

/// On a jetty at `x`, which runs out from the quay wall at `y`. The breakwater is about `length` long.
pub fn jetty(Spot { x, y }: Spot, length: f64, random: &mut Stream) -> Works {
    ((Patch::of(x..x + 2, 1..y), Side::West), westward(x, (f64::from(x) - length).max(2.6), random))
}

/// Along the open sea, from one `x` to another.
pub fn westward(from: i32, to: f64, random: &mut Stream) -> Breakwater {
    let root = point(from, 1) + vec2(0.0, 0.55);
    Breakwater { root, heading: Side::West, head: vec2(to, root.y + random.range(0.2, 0.9)) }
}
