//! Gulls.

use crate::geom::{Rgb, Vec3, circle, direction, vec3};
use crate::models::kit::{Frame, Kit};
use crate::random::Stream;
use crate::scene::{Finish, Material};

/// Some gulls that wheel round a point, at about the distance `reach`.
pub fn gulls(kit: &mut Kit, centre: Vec3, reach: f64, count: usize, random: &mut Stream) {
    if kit.near() {
        flock(kit, centre, [reach, 0.82], count, random);
    }
}

/// The same at any level of detail, and at some `scale`.
pub fn flock(kit: &mut Kit, centre: Vec3, [reach, scale]: [f64; 2], count: usize, random: &mut Stream) {
    const fn feathers(colour: u32) -> Material {
        Material { colour: Rgb(colour), finish: Finish::Cloth }
    }
    const PLUMAGE: Material = feathers(0xffffff);
    // All white, a gull would be a tear in any sail behind it.
    const MANTLE: Material = feathers(0xacc0e4);
    // Each has its own part of the circle, so that no two tangle.
    let bearing = random.range(0.0, 360.0);
    // In motion each wheels round a small circle of its own, and all keep in step.
    let (phase, wheeling) = (kit.phase, (reach * 0.3).clamp(0.25, 0.6));
    for spoke in circle(count, bearing) {
        let at = centre + (spoke * reach * random.range(0.7, 1.1)).extend(random.jitter(0.6));
        // Wings that lie along an axis of the board are edge-on to none of the main views.
        let heading = kit.local(direction(random.pick(&[0.0, 90.0]) + random.jitter(12.0)));
        let (mut frame, lead) = (Frame::at(at.x, at.y, at.z).facing(heading), at.z * 3.1);
        if phase.moves() {
            let out = direction(bearing + phase.degrees());
            let at = at + (out * wheeling).extend(0.06 * phase.wave(1, lead));
            frame = Frame::at(at.x, at.y, at.z).facing(out.perp()).leaning(14.0);
        }
        // It flaps for half of the loop, and glides for the rest.
        let beat = 0.55 * phase.wave(12, lead) * phase.wave(1, lead).max(0.0);
        let gull = |kit: &mut Kit| {
            kit.rod(vec3(0.0, -0.085, 0.008), vec3(0.0, -0.115, 0.002), 0.007, feathers(0xf8a830));
            kit.tube(&[vec3(0.0, -0.04, 0.0), vec3(0.0, 0.04, 0.0)], 0.02, PLUMAGE);
            kit.ball(vec3(0.0, -0.066, 0.008), 0.023, PLUMAGE);
            kit.sheet(&[vec3(0.0, 0.02, 0.0), vec3(0.03, 0.105, 0.0), vec3(-0.03, 0.105, 0.0)], PLUMAGE);
            for hand in [-1.0, 1.0] {
                let [wrist, quills] = [([-0.062, -0.004], 0.1, 0.045), ([-0.014, 0.016], 0.2, 0.035)]
                    .map(|(chord, x, z)| chord.map(|y| vec3(hand * x, y, z + x * beat)));
                kit.sheet(&[Vec3::Y * -0.035, wrist[0], wrist[1], Vec3::Y * 0.025], MANTLE);
                kit.sheet(&[wrist[0], quills[0], quills[1], wrist[1]], MANTLE);
                kit.sheet(&[quills[0], vec3(hand * 0.27, 0.045, 0.028 + 0.3 * beat), quills[1]], feathers(0x58648c));
            }
        };
        kit.within(frame.scaled(scale), |kit| kit.moving(Frame::HERE, gull));
    }
}
