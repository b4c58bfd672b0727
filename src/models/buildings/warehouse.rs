//! A warehouse: arched windows, a column of loading doors under each gable, and a hoist.

use super::facade::{glass, sill};
use super::roofs::Roof;
use super::{gables, manners};
use crate::geom::{Rgb, Vec2, spread, vec2, vec3};
use crate::grid;
use crate::grid::{Building, Wall};
use crate::models::kit::{Frame, Kit, Panel, about, centred};
use crate::random::Seed;
use crate::scene::Coat;
use crate::themes::palette::{Cladding, DARK_TIMBER, IRON, TIMBER, WHITE, nth};

pub fn build(kit: &mut Kit, building: &Building, size: Vec2, seed: Seed) {
    let (palette, mut lights) = (kit.palette, seed.stream("lights"));
    let (colour, joinery) = (nth(palette.warehouse_walls, building.hue), nth(palette.joinery, building.hue));
    if let Some(build) = manners::builder(kit.locale.manner) {
        return build(kit, building, size, colour, seed);
    }
    let trim = colour.mix(WHITE, 0.72);
    let body = kit.block(centred(size.x), centred(size.y), [0.0, building.eaves()], colour);
    kit.omit(body.top());

    let ridges = if building.roof == grid::Roof::Ridged { 2 } else { 1 };
    let span = size.x / ridges as f64;
    let rise = span * palette.pitch.max(0.42) * if ridges == 2 { 1.05 } else { 0.8 };
    let roof = Roof {
        size: vec2(span, size.y),
        eaves: building.eaves(),
        rise,
        colour: nth(palette.scheme.roofs, building.roof_hue),
        edge: trim,
        seed,
    };
    if building.roof == grid::Roof::Hipped {
        Roof { rise: span * palette.pitch * 0.75, ..roof }.hipped(kit, 0.06);
    } else {
        for x in spread(-size.x / 2.0, size.x / 2.0, ridges) {
            kit.within(Frame::at(x, 0.0, 0.0), |kit| {
                for gable in gables::roofed(kit, &roof, building.gable, colour, [true, x >= 0.0, true, x <= 0.0]) {
                    if kit.mid() {
                        kit.opening(&gable, vec2(span / 2.0, 0.03), vec2(0.15, 0.22), trim, glass(&mut lights));
                    }
                }
                hoist(kit, -size.y / 2.0, roof.eaves + rise * 0.7, seed.at((x * 10.0) as i32, 0));
            });
        }
    }
    if !kit.mid() {
        return;
    }

    let walls = Wall::ALL.map(|wall| kit.panel(body.side(wall as usize)));
    for window in building.wall_windows() {
        let panel = &walls[window.wall as usize];
        let at = sill(building, window.wall, panel, window.bay, window.storey);
        let pane = glass(&mut lights);
        if matches!(window.wall, Wall::Front | Wall::Back) && window.bay % 3 == 1 {
            kit.opening(panel, at - Vec2::Y * 0.11, vec2(0.22, 0.38), trim, joinery);
            leaves(kit, panel, at - Vec2::Y * 0.11, vec2(0.22, 0.38), joinery);
        } else {
            kit.opening(panel, at, vec2(0.13, 0.22), trim, pane);
        }
    }
    for (wall, panel) in Wall::ALL.into_iter().zip(&walls) {
        kit.band(panel, Coat::Trim, palette.stone.tone(-0.1), [0.0, 0.09]);
        if matches!(wall, Wall::Front | Wall::Back) {
            let (foot, size) = (sill(building, wall, panel, building.door, 0).with_y(0.0), vec2(0.28, 0.46));
            kit.opening(panel, foot, size, trim, joinery);
            leaves(kit, panel, foot, size, joinery);
        }
        match palette.cladding {
            _ if !kit.near() => {}
            Cladding::Boards => kit.ribs(panel, colour.tone(-0.12), 0.09),
            _ => kit.speckle(panel, colour, vec2(0.15, 0.07), 0.14, &mut seed.at(wall as i32, 1).stream("bricks")),
        }
    }
}

/// The parting and the hinges of a double door.
fn leaves(kit: &mut Kit, panel: &Panel, foot: Vec2, size: Vec2, paint: Rgb) {
    if kit.near() {
        let iron = paint.tone(-0.4);
        kit.rect(panel, Coat::Accent, iron, about(foot.x, 0.006), [foot.y, foot.y + size.y]);
        for (hand, height) in [(-1.0, 0.18), (1.0, 0.18), (-1.0, 0.6), (1.0, 0.6)] {
            kit.rect(
                panel,
                Coat::Accent,
                iron,
                about(foot.x + hand * size.x * 0.34, size.x * 0.16),
                about(foot.y + height * size.y, 0.008),
            );
        }
    }
}

fn hoist(kit: &mut Kit, front: f64, height: f64, seed: Seed) {
    if kit.near() {
        let (y, load) = (front - 0.2, height - seed.stream("hoist").range(0.35, 0.8));
        kit.block(centred(0.06), [front - 0.26, front], about(height, 0.03), DARK_TIMBER);
        kit.rod(vec3(0.0, y, height - 0.03), vec3(0.0, y, load), 0.006, IRON);
        kit.block(centred(0.13), about(y, 0.065), [load - 0.13, load], TIMBER);
    }
}
