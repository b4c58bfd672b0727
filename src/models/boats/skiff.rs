//! An open rowing boat.

use super::hull::Hull;
use super::rig::SPAR;
use crate::geom::{Vec2, vec3};
use crate::models::kit::{Kit, about, centred};
use crate::random::Seed;
use crate::themes::palette::{BRIGHTS, DARK_TIMBER, TIMBER, WHITE};

pub fn build(kit: &mut Kit, size: Vec2, seed: Seed) {
    let side = seed.stream("skiff").pick(&BRIGHTS);
    Hull {
        size,
        freeboard: 0.12,
        bulwark: 0.085,
        side,
        sheer_strake: WHITE,
        boot: side,
        rail: WHITE,
        deck: DARK_TIMBER.tone(0.2),
    }
    .build(kit);
    for y in [-0.06, 0.18] {
        kit.block(centred(size.x * 0.72), about(y, 0.035), [0.085, 0.1], TIMBER.tone(0.3));
    }
    if kit.near() {
        kit.rod(vec3(0.05, -0.2, 0.11), vec3(-0.06, 0.36, 0.15), 0.011, SPAR);
    }
}
