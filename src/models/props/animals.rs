//! Gulls.

use crate::geom::{Rgb, Vec3, circle, direction, vec3};
use crate::models::kit::{Frame, Kit};
use crate::random::Stream;
use crate::scene::{Finish, Material};

/// Some gulls that wheel round a point, at about the distance `reach`.
pub fn gulls(kit: &mut Kit, centre: Vec3, reach: f64, count: usize, random: &mut Stream) {
    const PLUMAGE: Material = Material::matte(Rgb::WHITE);
    const FEATHERS: Material = Material { colour: Rgb::WHITE, finish: Finish::Cloth };
    // Each has its own part of the circle, so that no two tangle.
    let bearing = random.range(0.0, 360.0);
    for spoke in circle(count, bearing).filter(|_| kit.near()).collect::<Vec<_>>() {
        let at = centre + (spoke * reach * random.range(0.7, 1.1)).extend(random.jitter(0.6));
        // Wings that lie along an axis of the board are edge-on to none of the main views.
        let heading = kit.local(direction(random.pick(&[0.0, 90.0]) + random.jitter(12.0)));
        kit.within(Frame::at(at.x, at.y, at.z).facing(heading), |kit| {
            kit.ball(vec3(0.0, -0.06, 0.015), 0.022, PLUMAGE);
            kit.rod(vec3(0.0, -0.05, 0.0), vec3(0.0, 0.07, 0.0), 0.022, PLUMAGE);
            for hand in [-1.0, 1.0] {
                let wrist = [-0.055, 0.02].map(|y| vec3(hand * 0.1, y, 0.06));
                kit.sheet(&[Vec3::Y * -0.035, wrist[0], wrist[1], Vec3::Y * 0.04], FEATHERS);
                kit.sheet(&[wrist[0], vec3(hand * 0.24, 0.04, 0.035), wrist[1]], FEATHERS);
            }
        });
    }
}
