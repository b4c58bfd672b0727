//! A timber house under deep eaves, with a lattice below, plaster above, and a pent roof between.

use super::facade::{BRIGHT_GLASS, frame_of, glass, sill};
use super::roofs::Roof;
use super::{shop, tiled};
use crate::geom::{Rgb, Vec2, Vec3, spread, steps, vec2, vec3};
use crate::grid::{self, Building, Ridge, STOREY, Wall};
use crate::models::kit::{Frame, Kit, Panel, about, centred};
use crate::random::Seed;
use crate::scene::{Coat, Material};
use crate::themes::palette::{WHITE, nth};

/// How far the walls stand within the lot, to leave room for the eaves.
const INSET: Vec2 = vec2(0.11, 0.13);
pub const PLASTER: Rgb = Rgb(0xf8f0dc);
pub const BEAMS: Rgb = Rgb(0x543c38);
const PAPER: Rgb = Rgb(0xf4e4bc);
const LANTERN: Material = Material::lantern(Rgb(0xe0483c), Rgb(0xff9858));

pub fn build(kit: &mut Kit, building: &Building, lot: Vec2, wall: Rgb, seed: Seed) {
    let (mut random, mut lights) = (seed.stream("look"), seed.stream("lights"));
    let (size, eaves) = (lot - 2.0 * INSET, building.eaves());
    let upper = if building.is_a_store() || random.chance(0.75) { PLASTER } else { wall.tone(0.12) };
    let roof =
        Roof { size, eaves, rise: 0.0, seed, colour: nth(kit.palette.scheme.roofs, building.roof_hue), edge: BEAMS };
    let body = kit.block(centred(size.x), centred(size.y), [0.0, eaves], wall);
    kit.omit(body.top());
    let walls = Wall::ALL.map(|wall| kit.panel(body.side(wall as usize)));
    for (side, panel) in Wall::ALL.into_iter().zip(&walls) {
        cladding(kit, panel, building, side, [wall, upper]);
    }
    for window in building.wall_windows() {
        let panel = &walls[window.wall as usize];
        let at = sill(building, window.wall, panel, window.bay, window.storey)
            + Vec2::Y * if window.storey > 0 { 0.07 } else { 0.0 };
        let width = (panel.width / f64::from(building.bays_in(window.wall)) * 0.55).min(0.26);
        let (colour, behind) =
            if window.storey > 0 && upper == PLASTER { (BEAMS.tone(0.25), upper) } else { (PAPER, wall) };
        kit.window_or_light(panel, at, vec2(width, 0.17), [BEAMS, behind], Material { colour, ..glass(&mut lights) });
    }
    for storey in 1..if building.is_a_store() { 1 } else { building.storeys } {
        let pent = Roof { eaves: f64::from(storey) * STOREY + 0.02, rise: 0.1, ..roof };
        pent.skirt(kit, lot + vec2(-0.02, 0.08), size);
    }
    if kit.mid() {
        for side in [Wall::Front, Wall::Back] {
            let (panel, door) =
                (&walls[side as usize], sill(building, side, &walls[side as usize], building.door, 0).x);
            let curtain = building.trade.map_or(random.pick(kit.palette.joinery), shop::livery);
            kit.within(frame_of(side, size), |kit| {
                entrance(kit, panel, door, curtain, side == Wall::Front && building.trade.is_some())
            });
        }
    }

    let runs_along = building.ridge == Ridge::Along || (building.roof == grid::Roof::Hipped && size.x > size.y);
    let (front, under) = if runs_along { (-Vec2::X, vec2(size.y, size.x)) } else { (-Vec2::Y, size) };
    kit.within(Frame::HERE.facing(front), |kit| {
        if building.gable_windows() == 0 && building.roof != grid::Roof::Pitched {
            tiled::hipped_and_gabled(kit, &Roof { size: under, rise: under.x * 0.42, ..roof }, INSET.x + 0.01, upper);
        } else {
            let overhang = if runs_along { [INSET.y + 0.07, INSET.x] } else { [INSET.x, INSET.y + 0.05] };
            let vent = Material { colour: BEAMS, ..glass(&mut lights) };
            tiled::gabled(kit, &Roof { size: under, rise: under.x * 0.3, ..roof }, overhang, upper, Some(vent));
        }
    });
}

fn cladding(kit: &mut Kit, panel: &Panel, building: &Building, side: Wall, [wall, upper]: [Rgb; 2]) {
    if building.is_a_store() {
        // Black tiles, with white joints.
        kit.band(panel, Coat::Wash, Rgb(0x4c5474), [0.0, STOREY]);
        for u in steps(0.0, panel.width, if kit.near() { (panel.width / 0.13) as usize } else { 0 }).skip(1) {
            kit.paint_within(panel, Coat::Joint, WHITE, &crate::models::marks::rect(about(u, 0.008), [0.0, STOREY]));
        }
        return;
    }
    if building.storeys > 1 {
        kit.band(panel, Coat::Wash, upper, [STOREY + 0.06, panel.height]);
    }
    if kit.near() {
        for u in spread(0.0, panel.width, (panel.width / 0.06) as usize) {
            kit.rect(panel, Coat::Grain, wall.tone(-0.25), about(u, 0.009), [0.04, STOREY]);
        }
    }
    for u in steps(0.02, panel.width - 0.02, building.bays_in(side).into()).filter(|_| kit.mid()).collect::<Vec<_>>() {
        kit.rect(panel, Coat::Trim, BEAMS, about(u, 0.02), [0.0, panel.height]);
    }
}

/// A doorway with its curtain, in the wall's own frame. A shop is open beside it, and hangs out a lantern at each end.
fn entrance(kit: &mut Kit, panel: &Panel, door: f64, curtain: Rgb, is_a_shop: bool) {
    kit.rect(panel, Coat::Inset, BEAMS.tone(-0.3), about(door, 0.11), [0.0, 0.42]);
    for u in [door - 0.06, door + 0.06] {
        kit.rect(panel, Coat::Accent, curtain, about(u, 0.055), [0.2, 0.42]);
    }
    if is_a_shop {
        let u = if door < panel.width / 2.0 { [door + 0.16, panel.width - 0.08] } else { [0.08, door - 0.16] };
        kit.rect(panel, Coat::Inset, Material { colour: PAPER, ..BRIGHT_GLASS }, u, [0.1, 0.4]);
        for x in [0.08, panel.width - 0.08] {
            paper_lantern(kit, vec3(x, -0.055, 0.3), 0.055);
        }
        kit.light(vec3(panel.width / 2.0, -0.2, 0.3), Rgb(0xffb070), 0.9, 0.0);
    }
}

pub fn paper_lantern(kit: &mut Kit, centre: Vec3, radius: f64) {
    kit.ball(centre, radius, LANTERN);
    kit.light(centre, Rgb(0xff9858), 0.0, radius * 3.5);
}
