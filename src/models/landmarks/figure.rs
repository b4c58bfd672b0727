//! The gilded figure that tops a monument.

use crate::geom::{Vec3, vec3};
use crate::models::kit::{Frame, Kit};
use crate::models::palette::{GOLD, LAMPLIGHT};
use crate::scene::Material;

/// She is `height` tall, and holds up a lamp.
pub fn winged(kit: &mut Kit, height: f64) {
    const ROBE: [[f64; 2]; 5] = [[0.15, 0.0], [0.11, 0.34], [0.07, 0.56], [0.1, 0.72], [0.03, 0.8]];
    const WING: [[f64; 2]; 5] = [[0.03, 0.56], [0.24, 0.5], [0.42, 0.78], [0.46, 1.08], [0.03, 0.76]];
    kit.within(Frame::at(0.0, 0.0, 0.0).scaled(height), |kit| {
        kit.lathe(8, &ROBE, GOLD);
        kit.ball(Vec3::Z * 0.86, 0.07 * height, GOLD);
        for hand in [-1.0, 1.0] {
            kit.within(Frame::at(0.0, 0.0, 0.0).handed(hand), |kit| kit.extrude(&WING, [0.08, 0.12], GOLD.tone(0.3)));
        }
        let lamp = vec3(0.1, -0.24, 1.02);
        kit.rod(vec3(0.08, -0.03, 0.72), lamp, 0.026 * height, GOLD);
        kit.ball(lamp, 0.06 * height, Material::lantern(GOLD.tone(0.3), LAMPLIGHT));
        kit.light(lamp, LAMPLIGHT, 1.4 * height, 0.4 * height);
    });
}
