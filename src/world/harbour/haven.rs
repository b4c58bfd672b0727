//! Two breakwaters that close on each other, before one long waterfront.

use super::Room;
use super::sketch::{Breakwater, Sketch, point};
use crate::geom::{Vec2, vec2};
use crate::grid::{Patch, Side};
use crate::random::Stream;

pub fn sketch(Room { crossing, start, end, plan }: Room, random: &mut Stream) -> Sketch {
    let y = crossing.y;
    // The beach lies outside one of them.
    let (west, east, beach) = match plan == 0 {
        true => (start, end - 4, point(end - 1, y - 2)),
        false => (start + 4, end, point(start, y - 2)),
    };
    let mut arm = |corner: Vec2, inward: f64, reach: f64| {
        let root = corner + vec2(0.85 * inward, 0.0);
        let head = vec2(root.x + inward * random.range(1.2, 2.6), reach + random.range(0.0, 0.8));
        Breakwater { root, heading: Side::South, head }
    };
    // The lighthouse takes the eastern one, where it stands against open water.
    let (lit, lesser) = (arm(point(east, y - 2), -1.0, 1.9), arm(point(west, y - 1), 1.0, 2.4));
    let yard = (Patch::of(east - 7..east, y - 2..y), Side::South);
    Sketch {
        horns: vec![(beach + vec2(0.0, 1.0), random.range(3.2, 4.2))],
        quays: vec![Patch::of(west..east, y - 1..y)],
        lesser_breakwater: Some(lesser),
        beach_depth: 3,
        ..Sketch::new(crossing, (yard, lit), (beach, 4.6)).straight()
    }
}
