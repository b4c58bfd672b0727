//! One long waterfront, with a jetty.

use super::sketch::{Sketch, point};
use super::{Room, yards};
use crate::geom::vec2;
use crate::grid::{Patch, spot};
use crate::random::Stream;

pub fn sketch(room: Room, random: &mut Stream) -> Sketch {
    let Room { crossing, start, end, .. } = room;
    let wall = crossing.y - random.int(1, 2);
    // The jetty stands toward the east, where it hides nothing, and the beach takes one end or the other.
    // A short waterfront has no room for a beach beyond the jetty.
    let (jetty, beach, quay) = match room.plan == 0 {
        true => (room.last_jetty(random.int(1, 2)), point(start + 1, crossing.y - 2), start + 5..end),
        false => (end - 7, point(end - 2, crossing.y - 3), start..end - 5),
    };
    let works = yards::jetty(spot(jetty, wall), random.range(4.6, 8.5), random);
    Sketch {
        horns: vec![(beach + vec2(0.0, 2.0), random.range(3.4, 5.2))],
        quays: vec![Patch::of(quay, wall..crossing.y)],
        ..Sketch::new(crossing, works, (beach, 5.6)).straight()
    }
}
