//! A drowned crater. The town is on its rim, and the quay at its foot.

use super::Room;
use super::sketch::{Breakwater, Seat, Sketch, point};
use crate::geom::vec2;
use crate::grid::{Patch, Side, spot};
use crate::random::Stream;

pub fn sketch(Room { crossing, .. }: Room, random: &mut Stream) -> Sketch {
    let (foot, root) = (spot(random.int(6, 7), crossing.y - 4), point(0, crossing.y - 6) + vec2(0.85, 0.0));
    let head = vec2(root.x + random.range(0.8, 1.6), random.range(1.6, 2.1));
    let yard = Patch::of(0..6, foot.y - 2..foot.y);
    Sketch {
        bay: point(crossing.x - 1, foot.y),
        rounding: random.range(2.5, 4.0),
        front: random.range(1.4, 2.2),
        firm: vec![Patch::of(0..crossing.x, foot.y..crossing.y)],
        quays: vec![Patch::of(0..foot.x + 4, foot.y - 1..foot.y)],
        beach_depth: 1,
        outlooks: vec![Side::South],
        seats: vec![Seat::None, Seat::WestArm, Seat::WestArm],
        zigzag: Some(foot),
        ..Sketch::new(
            crossing,
            ((yard, Side::South), Breakwater { root, heading: Side::South, head }),
            (point(14, 2), 3.0),
        )
    }
}
