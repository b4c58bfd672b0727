//! An inlet between cliffs, which the coast road crosses on a viaduct. One row of houses stands down on the quay.

use super::Room;
use super::sketch::{Sketch, point};
use super::yards;
use crate::grid::{Patch, Side, Spot};
use crate::random::Stream;
use crate::world::terraces::UPLAND;

pub fn sketch(Room { crossing, start, .. }: Room, random: &mut Stream) -> Sketch {
    let Spot { x, y } = crossing;
    let (west, east) = (x - random.int(7, 9), x - 3);
    let beach = point(start + 2, y - 5);
    let works =
        ((Patch::of(east - 1..east + 1, 1..6), Side::West), yards::westward(east - 1, random.range(3.2, 4.8), random));
    Sketch {
        bay: point(east, y - 1),
        horns: vec![(point(start + 1, y - 2), random.range(2.8, 3.6))],
        docks: vec![Patch::of(west..east, y - 2..y + 3), Patch::of(west + 1..east - 1, y..y + random.int(4, 5))],
        bridges: vec![(Patch::of(west..east, y..y + 1), UPLAND)],
        firm: vec![Patch::of(east + 1..x + 1, 2..y)],
        quays: vec![Patch::of(east..east + 1, 3..y)],
        upland: Some(Patch::BOARD),
        lowland: Some(Patch::of(east..x, 0..y)),

        ..Sketch::new(crossing, works, (beach, 2.6))
    }
}
