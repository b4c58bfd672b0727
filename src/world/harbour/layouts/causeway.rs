//! One long waterfront, which a causeway to a rock divides between the beach and the shipping.

use super::Room;
use super::sketch::{Breakwater, LightSite, Sketch, point};
use crate::geom::vec2;
use crate::grid::{Patch, Side};
use crate::random::Stream;

pub fn sketch(Room { crossing, start, end, plan }: Room, random: &mut Stream) -> Sketch {
    let y = crossing.y;
    let (root, yard, quay, beach) = if plan == 0 {
        let root = start + random.int(3, (end - start) / 3);
        (root, end - 6, root..end, point(start, y - 3))
    } else {
        let root = end - random.int(5, 7);
        (root, start, start..root + 1, point(end - 1, y - 3))
    };
    let head = point(root + random.int(0, 1), 3);
    let causeway = Breakwater { root: point(root, y - 1) + vec2(0.5, 0.0), heading: Side::South, head };
    let works = ((Patch::of(yard..yard + 6, y - 2..y), Side::South), causeway);
    Sketch {
        horns: vec![(beach + vec2(0.0, 1.5), random.range(3.4, 4.6))],
        quays: vec![Patch::of(quay, y - 1..y)],
        beach_depth: 3,
        light: LightSite::Islet,
        ..Sketch::new(crossing, works, (beach, 5.5)).straight()
    }
}
