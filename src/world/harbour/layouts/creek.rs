//! An inlet between cliffs, which a road crosses on a viaduct. One row of houses stands down on the quay.

use super::sketch::{Sketch, point};
use super::{Room, yards};
use crate::geom::vec2;
use crate::grid::{BOARD, Patch, Side, Spot, spot};
use crate::random::Stream;
use crate::world::harbour::levels::UPLAND;

pub fn sketch(Room { crossing, start, end, .. }: Room, random: &mut Stream) -> Sketch {
    let Spot { x, y } = crossing;
    let (west, east) = (x - random.int(7, 9), x - 3);
    let beach = point(start + 2, y - 5);
    let works =
        ((Patch::of(east - 1..east + 1, 1..6), Side::West), yards::westward(east - 1, random.range(3.2, 4.8), random));
    let sketch = Sketch {
        bay: point(east, y - 1),
        horns: vec![(point(start + 1, y - 2), random.range(2.8, 3.6))],
        docks: vec![Patch::of(west..east, y - 2..y + 3), Patch::of(west + 1..east, y..y + random.int(4, 5))],
        bridges: vec![(Patch::of(west..east, y..y + 1), UPLAND)],
        firm: vec![Patch::of(east + 1..x + 1, 2..y)],
        quays: vec![Patch::of(east..east + 1, 3..y)],
        upland: Some(Patch::BOARD),
        lowland: Some(Patch::of(east..x, 0..y)),

        ..Sketch::new(crossing, works, (beach, 2.6))
    };
    // Mirrored, its viaduct carries the inland road, which needs somewhere to go: a light, which stands behind it.
    if end < BOARD { sketch.lit_from(spot(random.int(2, 3).min(west - 1), y + 2), random) } else { sketch }
}

/// In one long cliff, with the quay at its foot.
pub fn off_a_waterfront(room: Room, random: &mut Stream) -> Sketch {
    let Room { crossing, start, end, plan } = room;
    let y = crossing.y;
    let (width, shift) = (random.int(3, 4), random.int(0, 1));
    let (west, quay, works, beach) = match plan {
        0 => (
            start + 7 - width + shift,
            start + 8 + shift..end,
            yards::jetty(spot(room.last_jetty(0), y - 4), random.range(5.0, 7.0), random),
            start,
        ),
        _ => (end - 8 - shift, start..end - 9 - shift, yards::west(crossing - Spot::Y * 3, start, random), end - 1),
    };
    let (gorge, beach) = (west..west + width, point(beach, y - 4));
    let sketch = Sketch {
        horns: vec![(beach + vec2(0.0, 2.5), 3.2)],
        docks: vec![Patch::of(gorge.clone(), y - 2..y + 3), Patch::of(west + 1..west + width, y..y + random.int(3, 4))],
        bridges: vec![(Patch::of(gorge, y..y + 1), UPLAND)],
        firm: vec![Patch::of(quay.clone(), y - 3..y)],
        quays: vec![Patch::of(quay.clone(), y - 4..y - 3)],
        upland: Some(Patch::BOARD),
        lowland: Some(Patch::of(quay, 0..y)),
        ..Sketch::new(crossing, works, (beach, 2.6)).straight()
    };
    if plan == 1 && random.chance(0.5) { sketch.lit_from(spot(end - 2, y - 3), random) } else { sketch }
}
