//! A fort: curtain walls with a round tower at each corner, and a keep.

use super::tower::{DOOR, battlements, merlons};
use crate::geom::{Rgb, Vec2, Vec3, circle, spread, vec2};
use crate::models::buildings::facade::BRIGHT_GLASS;
use crate::models::buildings::rooftop::flag;
use crate::models::kit::{Frame, Kit, about, centred};
use crate::models::palette::{GOLD, LAMPLIGHT, RED, Spire};
use crate::random::Seed;
use crate::scene::Coat;

const TURRET: f64 = 0.38;
const CURTAIN: f64 = 0.95;
const KEEP: [f64; 2] = [1.15, 2.6];

pub fn build(kit: &mut Kit, size: Vec2, seed: Seed) {
    let stone = seed.stream("fort").pick(&[Rgb(0xe0b068), Rgb(0xd08468), Rgb(0xc8c0d4), Rgb(0xf8ecd4)]);
    let reach = size.x / 2.0 - TURRET;
    let ward = kit.block(centred(2.0 * reach + 0.2), centred(2.0 * reach + 0.2), [0.0, CURTAIN], stone);
    kit.repaint(ward.top(), kit.palette.grass);
    for (side, front) in circle(4, -90.0).enumerate() {
        let (panel, edge) = (kit.panel(ward.side(side)), front * (reach + 0.1));
        kit.within(Frame::at(edge.x, edge.y, CURTAIN).facing(front), |kit| {
            merlons(kit, centred(2.0 * (reach - TURRET) + 0.1), stone)
        });
        if kit.mid() {
            let (size, filling) =
                if side == 0 { (vec2(0.44, 0.66), DOOR) } else { (vec2(0.26, 0.5), stone.tone(-0.4)) };
            kit.opening(&panel, vec2(panel.width / 2.0, 0.0), size, stone.tone(0.4), filling);
        }
        if kit.near() {
            kit.speckle(&panel, stone, vec2(0.24, 0.12), 0.3, &mut seed.at(side as i32, 0).stream("stones"));
        }
        kit.light((front * (reach + 0.6)).extend(0.7), LAMPLIGHT, 1.5, 0.0);
        kit.light((front * (KEEP[0] / 2.0 + 0.5)).extend(CURTAIN + 0.5), LAMPLIGHT, 1.5, 0.0);
        let corner = (front + front.perp()) * reach;
        kit.within(Frame::at(corner.x, corner.y, 0.0), |kit| turret(kit, TURRET, [0.0, 1.5], stone));
    }
    if seed.stream("keep").chance(0.5) {
        square_keep(kit, stone, seed);
    } else {
        let top = turret(kit, 0.6, [CURTAIN, 2.5], stone);
        flag(kit, Vec3::Z * top, 0.5, 0.5, RED);
    }
}

fn square_keep(kit: &mut Kit, stone: Rgb, seed: Seed) {
    let [width, height] = KEEP;
    let body = kit.block(centred(width), centred(width), [CURTAIN, height], stone);
    let cornice = kit.block(centred(width + 0.14), centred(width + 0.14), [height, height + 0.1], stone.tone(0.25));
    kit.repaint(cornice.top(), kit.palette.paving);
    kit.within(Frame::at(0.0, 0.0, height + 0.1), |kit| battlements(kit, width + 0.14, stone));
    for (index, side) in body.sides().enumerate().filter(|_| kit.mid()).collect::<Vec<_>>() {
        let panel = kit.panel(side);
        for u in spread(0.1, width - 0.1, 2) {
            kit.opening(&panel, vec2(u, 1.05), vec2(0.15, 0.34), stone.tone(0.4), BRIGHT_GLASS);
        }
        let banner = [(-0.14, 0.88), (-0.14, 0.3), (0.0, 0.42), (0.14, 0.3), (0.14, 0.88)];
        kit.paint(&panel, Coat::Trim, RED, banner.map(|(u, v)| vec2(width / 2.0 + u, v)));
        kit.rect(&panel, Coat::Accent, GOLD, about(width / 2.0, 0.05), about(0.66, 0.05));
        if kit.near() {
            kit.speckle(&panel, stone, vec2(0.24, 0.12), 0.3, &mut seed.at(index as i32, 1).stream("stones"));
        }
    }
    let top = turret(kit, 0.29, [height + 0.1, height + 0.65], stone);
    flag(kit, Vec3::Z * top, 0.5, 0.5, RED);
}

/// A round tower, capped as the theme has it. Returns the height of its top.
fn turret(kit: &mut Kit, radius: f64, [foot, top]: [f64; 2], stone: Rgb) -> f64 {
    const SIDES: usize = 12;
    let shaft = kit.drum(SIDES, [radius, foot], [radius * 0.88, top], stone);
    for side in shaft.sides().step_by(3).filter(|_| kit.mid()).collect::<Vec<_>>() {
        let panel = kit.panel(side);
        kit.rect(&panel, Coat::Inset, BRIGHT_GLASS, about(panel.width / 2.0, 0.03), about(panel.height * 0.68, 0.09));
    }
    let crown = kit.drum(SIDES, [radius, top], [radius, top + 0.12], stone.tone(0.25));
    if kit.palette.spire != Spire::Battlements {
        let cap = kit.drum(
            SIDES,
            [radius * 1.15, top + 0.12],
            [0.0, top + 0.12 + radius * 2.2],
            kit.palette.scheme.landmark_roof,
        );
        kit.snow_on(cap);
        return top + 0.1 + radius * 2.2;
    }
    kit.repaint(crown.top(), stone.tone(-0.12));
    for front in circle(if kit.mid() { 6 } else { 0 }, 0.0) {
        let edge = front * radius * 0.96;
        kit.within(Frame::at(edge.x, edge.y, top + 0.12).facing(front), |kit| {
            kit.block(centred(radius * 0.52), [0.0, 0.08], [0.0, 0.13], stone.tone(0.25))
        });
    }
    top + 0.12
}
