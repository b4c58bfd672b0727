//! A little steam ferry, with two decks.

use super::hull::Hull;
use crate::geom::{Vec2, vec3};
use crate::models::buildings::rooftop::smoke;
use crate::models::kit::{Frame, Kit};
use crate::models::props::people;
use crate::random::Seed;
use crate::themes::palette::{GOLD, LAMPLIGHT, NAVY, RED, SKY_BLUE, TEAL, TIMBER, WHITE};

pub fn build(kit: &mut Kit, size: Vec2, under_way: bool, seed: Seed) {
    let mut random = seed.stream("ferry");
    let livery = random.pick(&[SKY_BLUE, TEAL, RED]);
    let hull = Hull {
        size,
        freeboard: 0.27,
        bulwark: 0.07,
        side: WHITE,
        sheer_strake: livery,
        boot: NAVY,
        rail: WHITE,
        deck: TIMBER.tone(0.3),
    };
    hull.build(kit);
    let saloon = kit.deckhouse(0.56, [-0.45, 0.82], [hull.deck_height(), hull.deck_height() + 0.29], TIMBER.tone(0.4));
    let bridge = kit.deckhouse(0.4, [-0.4, -0.08], [saloon, saloon + 0.26], livery);
    let funnel = kit.funnel(0.14, [saloon, saloon + 0.5], 0.09, if livery == RED { GOLD } else { RED });
    kit.light(vec3(0.0, 0.5, saloon + 0.4), LAMPLIGHT, 1.1, 0.0);
    if kit.mid() {
        kit.mast(-0.25, [bridge, bridge + 0.45], WHITE, &[hull.ends()[0]]);
    }
    if kit.near() {
        let rail = [(-0.29, 0.0), (-0.29, 0.83), (0.29, 0.83), (0.29, 0.0)].map(|(x, y)| vec3(x, y, saloon));
        rail.windows(2).for_each(|pair| kit.fence(pair[0], pair[1], 0.13, 0.14, WHITE));
        for (x, y) in [(-0.13, 0.48), (0.12, 0.66)] {
            kit.within(Frame::at(x, y, saloon), |kit| people::person(kit, seed.at((y * 100.0) as i32, 0)));
        }
        if under_way {
            smoke(kit, funnel, 1.0);
        }
    }
}
