//! A small liner, with stepped decks, lifeboats and two or three funnels.

use super::hull::Hull;
use crate::geom::{Rgb, Vec2, spread};
use crate::models::buildings::rooftop::smoke;
use crate::models::kit::{Kit, about};
use crate::random::Seed;
use crate::themes::palette::{CORAL, GOLD, IRON, LAMPLIGHT, NAVY, RED, SKY_BLUE, TEAL, TIMBER, WHITE};

pub fn build(kit: &mut Kit, size: Vec2, seed: Seed) {
    let mut random = seed.stream("liner");
    let (side, sheer_strake, funnels) = random.pick(&[
        (IRON.tone(0.08), WHITE, RED),
        (SKY_BLUE, WHITE, RED),
        (NAVY, WHITE, GOLD),
        (Rgb(0xb8443c), WHITE, WHITE),
    ]);
    // Paler planks would be one with the quay.
    let planks = TIMBER.tone(-0.05);
    let hull = Hull { size, freeboard: 0.5, bulwark: 0.06, side, sheer_strake, boot: RED, rail: WHITE, deck: planks };
    hull.build(kit);
    let (deck, [stem, stern]) = (hull.deck_height(), hull.ends());
    let promenade = kit.deckhouse(0.76, [-1.1, 1.85], [deck, deck + 0.26], planks);
    let boat_deck = kit.deckhouse(0.52, [-1.0, 1.4], [promenade, promenade + 0.23], TEAL.tone(0.25));
    kit.deckhouse(0.7, [-0.98, -0.72], [boat_deck, boat_deck + 0.21], WHITE);
    for (index, y) in spread(-0.6, 1.3, random.int(2, 3) as usize).enumerate() {
        let mouth = kit.funnel(y, [boat_deck, boat_deck + 0.62], 0.17, funnels);
        kit.light(mouth.with_z(boat_deck + 0.2).with_y(y + 0.35), LAMPLIGHT, 1.3, 0.0);
        if index == 0 && kit.near() {
            smoke(kit, mouth, 1.4);
        }
    }
    if kit.mid() {
        kit.mast(-1.55, [deck, 1.85], WHITE, &[stem]);
        kit.mast(1.65, [promenade, 1.75], WHITE, &[stern]);
        for (x, y) in spread(-0.6, 1.3, 4).flat_map(|y| [(-0.34, y), (0.34, y)]) {
            let lifeboat = kit.block(about(x, 0.055), about(y, 0.16), [promenade, promenade + 0.1], WHITE);
            kit.repaint(lifeboat.top(), CORAL);
        }
    }
}
