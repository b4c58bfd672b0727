//! A round bay with a long beach, between two horns.

use super::sketch::{Sketch, point};
use super::{Room, yards};
use crate::grid::{BOARD, Patch, Spot, spot};
use crate::random::Stream;

pub fn sketch(Room { crossing, plan, .. }: Room, random: &mut Stream) -> Sketch {
    let Spot { x, y } = crossing;
    let yard_is_west = plan != 1;
    let works = if yard_is_west { yards::west(crossing, 0, random) } else { yards::south(crossing, random) };
    let (horn, beach, headland) = match yard_is_west {
        true => (point(x + 1, 2), point(x - 1, y - 5), Some(Patch::of(x + 1..BOARD, 0..5))),
        // A cliff on this horn would hide the street.
        false => (point(0, y - 3), point(x - 6, y - 2), None),
    };
    let (yard, berth) = works.0;
    let sketch = Sketch {
        bay: point(x - 1, y - 1) - 0.4,
        rounding: random.range(2.6, 4.0),
        front: random.range(1.6, 3.0),
        horns: vec![(horn + 0.5, random.range(2.2, 2.7))],
        // A length of quay past the yard leaves the ship room to lie.
        quays: vec![Patch::new(yard.min, yard.end + berth.next().step().abs())],
        upland: headland,
        ..Sketch::new(crossing, works, (beach, random.range(3.2, 3.8)))
    };
    if plan == 2 { sketch.lit_from(spot(x + 1, 2), random) } else { sketch }
}
