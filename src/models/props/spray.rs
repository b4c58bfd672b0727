//! Water that is thrown up.

use crate::geom::{Vec3, spread, vec3};
use crate::models::kit::Kit;
use crate::models::marks::FOAM;
use crate::random::Stream;
use crate::scene::Material;

/// A fan of jets from a `foot`, which break into drops as they reach their `throw`.
pub fn splash(kit: &mut Kit, foot: Vec3, throw: Vec3, random: &mut Stream) {
    let size = throw.length();
    for _ in 0..if kit.near() { 6 } else { 3 } {
        let jet = throw * random.range(0.55, 1.0) + vec3(random.jitter(0.45), random.jitter(0.45), 0.0) * size;
        for rise in spread(0.0, 1.0, 6) {
            // It climbs first, and is carried aside later.
            let at = foot + jet * vec3(rise * rise, rise * rise, rise).lerp(Vec3::splat(rise), 0.4);
            let radius = size * 0.16 * (1.08 - rise) * random.range(0.7, 1.1);
            kit.ball(at + Vec3::Z * radius * 0.5, radius, Material::veil(FOAM, 85));
        }
    }
}
