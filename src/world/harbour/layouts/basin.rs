//! Two quays that meet at a corner.

use super::sketch::{Sketch, point};
use super::{Room, yards};
use crate::geom::vec2;
use crate::grid::{BOARD, Patch, Spot, spot};
use crate::random::Stream;

pub fn sketch(Room { crossing, plan, .. }: Room, random: &mut Stream) -> Sketch {
    let Spot { x, y } = crossing;
    let (west_depth, south_depth) = random.pick(&[(1, 1), (1, 2), (2, 1)]);
    let yard_is_west = plan < 2;
    let works = if yard_is_west { yards::west(crossing, 0, random) } else { yards::south(crossing, random) };
    let (west_start, south_start) = if yard_is_west { (0, random.int(4, 5)) } else { (random.int(3, 4), 1) };
    let (beach, headland) = match yard_is_west {
        true => (point(x, 2), Patch::of(x + 3..BOARD, 0..6)),
        false => (point(1, y - 2), Patch::of(0..3, y + 1..BOARD)),
    };
    let sketch = Sketch {
        front: if yard_is_west { random.range(3.2, 4.2) } else { random.range(1.6, 3.0) },
        horns: vec![(beach + if yard_is_west { vec2(0.5, 1.5) } else { vec2(-0.5, 1.5) }, 3.0)],
        quays: vec![Patch::of(west_start..x, y - west_depth..y), Patch::of(x - south_depth..x, south_start..y)],
        upland: random.chance(0.7).then_some(headland),
        ..Sketch::new(crossing, works, (beach, random.range(3.6, 5.0)))
    };
    if plan == 1 { sketch.lit_from(spot(BOARD - 2, 3), random) } else { sketch }
}
