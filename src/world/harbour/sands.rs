//! A resort: a promenade over a wide beach, with a pleasure pier and a big wheel.

use super::Room;
use super::sketch::{Sketch, point};
use super::yards;
use crate::grid::{Patch, Side, spot};
use crate::random::Stream;

pub fn sketch(Room { crossing, start, end }: Room, random: &mut Stream) -> Sketch {
    let (y, wall) = (crossing.y, crossing.y - 1);

    let works = yards::jetty(spot(end - 2, wall), random.range(6.0, 7.0).min(f64::from(end - start) - 10.0), random);
    Sketch {
        horns: vec![(point(start + 1, y), random.range(5.2, 6.0)), (point(end - 11, y + 1), random.range(5.2, 6.0))],
        quays: vec![Patch::of(start..end, wall..y)],
        beach_depth: 6,
        fair: Some((spot(start + 4, wall), Side::South)),
        ..Sketch::new(crossing, works, (point(start + 4, y - 3), 14.0)).straight()
    }
}
