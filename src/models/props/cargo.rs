//! Containers, logs, crates and barrels.

use crate::geom::{Rgb, Vec2, Vec3, circle, spread, vec2, vec3};
use crate::models::kit::{Frame, Kit, Ring, centred};
use crate::models::marks::line;
use crate::random::Seed;
use crate::scene::Coat;
use crate::themes::palette::{BRIGHTS, DARK_TIMBER, IRON, NAVY, TIMBER, WHITE};

pub const CONTAINER: Vec3 = vec3(0.78, 0.33, 0.3);

pub fn container(kit: &mut Kit, colour: Rgb) {
    // So large a box in navy would be a hole in the picture.
    let colour = if colour == NAVY { Rgb(0xe8803c) } else { colour };
    let body = kit.block(centred(CONTAINER.x), centred(CONTAINER.y), [0.0, CONTAINER.z], colour);
    kit.repaint(body.top(), colour.tone(0.12));
    if kit.near() {
        body.sides().for_each(|side| kit.ribs(&kit.panel(side), colour.tone(-0.16), 0.07));
    }
}

pub fn stacks(kit: &mut Kit, seed: Seed) {
    let mut random = seed.stream("stacks");
    // Two of one colour would merge into one box.
    let mut colours = Vec::from_iter(BRIGHTS.into_iter().filter(|&colour| colour != NAVY).chain([WHITE]));
    random.shuffle(&mut colours);
    for (y, colours) in [-0.19, 0.19].into_iter().zip(colours.chunks(2)) {
        for (tier, &colour) in (0..random.int(1, if y > 0.0 { 2 } else { 1 })).zip(colours) {
            kit.within(Frame::at(random.jitter(0.06), y, f64::from(tier) * CONTAINER.z), |kit| container(kit, colour));
        }
    }
}

/// A pile of logs, along the frame's `x`.
pub fn timber(kit: &mut Kit, size: Vec2) {
    const LOG: f64 = 0.085;
    for (tier, count) in (0..).zip([3, 2, 1]) {
        let reach = f64::from(count) * LOG;
        for y in spread(-reach, reach, count as usize) {
            let centre = vec2(y, LOG * (0.87 + 1.735 * f64::from(tier)));
            let end = |x: f64| {
                circle(6, 0.0).map(|spoke| centre + spoke * LOG).map(|at| vec3(x, at.x, at.y)).collect::<Ring>()
            };
            let half = size.x / 2.0 - 0.03 * f64::from(tier);
            let log = kit.loft(&end(-half), &end(half), Rgb(0xc88450));
            [log.top(), log.bottom()].into_iter().for_each(|cut| kit.repaint(cut, Rgb(0xf8d898)));
        }
    }
}

/// A few crates and barrels.
pub fn heap(kit: &mut Kit, size: Vec2, seed: Seed) {
    let mut random = seed.stream("heap");
    let (barrels, hand) = (random.chance(0.5), random.pick(&[-1.0, 1.0]));
    for (number, at) in [vec2(-0.28, 0.15), vec2(0.12, 0.22), vec2(0.26, -0.25)].into_iter().enumerate() {
        kit.within(Frame::at(hand * at.x * size.x, at.y * size.y, 0.0), |kit| match barrels == (number < 2) {
            true => barrel(kit),
            false => {
                let side = random.range(0.18, 0.22) - if number == 0 { 0.06 } else { 0.0 };
                let paint = random.pick(&BRIGHTS).mix(TIMBER, 0.35);
                crate_of(kit, side, random.pick(&[TIMBER.tone(0.15), paint]));
                if random.chance(0.4) {
                    kit.within(Frame::at(0.0, 0.0, side), |kit| crate_of(kit, side * 0.7, TIMBER.tone(0.4)));
                }
            }
        });
    }
}

pub fn barrel(kit: &mut Kit) {
    let wood = Rgb(0xb06a48);
    kit.drum(7, [0.058, 0.0], [0.072, 0.075], wood);
    kit.drum(7, [0.072, 0.075], [0.072, 0.095], IRON.mix(wood, 0.4));
    let upper = kit.drum(7, [0.072, 0.095], [0.058, 0.17], wood);
    kit.repaint(upper.top(), TIMBER);
}

fn crate_of(kit: &mut Kit, side: f64, colour: Rgb) {
    let body = kit.block(centred(side), centred(side), [0.0, side], colour);
    for face in body.sides() {
        kit.paint_within(
            &kit.panel(face),
            Coat::Joint,
            colour.mix(DARK_TIMBER, 0.5),
            &line(Vec2::ZERO, Vec2::splat(side), 0.022),
        );
    }
}
