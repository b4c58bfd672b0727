//! A fishing boat, with a wheelhouse, a derrick and fish boxes.

use super::hull::Hull;
use super::rig::SPAR;
use crate::geom::{Vec2, vec3};
use crate::models::kit::{Kit, about};
use crate::random::Seed;
use crate::themes::palette::{CORAL, GOLD, IRON, LAMPLIGHT, NAVY, RED, SKY_BLUE, TEAL, TIMBER, WHITE};

pub fn build(kit: &mut Kit, size: Vec2, seed: Seed) {
    let (side, roof) =
        seed.stream("trawler").pick(&[(RED, NAVY), (GOLD, NAVY), (SKY_BLUE, RED), (TEAL, RED), (NAVY, GOLD)]);
    let hull = Hull {
        size,
        freeboard: 0.23,
        bulwark: 0.08,
        side,
        sheer_strake: WHITE,
        boot: IRON,
        rail: SPAR,
        deck: TIMBER.tone(0.2),
    };
    hull.build(kit);
    let deck = hull.deck_height();
    let top = kit.deckhouse(0.31, [0.12, 0.48], [deck, deck + 0.36], roof);
    if kit.mid() {
        let head = kit.mast(-0.24, [deck, deck + 1.05], SPAR, &[hull.ends()[0], vec3(0.0, 0.2, top)]);
        kit.rod(head.with_z(deck + 0.25), vec3(0.0, 0.16, deck + 0.9), 0.013, SPAR);
        kit.funnel(0.38, [top, top + 0.15], 0.035, GOLD);
        kit.light(vec3(0.0, -0.1, deck + 0.5), LAMPLIGHT, 0.7, 0.0);
    }

    if kit.near() {
        kit.block(about(0.09, 0.07), about(-0.05, 0.06), [deck, deck + 0.08], CORAL);
        kit.block(about(-0.06, 0.06), about(-0.4, 0.07), [deck, deck + 0.08], SKY_BLUE);
        kit.ball(vec3(-0.04, 0.6, deck + 0.07), 0.075, TEAL);
        for (x, y) in [(-0.275, 0.0), (-0.265, 0.35), (0.275, 0.0), (0.265, 0.35)] {
            kit.ball(vec3(x, y, 0.14), 0.036, CORAL);
        }
    }
}
