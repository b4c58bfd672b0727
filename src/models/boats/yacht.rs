//! A sloop, under sail or with her sails stowed.

use super::hull::Hull;
use super::rig::{CANVAS, SPAR};
use crate::geom::{Rgb, Vec2, vec3};
use crate::models::kit::{Frame, Kit, centred, rectangle};
use crate::random::Seed;
use crate::themes::palette::{CORAL, GOLD, NAVY, RED, SKY_BLUE, TEAL, TIMBER, WHITE};

pub fn build(kit: &mut Kit, size: Vec2, under_way: bool, seed: Seed) {
    let mut random = seed.stream("yacht");
    let (side, trim) = random.pick(&[(WHITE, NAVY), (WHITE, RED), (NAVY, GOLD), (WHITE, TEAL), (SKY_BLUE, CORAL)]);
    let hull = Hull {
        size,
        freeboard: 0.16,
        bulwark: 0.025,
        side,
        sheer_strake: side,
        boot: trim,
        rail: SPAR,
        deck: TIMBER.tone(0.4),
    };
    kit.within(Frame::HERE.leaning(if under_way { 7.0 } else { 0.0 }), |kit| {
        hull.build(kit);
        let (deck, [stem, stern]) = (hull.deck_height(), hull.ends());
        kit.loft(
            &rectangle(centred(0.25), [-0.2, 0.26], deck),
            &rectangle(centred(0.2), [-0.1, 0.25], deck + 0.09),
            WHITE,
        );
        if !under_way && !kit.mid() {
            return;
        }
        let head = kit.mast(-0.2, [deck, if under_way { 1.85 } else { 1.5 }], SPAR, &[stem, stern]);
        let gooseneck = head.with_z(deck + 0.2);
        if under_way {
            let (peak, clew) = (head.with_z(1.78), vec3(0.16, 0.64, deck + 0.22));
            kit.rod(gooseneck, clew, 0.014, SPAR);
            kit.sail([gooseneck, peak], [clew, peak], CANVAS, Some(if trim == NAVY { RED } else { trim }));
            let hounds = head.with_z(1.6);
            kit.sail(
                [stem, hounds],
                [vec3(0.17, -0.2, deck + 0.14), hounds],
                random.pick(&[Rgb(0xd8eeff), Rgb(0xffe2d8), GOLD.tone(0.3)]),
                None,
            );
        } else {
            kit.furled(gooseneck, vec3(0.0, 0.52, deck + 0.22), trim);
        }
    });
}
