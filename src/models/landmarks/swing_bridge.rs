//! The two bowstring girders of a swing bridge.

use crate::geom::{Vec2, steps, vec2, vec3};
use crate::models::kit::{Kit, about, centred};
use crate::models::palette::{LAMPLIGHT, RED, WHITE};
use crate::scene::Material;

const RISE: f64 = 0.95;
const GIRDER: f64 = 0.1;
const BAYS: usize = 8;

/// The frame is on one kerb, and the road lies behind it.
pub fn build(kit: &mut Kit, size: Vec2) {
    let half = size.x / 2.0 - 0.1;
    let bow: Vec<Vec2> = steps(-1.0, 1.0, BAYS).map(|t| vec2(t * half, RISE * (1.0 - t * t))).collect();
    for y in [0.0, 1.0 - size.y] {
        kit.block(centred(size.x), about(y, size.y / 2.0 + 0.01), [-0.13, 0.05], RED);
        for (from, to) in bow.iter().zip(&bow[1..]) {
            let section = [[from.x, from.y], [to.x, to.y], [to.x, to.y + GIRDER], [from.x, from.y + GIRDER]];
            kit.extrude(&section, about(y, GIRDER / 2.5), RED);
        }
        for node in bow[1..BAYS].iter().filter(|_| kit.mid()).collect::<Vec<_>>() {
            kit.post(node.x, y, [0.05, node.y], 0.016, Material::lantern(WHITE, LAMPLIGHT));
        }
    }
    kit.light(vec3(0.0, 0.5, RISE - 0.3), LAMPLIGHT, 2.0, 0.0);
}
