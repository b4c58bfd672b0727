//! A harbour tug: stubby, with a tall funnel and tyres for fenders.

use super::hull::Hull;
use crate::geom::{Rgb, Vec2, vec3};
use crate::models::buildings::rooftop::smoke;
use crate::models::kit::Kit;
use crate::random::Seed;
use crate::themes::palette::{CORAL, GOLD, IRON, RED, TEAL, WHITE};

pub fn build(kit: &mut Kit, size: Vec2, under_way: bool, seed: Seed) {
    let livery = seed.stream("tug").pick(&[RED, CORAL, TEAL]);
    let hull = Hull {
        size,
        freeboard: 0.2,
        bulwark: 0.06,
        side: IRON.tone(0.08),
        sheer_strake: livery,
        boot: RED,
        rail: WHITE,
        deck: Rgb(0x6fa088),
    };
    hull.build(kit);
    let casing = kit.deckhouse(0.34, [-0.28, 0.26], [hull.deck_height(), hull.deck_height() + 0.19], livery);
    let bridge = kit.deckhouse(0.28, [-0.25, -0.01], [casing, casing + 0.22], livery);
    let funnel = kit.funnel(0.14, [casing, casing + 0.42], 0.075, GOLD);
    if kit.mid() {
        kit.mast(-0.13, [bridge, bridge + 0.3], WHITE, &[hull.ends()[0]]);
    }
    if kit.near() {
        for (x, y) in [-0.295, 0.295].into_iter().flat_map(|x| [(x * 0.92, -0.2), (x, 0.1), (x * 0.97, 0.38)]) {
            kit.ball(vec3(x, y, 0.13), 0.045, IRON);
        }
        kit.post(0.0, 0.45, [hull.deck_height(), hull.deck_height() + 0.1], 0.03, IRON);
        if under_way {
            smoke(kit, funnel, 0.8);
        }
    }
}
