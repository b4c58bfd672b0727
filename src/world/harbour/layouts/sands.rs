//! A resort: a promenade over a wide beach, with a pleasure pier.

use super::sketch::{Sketch, point};
use super::{Room, yards};
use crate::grid::{Patch, Side, spot};
use crate::random::Stream;

pub fn sketch(room: Room, random: &mut Stream) -> Sketch {
    let Room { crossing, start, end, .. } = room;
    let (y, wall) = (crossing.y, crossing.y - 1);
    // The sands take one end of the waterfront, and the works the other.
    let (works, sands, pier) = if room.plan == 0 {
        let (pier, jetty) = (start + random.int(4, 3 + (end - start) / 6), room.last_jetty(random.int(0, 1)));
        let length = random.range(6.0, 7.0).min(f64::from(jetty - pier) - 3.8);
        (yards::jetty(spot(jetty, wall), length, random), [start + 1, end - 11], pier)
    } else {
        (yards::west(crossing, start, random), [end - 1, start + 11], end - random.pick(&[3, 5, 5, 6]))
    };
    Sketch {
        horns: vec![(point(sands[0], y), random.range(5.2, 6.4)), (point(sands[1], y + 1), random.range(4.6, 5.6))],
        quays: vec![Patch::of(start..end, wall..y)],
        beach_depth: 6,
        fair: Some((spot(pier, wall), Side::South)),
        ..Sketch::new(crossing, works, (point(sands[0].midpoint(sands[1]), y - 3), 12.0)).straight()
    }
}
