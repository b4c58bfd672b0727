//! A town hall, with an arcade below and a clock tower in the middle of its front.

use super::tower;
use crate::geom::{Rgb, Vec2, spread, vec2};
use crate::models::buildings::facade::{BRIGHT_GLASS, glass};
use crate::models::buildings::roofs::Roof;
use crate::models::kit::{Frame, Kit, about, centred};
use crate::random::Seed;
use crate::scene::Coat;
use crate::themes::palette::WHITE;

/// Warm, to stand out against the sky.
const BRICK: Rgb = Rgb(0xcc6450);
const OCHRE: Rgb = Rgb(0xf4c464);
const TOWER: f64 = 0.92;
const EAVES: f64 = 1.35;
/// How far the tower stands out from the hall.
const PROJECTION: f64 = 0.68;

pub fn build(kit: &mut Kit, size: Vec2, seed: Seed) {
    let (palette, mut lights) = (kit.palette, seed.stream("lights"));
    let wall = kit.facing(seed.stream("hall").pick(&[BRICK, BRICK, OCHRE, WHITE, palette.landmark_wall]));
    let hall = vec2(size.x - 0.1, size.y - PROJECTION - 0.05);
    kit.within(Frame::at(0.0, (TOWER - size.y) / 2.0, 0.0), |kit| tower::build(kit, TOWER, 2.7, wall));
    kit.within(Frame::at(0.0, PROJECTION / 2.0, 0.0), |kit| {
        let body = kit.block(centred(hall.x), centred(hall.y), [0.0, EAVES], wall);
        let rise = hall.y * palette.pitch * 0.85;
        Roof { size: hall, eaves: EAVES, rise, colour: palette.landmark_roof, edge: WHITE, seed }.hipped(kit, 0.07);
        for side in body.sides().filter(|_| kit.mid()).collect::<Vec<_>>() {
            let panel = kit.panel(side);
            kit.band(&panel, Coat::Wash, palette.stone.tone(0.25), [0.0, 0.64]);
            kit.band(&panel, Coat::Band, WHITE, about(0.66, 0.025));
            for u in spread(0.04, panel.width - 0.04, (panel.width / 0.47).round() as usize) {
                kit.opening(&panel, vec2(u, 0.0), vec2(0.26, 0.5), WHITE, BRIGHT_GLASS);
                kit.window(&panel, vec2(u, 0.82), vec2(0.19, 0.36), WHITE, glass(&mut lights));
            }
        }
    });
}
