//! The three tiers of works: a workshop, a factory with a stack, and silos.

use crate::geom::{Rgb, Vec2, Vec3, vec2, vec3};
use crate::grid::{Building, Wall};
use crate::models::buildings::facade::{glass, sill};
use crate::models::buildings::roofs::Roof;
use crate::models::buildings::{rooftop, warehouse};
use crate::models::kit::{Frame, Kit, about, centred};
use crate::random::Seed;
use crate::scene::Coat;
use crate::themes::palette::{IRON, WHITE, nth};

pub const BRICK: Rgb = Rgb(0xc0664c);

/// A small warehouse, some with a forge.
pub fn workshop(kit: &mut Kit, building: &Building, size: Vec2, seed: Seed) {
    warehouse::build(kit, building, size, seed);
    let mut random = seed.stream("forge");
    if kit.mid() && random.chance(0.5) {
        let (foot, clear) = (vec3(size.x * 0.3, size.y * 0.22, building.eaves() + 0.08), building.eaves() + 0.42);
        rooftop::chimney(kit, foot, clear, BRICK, random.chance(0.4));
    }
}

/// Under two ridges, with a tall stack at its back corner.
pub fn factory(kit: &mut Kit, building: &Building, size: Vec2, seed: Seed) {
    warehouse::build(kit, building, size, seed);
    let mut random = seed.stream("stack");
    let corner = vec2(random.pick(&[-1.0, 1.0]), 1.0) * (size / 2.0 - 0.13);
    let (height, smokes) = (random.range(1.0, 1.45), random.chance(0.6));
    kit.within(Frame::at(corner.x, corner.y, building.eaves()), |kit| stack(kit, 0.11, height, [BRICK, WHITE], smokes));
}

/// A tapering chimney with a band of its second colour near the top.
pub fn stack(kit: &mut Kit, radius: f64, height: f64, [colour, band]: [Rgb; 2], smokes: bool) {
    let shaft = kit.drum(8, [radius, 0.0], [radius * 0.68, height], colour);
    for side in shaft.sides() {
        let side = kit.panel(side);
        kit.band(&side, Coat::Trim, band, [height * 0.72, height * 0.84]);
    }
    let lip = kit.drum(8, [radius * 0.85, height], [radius * 0.85, height + 0.05], band);
    kit.repaint(lip.top(), IRON);
    if smokes && kit.mid() {
        rooftop::smoke(kit, Vec3::Z * (height + 0.14), radius * 11.0);
    }
}

/// Three bins round a tall headhouse, which stands at the front corner.
pub fn silos(kit: &mut Kit, building: &Building, size: Vec2, seed: Seed) {
    let (palette, half, eaves) = (kit.palette, size / 2.0, building.eaves());
    let (wall, roof) = (nth(palette.warehouse_walls, building.hue), nth(palette.scheme.roofs, building.roof_hue));
    let (radius, rim) = (half.x / 2.0, eaves - 0.55);
    for corner in [vec2(1.0, -1.0), vec2(1.0, 1.0), vec2(-1.0, 1.0)].map(|corner| corner * half / 2.0) {
        kit.within(Frame::at(corner.x, corner.y, 0.0), |kit| {
            for side in kit.drum(10, [radius, 0.0], [radius, rim], palette.landmark_wall).sides() {
                let side = kit.panel(side);
                kit.band(&side, Coat::Wash, wall, [rim - 0.3, rim - 0.14]);
                kit.band(&side, Coat::Wash, palette.stone, [0.0, 0.16]);
            }
            kit.drum(10, [radius, rim], [0.03, rim + 0.22], roof);
        });
    }
    kit.within(Frame::at(-half.x / 2.0, -half.y / 2.0, 0.0), |kit| {
        let headhouse = kit.block(centred(half.x), centred(half.y), [0.0, eaves], wall);
        Roof { size: half, eaves, rise: 0.2 + palette.pitch * 0.4, colour: roof, edge: WHITE, seed }.hipped(kit, 0.05);
        if !kit.mid() {
            return;
        }
        let (walls, mut lights) =
            (Wall::ALL.map(|side| kit.panel(headhouse.side(side as usize))), seed.stream("lights"));
        for window in building.wall_windows() {
            let side = &walls[window.wall as usize];
            kit.opening(
                side,
                sill(building, window.wall, side, 0, window.storey),
                vec2(0.13, 0.22),
                WHITE,
                glass(&mut lights),
            );
        }
        kit.rect(&walls[0], Coat::Inset, palette.joinery[0], about(half.x / 2.0, 0.13), [0.0, 0.42]);
    });
}
