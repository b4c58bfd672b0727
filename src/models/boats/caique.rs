//! A caique: a beamy double-ender with a high stem, an awning, and yellow nets.

use super::hull::Hull;
use super::rig::SPAR;
use crate::geom::{Vec2, Vec3, vec3};
use crate::models::kit::{Kit, about, centred};
use crate::random::Seed;
use crate::themes::palette::{GOLD, NAVY, RED, SKY_BLUE, TEAL, TIMBER, WHITE};

pub fn build(kit: &mut Kit, size: Vec2, seed: Seed) {
    let (side, trim) =
        seed.stream("caique").pick(&[(WHITE, SKY_BLUE), (WHITE, RED), (SKY_BLUE, RED), (WHITE, TEAL), (RED, NAVY)]);
    let hull = Hull {
        size,
        freeboard: 0.2,
        bulwark: 0.07,
        side,
        sheer_strake: trim,
        boot: RED,
        rail: GOLD,
        deck: TIMBER.tone(0.35),
    };
    hull.build(kit);
    let (deck, [stem, stern]) = (hull.deck_height(), hull.ends());
    kit.deckhouse(0.26, [-0.05, 0.2], [deck, deck + 0.22], trim);
    if !kit.mid() {
        return;
    }
    kit.rod(stem - Vec3::Z * 0.03, stem + vec3(0.0, -0.03, 0.16), 0.022, trim);
    kit.rod(stern - Vec3::Z * 0.03, stern + Vec3::Z * 0.1, 0.02, trim);
    kit.mast(-0.15, [deck, deck + 0.7], SPAR, &[stem]);
    kit.block(centred(0.36), about(0.44, 0.17), [deck + 0.32, deck + 0.335], WHITE);
    [-0.16, 0.16].into_iter().for_each(|x| kit.post(x, 0.57, [deck, deck + 0.32], 0.008, WHITE));
    kit.foliage(vec3(0.0, -0.36, deck + 0.07), 0.1, GOLD);
}
