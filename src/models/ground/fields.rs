//! Rows of crops, and the hedges, walls and fences between fields.

use super::floors::{Floors, Surface};
use super::lattice::Lattice;
use crate::geom::{Polygon, Rgb, Vec2, Vec3, circle, spread, vec2};
use crate::grid::{Cover, Crop, Patch, Side, Spot};
use crate::models::kit::{Kit, Ring};
use crate::models::marks::line;
use crate::scene::Coat;
use crate::themes::palette::{Boundary, TIMBER};

pub fn build(kit: &mut Kit, floors: &Floors, lattice: &Lattice) {
    for crop in
        [Crop::Grain, Crop::Greens, Crop::Flowers, Crop::Ploughed].into_iter().filter(|_| kit.mid()).collect::<Vec<_>>()
    {
        rows(kit, floors, lattice, crop);
    }
    for side in Side::ALL {
        let along = side.next().step();
        let bounded = |at: Spot| Patch::BOARD.contains(at) && is_bounded(lattice, at, side);
        let runs_on = |at: Spot| {
            bounded(at) && bounded(at - along) && lattice.site.cell(at).level == lattice.site.cell(at - along).level
        };
        for first in Patch::BOARD.spots().filter(|&at| bounded(at) && !runs_on(at)) {
            let last = (1..).map(|count| first + along * count).take_while(|&at| runs_on(at)).last().unwrap_or(first);
            let height = lattice.site.cell(first).height();
            let ends = [first + side.corners()[0], last + side.corners()[1]];
            boundary(
                kit,
                ends.map(|corner| (lattice.corner(corner).at(height) - side.vector() * 0.09).extend(height)),
                lattice,
                first,
            );
        }
    }
}

fn rows(kit: &mut Kit, floors: &Floors, lattice: &Lattice, crop: Crop) {
    if !Patch::BOARD.spots().any(|at| lattice.site.cell(at).cover == Cover::Field(crop)) {
        return;
    }
    let ground = Surface::Field(crop).colour(&kit.palette);
    let (heading, per_cell, width, colour) = match crop {
        Crop::Greens => (Side::North, 3, 0.2, kit.palette.leaf.tone(0.08)),
        Crop::Flowers => (Side::East, 2, 0.33, kit.palette.blooms),
        Crop::Ploughed => (Side::North, 4, 0.09, ground.tone(-0.13)),
        Crop::Grain | Crop::Pasture => (Side::East, 3, 0.1, ground.mix(Rgb(0xd49c44), 0.4)),
    };
    if crop == Crop::Flowers && kit.near() {
        return clumps(kit, floors, lattice);
    }
    let (side, along, across) = (Patch::BOARD.bounds().size().x, heading.vector(), heading.vector().perp().abs());
    for offset in spread(0.0, side, side as usize * per_cell) {
        floors.stain(
            kit,
            Surface::Field(crop),
            Coat::Grain,
            colour,
            &line(across * offset, across * offset + along * side, width),
        );
    }
}

/// Rows of flowers, each plant a dark round with a paler heart.
fn clumps(kit: &mut Kit, floors: &Floors, lattice: &Lattice) {
    let blooms = kit.palette.blooms;
    for at in Patch::BOARD.spots().filter(|&at| lattice.site.cell(at).cover == Cover::Field(Crop::Flowers)) {
        let mut random = lattice.seed_at(at).stream("clumps");
        for place in spread(0.0, 1.0, 4).flat_map(|x| spread(0.0, 1.0, 2).map(move |y| vec2(x, y))) {
            let (centre, radius) = (at.as_dvec2() + place + Vec2::Y * random.jitter(0.03), random.range(0.15, 0.19));
            for (coat, tone, share) in [(Coat::Grain, -0.16, 1.0), (Coat::Joint, 0.0, 0.72), (Coat::Accent, 0.3, 0.3)] {
                let round = circle(8, 0.0).map(|spoke| centre + spoke * radius * share);
                floors.stain(kit, Surface::Field(Crop::Flowers), coat, blooms.tone(tone), &Polygon::from_iter(round));
            }
        }
    }
}

/// Whether a field ends at this side of a cell, on the level. Between two fields, only one of them has the hedge.
fn is_bounded(lattice: &Lattice, at: Spot, side: Side) -> bool {
    let (cell, next) = (lattice.site.cell(at), lattice.site.cell(at + side.step()));
    matches!(cell.cover, Cover::Field(_))
        && cell.cover != next.cover
        && cell.level == next.level
        && lattice.site.shows(at + side.step())
        && (Side::SEAWARD.contains(&side) || !matches!(next.cover, Cover::Field(_)))
}

fn boundary(kit: &mut Kit, [from, to]: [Vec3; 2], lattice: &Lattice, at: Spot) {
    let is_pasture = lattice.site.cell(at).cover == Cover::Field(Crop::Pasture);
    let (colour, height) = match if is_pasture { kit.palette.boundary } else { Boundary::Hedge } {
        Boundary::Fence if kit.mid() => return kit.fence(from, to, 0.17, 0.33, TIMBER.tone(0.45)),
        Boundary::Fence => return,
        Boundary::Wall => (kit.palette.stone, 0.13),
        Boundary::Hedge => (kit.palette.leaf.tone(-0.16), 0.17),
    };
    let across = (to - from).normalize().cross(Vec3::Z);
    let section = |end: Vec3| -> Ring {
        [(-0.085, 0.0), (0.085, 0.0), (0.055, height), (-0.055, height)]
            .iter()
            .map(|&(out, up)| end + across * out + Vec3::Z * up)
            .collect()
    };
    kit.loft(&section(from), &section(to), colour);
    if kit.mid() && colour != kit.palette.stone {
        let mut random = lattice.seed_at(at).stream("hedge");
        for along in spread(0.0, 1.0, (from.distance(to) * 1.2) as usize) {
            let size = random.range(0.12, 0.2);
            kit.foliage(
                from.lerp(to, (along + random.jitter(0.3) / from.distance(to)).clamp(0.0, 1.0))
                    + Vec3::Z * (0.05 + size * 0.6),
                size,
                kit.palette.leaf.tone(-0.08),
            );
        }
    }
}
