//! A spit of sand reaches along the open sea, and the harbour lies in its lee.

use super::sketch::point;
use super::{Room, Sketch, yards};
use crate::geom::vec2;
use crate::grid::{BOARD, Patch, spot};
use crate::random::Stream;

pub fn sketch(room: Room, random: &mut Stream) -> Sketch {
    let Room { crossing, start, end, plan } = room;
    let y = crossing.y;
    // It leaves the mainland at one end, and hooks toward the other.
    let (root, inward, works, quay) = match plan {
        0 => (end - 1, -1, yards::west(crossing, start, random), start..end - 3),
        _ => (start + 1, 1, yards::jetty(spot(room.last_jetty(0), y - 1), 4.0, random), start + 4..end),
    };
    let tip = spot(root + inward * random.int(4, 5), 3);
    let bend = point(root, 4) + vec2(f64::from(inward), 0.0);
    let horns =
        [(point(root, y - 1), 2.8), (point(root, y - 4), 2.2), (bend, 2.4), (bend.midpoint(tip.as_dvec2()), 2.1)];
    let mut sketch = Sketch {
        horns: horns.to_vec(),
        quays: vec![Patch::of(quay, y - 1..y)],
        lowland: Some(Patch::of(0..end, 0..y)),
        beach_depth: 3,
        ..Sketch::new(crossing, works, (bend + vec2(0.0, 1.0), 4.6)).straight()
    };
    // The light stands on the hook, or at the bend, or else leaves the sand bare and takes the breakwater.
    // Mirrored, a hook toward the jetty ends just before the ship.
    match random.int(i32::from(plan == 1 && end < BOARD), 2) {
        0 => sketch.lit_from(tip, random),
        1 => sketch.lit_from(spot(root + inward, 3), random),
        _ => {
            sketch.horns.push((tip.as_dvec2(), random.range(1.4, 1.9)));
            sketch.beach.1 += 2.0;
            sketch
        }
    }
}
