//! Heavy tiled roofs with deep eaves. A ridge runs along the frame's `y`.

use super::roofs::{Roof, THICKNESS};
use crate::geom::{Rgb, Vec2, Vec3, circle, vec2, vec3};
use crate::models::kit::{Kit, about, centred};
use crate::scene::{Coat, Material};

/// Two slopes and their gables, under a ridge beam. It overhangs the sides and the ends by these amounts.
pub fn gabled(kit: &mut Kit, roof: &Roof, [sides, ends]: [f64; 2], gable: Rgb, vent: Option<Material>) {
    roof.pitched(kit, [ends, sides, ends, sides]);
    for hand in [-1.0, 1.0] {
        let (half, y) = (roof.size.x / 2.0, hand * roof.size.y / 2.0);
        let corners = [vec3(-half, y, roof.eaves), vec3(half, y, roof.eaves), vec3(0.0, y, roof.eaves + roof.rise)];
        let face = kit.plate(&corners, Vec3::Y * hand, gable);
        if let Some(vent) = vent.filter(|_| kit.mid()) {
            kit.rect(&face, Coat::Inset, vent, about(half, half * 0.22), [roof.rise * 0.15, roof.rise * 0.5]);
        }
    }
    if kit.mid() {
        let (top, length) = (roof.height_at(0.0), roof.size.y + 2.0 * ends + 0.02);
        let beam = kit.block(centred(0.07), centred(length), [top - 0.02, top + 0.05], roof.colour.tone(-0.2));
        kit.repaint(beam.top(), kit.palette.snowed(roof.colour.tone(0.35)));
    }
}

/// Hipped below and gabled above. Returns the ends of its ridge.
pub fn hipped_and_gabled(kit: &mut Kit, roof: &Roof, overhang: f64, gable: Rgb) -> [Vec3; 2] {
    const SKIRT: f64 = 0.36;
    let lower = roof.size + 2.0 * overhang;
    let upper = vec2(lower.x * 0.54, (lower.y - lower.x * 0.42).max(lower.y * 0.55));
    Roof { rise: roof.rise * SKIRT, ..*roof }.skirt(kit, lower, upper);
    let crest = Roof {
        size: upper,
        eaves: roof.eaves + THICKNESS + roof.rise * SKIRT,
        rise: roof.rise * (1.0 - SKIRT),
        ..*roof
    };
    gabled(kit, &crest, [0.02, 0.05], gable, None);
    centred(upper.y).map(|y| vec3(0.0, y, crest.height_at(0.0) + 0.05))
}

/// The tips that turn up at the corners of eaves of some `size`.
pub fn upturned(kit: &mut Kit, roof: &Roof, size: Vec2) {
    for corner in circle(if kit.mid() { 4 } else { 0 }, 45.0).map(Vec2::signum) {
        let tip = corner * size / 2.0;
        let at = |point: Vec2, lift: f64| point.extend(roof.eaves + lift);
        let foot = [
            at(tip - corner * vec2(0.3, 0.0), THICKNESS),
            at(tip, 0.0),
            at(tip - corner * vec2(0.0, 0.3), THICKNESS),
            at(tip - corner * 0.16, 0.11),
        ];
        let point = at(tip + corner * 0.06, 0.16);
        for (from, to) in crate::geom::polygon::edges(&foot) {
            kit.sheet(&[from, to, point], kit.palette.snowed(roof.colour.tone(0.08)));
        }
    }
}
