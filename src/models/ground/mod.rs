//! Cells into ground: floors, roads, walls, cliffs, stairs and the seabed.

mod arcades;
mod archways;
mod cliffs;
mod corners;
mod fields;
mod floors;
mod lattice;
mod roads;
mod seabed;
mod slab;
mod stairs;
mod turf;
mod underground;
mod walls;
mod weather;

pub use slab::{Profile, section};

use super::kit::Kit;
use crate::grid::{Patch, Side, Site};
use crate::random::Seed;
use crate::scene::Role;
use floors::Floors;
use lattice::Lattice;

/// Models a board's ground, and returns its profile along each side where the slab is cut.
pub fn build(kit: &mut Kit, site: &Site, seed: Seed) -> Vec<Profile> {
    kit.chunk.seabed = Some(seabed::sound(site, &kit.palette, seed));
    kit.floor(&Patch::BOARD.bounds().corners(), 0.0, kit.palette.waters[4], Role::Sea);

    weather::sea(kit, seed);

    let lattice = Lattice::new(site, seed);
    let floors = Floors::lay(kit, &lattice);
    roads::mark(kit, &floors, site);
    weather::puddles(kit, &floors, &lattice);
    turf::texture(kit, &floors, &lattice);
    fields::build(kit, &floors, &lattice);
    walls::build(kit, &lattice);
    if kit.mid() {
        corners::build(kit, site, seed);
    }
    cliffs::build(kit, &lattice);
    stairs::build(kit, site);
    archways::build(kit, site);
    Side::ALL.into_iter().filter(|&side| site.is_cut(side)).map(|side| Profile::new(kit, &lattice, side)).collect()
}
