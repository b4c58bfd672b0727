//! A shop front, with its awning and its hanging sign.

use super::facade::BRIGHT_GLASS;
use crate::geom::{Rgb, Vec2, spread, vec2, vec3};
use crate::grid::Trade;
use crate::models::kit::{Kit, Panel, about};
use crate::models::marks::disc;
use crate::models::props::awning::awning;
use crate::random::Seed;
use crate::scene::Coat;
use crate::themes::palette::{CORAL, GOLD, IRON, NAVY, RED, SKY_BLUE, TEAL, WHITE};

pub fn livery(trade: Trade) -> Rgb {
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
    kit.light(vec3(width / 2.0, -0.12, 0.3), crate::themes::palette::LAMPLIGHT, 0.8, 0.0);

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
