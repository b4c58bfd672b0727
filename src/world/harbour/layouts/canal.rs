//! The harbour runs on into the town, under a road, between rows of houses.

use super::sketch::{Seat, Sketch, point};
use super::{Room, yards};
use crate::geom::vec2;
use crate::grid::{BOARD, Patch, QUAY_LEVEL, Side, Spot, spot};
use crate::random::Stream;

pub fn sketch(Room { crossing, start, .. }: Room, random: &mut Stream) -> Sketch {
    let Spot { x, y } = crossing;
    let (west, east, head) = (x - 5, x - 1, BOARD - random.int(3, if y < 9 { 4 } else { 3 }));
    // Beyond the bridge it may widen into a pool.
    let pool = Patch::of(west - random.pick(&[0, 0, 1, 2])..east, y + 2..head);
    let beach = point(start + 1, y - 1);
    let works =
        ((Patch::of(x - 2..x, 1..(y - 1).min(7)), Side::West), yards::westward(x - 2, random.range(1.7, 4.0), random));
    let sketch = Sketch {
        horns: vec![(beach + vec2(0.0, 1.0), random.range(2.6, 4.2))],
        canals: vec![Patch::of(west..east, y - 1..head), pool],
        bridges: vec![(Patch::of(west..east, y..y + 1), QUAY_LEVEL)],
        quays: vec![Patch::of(x - 1..x, 1..y)],
        outlooks: vec![Side::West],
        seats: vec![Seat::None, Seat::SouthArm],
        ..Sketch::new(crossing, works, (beach, 4.0))
    };
    if random.chance(0.5) { sketch.lit_from(spot(start + 2, y - 2), random) } else { sketch }
}

/// From one long waterfront, between the beach and the works.
pub fn off_a_waterfront(room: Room, random: &mut Stream) -> Sketch {
    let Room { crossing, start, end, plan } = room;
    let y = crossing.y;
    let (west, works, beach, quay) = match plan {
        0 => {
            let works = yards::jetty(spot(room.last_jetty(0), y - 1), random.range(4.6, 6.5), random);
            (start + random.int(4, 5), works, point(start, y - 2), start + 3..end)
        }
        _ => (end - random.int(8, 9), yards::west(crossing, start, random), point(end - 1, y - 3), start..end - 3),
    };
    let (canal, head) = (west..west + 3, y + random.int(4, 5));
    let sketch = Sketch {
        horns: vec![(beach + vec2(0.0, 1.5), random.range(3.0, 4.4))],
        canals: vec![Patch::of(canal.clone(), y - 1..head)],
        bridges: vec![(Patch::of(canal, y..y + 1), QUAY_LEVEL)],
        quays: vec![Patch::of(quay, y - 1..y)],
        seats: vec![Seat::None],
        ..Sketch::new(crossing, works, (beach, 4.2)).straight()
    };
    if plan == 1 && random.chance(0.45) { sketch.lit_from(spot(end - 2, y - random.int(4, 5)), random) } else { sketch }
}
