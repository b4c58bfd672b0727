//! Quiet texture on the ground: flagstones, patches in the grass, wild flowers and drifts of snow.

use super::floors::{Floors, Surface};
use super::lattice::Lattice;
use crate::geom::{Rgb, Vec2, vec2};
use crate::grid::{Patch, Side, Spot};
use crate::models::kit::Kit;
use crate::models::marks::{blob, rect};
use crate::random::Stream;
use crate::scene::Coat;
use crate::themes::palette::{BLOOMS, SNOW};

pub fn texture(kit: &mut Kit, floors: &Floors, lattice: &Lattice) {
    if !kit.mid() {
        return;
    }
    // Patches spill over from the cells just outside the board.
    for at in Patch::BOARD.grown(1).spots() {
        let mut random = lattice.seed_at(at).stream("meadow");
        if random.chance(0.3) && kit.palette.snow == 0.0 {
            let centre = at.as_dvec2() + vec2(random.float(), random.float());
            let (coat, colour) = random.pick(&[
                (Coat::Grain, kit.palette.grass.tone(-0.055)),
                (Coat::Joint, kit.palette.grass.mix(Rgb(0xe4ec80), 0.2)),
            ]);
            floors.stain(kit, Surface::Grass, coat, colour, &blob(centre, random.range(0.32, 0.72), &mut random));
        }
    }
    for at in Patch::BOARD.grown(1).spots().filter(|_| kit.palette.snow > 0.0).collect::<Vec<_>>() {
        drifts(kit, floors, lattice, at);
    }
    for at in Patch::BOARD.spots().filter(|_| kit.near()).collect::<Vec<_>>() {
        let mut random = lattice.seed_at(at).stream("texture");
        match Surface::of(lattice.site.cell(at)) {
            Some(Surface::Rock) => {
                for (coat, colour) in [(Coat::Grain, kit.palette.rock.tone(0.04)), (Coat::Joint, kit.palette.grass)] {
                    let centre = at.as_dvec2() + vec2(random.float(), random.float());
                    floors.stain(kit, Surface::Rock, coat, colour, &blob(centre, random.range(0.2, 0.4), &mut random));
                }
            }
            Some(Surface::Paving) => flagstones(kit, floors, at, &mut random),
            Some(Surface::Grass) if random.chance(0.3) && kit.palette.snow == 0.0 => {
                flowers(kit, floors, at, &mut random)
            }
            _ => {}
        }
    }
}

/// Snow spills from a cell that nobody walks on to the paving round it.
fn drifts(kit: &mut Kit, floors: &Floors, lattice: &Lattice, at: Spot) {
    let (cell, mut random) = (lattice.site.cell(at), lattice.seed_at(at).stream("drifts"));
    if cell.is_land() && !cell.is_way() {
        for side in Side::ALL.into_iter().filter(|side| lattice.site.cell(at + side.step()).is_way()) {
            let centre = at.as_dvec2() + 0.5 + side.vector() * 0.32 + side.next().vector() * random.jitter(0.2);
            floors.stain(kit, Surface::Paving, Coat::Accent, SNOW, &blob(centre, random.range(0.4, 0.56), &mut random));
        }
    }
}

fn flagstones(kit: &mut Kit, floors: &Floors, at: Spot, random: &mut Stream) {
    const STONE: Vec2 = vec2(1.0 / 3.0, 0.2);
    for row in [random.int(0, 1), 2, random.int(3, 4)] {
        let corner = at.as_dvec2()
            + vec2(f64::from(random.int(0, 1)) + f64::from(row % 2) / 2.0 + f64::from(row / 3) / 2.0, row.into())
                * STONE;
        let colour =
            random.pick(&[kit.palette.paving.tone(0.3), kit.palette.paving.mix(kit.palette.stone.tone(-0.1), 0.2)]);
        floors.stain(
            kit,
            Surface::Paving,
            Coat::Grain,
            colour,
            &rect([corner.x, corner.x + STONE.x], [corner.y, corner.y + STONE.y]),
        );
    }
}

fn flowers(kit: &mut Kit, floors: &Floors, at: Spot, random: &mut Stream) {
    let (clump, colour) = (at.as_dvec2() + vec2(random.float(), random.float()), random.pick(&BLOOMS));
    for _ in 0..random.int(3, 5) {
        let Vec2 { x, y } = clump + vec2(random.jitter(0.2), random.jitter(0.2));
        floors.stain(kit, Surface::Grass, Coat::Accent, colour, &rect([x, x + 0.045], [y, y + 0.045]));
    }
}
