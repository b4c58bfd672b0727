//! Piers, steps, buoys, beach huts and parasols.

use super::umbrella::umbrella;
use super::{people, street};
use crate::geom::{Rgb, Vec2, Vec3, circle, lerp, spread, vec3};
use crate::grid::{LEVEL, QUAY_LEVEL};
use crate::models::kit::{Frame, Kit, about, centred, rectangle};
use crate::random::Seed;
use crate::scene::{Coat, Material};
use crate::themes::palette::{BRIGHTS, DARK_TIMBER, GOLD, RED, TIMBER, WEED, WHITE};

pub fn pier(kit: &mut Kit, size: Vec2, seed: Seed) {
    /// A higher one would hide the hull behind it, so a ramp leads down from a quay.
    const DECK: f64 = 0.22;
    const RAMP: f64 = 0.7;
    let (half, length) = (size.x / 2.0 - 0.03, size.y / 2.0);
    let mut random = seed.stream("pier");
    // Never the tan of a boat's deck.
    let planks = random.pick(&[Rgb(0xe8d8c4), Rgb(0xb4785c), Rgb(0xc8b4b0)]);
    let root = if is_over_water(kit, Vec3::Y * length) { f64::from(QUAY_LEVEL) * LEVEL - 0.01 } else { DECK };
    let floor = |y: f64| lerp(DECK, root, ((y - length + RAMP) / RAMP).max(0.0));
    for [near, far] in [[-length, length - RAMP], [length - RAMP, length]] {
        let corners = |drop: f64| {
            [(-half, near), (half, near), (half, far), (-half, far)].map(|(x, y)| vec3(x, y, floor(y) - drop))
        };
        let deck = kit.loft(&corners(0.05), &corners(0.0), TIMBER.tone(-0.15));
        kit.repaint(deck.top(), planks);
        if kit.near() {
            kit.courses(&kit.panel(deck.top()), planks.tone(-0.16), 0.11);
        }
    }
    for y in crate::geom::steps(0.06 - length, length - 0.25, (size.y / 0.6).round() as usize) {
        for x in [-half, half] {
            kit.within(Frame::at(x, y, 0.0), |kit| {
                let pile = kit.block(centred(0.065), centred(0.065), [0.0, floor(y) + 0.12], DARK_TIMBER);
                kit.repaint(pile.top(), TIMBER.tone(0.5));
                if kit.near() {
                    kit.ripple_rings(Vec2::splat(0.02), &mut random);
                }
            });
        }
    }
    kit.within(Frame::at(0.0, 0.12 - length, DECK), |kit| street::lamp(kit, None));
    if kit.near() {
        for (y, number) in spread(0.3 - length, length - RAMP, random.int(1, 2) as usize).zip(0..) {
            let place = Frame::at(random.jitter(0.08), y + random.jitter(0.08), DECK);
            kit.within(place, |kit| people::person(kit, seed.at(number, 0)));
        }
    }
}

fn is_over_water(kit: &Kit, point: Vec3) -> bool {
    kit.chunk.seabed.as_ref().is_some_and(|seabed| seabed.shore_distance(kit.place(point).truncate()) > 0.0)
}

/// They climb along the wall, away from the view from the sea.
pub fn steps(kit: &mut Kit, size: Vec2) {
    const COUNT: usize = 6;
    let (tread, rise) = (size.x / COUNT as f64, f64::from(QUAY_LEVEL) * LEVEL / COUNT as f64);
    let is_in_water = is_over_water(kit, Vec3::ZERO);
    kit.within(Frame::HERE.handed(kit.local(Vec2::ONE).x), |kit| {
        for (x, number) in spread(-size.x / 2.0, size.x / 2.0, COUNT).zip(1..) {
            let step =
                kit.block(about(x, tread / 2.0), centred(size.y), [0.0, rise * f64::from(number)], kit.palette.stone);
            kit.repaint(step.top(), kit.palette.paving.tone(if number % 2 == 0 { 0.3 } else { 0.0 }));
            // A face that the next step covers would show its edge as a seam.
            if number > 1 {
                let (edge, [near, far], z) =
                    (x - tread / 2.0, centred(size.y), [number - 1, number].map(|n| rise * f64::from(n)));
                kit.omit(step.side(3));
                kit.plate(
                    &[vec3(edge, near, z[0]), vec3(edge, far, z[0]), vec3(edge, far, z[1]), vec3(edge, near, z[1])],
                    -Vec3::X,
                    kit.palette.stone,
                );
            }
            if number < COUNT as i32 {
                kit.omit(step.side(1));
            }
            let is_bare = |&index: &usize| index % 2 == 0 || number == if index == 1 { COUNT as i32 } else { 1 };
            for side in (0..4).filter(is_bare).filter(|_| is_in_water).map(|index| step.side(index)) {
                kit.band(&kit.panel(side), Coat::Band, WEED, [0.0, 0.085]);
            }
        }
    });
}

pub fn buoy(kit: &mut Kit, starboard: bool, seed: Seed) {
    let (colour, light) = if starboard { (Rgb(0x2ea86c), Rgb(0x7dffb0)) } else { (RED, Rgb(0xff7060)) };
    let lead = seed.fraction();
    kit.moving(Frame::at(0.0, 0.0, -0.025).leaning(11.0 * kit.phase.wave(2, lead)), |kit| {
        kit.lathe(8, &[[0.11, 0.0], [0.11, 0.06], [0.05, 0.09], [0.025, 0.3]], colour);
        kit.ball(Vec3::Z * 0.34, 0.04, Material::lantern(colour.tone(0.2), light));
        kit.light(Vec3::Z * 0.34, light, 0.0, 0.24);
    });
    kit.ripple_rings(Vec2::splat(0.1), &mut seed.stream("ripples"));
}

pub fn beach_hut(kit: &mut Kit, size: Vec2) {
    const EAVES: f64 = 0.33;
    const RIDGE: f64 = 0.47;
    const BOARDING: f64 = 0.025;
    // They stand half a cell apart, and take the colours in turn.
    let colour = BRIGHTS[(kit.place(Vec3::ZERO).truncate().element_sum() * 2.0) as usize % BRIGHTS.len()].tone(0.12);
    let (half, y) = (size.x / 2.0 - 0.02, centred(size.y - 0.04));
    let body = kit.extrude(&[[-half, 0.0], [half, 0.0], [half, EAVES], [0.0, RIDGE], [-half, EAVES]], y, colour);
    for edge in [-half - 0.03, half + 0.03] {
        let [ridge, eaves] = [0.0, edge].map(|x: f64| RIDGE - x.abs() * (RIDGE - EAVES) / half);
        let profile = [[0.0, ridge], [edge, eaves], [edge, eaves + BOARDING], [0.0, ridge + BOARDING]];
        let slope = kit.extrude(&profile, [y[0] - 0.03, y[1] + 0.03], WHITE);
        kit.repaint(slope.side(2), kit.palette.snowed(WHITE.mix(colour, 0.4)));
    }
    let front = kit.panel(body.bottom());
    kit.rect(&front, Coat::Inset, WHITE, about(half, 0.065), [0.0, 0.28]);
    if kit.near() {
        [front, kit.panel(body.top())].iter().for_each(|end| kit.ribs(end, colour.tone(0.5), 0.06));
    }
}

/// An umbrella with a towel beside it.
pub fn parasol(kit: &mut Kit, seed: Seed) {
    let mut random = seed.stream("parasol");
    umbrella(kit, 0.23, random.pick(&BRIGHTS));
    let towel = kit.plate(&rectangle([0.04, 0.2], [-0.28, 0.04], 0.004), Vec3::Z, random.pick(&BRIGHTS).tone(0.2));
    kit.stripes(&towel, WHITE, 3);
}

/// A ring of stones round driftwood, which is lit at dusk.
pub fn campfire(kit: &mut Kit) {
    const FLAME: Rgb = Rgb(0xffb050);
    circle(6, 0.0).for_each(|spoke| kit.ball((spoke * 0.1).extend(0.025), 0.028, kit.palette.rock.tone(-0.15)));
    kit.drum(5, [0.065, 0.0], [0.0, 0.15], Material::lantern(DARK_TIMBER, FLAME));
    kit.light(Vec3::Z * 0.25, FLAME, 1.5, 0.3);
}

/// Lobster pots, a coil of rope and some floats.
pub fn tackle(kit: &mut Kit, seed: Seed) {
    const ROPE: Rgb = Rgb(0xf0d090);
    let netting = seed.stream("tackle").pick(&[Rgb(0x348c84), Rgb(0x3c74a8)]);
    for (x, z) in [(-0.17, 0.0), (-0.04, 0.0), (-0.105, 0.09)] {
        let hoop = [[x - 0.06, z], [x + 0.06, z], [x + 0.055, z + 0.06], [x, z + 0.09], [x - 0.055, z + 0.06]];
        let pot = kit.extrude(&hoop, centred(0.18), netting);
        for side in pot.sides().skip(1) {
            let panel = kit.panel(side);
            [0.008, 0.09, 0.172].into_iter().for_each(|v| kit.band(&panel, Coat::Joint, ROPE, about(v, 0.008)));
        }
        [pot.top(), pot.bottom()].into_iter().for_each(|end| kit.ribs(&kit.panel(end), ROPE, 0.04));
    }
    kit.within(Frame::at(0.14, 0.02, 0.0), |kit| {
        let top = kit.drum(10, [0.09, 0.0], [0.085, 0.04], ROPE).top();
        for (coat, colour, radius) in
            [(Coat::Grain, TIMBER, 0.066), (Coat::Joint, ROPE, 0.054), (Coat::Trim, DARK_TIMBER, 0.03)]
        {
            let turn = Vec::from_iter(circle(10, 0.0).map(|spoke| kit.place((spoke * radius).extend(0.04))));
            kit.paint_at(&kit.panel(top), coat, colour, turn);
        }
    });
    [(0.06, RED), (0.2, GOLD)].into_iter().for_each(|(x, colour)| kit.ball(vec3(x, -0.09, 0.03), 0.03, colour));
}
