//! Boardwalks, and houses that stand on piles beside them.

use crate::geom::{Rgb, Vec2, steps};
use crate::grid::{BOARDWALK, Building};
use crate::models::buildings::house;
use crate::models::kit::{Frame, Kit, about, centred};
use crate::models::props::{people, street};
use crate::random::Seed;
use crate::themes::palette::{DARK_TIMBER, TIMBER};

const PLANKS: Rgb = Rgb(0xdcb484);

/// A deck on rows of piles.
fn deck(kit: &mut Kit, size: Vec2, seed: Seed) {
    let (underside, mut random) = (BOARDWALK - 0.05, seed.stream("ripples"));
    let deck = kit.block(centred(size.x), centred(size.y), [underside, BOARDWALK], TIMBER.tone(-0.15));
    kit.repaint(deck.top(), kit.palette.snowed(PLANKS));
    if kit.near() && kit.palette.snow == 0.0 {
        kit.courses(&kit.panel(deck.top()), PLANKS.tone(-0.16), 0.12);
    }
    let rows = |length: f64| steps(0.05 - length / 2.0, length / 2.0 - 0.05, (length / 0.55).round().max(1.0) as usize);
    for (x, y) in rows(size.x).flat_map(|x| rows(size.y).map(move |y| (x, y))) {
        let is_outermost = x.abs() > size.x / 2.0 - 0.06 || y.abs() > size.y / 2.0 - 0.06;
        if is_outermost && kit.mid() {
            kit.block(about(x, 0.028), about(y, 0.028), [0.0, underside], DARK_TIMBER);
        }
        if is_outermost && kit.near() && random.chance(0.4) {
            kit.within(Frame::at(x, y, 0.0), |kit| kit.ripple_rings(Vec2::splat(0.02), &mut random));
        }
    }
}

pub fn boardwalk(kit: &mut Kit, size: Vec2, seed: Seed) {
    deck(kit, size, seed);
    let mut random = seed.stream("walkers");
    // The houses are on the side that is further from the sea.
    let edge = -kit.local(Vec2::ONE).x.signum() * (size.x / 2.0 - 0.05);
    for (y, number) in crate::geom::spread(-size.y / 2.0, size.y / 2.0, (size.y / 2.4).ceil() as usize).zip(0..) {
        kit.within(Frame::at(edge, y, BOARDWALK), |kit| street::lamp(kit, None));
        let along = y + random.range(0.3, 0.6);
        if kit.near() && along < size.y / 2.0 - 0.1 {
            kit.within(Frame::at(edge * 0.2, along, BOARDWALK), |kit| people::person(kit, seed.at(number, 0)));
        }
    }
}

pub fn house(kit: &mut Kit, building: &Building, size: Vec2, seed: Seed) {
    deck(kit, size, seed);
    kit.within(Frame::at(0.0, 0.08, BOARDWALK), |kit| house::build(kit, building, size - Vec2::new(0.06, 0.2), seed));
}
