//! The gilded figure that tops a monument.

use crate::geom::{Vec3, vec3};
use crate::models::kit::{Frame, Kit};
use crate::scene::Material;
use crate::themes::palette::{GOLD, LAMPLIGHT};

/// She is about `height` tall, with the torch that she holds up for ships.
pub fn torchbearer(kit: &mut Kit, height: f64) {
    const ROBE: [[f64; 2]; 6] = [[0.16, 0.0], [0.13, 0.22], [0.075, 0.44], [0.105, 0.58], [0.1, 0.63], [0.03, 0.67]];
    kit.within(Frame::HERE.scaled(height), |kit| {
        kit.lathe(10, &ROBE, GOLD);
        kit.ball(Vec3::Z * 0.735, 0.072 * height, GOLD.tone(0.2));
        let (hand, limb) = (vec3(0.23, -0.06, 0.86), 0.03 * height);
        kit.tube(&[vec3(0.08, 0.0, 0.6), vec3(0.2, -0.03, 0.7), hand], limb, GOLD);
        kit.tube(&[vec3(-0.08, 0.0, 0.6), vec3(-0.2, 0.0, 0.48), vec3(-0.08, -0.03, 0.4)], limb, GOLD);
        kit.within(Frame::at(hand.x, hand.y, hand.z), |kit| {
            kit.drum(6, [0.02, 0.0], [0.06, 0.06], GOLD);
            kit.lathe(6, &[[0.035, 0.06], [0.055, 0.11], [0.0, 0.22]], Material::lantern(GOLD.tone(0.6), LAMPLIGHT));
            kit.light(Vec3::Z * 0.12, LAMPLIGHT, 1.4 * height, 0.4 * height);
        });
    });
}
