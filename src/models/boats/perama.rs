//! A perama: a trader with two lateen sails, and casks on her deck.

use super::hull::Hull;
use super::rig::{CANVAS, SPAR};
use crate::geom::{Vec2, Vec3, vec3};
use crate::models::kit::{Frame, Kit};
use crate::models::props::cargo;
use crate::random::Seed;
use crate::themes::palette::{GOLD, NAVY, RED, SKY_BLUE, TIMBER, WHITE};

pub fn build(kit: &mut Kit, size: Vec2, under_way: bool, seed: Seed) {
    let (side, trim) = seed.stream("perama").pick(&[(WHITE, SKY_BLUE), (SKY_BLUE, GOLD), (RED, WHITE), (WHITE, NAVY)]);
    let hull = Hull {
        size,
        freeboard: 0.34,
        bulwark: 0.08,
        side,
        sheer_strake: trim,
        boot: RED,
        rail: SPAR,
        deck: TIMBER.tone(0.35),
    };
    hull.build(kit);
    let (deck, [stem, stern]) = (hull.deck_height(), hull.ends());
    kit.deckhouse(0.42, [0.85, 1.2], [deck, deck + 0.24], trim);
    kit.rod(stem - Vec3::Z * 0.05, stem + Vec3::Z * 0.2, 0.03, trim);
    for (y, height, reach, anchor) in [(-0.6, 1.9, 0.85, stem), (0.55, 1.55, 0.7, stern)] {
        let head = kit.mast(y, [deck, height], SPAR, &[anchor]);
        let (tack, sling) = (vec3(0.03, y - reach * 0.85, deck + 0.4), head + vec3(0.03, 0.0, -0.3));
        let peak = sling + (sling - tack) * 0.6;
        if under_way {
            kit.rod(tack, peak, 0.016, SPAR);
            kit.sail([tack, peak], [vec3(0.25, y + reach * 0.6, deck + 0.35), peak], CANVAS, None);
        } else {
            kit.furled(tack, peak, CANVAS);
        }
    }
    for (x, y) in
        [(-0.1, -0.1), (0.08, -0.15), (0.0, 0.08), (-0.14, 0.2)].into_iter().filter(|_| kit.near()).collect::<Vec<_>>()
    {
        kit.within(Frame::at(x, y, deck), cargo::barrel);
    }
}
