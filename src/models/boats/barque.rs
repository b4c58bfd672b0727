//! A three-masted square-rigger, under all plain sail.

use super::hull::Hull;
use super::rig::{CANVAS, SPAR};
use crate::geom::{Rgb, Vec2, Vec3, direction, vec3};
use crate::models::kit::{Frame, Kit};
use crate::random::Seed;
use crate::scene::{Finish, Material};
use crate::themes::palette::{DARK_TIMBER, GOLD, NAVY, RED, TIMBER, WHITE};

/// Each square sail: the heights of its foot and its head as shares of the mast, and half its width at each.
const SAILS: [([f64; 2], [f64; 2]); 3] =
    [([0.26, 0.47], [0.52, 0.5]), ([0.52, 0.7], [0.47, 0.38]), ([0.75, 0.88], [0.34, 0.24])];

pub fn build(kit: &mut Kit, size: Vec2, seed: Seed) {
    let mut random = seed.stream("barque");
    let (side, sheer_strake) = random.pick(&[(NAVY, WHITE), (DARK_TIMBER, GOLD), (WHITE, NAVY)]);
    let canvas = random.pick(&[CANVAS, CANVAS, CANVAS, Rgb(0xe06850)]);
    // The bowsprit takes up the rest of her length.
    let size_of_hull = size * Vec2::new(1.0, 0.86);
    let hull = Hull {
        size: size_of_hull,
        freeboard: 0.38,
        bulwark: 0.09,
        side,
        sheer_strake,
        boot: RED,
        rail: SPAR,
        deck: TIMBER.tone(0.35),
    };
    hull.build(kit);
    let (deck, [stem, stern]) = (hull.deck_height(), hull.ends());
    let bowsprit = vec3(0.0, -size.y / 2.0 - 0.2, stem.z + 0.2);
    kit.rod(stem + Vec3::Y * 0.2, bowsprit, 0.025, SPAR);
    kit.deckhouse(0.5, [1.2, 1.62], [deck, deck + 0.24], TIMBER);

    // The main stay runs to the foremast's head, clear of the sails.
    let fore_head = vec3(0.0, -0.95, 2.7);
    for (y, height, anchor) in [(-0.95, 2.75, bowsprit), (0.0, 3.05, fore_head), (0.92, 2.5, stern)] {
        let shrouds = [-0.43, 0.43].map(|x| vec3(x, y + 0.2, hull.freeboard));
        kit.mast(y, [deck, height], DARK_TIMBER, &[anchor, shrouds[0], shrouds[1]]);
        // The middle mast's canvas is darker, which tells one pile of sail from the next.
        let canvas = if y == 0.0 { canvas.mix(SPAR, 0.35) } else { canvas };
        // Braced round, so that the sails show from abeam as well as from ahead.
        kit.within(Frame::at(0.0, y - 0.04, 0.0).facing(direction(-62.0)), |kit| {
            SAILS.into_iter().for_each(|(z, reach)| square_sail(kit, z.map(|share| share * height), reach, canvas));
        });
    }
    let head = bowsprit.lerp(fore_head, 0.66);
    kit.sail([bowsprit, head], [vec3(0.14, stem.y + 0.25, deck + 0.5), head], canvas, None);
}

fn square_sail(kit: &mut Kit, [foot, head]: [f64; 2], [lower, upper]: [f64; 2], colour: Rgb) {
    let belly = (head - foot) * 0.22;
    let rows =
        [(lower, belly * 0.6, foot), ((lower + upper) / 2.0 + 0.02, belly, (foot + head) / 2.0), (upper, 0.0, head)];
    for pair in rows.map(|(reach, belly, z)| [-reach, reach].map(|x| vec3(x, -belly, z))).windows(2) {
        kit.sheet(&[pair[0][0], pair[0][1], pair[1][1], pair[1][0]], Material { colour, finish: Finish::Cloth });
    }
    kit.rod(vec3(-upper - 0.06, 0.0, head), vec3(upper + 0.06, 0.0, head), 0.02, DARK_TIMBER);
}
