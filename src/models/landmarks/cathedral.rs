//! A cathedral: two towers with a rose window between them, a high nave between low aisles, and perhaps a dome.

use super::tower::{self, DOOR};
use crate::geom::{Rgb, Vec2, circle, spread, steps, vec2, vec3};
use crate::grid::Gable;
use crate::models::buildings::facade::BRIGHT_GLASS;
use crate::models::buildings::gables;
use crate::models::buildings::roofs::Roof;
use crate::models::kit::{Frame, Kit, about, centred};
use crate::models::marks::disc;
use crate::random::Seed;
use crate::scene::{Coat, Material};
use crate::themes::palette::{GOLD, IRON, LAMPLIGHT, WHITE};

const BRICK: Rgb = Rgb(0xd4745a);
const TOWER: f64 = 0.8;

const NAVE: f64 = 1.1;
const EAVES: f64 = 1.9;
const AISLE_EAVES: f64 = 0.95;
const BAYS: usize = 4;

pub fn build(kit: &mut Kit, size: Vec2, seed: Seed) {
    let wall = kit.facing(seed.stream("cathedral").pick(&[WHITE, WHITE, Rgb(0xf4a898), BRICK]));
    let length = size.x - 0.15;
    let (heights, is_domed) = seed.stream("towers").pick(&[
        ([3.1, 3.1], false),
        ([3.1, 2.2], false),
        ([2.2, 3.1], false),
        ([2.2, 2.2], true),
        ([2.2, 2.2], true),
    ]);
    // Turned so that the nave runs along `y`, with the towers at its seaward end.
    kit.within(Frame::HERE.facing(Vec2::X * kit.local(-Vec2::ONE).x.signum()), |kit| {
        nave(kit, length - 0.2, wall, seed);
        if is_domed {
            kit.within(Frame::at(0.0, length * 0.18, EAVES), |kit| crossing(kit, wall));
        }
        for (hand, height) in [-1.0, 1.0].into_iter().zip(heights) {
            kit.within(Frame::at(hand * (NAVE + TOWER) / 2.0, (TOWER - length) / 2.0, 0.0), |kit| {
                west_tower(kit, height, wall)
            });
            kit.within(Frame::at(0.0, TOWER / 2.0 - 0.1, 0.0).handed(hand), |kit| {
                aisle(kit, length - TOWER - 0.2, wall)
            });
        }
    });
}

fn nave(kit: &mut Kit, length: f64, wall: Rgb, seed: Seed) {
    let dressing = kit.palette.stone.tone(0.35);
    let body = kit.block(centred(NAVE), centred(length), [0.0, EAVES], wall);
    kit.omit(body.top());
    let rise = NAVE * (kit.palette.pitch + 0.15);
    let roof =
        Roof { size: vec2(NAVE, length), eaves: EAVES, rise, colour: kit.palette.landmark_roof, edge: WHITE, seed };
    gables::roofed(kit, &roof, Gable::Plain, wall, [false, true, true, true]);
    for y in centred(length + 1.6) {
        kit.light(vec3(0.0, y, 1.3), LAMPLIGHT, 2.0, 0.0);
    }
    for end in [0, 2] {
        let (panel, rose) = (kit.panel(body.side(end)), vec2(NAVE / 2.0, EAVES - 0.48));
        kit.opening(&panel, vec2(NAVE / 2.0, 0.0), vec2(0.46, 0.8), dressing, DOOR);
        kit.paint(&panel, Coat::Frame, dressing, disc(rose, 0.38));
        kit.paint(&panel, Coat::Inset, BRIGHT_GLASS, disc(rose, if kit.mid() { 0.07 } else { 0.32 }));
        // The tracery is what lies between the petals, since lit glass shines through any paint.
        for spoke in circle(if kit.mid() { 8 } else { 0 }, 0.0) {
            const PETAL: [[f64; 2]; 5] = [[0.1, -0.02], [0.26, -0.085], [0.33, 0.0], [0.26, 0.085], [0.1, 0.02]];
            kit.paint(&panel, Coat::Inset, BRIGHT_GLASS, PETAL.map(|at| rose + spoke.rotate(at.into())));
        }
    }
    for side in [1, 3].into_iter().filter(|_| kit.mid()).collect::<Vec<_>>() {
        let panel = kit.panel(body.side(side));
        for u in spread(0.1, length - 0.1, BAYS + 2) {
            kit.opening(&panel, vec2(u, EAVES - 0.46), vec2(0.2, 0.34), dressing, BRIGHT_GLASS);
        }
    }
}

/// A lean-to along the nave's right side.
fn aisle(kit: &mut Kit, length: f64, wall: Rgb) {
    let (inner, outer, dressing) = (NAVE / 2.0, NAVE / 2.0 + 0.66, kit.palette.stone.tone(0.35));
    let profile = [[inner, 0.0], [outer, 0.0], [outer, AISLE_EAVES], [inner, AISLE_EAVES + 0.38]];
    let body = kit.extrude(&profile, centred(length), wall);
    kit.repaint(body.side(2), kit.palette.snowed(kit.palette.landmark_roof));
    kit.light(vec3(outer + 0.7, 0.0, 1.2), LAMPLIGHT, 2.0, 0.0);
    if !kit.mid() {
        return;
    }
    let (corner, axes) = (vec3(outer, -length / 2.0, 0.0), [crate::geom::Vec3::Y, crate::geom::Vec3::Z]);
    let panel = kit.measured(&kit.panel(body.side(1)), corner, axes, vec2(length, AISLE_EAVES));
    for u in spread(0.0, length, BAYS) {
        kit.opening(&panel, vec2(u, 0.22), vec2(0.26, 0.58), dressing, BRIGHT_GLASS);
    }
    for y in steps(0.06 - length / 2.0, length / 2.0 - 0.06, BAYS).skip(1) {
        kit.block([outer, outer + 0.14], about(y, 0.06), [0.0, AISLE_EAVES + 0.1], wall);
        kit.within(Frame::at(outer + 0.07, y, AISLE_EAVES + 0.1), |kit| kit.drum(4, [0.11, 0.0], [0.0, 0.3], dressing));
    }
}

/// A drum and a dome, astride the nave.
fn crossing(kit: &mut Kit, wall: Rgb) {
    const RADIUS: f64 = 0.68;
    const SPRING: f64 = 1.5;
    let base = kit.block(centred(2.0 * RADIUS), centred(2.0 * RADIUS), [-0.62, 0.62], wall);
    for side in base.sides().take(if kit.mid() { 4 } else { 0 }) {
        let panel = kit.panel(side);
        kit.band(&panel, Coat::Band, WHITE, [panel.height - 0.08, panel.height]);
        kit.oculus(&panel, vec2(RADIUS, 0.62), 0.26, WHITE, BRIGHT_GLASS);
    }
    let drum = kit.drum(12, [RADIUS - 0.04, 0.62], [RADIUS - 0.04, SPRING - 0.08], Material::floodlit(wall));
    for side in drum.sides() {
        let panel = kit.panel(side);
        kit.opening(&panel, vec2(panel.width / 2.0, 0.26), vec2(0.15, 0.42), WHITE, BRIGHT_GLASS);
    }
    kit.drum(12, [RADIUS + 0.04, SPRING - 0.08], [RADIUS + 0.04, SPRING], WHITE);
    tower::dome(kit, RADIUS, SPRING, kit.palette.landmark_roof);
    let crown = SPRING + RADIUS * 1.12;
    kit.drum(6, [0.13, crown], [0.13, crown + 0.3], WHITE);
    kit.drum(6, [0.18, crown + 0.3], [0.0, crown + 0.62], GOLD);
}

/// A short one has a flat top.
fn west_tower(kit: &mut Kit, height: f64, wall: Rgb) {
    let is_tall = height > 3.0;
    let dressing = kit.palette.stone.tone(0.35);
    let shaft = kit.block(centred(TOWER), centred(TOWER), [0.0, height], wall);
    kit.block(centred(TOWER + 0.08), centred(TOWER + 0.08), [height, height + 0.07], WHITE);
    for side in shaft.sides() {
        let panel = kit.panel(side);
        for u in spread(0.1, TOWER - 0.1, 2) {
            let belfry = Material::lantern(IRON, Rgb(0xffb85c));
            kit.opening(&panel, vec2(u, height - 0.75), vec2(0.16, 0.58), dressing, belfry);
        }
        for (storey, v) in
            [0.25, 1.3].into_iter().take(1 + usize::from(is_tall)).enumerate().filter(|_| kit.mid()).collect::<Vec<_>>()
        {
            kit.opening(&panel, vec2(TOWER / 2.0, v), vec2(0.2, 0.56), dressing, BRIGHT_GLASS);
            kit.band(&panel, Coat::Band, dressing, about(1.05 * (storey + 1) as f64, 0.03));
        }
        if kit.near() {
            kit.quoins(&panel, dressing);
        }
    }
    kit.within(Frame::at(0.0, 0.0, height + 0.07), |kit| {
        if is_tall { tower::spire(kit, TOWER, wall) } else { tower::battlements(kit, TOWER + 0.08, dressing) }
    });
}
