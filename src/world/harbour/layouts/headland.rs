//! The lighthouse stands on a cliff or a point at one end of the waterfront, with a beach below it.

use super::sketch::{Sketch, point};
use super::{Room, yards};
use crate::geom::vec2;
use crate::grid::{Patch, spot};
use crate::random::Stream;

pub fn sketch(room: Room, random: &mut Stream) -> Sketch {
    if room.plan == 0 { at_the_east_end(room, random) } else { at_the_west_end(room, random) }
}

fn at_the_east_end(Room { crossing, start, end, .. }: Room, random: &mut Stream) -> Sketch {
    let (y, light) = (crossing.y, spot(end - random.int(2, 3), random.int(3, 4)));
    let beach = point(end - 5, y - 3);
    Sketch {
        horns: vec![(point(end - 1, y - 3), 3.6), (beach + vec2(0.0, 1.5), 3.0)],
        firm: vec![Patch::of(light.x - 1..light.x + 2, light.y - 1..y)],
        quays: vec![Patch::of(start..end - 7, y - 1..y)],
        upland: Some(Patch::of(end - 5..end, 0..y - 1)),
        ..Sketch::new(crossing, yards::west(crossing, start, random), (beach, 3.6)).straight()
    }
    .lit_from(light, random)
}

fn at_the_west_end(room: Room, random: &mut Stream) -> Sketch {
    let Room { crossing, start, end, .. } = room;
    let (y, light) = (crossing.y, spot(start + 2, (crossing.y - random.int(3, 6)).max(4)));
    let beach = light.as_dvec2() + vec2(0.8, -2.6);
    let works = yards::jetty(spot(room.last_jetty(1), y - 1), random.range(4.5, 6.0), random);
    Sketch {
        horns: vec![(point(start + 1, y - 1), 3.4), (beach + vec2(0.0, 0.7), 2.1)],
        firm: vec![Patch::of(light.x - 1..light.x + 1, light.y - 1..y)],
        quays: vec![Patch::of(start + 5..end, y - 1..y)],
        // A cliff here would hide the street.
        lowland: Some(Patch::of(0..start + 6, 0..y)),
        ..Sketch::new(crossing, works, (beach, 2.4)).straight()
    }
    .lit_from(light, random)
}
