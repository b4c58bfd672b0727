//! A rotunda: a ring of columns on steps, under a drum and a ribbed dome or a spire.

use super::tower::{DOOR, dome};
use crate::geom::{Rgb, Vec2, Vec3, circle, direction, steps, vec2};
use crate::models::buildings::facade::BRIGHT_GLASS;
use crate::models::buildings::rooftop::flag;
use crate::models::kit::{Frame, Kit, ring};
use crate::random::Seed;
use crate::scene::Material;
use crate::themes::palette::{GOLD, LAMPLIGHT, RED, WHITE};

const SIDES: usize = 16;
const STEP: f64 = 0.08;
const FLOOR: f64 = 3.0 * STEP;
const CORNICE: f64 = 1.4;
const DRUM: f64 = 0.82;
const SPRING: f64 = 2.35;
const WALLS: [Rgb; 3] = [Rgb(0xf4c058), Rgb(0xe07858), Rgb(0xf8b8a0)];

pub fn build(kit: &mut Kit, size: Vec2, seed: Seed) {
    let (wall, roof) = (seed.stream("rotunda").pick(&WALLS), kit.palette.landmark_roof);
    let radius = size.x / 2.0 - 0.27;
    for step in [0.0, 1.0, 2.0] {
        let reach = radius + 0.27 - 0.09 * step;
        let tread = kit.drum(SIDES, [reach, step * STEP], [reach, (step + 1.0) * STEP], kit.palette.stone.tone(0.2));
        kit.repaint(tread.top(), WHITE);
    }
    for spoke in ring(SIDES, radius - 0.06, 0.0) {
        kit.within(Frame::at(spoke.x, spoke.y, 0.0), |kit| kit.drum(6, [0.075, FLOOR], [0.06, CORNICE], WHITE));
    }
    for (z, window) in [([FLOOR, CORNICE], vec2(0.16, 0.62)), ([CORNICE + 0.2, SPRING - 0.08], vec2(0.15, 0.4))] {
        let storey = kit.drum(SIDES, [DRUM, z[0]], [DRUM, z[1]], wall);
        for (index, side) in storey.sides().enumerate().filter(|_| kit.mid()).collect::<Vec<_>>() {
            let panel = kit.panel(side);
            match index == 0 && z[0] == FLOOR {
                true => kit.opening(&panel, vec2(panel.width / 2.0, 0.0), vec2(0.22, 0.78), WHITE, DOOR),
                false => kit.opening(&panel, vec2(panel.width / 2.0, 0.16), window, WHITE, BRIGHT_GLASS),
            }
        }
    }
    let cornice = kit.drum(SIDES, [radius + 0.03, CORNICE], [radius + 0.06, CORNICE + 0.2], WHITE);
    kit.repaint(cornice.top(), kit.palette.snowed(roof));
    if kit.mid() {
        kit.railing(&ring(SIDES, radius + 0.02, CORNICE + 0.2), 0.15, 4, WHITE);
    }
    kit.drum(SIDES, [DRUM + 0.07, SPRING - 0.08], [DRUM + 0.07, SPRING], WHITE);
    if seed.stream("spire").chance(0.5) {
        spire(kit, roof)
    } else {
        ribbed_dome(kit, roof)
    }
    circle(4, 45.0).for_each(|spoke| _ = kit.light((spoke * 1.8).extend(1.5), LAMPLIGHT, 2.0, 0.0));
}

fn spire(kit: &mut Kit, roof: Rgb) {
    const TIP: f64 = SPRING + 1.7;
    let cone = kit.drum(SIDES, [DRUM + 0.12, SPRING], [0.0, TIP], Material::floodlit(roof));
    cone.sides().step_by(2).for_each(|gore| kit.repaint(gore, Material::floodlit(roof.tone(0.22))));
    kit.snow_on(cone);
    kit.ball(Vec3::Z * TIP, 0.07, GOLD);
    flag(kit, Vec3::Z * TIP, 0.36, 0.4, RED);
}

fn ribbed_dome(kit: &mut Kit, roof: Rgb) {
    dome(kit, DRUM, SPRING, roof);
    for spoke in ring(12, DRUM + 0.01, 0.0).into_iter().filter(|_| kit.near()).collect::<Vec<_>>() {
        let rib = steps(0.0, 67.5, 3).map(direction).map(|at| (spoke * at.x).with_z(SPRING + 0.01 + at.y * DRUM * 1.2));
        kit.tube(&rib.collect::<Vec<_>>(), 0.016, WHITE);
    }
    let lantern = SPRING + DRUM * 1.1;
    let cote = kit.drum(8, [0.2, lantern], [0.2, lantern + 0.42], WHITE);
    for side in cote.sides().filter(|_| kit.mid()).collect::<Vec<_>>() {
        let panel = kit.panel(side);
        kit.opening(&panel, vec2(panel.width / 2.0, 0.12), vec2(0.07, 0.24), WHITE, BRIGHT_GLASS);
    }
    dome(kit, 0.24, lantern + 0.42, GOLD);
    flag(kit, Vec3::Z * (lantern + 0.7), 0.45, 0.4, RED);
}
