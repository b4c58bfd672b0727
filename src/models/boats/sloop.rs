//! An island sloop: a bright hull, and a boom that reaches well past her stern.

use super::hull::Hull;
use super::rig::{CANVAS, SPAR};
use crate::geom::{Vec2, vec3};
use crate::models::kit::{Frame, Kit};
use crate::random::Seed;
use crate::themes::palette::{CORAL, GOLD, NAVY, RED, TEAL, TIMBER, WHITE};

pub fn build(kit: &mut Kit, size: Vec2, under_way: bool, seed: Seed) {
    let (side, trim) =
        seed.stream("sloop").pick(&[(GOLD, TEAL), (RED, WHITE), (WHITE, CORAL), (NAVY, GOLD), (CORAL, WHITE)]);
    let hull = Hull {
        size,
        freeboard: 0.19,
        bulwark: 0.05,
        side,
        sheer_strake: trim,
        boot: RED,
        rail: WHITE,
        deck: TIMBER.tone(0.45),
    };
    kit.within(Frame::HERE.leaning(if under_way { 9.0 } else { 0.0 }), |kit| {
        hull.build(kit);
        let (deck, [stem, _]) = (hull.deck_height(), hull.ends());
        let head = kit.mast(-0.36, [deck, 1.6], SPAR, &[stem]);
        let gooseneck = head.with_z(deck + 0.17);
        if !under_way {
            return kit.furled(gooseneck, vec3(0.0, 0.7, deck + 0.26), CANVAS);
        }
        let (throat, peak, clew) = (head.with_z(1.35), vec3(0.14, 0.28, 1.9), vec3(0.24, 0.88, deck + 0.3));
        kit.rod(gooseneck, clew, 0.014, SPAR);
        kit.rod(throat, peak, 0.012, SPAR);
        kit.sail([gooseneck, throat], [clew, peak], CANVAS, None);
        kit.sail([stem, throat], [vec3(0.16, -0.34, deck + 0.14), throat], trim.tone(0.3), None);
    });
}
