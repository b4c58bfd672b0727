//! Flights of stairs, between two sloping walls.

use crate::geom::{Vec2, lerp, vec2};
use crate::grid::{LEVEL, Patch, Site, Way};
use crate::models::kit::{Frame, Kit};
use crate::models::props::street;

const SIDE_WALL: f64 = 0.12;
const HANDRAIL: f64 = 0.15;

pub fn build(kit: &mut Kit, site: &Site) {
    for at in Patch::BOARD.spots() {
        let cell = site.cell(at);
        if let (Way::Stairs, Some(climb)) = (cell.way, cell.climb) {
            let middle = at.as_dvec2() + 0.5;
            // The flight climbs along the frame's `x`.
            let frame =
                Frame::at(middle.x, middle.y, f64::from(cell.level) * LEVEL).facing(-climb.toward.vector().perp());
            let ends = [-1, 1].map(|way| site.cell(at + climb.toward.step() * way).way != Way::Stairs);
            let rise = f64::from(climb.rise) * LEVEL;
            kit.within(frame, |kit| {
                flight(kit, rise, ends);
                if ends[0] && kit.near() {
                    // On the wall that is further from the sea, where it hides no step.
                    lantern(kit, rise, kit.local(Vec2::ONE).y.signum());
                }
            });
        }
    }
}

/// One cell of a flight, which `ends` or goes on at its foot and at its head. Hidden faces would show as cracks.
fn flight(kit: &mut Kit, rise: f64, ends: [bool; 2]) {
    let (stone, treads) = (kit.palette.stone, [SIDE_WALL - 0.5, 0.5 - SIDE_WALL]);
    if kit.mid() {
        let count = if rise > 0.5 { 8 } else { 5 };
        for step in 0..count {
            let [from, to] = [step, step + 1].map(|edge| f64::from(edge) / f64::from(count));
            // The last one laps the paving, which leaves no seam.
            let lap = if ends[1] && step + 1 == count { vec2(0.02, 0.0005) } else { Vec2::ZERO };
            let block = kit.block(
                [from - 0.5, to - 0.5 + lap.x],
                treads,
                [lerp(0.0, rise, from), lerp(0.0, rise, to) + lap.y],
                stone.tone(-0.08),
            );
            (0..3).for_each(|side| kit.omit(block.side(side)));
            // From behind no riser shows, and treads of one colour would merge into a ramp.
            kit.repaint(block.top(), kit.palette.paving.tone(if step % 2 == 0 { 0.3 } else { -0.04 }));
        }
    } else {
        kit.extrude(&[[-0.5, 0.0], [0.5, 0.0], [0.5, rise]], treads, kit.palette.paving.mix(stone, 0.5));
    }
    let masonry = stone.tone(-0.06);
    for y in [[-0.5, treads[0]], [treads[1], 0.5]] {
        let wall = kit.extrude(&[[-0.5, 0.0], [0.5, 0.0], [0.5, rise + HANDRAIL], [-0.5, HANDRAIL]], y, masonry);
        kit.repaint(wall.side(2), stone.tone(0.55));
        [3, 1].into_iter().zip(ends).filter(|(_, ends)| !ends).for_each(|(side, _)| kit.omit(wall.side(side)));
        if kit.near() {
            let mut random = crate::random::Stream::from_state((rise * 100.0) as u32);
            [wall.top(), wall.bottom()]
                .into_iter()
                .for_each(|face| kit.speckle(&kit.panel(face), masonry, vec2(0.26, 0.11), 0.2, &mut random));
        }
    }
}

/// A small lamp on a pier, near the top of the side wall at `hand`.
fn lantern(kit: &mut Kit, rise: f64, hand: f64) {
    const ALONG: f64 = 0.4;
    let (y, wall) = (hand * (0.5 - SIDE_WALL / 2.0), HANDRAIL + rise * (ALONG + 0.5));
    let [x, y, top] = [ALONG, y, wall + rise * SIDE_WALL];
    let (foot, head) = (wall - rise * SIDE_WALL / 2.0, wall + rise * SIDE_WALL / 2.0);
    let profile = [
        [x - SIDE_WALL / 2.0, foot],
        [x + SIDE_WALL / 2.0, head],
        [x + SIDE_WALL / 2.0, top],
        [x - SIDE_WALL / 2.0, top],
    ];
    kit.extrude(&profile, crate::models::kit::about(y, SIDE_WALL / 2.0), kit.palette.stone.tone(0.4));
    kit.within(Frame::at(x, y, top), street::stair_lamp);
}
