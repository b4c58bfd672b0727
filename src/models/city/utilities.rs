//! The power plant and the water tower.

use super::works::{BRICK, stack};
use crate::geom::{Vec2, Vec3, spread, vec2};
use crate::grid::Gable;
use crate::models::buildings::facade::BRIGHT_GLASS;
use crate::models::buildings::gables;
use crate::models::buildings::roofs::Roof;
use crate::models::kit::{Frame, Kit, about, centred};
use crate::models::marks::disc;
use crate::random::Seed;
use crate::scene::{Coat, Material};
use crate::themes::palette::{GOLD, LAMPLIGHT, NAVY, RED, SKY_BLUE, WHITE};

/// A lightning bolt about one unit tall, as two triangles.
const BOLT: [[Vec2; 3]; 2] =
    [[vec2(0.2, 0.5), vec2(-0.3, -0.08), vec2(0.05, -0.08)], [vec2(-0.2, -0.5), vec2(0.3, 0.08), vec2(-0.05, 0.08)]];

/// A brick turbine hall with tall windows and a bolt on each gable, before two striped stacks.
pub fn power_plant(kit: &mut Kit, size: Vec2, seed: Seed) {
    const EAVES: f64 = 0.95;
    const STACK_RADIUS: f64 = 0.15;
    let (hall, colour) = (vec2(size.x, size.y - 2.0 * STACK_RADIUS - 0.02), kit.palette.landmark_roof);
    kit.within(Frame::at(0.0, (hall.y - size.y) / 2.0, 0.0), |kit| {
        let body = kit.block(centred(hall.x), centred(hall.y), [0.0, EAVES], BRICK);
        kit.omit(body.top());
        let roof = Roof { size: hall, eaves: EAVES, rise: 0.46, colour, edge: WHITE, seed };
        for gable in gables::roofed(kit, &roof, Gable::Plain, BRICK, [true, true, false, true]) {
            let middle = vec2(hall.x / 2.0, 0.18);
            kit.paint(&gable, Coat::Frame, NAVY, disc(middle, 0.16));
            for half in BOLT {
                kit.paint(&gable, Coat::Accent, Material::lantern(GOLD, LAMPLIGHT), half.map(|at| middle + at * 0.28));
            }
        }
        for side in body.sides().filter(|_| kit.mid()).collect::<Vec<_>>() {
            let side = kit.panel(side);
            kit.band(&side, Coat::Wash, kit.palette.stone, [0.0, 0.12]);
            kit.band(&side, Coat::Wash, WHITE, [EAVES - 0.06, EAVES]);
            for u in spread(0.04, side.width - 0.04, (side.width / 0.27) as usize) {
                kit.opening(&side, vec2(u, 0.2), vec2(0.15, 0.58), WHITE, BRIGHT_GLASS);
            }
        }
    });
    for x in [-size.x / 4.0, size.x / 4.0] {
        let foot = Frame::at(x, size.y / 2.0 - STACK_RADIUS, 0.0);
        kit.within(foot, |kit| stack(kit, STACK_RADIUS, 2.5, [WHITE, RED], true));
    }
}

/// A blue-banded tank on a stone shaft, under a conical roof.
pub fn water_tower(kit: &mut Kit, size: Vec2) {
    const TANK: [f64; 2] = [1.55, 2.1];
    let (palette, radius) = (kit.palette, size.x / 2.0);
    let (stone, neck) = (palette.stone.tone(0.2), TANK[0] - 0.22);
    let shaft = kit.drum(8, [radius * 0.72, 0.0], [radius * 0.56, neck], stone);
    kit.drum(12, [radius * 0.56, neck], [radius, TANK[0]], stone.tone(-0.1));
    let tank = kit.drum(12, [radius, TANK[0]], [radius, TANK[1]], WHITE);
    let rise = 0.2 + palette.pitch * 0.6;
    kit.drum(12, [radius + 0.05, TANK[1]], [0.0, TANK[1] + rise], palette.landmark_roof);
    kit.ball(Vec3::Z * (TANK[1] + rise), 0.04, GOLD);
    for side in tank.sides() {
        // Each side carries one wave.
        let side = kit.panel(side);
        let wave = [(0.0, 0.06), (1.0, 0.06), (1.0, 0.36), (0.5, 0.27), (0.0, 0.36)];
        kit.paint(&side, Coat::Wash, SKY_BLUE, wave.map(|(across, v)| vec2(across * side.width, v)));
    }
    for (index, side) in shaft.sides().enumerate().step_by(2).filter(|_| kit.mid()).collect::<Vec<_>>() {
        let side = kit.panel(side);
        let middle = side.width / 2.0;
        kit.rect(&side, Coat::Inset, BRIGHT_GLASS, about(middle, 0.035), [0.85, 1.08]);
        if index % 4 == 0 {
            kit.opening(&side, vec2(middle, 0.0), vec2(0.14, 0.38), WHITE, palette.joinery[0]);
        }
    }
}
