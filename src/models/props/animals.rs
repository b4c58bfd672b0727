//! Gulls.

use crate::geom::{Rgb, Vec3, direction, vec3};
use crate::models::kit::{Frame, Kit};
use crate::random::Stream;
use crate::scene::Material;

/// Some gulls that wheel round a point, at about the distance `reach`.
pub fn gulls(kit: &mut Kit, centre: Vec3, reach: f64, count: usize, random: &mut Stream) {
    const PLUMAGE: Material = Material::matte(Rgb::WHITE);
    for _ in 0..if kit.near() { count } else { 0 } {
        let spoke = direction(random.range(0.0, 360.0));
        let at = centre + (spoke * reach * random.range(0.7, 1.1)).extend(random.jitter(0.6));
        // Wings that lie along an axis of the board are edge-on to none of the main views.
        let heading = kit.local(direction(random.pick(&[0.0, 90.0]) + random.jitter(12.0)));
        kit.within(Frame::at(at.x, at.y, at.z).facing(heading), |kit| {
            for hand in [-1.0, 1.0] {
                let wrist = vec3(hand * 0.09, 0.0, 0.06);
                kit.rod(Vec3::ZERO, wrist, 0.017, PLUMAGE);
                kit.rod(wrist, vec3(hand * 0.22, 0.0, 0.03), 0.011, PLUMAGE);
            }
        });
    }
}
