//! The crown stands on an island off the waterfront, at the end of a bridge.

use super::Room;
use super::sketch::{Seat, Sketch, point};
use super::yards;
use crate::geom::vec2;
use crate::grid::{Patch, QUAY_LEVEL};
use crate::random::Stream;

pub fn sketch(Room { crossing, start, end }: Room, random: &mut Stream) -> Sketch {
    let wall = crossing.y - 1;
    // The bridge lands on a quay along the island's west side, and stairs climb from there to the crag.
    let landing = random.int(end - 11, end - 8).max(start + 7);
    let east = landing + 7;
    let (south, north) = (wall - 8, wall - 3);
    let beach = point(landing + 1, south - 1);
    Sketch {
        horns: vec![
            (point(east - 2, south + 2), random.range(3.0, 3.6)),
            (beach + vec2(0.5, 1.0), random.range(2.0, 2.5)),
        ],
        firm: vec![Patch::of(landing + 1..east, south + 1..north)],
        docks: vec![Patch::of(landing - 1..end, north + 1..wall), Patch::of(east.max(end - 2)..end, 0..wall)],
        bridges: vec![(Patch::of(landing..landing + 1, north..wall), QUAY_LEVEL)],
        quays: vec![Patch::of(start..end, wall..crossing.y), Patch::of(landing..landing + 1, south + 1..north)],
        seats: vec![Seat::Crag(Patch::of(east - 4..east, south..north))],
        ..Sketch::new(crossing, yards::west(crossing, start, random), (beach, 3.2)).straight()
    }
}
