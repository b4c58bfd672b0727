//! Water that is thrown up.

use crate::geom::{Vec3, smoothstep, spread, vec3};
use crate::models::kit::{Frame, Kit};
use crate::models::marks::FOAM;
use crate::phase::rise_and_fall;
use crate::random::Stream;
use crate::scene::Material;

/// A fan of jets from a `foot`, which break into drops as they reach their `throw`.
pub fn splash(kit: &mut Kit, foot: Vec3, throw: Vec3, random: &mut Stream) {
    let size = throw.length();
    for _ in 0..if kit.near() { 6 } else { 3 } {
        let jet = throw * random.range(0.55, 1.0) + vec3(random.jitter(0.45), random.jitter(0.45), 0.0) * size;
        // In motion it leaps, and melts away as it falls back.
        let leap = |age: f64| (rise_and_fall(age * 0.7), smoothstep(0.0, 0.15, age) * smoothstep(1.0, 0.55, age));
        let (reach, solidity) = kit.phase.age(3, throw.z * 5.0 + jet.x * 0.3).map_or((1.0, 1.0), leap);
        for rise in spread(0.0, 1.0, 6) {
            // It climbs first, and is carried aside later.
            let at = foot + jet * reach * vec3(rise * rise, rise * rise, rise).lerp(Vec3::splat(rise), 0.4);
            let radius = size * 0.16 * (1.08 - rise) * random.range(0.7, 1.1);
            let foam = Material::veil(FOAM, (85.0 * solidity) as u8);
            kit.moving(Frame::HERE, |kit| kit.ball(at + Vec3::Z * radius * 0.5, radius, foam));
        }
    }
}
