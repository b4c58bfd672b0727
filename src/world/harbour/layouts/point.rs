//! The town runs out along the inland road on a point of land, with the working harbour in its lee.

use super::Room;
use super::sketch::{Breakwater, Sketch, point};
use crate::geom::vec2;
use crate::grid::{Patch, Side, Spot};
use crate::random::Stream;

pub fn sketch(Room { crossing, end, plan, .. }: Room, random: &mut Stream) -> Sketch {
    let Spot { x, y } = crossing;
    let (tip, lee) = (random.int(2, y - 7), x + random.int(4, 6).min(end - 7 - x));
    let end = (end - random.int(0, 2)).max(lee + 7);
    let root = point(end, y - 2) - vec2(0.85, 0.0);
    let head = vec2(root.x - random.range(0.4, 1.6), random.range(1.8, 3.4));
    let works = ((Patch::of(end - 6..end, y - 2..y), Side::South), Breakwater { root, heading: Side::South, head });
    // The sand lies at the tip, or in the angle with the mainland.
    let (beach, quay) = match plan == 0 {
        true => (point(x + 1, tip - 1), tip + 2..y),
        false => (point(x - 3, y - 2), tip..y - 4),
    };
    Sketch {
        horns: vec![(point(x + 2, tip + 1), random.range(2.2, 3.2)), (beach + vec2(0.0, 1.2), 3.0)],
        firm: vec![Patch::of(x..lee, tip + 1..y)],
        quays: vec![Patch::of(x - 1..x, quay), Patch::of(lee..end, y - 1..y)],
        ..Sketch::new(crossing, works, (beach, 4.0)).straight()
    }
}
