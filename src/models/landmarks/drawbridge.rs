//! The gear of a double drawbridge: two portals, each with a balance that holds one leaf by chains.

use crate::geom::{Vec2, vec3};
use crate::models::kit::{Frame, Kit, about, centred};
use crate::models::palette::{IRON, LAMPLIGHT, WHITE};

use crate::scene::Material;

const PORTAL: f64 = 1.35;
const TIMBER: f64 = 0.09;
/// The length of each of the two leaves.
const LEAF: f64 = 1.0;

/// The frame is on one kerb, and the road lies behind it.
pub fn build(kit: &mut Kit, size: Vec2) {
    let (post, side) = (LEAF + TIMBER, 0.45);
    for hand in [-1.0, 1.0] {
        kit.within(Frame::at(0.0, side, 0.0).handed(hand), |kit| {
            let (tip, tail) = (vec3(0.16, 0.0, PORTAL + 0.42), vec3(size.x / 2.0 - 0.08, 0.0, PORTAL - 0.12));
            kit.block(about(post, TIMBER / 2.0), centred(2.0 * side + TIMBER), [PORTAL - TIMBER, PORTAL], WHITE);
            kit.block(about(tail.x - 0.06, 0.11), centred(2.0 * side - TIMBER), about(tail.z, 0.09), IRON.tone(0.25));
            for y in [-side, side] {
                kit.block(about(post, TIMBER / 2.0), about(y, TIMBER / 2.0), [0.0, PORTAL - TIMBER], WHITE);
                kit.beam(tail.with_y(y), tip.with_y(y), TIMBER * 0.8, WHITE);
                if kit.mid() {
                    kit.rod(tip.with_y(y), vec3(0.12, y, 0.0), 0.009, IRON);
                }
            }
            kit.ball(vec3(post, 0.0, PORTAL - 0.16), 0.05, Material::lantern(WHITE, LAMPLIGHT));
            kit.light(vec3(post, 0.0, PORTAL - 0.4), LAMPLIGHT, 1.7, 0.3);
        });
    }
}
