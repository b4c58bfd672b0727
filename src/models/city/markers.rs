//! Signs to the player: an empty plot, and the badge of a building that lacks a utility.

use crate::geom::{Rgb, Vec2, Vec3, vec3};
use crate::grid::Zone;
use crate::models::kit::{Kit, about, centred, rectangle};
use crate::scene::{Coat, Material};
use crate::themes::palette::{DARK_TIMBER, TIMBER, WHITE};

const EARTH: Rgb = Rgb(0xcca474);
const ALARM: Material = Material::lantern(Rgb(0xf0302c), Rgb(0xff4438));

/// Turned earth, pegged out with tape and a board in the zone's colour.
pub fn plot(kit: &mut Kit, zone: Zone, size: Vec2) {
    const DEPTH: f64 = 0.02;
    const TAPE: f64 = 0.05;
    let colour = zone.colour().unwrap_or(WHITE);
    let (x, y) = (centred(size.x), centred(size.y));
    let bed = kit.block(x, y, [0.0, DEPTH], colour);
    let top = kit.panel(bed.top());
    kit.rect(&top, Coat::Wash, EARTH, [TAPE, size.x - TAPE], [TAPE, size.y - TAPE]);
    if !kit.mid() {
        return;
    }
    for peg in rectangle(centred(size.x - TAPE), centred(size.y - TAPE), DEPTH) {
        kit.rod(peg, peg + Vec3::Z * 0.15, 0.016, WHITE);
    }
    let (left, front) = (x[0] + 0.24, y[0] + 0.16);
    kit.post(left, front, [DEPTH, 0.24], 0.014, DARK_TIMBER);
    let corners = [(-0.13, 0.24), (0.13, 0.24), (0.13, 0.42), (-0.13, 0.42)];
    let board = kit.sheet(&corners.map(|(across, z)| vec3(left + across, front, z)), WHITE);
    kit.rect(&board, Coat::Wash, colour, about(0.13, 0.105), about(0.09, 0.065));
    kit.block([0.0, x[1] - 0.12], about(y[1] - 0.22, 0.08), [DEPTH, 0.1], TIMBER.tone(0.25));
}

/// A red pin with an exclamation mark on each side, which hangs over a roof of this height.
pub fn badge(kit: &mut Kit, roof: f64) {
    const WIDTH: f64 = 0.17;
    const POINT: f64 = 0.11;
    const HEIGHT: f64 = 0.3;
    let (foot, square) = (roof + 0.06 + POINT, centred(WIDTH));
    kit.loft(&rectangle([0.0; 2], [0.0; 2], foot - POINT), &rectangle(square, square, foot), ALARM);
    for side in kit.block(square, square, [foot, foot + HEIGHT], ALARM).sides() {
        let side = kit.panel(side);
        for v in [[0.035, 0.08], [0.115, HEIGHT - 0.035]] {
            kit.rect(&side, Coat::Trim, Material::lantern(WHITE, WHITE), about(WIDTH / 2.0, 0.022), v);
        }
    }
}
