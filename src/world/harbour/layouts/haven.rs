//! Two breakwaters that close on each other, before one long waterfront.

use super::Room;
use super::sketch::{Breakwater, Sketch, point};
use crate::geom::{Vec2, vec2};
use crate::grid::{Patch, Side};
use crate::random::Stream;

pub fn sketch(Room { crossing, start, end, plan }: Room, random: &mut Stream) -> Sketch {
    let (y, yard_is_east) = (crossing.y, random.chance(0.5));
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
    // The lighthouse takes the one that leaves the yard, and so stands clear of the ship.
    let (lit, lesser, yard) = match yard_is_east {
        true => (arm(point(east, y - 2), -1.0, 1.9), arm(point(west, y - 1), 1.0, 2.4), east - 7..east),
        false => (arm(point(west, y - 2), 1.0, 1.9), arm(point(east, y - 1), -1.0, 2.4), west..west + 6),
    };
    let yard = (Patch::of(yard, y - 2..y), Side::South);
    Sketch {
        horns: vec![(beach + vec2(0.0, 1.0), random.range(3.0, 4.6))],
        quays: vec![Patch::of(west..east, y - 1..y)],
        lesser_breakwater: Some(lesser),
        beach_depth: 3,
        ..Sketch::new(crossing, (yard, lit), (beach, 4.6)).straight()
    }
}
