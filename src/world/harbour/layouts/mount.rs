//! A second landmark or the lighthouse stands on an island off the waterfront, at the end of a bridge.

use super::sketch::{LightSite, Seat, Sketch, point};
use super::{Room, yards};
use crate::geom::vec2;
use crate::grid::{Patch, QUAY_LEVEL, spot};
use crate::random::Stream;

pub fn sketch(room: Room, random: &mut Stream) -> Sketch {
    if room.plan < 2 { to_the_east(room, random) } else { to_the_west(room, random) }
}

fn to_the_west(room: Room, random: &mut Stream) -> Sketch {
    let (Room { crossing, start, end, .. }, wall) = (room, room.crossing.y - 1);
    let (landing, north) = (start + random.int(1, 2), 6);
    let (light, beach) = (spot(landing + 4, north - 2), point(landing + 1, north - 4));
    let works = yards::jetty(spot(room.last_jetty(0), wall), 4.2, random);
    Sketch {
        horns: vec![(light.as_dvec2(), random.range(1.8, 2.2)), (beach + vec2(0.5, 0.8), random.range(2.2, 2.5))],
        firm: vec![Patch::of(landing + 1..light.x + 1, north - 3..north)],
        docks: vec![Patch::of(start..end - 2, north + 1..wall)],
        bridges: vec![(Patch::of(landing..landing + 1, north..wall), QUAY_LEVEL)],
        quays: vec![Patch::of(start..end, wall..crossing.y), Patch::of(landing..landing + 1, north - 3..north)],
        light: random.pick(&[LightSite::Headland(Patch::new(light - 1, light + 1)), LightSite::Breakwater]),
        seats: vec![Seat::None, Seat::WestArm],
        ..Sketch::new(crossing, works, (beach, 2.6)).straight()
    }
}

fn to_the_east(Room { crossing, start, end, plan }: Room, random: &mut Stream) -> Sketch {
    let wall = crossing.y - 1;
    // The bridge lands on a quay along the island's west side, and stairs climb from there to the crag.
    let landing = random.int(end - 11, end - 8).max(start + 7);
    let east = landing + 7;
    let (south, north) = (wall - 8, wall - 3);
    let beach = point(landing + 1, south - 1);
    let island = Patch::of(east - 4..east, south..north);
    let sketch = Sketch {
        horns: vec![
            (point(east - 2, south + 2), random.range(3.0, 3.6)),
            (beach + vec2(0.5, 1.0), random.range(2.0, 2.5)),
        ],
        firm: vec![Patch::of(landing + 1..east, south + 1..north)],
        docks: vec![Patch::of(landing - 1..end, north + 1..wall), Patch::of(east.max(end - 2)..end, 0..wall)],
        bridges: vec![(Patch::of(landing..landing + 1, north..wall), QUAY_LEVEL)],
        quays: vec![Patch::of(start..end, wall..crossing.y), Patch::of(landing..landing + 1, south + 1..north)],

        ..Sketch::new(crossing, yards::west(crossing, start, random), (beach, 3.2)).straight()
    };
    match plan == 0 {
        true => Sketch { seats: vec![Seat::Crag(island)], ..sketch },
        false => {
            let corner = island.min + spot(random.int(1, 2), 0);
            Sketch { light: LightSite::Headland(Patch::new(corner, corner + 2)), ..sketch }
        }
    }
}
