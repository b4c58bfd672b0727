//! A two-masted schooner.

use super::hull::Hull;
use super::rig::{CANVAS, SPAR};
use crate::geom::{Rgb, Vec2, Vec3, vec3};
use crate::models::kit::Kit;
use crate::random::Seed;
use crate::themes::palette::{GOLD, IRON, NAVY, RED, TIMBER, WHITE};

/// How far the booms stand out to leeward.
const SWING: f64 = 0.2;
const TAN_BARK: Rgb = Rgb(0xd8714c);

pub fn build(kit: &mut Kit, size: Vec2, under_way: bool, seed: Seed) {
    let mut random = seed.stream("schooner");
    let liveries = [(NAVY, GOLD), (Rgb(0xc8483c), WHITE), (Rgb(0x2a6a58), WHITE), (WHITE, TIMBER)];
    // Without her sails, only strong paint parts her from the quay.
    let (side, sheer_strake) = random.pick(&liveries[..if under_way { 4 } else { 2 }]);
    let canvas = random.pick(&[CANVAS, CANVAS, TAN_BARK]);

    // The bowsprit takes up the rest of her length.
    let hull = Hull {
        size: size * Vec2::new(1.0, 0.84),
        freeboard: 0.28,
        bulwark: 0.08,
        side,
        sheer_strake,
        boot: RED,
        rail: if under_way { SPAR } else { side },
        deck: TIMBER,
    };
    hull.build(kit);
    let (deck, [stem, stern]) = (hull.deck_height(), hull.ends());
    let bowsprit = vec3(0.0, -size.y / 2.0 - 0.1, stem.z + 0.13);
    kit.rod(stem + Vec3::Y * 0.2, bowsprit, 0.02, SPAR);
    kit.deckhouse(0.34, [0.55, 0.92], [deck, deck + 0.17], WHITE);

    for (y, height, boom, anchor) in [(-0.52, 2.15, 0.72, bowsprit), (0.32, 2.45, 0.92, stern)] {
        let shrouds = [-0.33, 0.33].map(|x| vec3(x, y + 0.1, hull.freeboard));
        let head = kit.mast(y, [deck, height], SPAR, &[anchor, shrouds[0], shrouds[1]]);
        let tack = head.with_z(deck + 0.3);
        if !under_way {
            kit.furled(tack, tack + Vec3::Y * boom, CANVAS);
            continue;
        }

        let (throat, clew, peak) =
            (head.with_z(height * 0.68), tack + vec3(SWING, boom, 0.03), vec3(SWING, y + boom * 0.7, height * 0.92));
        kit.sail([tack, throat], [clew, peak], canvas, None);
        [(tack, clew), (throat, peak)].into_iter().for_each(|(from, to)| kit.rod(from, to, 0.014, SPAR));
    }
    for (tack, height) in [(bowsprit, 2.0), (stem, 1.5)].into_iter().filter(|_| under_way) {
        let head = vec3(0.0, -0.54, height);
        kit.sail([tack, head], [vec3(0.14, tack.y + 0.58, deck + 0.36), head], canvas, None);
    }
    if kit.near() {
        kit.rod(vec3(0.0, -0.52, 2.1), vec3(0.0, 0.32, 2.38), 0.005, IRON);
    }
}
