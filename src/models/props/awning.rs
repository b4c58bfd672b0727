use crate::geom::{Rgb, Vec2, Vec3, spread, vec2, vec3};
use crate::models::kit::Kit;
use crate::scene::Coat;
use crate::themes::palette::WHITE;

/// Striped canvas that slopes from `high` to `low`, each a `y` and a `z`, with a scalloped edge.
pub fn awning(kit: &mut Kit, x: [f64; 2], high: Vec2, low: Vec2, colour: Rgb) {
    const VALANCE: f64 = 0.055;
    let stripes = ((x[1] - x[0]) / 0.2).round() as usize * 2 + 1;
    let at = |x: f64, edge: Vec2| vec3(x, edge.x, edge.y);
    let canvas = kit.sheet(&[at(x[0], low), at(x[1], low), at(x[1], high), at(x[0], high)], colour);
    kit.stripes(&canvas, WHITE, stripes);
    if kit.near() {
        let drop = Vec3::Z * VALANCE;
        let valance = kit.openwork(&[at(x[0], low), at(x[1], low), at(x[1], low) - drop, at(x[0], low) - drop]);
        let half = valance.width / stripes as f64 / 2.0;
        for (stripe, u) in spread(0.0, valance.width, stripes).enumerate() {
            let tab = [(-1.0, 0.0), (1.0, 0.0), (1.0, 0.6), (0.0, 1.0), (-1.0, 0.6)]
                .map(|(a, b)| vec2(u + a * half, b * VALANCE));
            kit.paint(&valance, Coat::Body, if stripe % 2 == 0 { colour } else { WHITE }, tab);
        }
    }
}
