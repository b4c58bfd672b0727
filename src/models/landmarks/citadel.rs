//! A fort for cannon: low battered walls, a pointed bastion at each corner, and a round tower within.

use crate::geom::{Rgb, Vec2, Vec3, circle, spread, vec2, vec3};
use crate::models::buildings::facade::BRIGHT_GLASS;
use crate::models::buildings::rooftop::flag;
use crate::models::kit::{Frame, Kit, Solid, about, centred, rectangle};
use crate::random::Seed;
use crate::scene::{Coat, Material};
use crate::themes::palette::{DARK_TIMBER, IRON, LAMPLIGHT, RED, WHITE};

const RAMPART: f64 = 1.05;
const CAVALIER: f64 = 1.65;
const TOWER: f64 = 2.75;

pub fn build(kit: &mut Kit, size: Vec2, seed: Seed) {
    let (half, stone) = (size.min_element() / 2.0, kit.palette.stone.mix(Rgb(0xd09060), 0.35));
    let square = |width: f64, z: f64| rectangle(centred(width), centred(width), z);
    let ward = kit.loft(&square(half * 1.56, 0.0), &square(half * 1.4, RAMPART - 0.02), stone);
    dress(kit, ward, stone, seed);
    kit.opening(&kit.panel(ward.side(0)), vec2(half * 0.78, 0.0), vec2(0.36, 0.6), WHITE, DARK_TIMBER);
    let cavalier = kit.loft(&square(half * 1.0, RAMPART - 0.02), &square(half * 0.9, CAVALIER), stone);
    dress(kit, cavalier, stone, seed);
    for front in circle(4, 0.0) {
        kit.within(Frame::HERE.facing(front), |kit| bastion(kit, half, stone, seed));
        kit.light((front * (half + 0.3)).extend(0.7), LAMPLIGHT, 1.7, 0.0);
    }
    let tower = kit.drum(10, [0.46, CAVALIER], [0.4, TOWER], Material::floodlit(kit.palette.landmark_wall));
    for side in tower.sides().step_by(2).filter(|_| kit.mid()).collect::<Vec<_>>() {
        let panel = kit.panel(side);
        kit.opening(&panel, vec2(panel.width / 2.0, 0.55), vec2(0.11, 0.26), WHITE, BRIGHT_GLASS);
    }
    kit.drum(10, [0.47, TOWER], [0.47, TOWER + 0.07], WHITE);
    kit.drum(10, [0.5, TOWER + 0.07], [0.0, TOWER + 0.48], kit.palette.landmark_roof);
    flag(kit, Vec3::Z * (TOWER + 0.45), 0.7, 0.55, RED);
}

fn dress(kit: &mut Kit, work: Solid, stone: Rgb, seed: Seed) {
    kit.repaint(work.top(), kit.palette.paving);
    for (index, side) in work.sides().enumerate().filter(|_| kit.mid()).collect::<Vec<_>>() {
        let panel = kit.panel(side);
        kit.band(&panel, Coat::Band, stone.tone(0.45), [panel.height - 0.22, panel.height - 0.17]);
        for u in spread(0.1, panel.width - 0.1, (panel.width / 0.3) as usize) {
            kit.paint_within(
                &panel,
                Coat::Inset,
                stone.tone(-0.5),
                &crate::models::marks::rect(about(u, 0.04), [panel.height - 0.12, panel.height]),
            );
        }
        if kit.near() {
            kit.speckle(&panel, stone, vec2(0.2, 0.11), 0.35, &mut seed.at(index as i32, 0).stream("stones"));
        }
    }
}

/// At the front right corner, with a sentry box on its point and a gun.
fn bastion(kit: &mut Kit, half: f64, stone: Rgb, seed: Seed) {
    let outline =
        [vec2(0.42, -0.86), vec2(1.0, -1.0), vec2(0.86, -0.42), vec2(0.46, -0.46)].map(|corner| corner * half);
    let centre = vec2(0.62, -0.62) * half;
    let top = outline.map(|corner| corner.lerp(centre, 0.2).extend(RAMPART));
    let work = kit.loft(&outline.map(|corner| corner.extend(0.0)), &top, stone);
    dress(kit, work, stone, seed);
    kit.within(Frame::at(top[1].x - 0.07, top[1].y + 0.07, RAMPART), |kit| {
        kit.drum(6, [0.11, 0.0], [0.11, 0.28], kit.palette.landmark_wall);
        kit.lathe(6, &[[0.135, 0.28], [0.09, 0.38], [0.0, 0.44]], WHITE);
    });
    if kit.mid() {
        kit.block(centred(0.14), about(-half * 0.58, 0.09), [RAMPART - 0.02, RAMPART + 0.07], RED);
        kit.rod(vec3(0.0, -half * 0.53, RAMPART + 0.09), vec3(0.0, -half * 0.8, RAMPART + 0.14), 0.034, IRON);
    }
}
