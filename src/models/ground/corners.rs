//! The corners of quays: a round head where one juts into the water, and a fan of steps where two meet.

use crate::geom::{Bounds, Vec2, direction, lerp, steps, vec2};
use crate::grid::{Cell, Patch, Side, Site, Spot, Terrain};
use crate::models::kit::{Frame, Kit, Ring, ring};
use crate::random::Seed;
use crate::scene::Coat;
use crate::themes::palette::{IRON, WEED};

const HEAD: f64 = 0.36;
const FAN: f64 = 0.95;

pub fn build(kit: &mut Kit, site: &Site, seed: Seed) {
    let is_quay = |cell: &Cell| cell.terrain == Terrain::Quay && cell.climb.is_none();
    let is_open_water = |cell: &Cell| cell.is_water() && !cell.is_way();
    for (at, side) in Patch::BOARD.grown(-1).spots().flat_map(|at| Side::ALL.map(|side| (at, side))) {
        let (out, along) = (side.step(), side.next().step());
        let (here, around) = (site.cell(at), [out, along, out + along].map(|step: Spot| site.cell(at + step)));
        let corner = at.as_dvec2() + 0.5 + (out + along).as_dvec2() / 2.0;
        let is_clear = |area: Bounds| !site.board.lots.iter().any(|lot| lot.footprint().grown(0.05).overlaps(&area));
        let frame = Frame::at(corner.x, corner.y, 0.0).facing(side.vector());
        if is_quay(here) && !here.is_road() && around.into_iter().all(is_open_water) {
            if is_clear(Bounds::around(corner, Vec2::splat(HEAD))) {
                kit.within(frame, |kit| head(kit, here.height(), seed.at(at.x, at.y)));
            }
        } else if is_open_water(here)
            && around.into_iter().all(|cell| is_quay(cell) && cell.level == around[0].level)
            && is_clear(Patch::single(at).bounds())
        {
            kit.within(frame, |kit| fan(kit, around[0].height()));
        }
    }
}

fn head(kit: &mut Kit, height: f64, seed: Seed) {
    const SIDES: usize = 14;
    let (stone, top) = (kit.palette.stone, height + 0.04);
    let drum = kit.drum(SIDES, [HEAD, 0.0], [HEAD, top], stone.tone(-0.06));
    for side in drum.sides() {
        let panel = kit.panel(side);
        kit.band(&panel, Coat::Band, WEED, [0.0, 0.085]);
        kit.band(&panel, Coat::Band, stone.tone(0.4), [height - 0.065, top]);
    }
    kit.repaint(drum.top(), kit.palette.paving.tone(0.4));
    let floor = Ring::from_iter(ring(SIDES, HEAD - 0.1, top).into_iter().map(|corner| kit.place(corner)));
    kit.paint_at(&kit.panel(drum.top()), Coat::Inset, kit.palette.paving.tone(-0.05), floor);
    if kit.near() {
        kit.lathe(8, &[[0.075, top], [0.045, top + 0.07], [0.07, top + 0.13], [0.0, top + 0.15]], IRON);
        kit.ripple_rings(Vec2::splat(HEAD), &mut seed.stream("ripples"));
    }
}

/// The water lies toward the frame's `-x` and `y`.
fn fan(kit: &mut Kit, height: f64) {
    const STEPS: i32 = 5;
    let arc = |radius: f64| steps(90.0, 180.0, 6).map(move |angle| direction(angle) * radius);
    for step in 0..STEPS {
        let [foot, top] = [step, step + 1].map(|edge| height * f64::from(edge) / f64::from(STEPS + 1));
        let radius = lerp(FAN, 0.3, f64::from(step) / f64::from(STEPS - 1));
        let [lower, upper] =
            [foot, top].map(|z| Ring::from_iter(arc(radius).chain([vec2(0.0, 0.0)]).map(|corner| corner.extend(z))));
        // The risers are dark with wet. Else, in a low sun, they would match the treads.
        let block = kit.loft(&lower, &upper, if step == 0 { WEED } else { kit.palette.stone.tone(-0.36) });
        [block.side(6), block.side(7)].into_iter().for_each(|face| kit.omit(face));
        kit.repaint(block.top(), kit.palette.paving.tone(if step % 2 == 0 { 0.0 } else { 0.3 }));
    }
    kit.foam_line(&Vec::from_iter(arc(FAN + 0.06)), 0.08, 60);
}
