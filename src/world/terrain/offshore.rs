//! The open sea, and its islets.

use crate::geom::vec2;
use crate::grid::{BOARD, Cell, QUAY_LEVEL, Spot, Terrain};
use crate::random::Seed;

const BOARDS_WITH_AN_ISLET: f64 = 0.62;
/// The least and the greatest radius, in cells.
const RADII: (f64, f64) = (1.6, 4.6);
/// How far noise may push the shore out, in cells.
const RAGGEDNESS: f64 = 1.6;

/// The cell at a global position south of the shore.
pub fn cell(seed: Seed, at: Spot) -> Cell {
    let board = at.div_euclid(Spot::splat(BOARD));
    let mut random = seed.at(board.x, board.y).stream("islet");
    if board.y >= 0 || !random.chance(BOARDS_WITH_AN_ISLET) {
        return Cell::SEA;
    }
    let radius = random.range(RADII.0, RADII.1);
    let leeway = f64::from(BOARD) / 2.0 - radius - RAGGEDNESS - 1.0;
    let offset = (at - board * BOARD).as_dvec2() + 0.5
        - f64::from(BOARD) / 2.0
        - vec2(random.jitter(leeway), random.jitter(leeway));
    if offset.length() > radius + RAGGEDNESS {
        return Cell::SEA;
    }
    let point = at.as_dvec2() / 3.2;
    let inland = radius - offset.length() + (seed.noise("islets").smooth(point.x, point.y) - 0.5) * 2.0 * RAGGEDNESS;
    // The sand gathers on one side, and the ground rises toward the other.
    let toward_sand = offset.dot(crate::geom::direction(random.range(150.0, 300.0))) / radius;
    match inland {
        ..0.0 => Cell::SEA,
        _ if radius > 2.4 && inland < toward_sand * 3.0 => Cell::bare(Terrain::Beach, 0),
        _ if radius < 2.0 => Cell::bare(Terrain::Rock, QUAY_LEVEL),
        _ => Cell::bare(Terrain::Grass, QUAY_LEVEL + if inland - toward_sand * 2.0 > 2.0 { 8 } else { 0 }),
    }
}
