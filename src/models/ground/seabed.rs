//! How far out to sea each cell lies.

use crate::grid::{Cell, Patch, Site, Spot, Terrain};
use crate::random::Seed;
use crate::scene::Seabed;
use crate::themes::palette::Palette;

/// Water is already this deep at the foot of a quay, and of a cliff.
const AT_A_QUAY: f64 = 1.25;
const AT_A_CLIFF: f64 = 0.7;
const DRY_SAND: f64 = -1.2;
const SEARCH: i32 = Seabed::OPEN_SEA as i32;

pub fn sound(site: &Site, palette: &Palette, seed: Seed) -> Seabed {
    let area = Patch::BOARD.grown(Seabed::APRON as i32);
    let is_shore = |at: Spot| {
        !site.cell(at).is_water() && crate::grid::Side::ALL.iter().any(|side| site.cell(at + side.step()).is_water())
    };
    let shore: Vec<(Spot, f64)> =
        area.grown(SEARCH).spots().filter(|&at| is_shore(at)).map(|at| (at, at_the_foot(site.cell(at)))).collect();
    let wobble = seed.noise("seabed");

    let sounding = |at: Spot| {
        let cell = site.cell(at);
        let touches = |test: fn(&Cell) -> bool| Patch::single(at).grown(1).spots().any(|next| test(site.cell(next)));
        if cell.is_water() {
            let from = |&(shore, depth): &(Spot, f64)| f64::from(at.distance_squared(shore)).sqrt() - 0.5 + depth;
            let shore_distance = shore.iter().map(from).fold(Seabed::OPEN_SEA - 0.6, f64::min);
            let global = (site.board.origin() + at).as_dvec2();
            let ripple = (wobble.smooth(global.x + 0.5, global.y * 0.8) - 0.5) * shore_distance.min(2.0) * 0.8;
            shore_distance * (0.72 + 0.56 * wobble.at(global.x / 5.0, global.y / 5.0)) + ripple
        } else if cell.terrain == Terrain::Beach {
            if is_shore(at) { -0.55 } else { DRY_SAND }
        } else if touches(|next| next.terrain == Terrain::Beach) {
            if is_shore(at) { 0.0 } else { DRY_SAND }
        } else {
            at_the_foot(cell) - 0.15
        }
    };
    Seabed {
        side: Patch::BOARD.size().x as usize,
        soundings: area.spots().map(sounding).collect(),
        sand: palette.sand,
        waters: palette.waters,
    }
}

fn at_the_foot(cell: &Cell) -> f64 {
    match cell.terrain {
        Terrain::Beach => 0.0,
        Terrain::Quay => AT_A_QUAY,
        _ => AT_A_CLIFF,
    }
}
