//! A town at the head of an inlet, in the notch between two high walls.

use super::Room;
use super::sketch::{Breakwater, Seat, Sketch, point};
use crate::geom::vec2;
use crate::grid::{Patch, Side, Spot};
use crate::random::Stream;

pub fn sketch(Room { crossing, .. }: Room, random: &mut Stream) -> Sketch {
    let Spot { x, y } = crossing;
    let root = point(3, y - 2) + vec2(0.85, 0.0);
    let head = vec2(root.x + random.range(-0.8, 0.2), random.range(3.4, 4.4));
    let works = ((Patch::of(3..9, y - 2..y), Side::South), Breakwater { root, heading: Side::South, head });
    Sketch {
        front: 0.5,
        horns: vec![(point(0, y - 1), random.range(2.6, 3.2))],
        firm: vec![Patch::of(x..x + 4, 2..5), Patch::of(x - 1..x, 2..5)],
        quays: vec![Patch::of(3..x, y - 1..y), Patch::of(x - 1..x, 5..y)],
        beach_depth: 1,
        seats: vec![Seat::None],
        ..Sketch::new(crossing, works, (point(x + 5, 1), 3.4))
    }
}
