//! A shop front, with its awning and its hanging sign.

use super::facade::BRIGHT_GLASS;
use crate::geom::Rgb;
use crate::geom::{Vec2, Vec3, spread, vec2, vec3};
use crate::grid::Trade;
use crate::models::kit::{Kit, Panel, about};
use crate::models::marks::disc;
use crate::models::palette::{CORAL, GOLD, IRON, NAVY, RED, SKY_BLUE, TEAL, WHITE};
use crate::random::Seed;
use crate::scene::Coat;

fn livery(trade: Trade) -> Rgb {
    match trade {
        Trade::Baker => GOLD,
        Trade::Chandler => NAVY,
        Trade::Fishmonger => SKY_BLUE,
        Trade::Inn => Rgb(0x8c2f44),
        Trade::Cafe => RED,
        Trade::Grocer => TEAL,
        Trade::Bookseller => CORAL,
    }
}

/// In the front wall's own frame, with the door at `door`.
pub fn front(kit: &mut Kit, wall: &Panel, door: f64, trade: Trade, seed: Seed) {
    let (colour, width) = (livery(trade), wall.width);
    kit.rect(wall, Coat::Trim, colour.tone(-0.15), [0.05, width - 0.05], [0.0, 0.5]);
    kit.rect(wall, Coat::Inset, IRON.mix(colour, 0.25), about(door, 0.085), [0.0, 0.38]);
    let window = if door < width / 2.0 { [door + 0.14, width - 0.1] } else { [0.1, door - 0.14] };
    kit.rect(wall, Coat::Frame, WHITE, [window[0] - 0.018, window[1] + 0.018], [0.082, 0.398]);
    let panes = ((window[1] - window[0]) / 0.16).round().max(1.0);
    for u in spread(window[0], window[1], panes as usize) {
        kit.rect(wall, Coat::Inset, BRIGHT_GLASS, about(u, (window[1] - window[0]) / panes / 2.0 - 0.006), [0.1, 0.38]);
    }
    kit.rect(wall, Coat::Frame, colour.tone(0.6), [width * 0.25, width * 0.75], [0.43, 0.465]);
    kit.light(vec3(width / 2.0, -0.12, 0.3), crate::models::palette::LAMPLIGHT, 0.8, 0.0);

    if trade != Trade::Inn && seed.stream("awning").chance(0.9) {
        awning(kit, [0.04, width - 0.04], vec2(0.0, 0.58), vec2(-0.24, 0.44), colour);
    }
    if kit.near() {
        // Always at the same end, so that it never hangs beside its neighbour's.
        let x = width - 0.06;
        kit.rod(vec3(x, 0.0, 0.845), vec3(x, -0.22, 0.845), 0.008, IRON);
        let board = kit.sheet(
            &[vec3(x, -0.05, 0.69), vec3(x, -0.2, 0.69), vec3(x, -0.2, 0.84), vec3(x, -0.05, 0.84)],
            colour.tone(-0.3),
        );
        kit.paint(&board, Coat::Trim, GOLD.tone(0.3), disc(Vec2::splat(0.075), 0.04));
    }
}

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
