//! A bezaisen: a coaster with a high stern and one great square sail.

use super::hull::Hull;
use super::rig::{CANVAS, SPAR};
use crate::geom::{Rgb, Vec2, vec3};
use crate::models::buildings::eaved::{BEAMS, paper_lantern};
use crate::models::kit::{Kit, about, centred};
use crate::themes::palette::{STRAW, TIMBER};

const CEDAR: Rgb = Rgb(0xd4a068);

pub fn build(kit: &mut Kit, size: Vec2, under_way: bool) {
    let hull = Hull {
        size,
        freeboard: 0.36,
        bulwark: 0.08,
        side: CEDAR,
        sheer_strake: BEAMS,
        boot: BEAMS,
        rail: SPAR,
        deck: TIMBER.tone(0.3),
    };
    hull.build(kit);
    let (deck, [stem, stern]) = (hull.deck_height(), hull.ends());
    let poop = kit.extrude(
        &[[-0.32, deck], [0.32, deck], [0.36, deck + 0.34], [-0.36, deck + 0.34]],
        [0.55, 1.3],
        CEDAR.tone(-0.15),
    );
    kit.repaint(poop.side(2), kit.palette.snowed(TIMBER.tone(0.3)));
    kit.beam(stem - vec3(0.0, -0.12, 0.14), stem + vec3(0.0, -0.08, 0.3), 0.08, BEAMS);
    kit.mast(0.15, [deck, 2.6], SPAR, &[stem, stern]);
    kit.square_sail(0.15, [0.85, 2.4], if under_way { 1.3 } else { 0.8 }, under_way.then_some(CANVAS));
    if !kit.mid() {
        return;
    }
    for x in [-0.35, 0.35] {
        kit.fence(vec3(x, 0.55, deck + 0.34), vec3(x, 1.3, deck + 0.34), 0.14, 0.09, BEAMS);
    }
    // Bales of rice.
    for (y, tiers) in [(-0.75, 1.0), (-0.5, 2.0), (-0.25, 2.0)] {
        kit.block(centred(0.4), about(y, 0.1), [deck, deck + 0.11 * tiers], kit.palette.snowed(STRAW));
    }
    kit.post(0.0, 1.25, [deck + 0.34, deck + 0.62], 0.01, BEAMS);
    paper_lantern(kit, vec3(0.0, 1.25, deck + 0.66), 0.06);
}
