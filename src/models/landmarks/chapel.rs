//! A whitewashed chapel: a blue dome on a cube, vaults to each side, and a wall of bells.

use crate::geom::{Rgb, Vec2, Vec3, circle, spread, vec2, vec3};
use crate::models::buildings::cubic::{SCREED, dome, vault};
use crate::models::buildings::facade::BRIGHT_GLASS;
use crate::models::kit::{Frame, Kit, about, centred};
use crate::random::Seed;
use crate::scene::Material;
use crate::themes::palette::{GOLD, LAMPLIGHT, WHITE};

const CUBE: f64 = 1.6;
const CORNICE: f64 = 1.5;
const DRUM: f64 = 0.55;
const RADIUS: f64 = 0.68;
const BELFRY: f64 = 0.86;

pub fn build(kit: &mut Kit, size: Vec2, _: Seed) {
    let (wall, blue) = (kit.palette.landmark_wall, kit.palette.landmark_roof);
    // The bells stand at the end that is further from the sea, where they hide nothing.
    let hand = kit.local(Vec2::ONE).x.signum();
    kit.within(Frame::HERE.handed(hand), |kit| {
        let middle = size.x / 2.0 - BELFRY - CUBE / 2.0;
        kit.within(Frame::at(middle, 0.0, 0.0), |kit| naos(kit, wall, blue));
        let wing = middle - CUBE / 2.0 + size.x / 2.0;
        kit.within(Frame::at((wing - size.x) / 2.0, 0.0, 0.0).facing(Vec2::X), |kit| {
            let walls = kit.block(centred(1.1), centred(wing), [0.0, 0.8], wall);
            kit.opening(&kit.panel(walls.side(2)), vec2(0.55, 0.25), vec2(0.2, 0.4), blue, BRIGHT_GLASS);
            kit.within(Frame::at(0.0, 0.0, 0.8), |kit| vault(kit, vec2(1.1, wing), [wall, blue], false));
        });
        kit.within(Frame::at((size.x - BELFRY) / 2.0, -0.3, 0.0), |kit| belfry(kit, wall, blue));
    });
    circle(4, 45.0).for_each(|spoke| _ = kit.light((spoke * 1.9).extend(1.2), LAMPLIGHT, 1.9, 0.0));
}

fn naos(kit: &mut Kit, wall: Rgb, blue: Rgb) {
    let cube = kit.block(centred(CUBE), centred(CUBE), [0.0, CORNICE], wall);
    let cornice = kit.block(centred(CUBE + 0.08), centred(CUBE + 0.08), [CORNICE, CORNICE + 0.06], blue);
    kit.repaint(cornice.top(), kit.palette.snowed(SCREED));
    let drum = kit.drum(8, [RADIUS + 0.04, CORNICE + 0.06], [RADIUS + 0.04, CORNICE + DRUM], Material::floodlit(wall));
    for side in 0..if kit.mid() { 4 } else { 0 } {
        let panel = kit.panel(cube.side(side));
        if side % 2 == 0 {
            kit.opening(&panel, vec2(CUBE / 2.0, 0.0), vec2(0.38, 0.7), kit.palette.stone.tone(0.3), blue);
        }
        spread(0.1, CUBE - 0.1, 3)
            .for_each(|u| kit.opening(&panel, vec2(u, 0.92), vec2(0.15, 0.34), blue, BRIGHT_GLASS));
    }
    for side in drum.sides().filter(|_| kit.mid()).collect::<Vec<_>>() {
        let panel = kit.panel(side);
        kit.opening(&panel, vec2(panel.width / 2.0, 0.1), vec2(0.11, 0.28), blue, BRIGHT_GLASS);
    }
    kit.within(Frame::at(0.0, 0.0, CORNICE + DRUM), |kit| dome(kit, RADIUS, 0.06, wall));
    cross(kit, CORNICE + DRUM + RADIUS + 0.08);
}

/// Open stages, each narrower than the last.
fn belfry(kit: &mut Kit, wall: Rgb, blue: Rgb) {
    const STAGES: [(f64, f64); 2] = [(0.74, 0.56), (0.54, 0.46)];
    let mut z = 1.7;
    let shaft = kit.block(centred(BELFRY), centred(BELFRY), [0.0, z], wall.mix(GOLD, 0.16));
    kit.repaint(shaft.top(), SCREED);
    for side in shaft.sides().filter(|_| kit.mid()).collect::<Vec<_>>() {
        kit.clock(&kit.panel(side), vec2(BELFRY / 2.0, 1.32), 0.22);
    }
    for (width, height) in STAGES {
        for corner in circle(4, 45.0).map(|spoke| spoke.signum() * (width / 2.0 - 0.065)) {
            kit.block(about(corner.x, 0.065), about(corner.y, 0.065), [z, z + height - 0.12], wall);
        }
        let lintel = kit.block(centred(width + 0.06), centred(width + 0.06), [z + height - 0.12, z + height], wall);
        kit.repaint(lintel.top(), blue);
        kit.drum(
            6,
            [0.12, z + height - 0.34],
            [0.05, z + height - 0.12],
            Material::lantern(GOLD.mix(blue, 0.15), LAMPLIGHT),
        );
        z += height;
    }
    kit.within(Frame::at(0.0, 0.0, z), |kit| dome(kit, 0.24, 0.04, wall));
    cross(kit, z + 0.3);
}

fn cross(kit: &mut Kit, foot: f64) {
    kit.post(0.0, 0.0, [foot, foot + 0.34], 0.02, WHITE);
    let arm = vec3(0.1, 0.0, 0.0);
    kit.rod(Vec3::Z * (foot + 0.23) - arm, Vec3::Z * (foot + 0.23) + arm, 0.02, WHITE);
}
