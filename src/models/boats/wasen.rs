//! A wasen: a narrow boat of bare cedar, with a mat shelter and one small sail.

use super::hull::Hull;
use super::rig::{CANVAS, SPAR};
use crate::geom::{Rgb, Vec2, vec3};
use crate::models::buildings::eaved::{BEAMS, paper_lantern};
use crate::models::kit::Kit;
use crate::random::Seed;
use crate::themes::palette::{NAVY, RED, STRAW, TIMBER};

pub fn build(kit: &mut Kit, size: Vec2, under_way: bool, seed: Seed) {
    let mut random = seed.stream("wasen");
    let side = random.pick(&[Rgb(0xdcb078), Rgb(0xb88050)]);
    let hull = Hull {
        size,
        freeboard: 0.16,
        bulwark: 0.08,
        side,
        sheer_strake: random.pick(&[BEAMS, RED, NAVY]),
        boot: BEAMS,
        rail: SPAR,
        deck: TIMBER,
    };
    hull.build(kit);
    let (deck, [stem, stern]) = (hull.deck_height(), hull.ends());
    let mat = [
        [-0.16, deck],
        [0.16, deck],
        [0.16, deck + 0.17],
        [0.07, deck + 0.27],
        [-0.07, deck + 0.27],
        [-0.16, deck + 0.17],
    ];
    let shelter = kit.extrude(&mat, [0.08, 0.48], kit.palette.snowed(STRAW));
    [shelter.top(), shelter.bottom()].into_iter().for_each(|end| kit.repaint(end, BEAMS));
    if under_way {
        kit.post(0.0, -0.15, [deck, 1.35], 0.016, SPAR);
        kit.square_sail(-0.15, [0.45, 1.28], 0.6, Some(CANVAS));
    }
    if kit.mid() {
        kit.rod(stem, stem + vec3(0.0, -0.07, 0.13), 0.022, BEAMS);
        kit.post(0.0, stern.y - 0.1, [deck, 0.5], 0.008, BEAMS);
        paper_lantern(kit, vec3(0.0, stern.y - 0.1, 0.52), 0.045);
    }
}
