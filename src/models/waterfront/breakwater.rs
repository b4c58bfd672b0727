//! A stretch of breakwater: a paved wall with rocks heaped along its foot.

use crate::geom::{Vec2, circle, spread, steps, vec2, vec3};
use crate::grid::{LEVEL, QUAY_LEVEL};
use crate::models::kit::{Frame, Kit, centred};
use crate::models::marks::blob;
use crate::models::props::spray::splash;
use crate::models::props::{people, rocks, street};
use crate::random::Seed;
use crate::scene::Coat;
use crate::weather::Weather;

const DECK: f64 = QUAY_LEVEL as f64 * LEVEL;
/// Half its width at the top, and at the water.
const REACH: [f64; 2] = [0.25, 0.33];

pub fn build(kit: &mut Kit, length: f64, drift: f64, lamp: bool, seed: Seed) {
    let (back, front) = (vec2(-drift, length) / 2.0, vec2(drift, -length) / 2.0);
    causeway(kit, back, front, seed);
    if !kit.mid() {
        return;
    }
    let mut random = seed.stream("rocks");
    let bed = [back - Vec2::X * 0.98, front - Vec2::X * 0.98, front + Vec2::X * 0.98, back + Vec2::X * 0.98];
    kit.on_water(Coat::Trim, rocks::shallows(kit), &bed);
    for hand in [-1.0, 1.0] {
        for (out, size, gap) in [(0.39, 0.21, 0.3), (0.57, 0.13, 0.4)] {
            for along in spread(0.0, 1.0, (length / gap).round() as usize) {
                rocks::riprap(kit, back.lerp(front, along) + Vec2::X * (hand * out), size, &mut random);
            }
        }
        let surf: Vec<Vec2> = steps(-0.1, 1.1, 6)
            .map(|along| back.lerp(front, along) + Vec2::X * (hand * random.range(0.72, 0.8)))
            .collect();
        kit.foam_line(&surf, 0.09, 70);
    }
    if kit.weather == Weather::Storm {
        // It bursts on the outer side, and is blown across.
        let (outer, mut random) = (-kit.local(Vec2::ONE).x.signum(), seed.stream("spray"));
        let throw = vec3(-outer * 0.5, 0.0, random.pick(&[0.7, 1.1, 1.6]));
        splash(kit, vec3(outer * 0.7, random.jitter(length * 0.25), 0.0), throw, &mut random);
    }
    if lamp {
        kit.within(Frame::at(0.15, 0.0, DECK), |kit| street::lamp(kit, None));
    } else if kit.near() && kit.weather != Weather::Storm && random.chance(0.6) {
        kit.within(Frame::at(0.0, 0.0, DECK), |kit| people::person(kit, seed));
    }
}

/// The round end, which the wall meets at `approach`, on the board's axes. Returns the height of its floor.
pub fn head(kit: &mut Kit, approach: Vec2, seed: Seed) -> f64 {
    let approach = kit.local(approach);
    causeway(kit, approach, approach * 0.15, seed);
    if kit.mid() {
        let mut random = seed.stream("rocks");
        kit.on_water(Coat::Trim, rocks::shallows(kit), &blob(Vec2::ZERO, 1.35, &mut random));
        kit.ripple_rings(Vec2::splat(1.08), &mut random);
        for (count, out, size) in [(14, 0.76, 0.21), (12, 0.95, 0.13)] {
            for spoke in circle(count, out * 100.0).filter(|spoke| spoke.y > -0.85) {
                rocks::riprap(kit, spoke * out, size, &mut random);
            }
        }
    }
    platform(kit, DECK + 0.03)
}

/// Steps from the wall, which lies toward `approach`, up to a light on a knoll of some `height`.
pub fn landing(kit: &mut Kit, approach: Vec2, height: f64) {
    const BRINK: f64 = 1.15;
    const TREAD: f64 = 0.085;
    let (foot, top) = (DECK - height, 0.06);
    let count = ((top - foot) / 0.11).ceil() as usize;
    kit.within(Frame::HERE.facing(kit.local(approach).normalize()), |kit| {
        for (tread, step) in steps(top, foot, count).take(count).zip(0..) {
            let edge = BRINK + TREAD * f64::from(step);
            let back = if step == 0 { 0.66 } else { edge - TREAD };
            let block = kit.block(centred(0.36), [-edge, -back], [foot, tread], kit.palette.stone);
            kit.repaint(block.top(), kit.palette.paving.tone(if step % 2 == 0 { 0.0 } else { 0.3 }));
        }
        // Low walls hide the ends of the steps, whose shadow would be a row of teeth.
        let end = BRINK + TREAD * count as f64;
        let profile = [[0.7, foot], [end, foot], [end, foot + 0.08], [BRINK, top + 0.06], [0.7, top + 0.06]];
        kit.within(Frame::HERE.facing(-Vec2::X), |kit| {
            for y in [[-0.23, -0.18], [0.18, 0.23]] {
                kit.extrude(&profile, y, kit.palette.stone.tone(0.15));
            }
        });
    });
}

/// A round, paved footing for a light. Returns its height.
pub fn platform(kit: &mut Kit, height: f64) -> f64 {
    const RADIUS: f64 = 0.68;
    let drum = kit.drum(16, [RADIUS + 0.05, 0.0], [RADIUS, height], kit.palette.stone);
    kit.repaint(drum.top(), kit.palette.paving);
    height
}

/// The wall itself, between the middles of two ends that both lie along `x`.
fn causeway(kit: &mut Kit, from: Vec2, to: Vec2, seed: Seed) {
    let (stone, paving) = (kit.palette.stone, kit.palette.paving);
    let [lower, upper] = [(REACH[1], 0.0), (REACH[0], DECK)].map(|(reach, z)| {
        [from - Vec2::X * reach, to - Vec2::X * reach, to + Vec2::X * reach, from + Vec2::X * reach]
            .map(|corner| corner.extend(z))
    });
    let wall = kit.loft(&lower, &upper, stone);
    kit.repaint(wall.top(), paving);
    [1, 3].into_iter().for_each(|end| kit.omit(wall.side(end)));
    if kit.near() {
        let deck = kit.panel(wall.top());
        for v in [[0.0, 0.06], [deck.height - 0.06, deck.height]] {
            kit.band(&deck, Coat::Band, paving.tone(0.5), v);
        }
        for side in [0, 2] {
            kit.speckle(
                &kit.panel(wall.side(side)),
                stone,
                vec2(0.26, 0.11),
                0.3,
                &mut seed.at(side as i32, 0).stream("stones"),
            );
        }
    }
}
