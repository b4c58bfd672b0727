//! Arches that carry one way over another, or a road over a river.

use crate::geom::{Rgb, Vec2, Vec3, direction, steps, vec2, vec3};
use crate::grid::{Cover, LEVEL, Lot, Patch, Side, Site, Thing};
use crate::models::kit::{Frame, Kit, centred};
use crate::scene::Coat;
use crate::themes::palette::WEED;

const PIER: f64 = 0.09;
const PARAPET: [f64; 2] = [0.08, 0.13];

pub fn build(kit: &mut Kit, site: &Site) {
    for at in Patch::BOARD.spots() {
        let (cell, middle) = (site.cell(at), at.as_dvec2() + 0.5);
        // Both kinds span along the frame's `x`.
        let frame = |span: Side| Frame::at(middle.x, middle.y, 0.0).facing(-span.next().vector());
        if cell.cover == Cover::Archway {
            let span = if site.cell(at + Side::East.step()).is_road() { Side::North } else { Side::East };
            let deck = site.cell(at + span.step()).height();
            kit.within(frame(span), |kit| footbridge(kit, [f64::from(cell.level) * LEVEL, cell.height()], deck));
        } else if cell.is_way() && cell.is_water() {
            let is_open = |side: Side| site.cell(at + side.step()).is_water() && !site.cell(at + side.step()).is_way();
            let span = if is_open(Side::North) || is_open(Side::South) { Side::East } else { Side::North };
            let deck = [-0.5, 0.5].map(|x| cell.height_at(0.5 + span.vector() * x));
            let carries = |lot: &Lot| lot.thing == Thing::SwingBridge && lot.centre.distance(middle) < lot.size.x / 2.0;
            if !site.board.lots.iter().any(carries) {
                kit.within(frame(span), |kit| bridge(kit, deck));
            }
        }
    }
}

/// One arch over water. A high one stands on piers.
fn bridge(kit: &mut Kit, deck: [f64; 2]) {
    let stone = kit.palette.bridge.unwrap_or(kit.palette.stone);
    let spring = (deck[0].min(deck[1]) - 0.62).max(0.0);
    spandrels(kit, spring, deck, stone);
    // A floor casts no shadow, so the sun would shine through it on the piers.
    let slab = [[-0.5, deck[0] - 0.1], [0.5, deck[1] - 0.1], [0.5, deck[1] - 0.02], [-0.5, deck[0] - 0.02]];
    kit.extrude(&slab, centred(0.98), kit.palette.stone);
    piers(kit, [0.0, deck[0].min(deck[1])], stone);
    if kit.mid() {
        for x in [PIER - 1.0, 1.0 - PIER] {
            kit.foam_line(&[-0.7, -0.35, 0.0, 0.35, 0.7].map(|y| vec2(x / 2.0, y)), 0.22, 50);
        }
    }
}

fn piers(kit: &mut Kit, [foot, deck]: [f64; 2], stone: Rgb) {
    for x in [[-0.5, PIER - 0.5], [0.5 - PIER, 0.5]] {
        let pier = kit.block(x, centred(0.996), [foot, deck - 0.02], stone.tone(-0.06));
        // It is dark, the more so over a road, or the way through would pass for a blind arch.
        let flank = stone.mix(Rgb(0x603458), if foot == 0.0 { 0.62 } else { 0.8 });
        for side in [1, 3].map(|side| pier.side(side)) {
            kit.repaint(side, flank);
            if kit.near() {
                kit.courses(&kit.panel(side), flank.tone(-0.14), 0.13);
            }
        }
        for side in pier.sides().filter(|_| foot == 0.0 && kit.mid()).collect::<Vec<_>>() {
            kit.band(&kit.panel(side), Coat::Band, WEED, [0.0, 0.085]);
        }
    }
}

/// Its deck laps the paving at each end, which leaves no seam. Its piers go down to the `foot` of a sloping road.
fn footbridge(kit: &mut Kit, [foot, road]: [f64; 2], deck: f64) {
    kit.plate(&crate::models::kit::rectangle(centred(1.04), centred(1.0), deck + 0.0005), Vec3::Z, kit.palette.paving);
    spandrels(kit, road + 0.28, [deck; 2], kit.palette.stone);
    piers(kit, [foot, deck], kit.palette.stone);
}

/// The two faces of an arch, with a parapet on each. `deck` is the height at each end.
fn spandrels(kit: &mut Kit, spring: f64, deck: [f64; 2], stone: Rgb) {
    let rise = (deck[0].min(deck[1]) - spring - 0.13).min(0.5);
    let curve: Vec<Vec2> =
        steps(180.0, 0.0, 8).map(|angle| direction(angle) * vec2(0.5 - PIER, rise) + Vec2::X * 0.5).collect();
    let dressing = kit.palette.dressing(stone, stone.tone(0.4));
    let top = |u: f64| vec2(u, crate::geom::lerp(deck[0], deck[1], u) - spring);
    for hand in [-1.0, 1.0] {
        let y = hand / 2.0;
        let face = kit.open_plate(
            &[vec3(-0.5, y, spring), vec3(0.5, y, spring), vec3(0.5, y, deck[1]), vec3(-0.5, y, deck[0])],
            Vec3::Y * hand,
        );
        let soffit: Vec<Vec2> = [Vec2::ZERO].into_iter().chain(curve.iter().copied()).chain([Vec2::X]).collect();
        for edge in soffit.windows(2) {
            kit.paint(&face, Coat::Body, stone.tone(-0.06), [edge[0], edge[1], top(edge[1].x), top(edge[0].x)]);
        }
        if kit.mid() {
            let ring =
                curve.iter().map(|&point| (point - Vec2::X * 0.5) * vec2(1.14, 1.0 + 0.06 / rise) + Vec2::X * 0.5);
            kit.paint(&face, Coat::Frame, dressing, curve.iter().copied().rev().chain(ring));
            let course = [top(0.0), top(1.0)];
            kit.paint(
                &face,
                Coat::Band,
                dressing,
                [course[0] - Vec2::Y * 0.065, course[1] - Vec2::Y * 0.065, course[1], course[0]],
            );
            if kit.near() {
                let keystone = [(-0.03, 0.0), (0.03, 0.0), (0.045, 0.085), (-0.045, 0.085)];
                kit.paint(&face, Coat::Inset, stone.tone(0.65), keystone.map(|(u, v)| vec2(0.5 + u, rise + v)));
            }
            let profile = [[-0.5, deck[0]], [0.5, deck[1]], [0.5, deck[1] + PARAPET[1]], [-0.5, deck[0] + PARAPET[1]]];
            let parapet = kit.extrude(&profile, [y, y - hand * PARAPET[0]], stone.tone(0.14));
            kit.repaint(parapet.side(2), stone.tone(0.55));
        }
    }
}
