//! A cathedral: twin towers with a rose window between them, and a high nave between low aisles.

use super::tower::{self, DOOR};
use crate::geom::{Rgb, Vec2, circle, spread, steps, vec2, vec3};
use crate::grid::Gable;
use crate::models::buildings::facade::BRIGHT_GLASS;
use crate::models::buildings::gables;
use crate::models::buildings::roofs::Roof;
use crate::models::kit::{Frame, Kit, about, centred};
use crate::models::marks::disc;
use crate::models::palette::{IRON, LAMPLIGHT, WHITE};
use crate::random::Seed;
use crate::scene::{Coat, Material};

const BRICK: Rgb = Rgb(0xd4745a);
const TOWER: f64 = 0.8;
const TOWER_HEIGHT: f64 = 3.1;
const NAVE: f64 = 1.1;
const EAVES: f64 = 1.9;
const AISLE_EAVES: f64 = 0.95;
const BAYS: usize = 4;

pub fn build(kit: &mut Kit, size: Vec2, seed: Seed) {
    let wall =
        seed.stream("cathedral").pick(&[kit.palette.landmark_wall, kit.palette.landmark_wall, Rgb(0xf8d890), BRICK]);
    let length = size.x - 0.15;
    // Turned so that the nave runs along `y`, with the towers at its seaward end.
    kit.within(Frame::at(0.0, 0.0, 0.0).facing(Vec2::X * kit.local(-Vec2::ONE).x.signum()), |kit| {
        nave(kit, length - 0.2, wall, seed);
        for hand in [-1.0, 1.0] {
            kit.within(Frame::at(hand * (NAVE + TOWER) / 2.0, (TOWER - length) / 2.0, 0.0), |kit| {
                west_tower(kit, wall)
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
    kit.light(vec3(0.0, -length / 2.0 - 0.8, 1.3), LAMPLIGHT, 2.0, 0.0);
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

fn west_tower(kit: &mut Kit, wall: Rgb) {
    let dressing = kit.palette.stone.tone(0.35);
    let shaft = kit.block(centred(TOWER), centred(TOWER), [0.0, TOWER_HEIGHT], wall);
    kit.block(centred(TOWER + 0.08), centred(TOWER + 0.08), [TOWER_HEIGHT, TOWER_HEIGHT + 0.07], WHITE);
    for side in shaft.sides() {
        let panel = kit.panel(side);
        for u in spread(0.1, TOWER - 0.1, 2) {
            let belfry = Material::lantern(IRON, Rgb(0xffb85c));
            kit.opening(&panel, vec2(u, TOWER_HEIGHT - 0.75), vec2(0.16, 0.58), dressing, belfry);
        }
        for (storey, v) in [0.25, 1.3].into_iter().enumerate().filter(|_| kit.mid()).collect::<Vec<_>>() {
            kit.opening(&panel, vec2(TOWER / 2.0, v), vec2(0.2, 0.56), dressing, BRIGHT_GLASS);
            kit.band(&panel, Coat::Trim, dressing, about(1.05 * (storey + 1) as f64, 0.03));
        }
        if kit.near() {
            kit.quoins(&panel, dressing);
        }
    }
    kit.within(Frame::at(0.0, 0.0, TOWER_HEIGHT + 0.07), |kit| tower::spire(kit, TOWER, wall));
}
