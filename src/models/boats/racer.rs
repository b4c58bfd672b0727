//! A racing yacht, running under a spinnaker.

use super::hull::Hull;
use super::rig::SPAR;
use crate::geom::{Vec2, direction, vec3};
use crate::models::kit::{Frame, Kit};
use crate::models::props::people;
use crate::random::Seed;
use crate::scene::{Finish, Material};
use crate::themes::palette::{CORAL, GOLD, NAVY, RED, TIMBER, WHITE};

/// From the foot up: the spinnaker's radius, and its height.
const SPINNAKER: [[f64; 2]; 4] = [[0.3, 0.42], [0.44, 0.85], [0.34, 1.3], [0.0, 1.62]];

pub fn build(kit: &mut Kit, size: Vec2, seed: Seed) {
    let (paint, stripe) = seed.stream("racer").pick(&[
        (RED, WHITE),
        (GOLD, RED),
        (CORAL, GOLD),
        (GOLD, NAVY),
        (RED, GOLD),
        (CORAL, WHITE),
    ]);
    let hull = Hull {
        size,
        freeboard: 0.13,
        bulwark: 0.03,
        side: WHITE,
        sheer_strake: paint,
        boot: NAVY,
        rail: SPAR,
        deck: TIMBER.tone(0.5),
    };
    hull.build(kit);
    let deck = hull.deck_height();
    let head = kit.mast(-0.18, [deck, 1.68], SPAR, &[hull.ends()[1]]);
    let (gooseneck, peak) = (head.with_z(deck + 0.2), head.with_z(1.6));
    kit.sail([gooseneck, peak], [vec3(0.2, 0.5, deck + 0.22), peak], WHITE, None);
    for (band, pair) in SPINNAKER.windows(2).enumerate() {
        for gore in 0..4 {
            let at = |[radius, z]: [f64; 2], edge: i32| {
                let spoke = direction(200.0 + 35.0 * f64::from(gore + edge)) * radius;
                vec3(spoke.x, spoke.y * 1.15 - 0.2, z)
            };
            let cloth = Material { colour: if band == 1 { stripe } else { paint }, finish: Finish::Cloth };
            kit.sheet(&[at(pair[0], 0), at(pair[0], 1), at(pair[1], 1), at(pair[1], 0)], cloth);
        }
    }
    if kit.near() {
        kit.within(Frame::at(-0.06, 0.36, deck), |kit| people::figure(kit, seed));
    }
}
