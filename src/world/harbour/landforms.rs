//! The heights of a fjord's walls and of a caldera's cliff.

use super::layouts::Sketch;
use super::levels::HIGHEST;
use crate::grid::{Cell, Cells, Patch, QUAY_LEVEL, Spot, Terrain};
use crate::random::Seed;
use crate::themes::Landform;

/// A fjord's wall steps back through these levels.
const WALL: [i32; 3] = [HIGHEST + 4, HIGHEST + 15, HIGHEST + 25];
/// Each leg of a zigzag stair has a landing at each end, and climbs a third of the cliff.
pub const LEG: i32 = 4;
pub const LEG_RISE: i32 = (HIGHEST - QUAY_LEVEL) / 3;

/// What it raises as rock is kept from the terraces and the landmark.
pub fn shape(cells: &mut Cells<Cell>, seed: Seed, sketch: &Sketch, crossing: Spot) {
    match (sketch.landform, sketch.zigzag) {
        (Some(Landform::Fjord), _) => walls(cells, seed, crossing),
        (_, Some(foot)) => cliff(cells, seed, foot, crossing),
        _ => {}
    }
}

/// They stand well to each side as it is seen from the sea, where they hide nothing but each other.
fn walls(cells: &mut Cells<Cell>, seed: Seed, crossing: Spot) {
    let crags = seed.noise("crags");
    for at in Patch::BOARD.spots().filter(|at| at.y != crossing.y) {
        let point = at.as_dvec2();
        let notch = if at.x > at.y { 5.6 + 0.5 * point.y } else { 5.6 + 0.26 * point.y };
        let depth = (point.x - point.y).abs() - notch + (crags.at(point.x / 2.5, point.y / 2.5) - 0.5) * 2.4;
        let is_the_end_of_the_quay = at.y < 5 && at.x >= crossing.x - 1;
        if cells[at].terrain == Terrain::Grass && (depth > 0.0 || is_the_end_of_the_quay) {
            cells[at] = Cell::bare(Terrain::Rock, WALL[((depth / 1.9) as usize).min(WALL.len() - 1)]);
        }
    }
}

/// The ledges that houses hang on, each with its level: east of the stair's first landing, and west of its second.
pub fn ledges(foot: Spot, crossing: Spot) -> [(Patch, i32); 2] {
    let rows = foot.y + 1..crossing.y;
    [
        (Patch::of(foot.x + LEG..crossing.x - 1, rows.clone()), QUAY_LEVEL + LEG_RISE),
        (Patch::of(0..foot.x, rows), QUAY_LEVEL + 2 * LEG_RISE),
    ]
}

fn cliff(cells: &mut Cells<Cell>, seed: Seed, foot: Spot, crossing: Spot) {
    let (shore, crags) = (cells.clone(), seed.noise("crags"));
    for at in Patch::BOARD.spots().filter(|&at| shore[at].terrain == Terrain::Grass) {
        let ledge_at = |at: Spot| ledges(foot, crossing).into_iter().find(|(ledge, _)| ledge.contains(at));
        let is_the_brink =
            Patch::single(at).grown(1).on_board().spots().any(|near| shore[near].terrain != Terrain::Grass);
        let ruggedness = (crags.at(f64::from(at.x) / 1.7, f64::from(at.y) / 1.7) * 3.0) as i32;
        cells[at] = match (ledge_at(at), ledge_at(at.with_y(at.y.max(foot.y) + 1))) {
            (Some((_, level)), _) => Cell::bare(Terrain::Grass, level),
            (_, Some((_, level))) => Cell::bare(Terrain::Rock, level - 2 * ruggedness.min(1)),
            _ if is_the_brink => Cell::bare(Terrain::Rock, HIGHEST - 4 * ruggedness),
            _ => Cell::bare(Terrain::Grass, HIGHEST),
        };
    }
}

/// Trees grow on a fjord's walls. The rock that is left bare stops the inland road.
pub fn turf_the_heights(cells: &mut Cells<Cell>, crossing: Spot) {
    for at in Patch::BOARD.spots().filter(|at| at.x != crossing.x) {
        if cells[at].terrain == Terrain::Rock && cells[at].level > HIGHEST {
            cells[at].terrain = Terrain::Grass;
        }
    }
}
