//! A pirogue: a slim open boat in loud paint, with an outboard and a shade.

use super::hull::Hull;
use crate::geom::{Vec2, vec3};
use crate::models::kit::{Kit, about, centred};
use crate::random::Seed;
use crate::themes::palette::{CORAL, GOLD, IRON, NAVY, RED, SKY_BLUE, TEAL, WHITE};

pub fn build(kit: &mut Kit, size: Vec2, seed: Seed) {
    let mut random = seed.stream("pirogue");
    let (side, trim) = random.pick(&[(GOLD, RED), (RED, GOLD), (WHITE, CORAL), (NAVY, GOLD), (CORAL, WHITE)]);
    let inside = random.pick(&[SKY_BLUE, TEAL]);
    let hull =
        Hull { size, freeboard: 0.19, bulwark: 0.11, side, sheer_strake: trim, boot: NAVY, rail: WHITE, deck: inside };
    hull.build(kit);
    if !kit.mid() {
        return;
    }
    for y in [-0.25, 0.1, 0.45] {
        kit.block(centred(size.x * 0.66), about(y, 0.04), [0.08, 0.16], trim);
    }
    kit.block(centred(0.1), about(hull.ends()[1].y, 0.06), [0.14, 0.32], IRON);
    if random.chance(0.6) {
        kit.block(centred(0.4), about(0.1, 0.26), [0.47, 0.485], random.pick(&[WHITE, side]));
        [-0.15, 0.15].into_iter().for_each(|x| kit.rod(vec3(x, 0.1, 0.16), vec3(x, 0.1, 0.47), 0.009, WHITE));
    }
}
