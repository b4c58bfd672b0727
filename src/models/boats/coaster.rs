//! A coaster, with containers on deck and her bridge aft.

use super::hull::Hull;
use crate::geom::{Rgb, Vec2, vec3};
use crate::models::buildings::rooftop::smoke;
use crate::models::kit::{Frame, Kit};
use crate::models::props::cargo::{self, CONTAINER};
use crate::random::Seed;
use crate::themes::palette::{BRIGHTS, GOLD, LAMPLIGHT, NAVY, RED, TEAL, WHITE};

pub fn build(kit: &mut Kit, size: Vec2, seed: Seed) {
    let mut random = seed.stream("coaster");
    let (side, boot) = random.pick(&[(NAVY, RED), (Rgb(0x1f6e64), RED), (Rgb(0xb83a34), NAVY), (NAVY, RED)]);
    let hull = Hull {
        size,
        freeboard: 0.42,
        bulwark: 0.08,
        side,
        sheer_strake: WHITE,
        boot,
        rail: WHITE,
        deck: Rgb(0xb8705a),
    };
    hull.build(kit);
    let deck = hull.deck_height();

    let cabin = kit.deckhouse(0.64, [0.82, 1.54], [deck, deck + 0.3], WHITE);
    let bridge = kit.deckhouse(0.54, [0.86, 1.24], [cabin, cabin + 0.27], TEAL);
    let funnel = kit.funnel(1.39, [cabin, cabin + 0.52], 0.11, random.pick(&[GOLD, RED]));
    kit.light(vec3(0.0, 0.55, bridge + 0.1), LAMPLIGHT, 1.3, 0.0);
    for (x, y) in [(-0.175, -0.5), (0.175, -0.5), (-0.175, 0.32), (0.175, 0.32)] {
        for tier in 0..random.int(1, if y > 0.0 { 2 } else { 1 }) {
            let frame = Frame::at(x, y, deck + f64::from(tier) * CONTAINER.z).facing(Vec2::X);
            kit.within(frame, |kit| cargo::container(kit, random.pick(&BRIGHTS)));
        }
    }
    if kit.mid() {
        let [stem, _] = hull.ends();
        kit.mast(-1.2, [deck, deck + 1.15], WHITE, &[stem]);
        kit.mast(1.0, [bridge, bridge + 0.45], WHITE, &[]);
    }
    if kit.near() {
        smoke(kit, funnel, 0.9);
    }
}
