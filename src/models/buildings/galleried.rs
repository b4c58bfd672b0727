//! A house of painted boards behind a veranda, under a tin roof.

use super::facade::{BRIGHT_GLASS, SASH, glass, sill};
use super::roofs::{Roof, THICKNESS};
use super::{gables, shop};
use crate::geom::{Rgb, Vec2, steps, vec2, vec3};
use crate::grid::{self, Building, Gable, STOREY, Wall};
use crate::models::kit::{Frame, Kit, about, centred};
use crate::models::marks::arch;
use crate::random::Seed;
use crate::scene::Coat;
use crate::themes::palette::{LAMPLIGHT, TIMBER, WHITE, nth};

/// Between its side walls and the edge of its lot.
const INSET: f64 = 0.1;
const FLOOR: f64 = 0.07;

pub fn build(kit: &mut Kit, building: &Building, lot: Vec2, wall: Rgb, seed: Seed) {
    let (mut random, mut lights) = (seed.stream("look"), seed.stream("lights"));
    let (joinery, eaves) = (random.pick(kit.palette.joinery), building.eaves());
    let depth = (lot.y * 0.24).min(0.34);
    let size = vec2(lot.x - 2.0 * INSET, lot.y - depth - 0.05);
    let colour = nth(kit.palette.scheme.roofs, building.roof_hue);
    let roof = Roof { size, eaves, rise: size.min_element() * kit.palette.pitch, colour, edge: WHITE, seed };
    kit.within(Frame::at(0.0, (depth - 0.05) / 2.0, 0.0), |kit| {
        let body = kit.block(centred(size.x), centred(size.y), [0.0, eaves], wall);
        kit.omit(body.top());
        let walls = Wall::ALL.map(|wall| kit.panel(body.side(wall as usize)));
        for window in building.wall_windows() {
            let panel = &walls[window.wall as usize];
            let at = sill(building, window.wall, panel, window.bay, window.storey);
            kit.window_or_light(panel, at, SASH * 0.92, [WHITE, wall], glass(&mut lights));
            if kit.near() && panel.width / f64::from(building.bays_in(window.wall)) > 0.34 {
                kit.shutters(panel, at, joinery);
            }
        }
        for (side, panel) in Wall::ALL.into_iter().zip(&walls).filter(|_| kit.mid()).collect::<Vec<_>>() {
            kit.band(panel, Coat::Wash, kit.palette.stone, [0.0, FLOOR]);
            [0.0, panel.width - 0.035]
                .into_iter()
                .for_each(|u| kit.rect(panel, Coat::Frame, WHITE, [u, u + 0.035], [FLOOR, eaves]));
            if kit.near() {
                kit.courses(panel, wall.tone(-0.1), 0.085);
            }
            let door = sill(building, side, panel, building.door, 0).x;
            if matches!(side, Wall::Front | Wall::Back) {
                kit.door(panel, door, WHITE, building.trade.map_or(joinery, shop::livery));
            }
            if side == Wall::Front && building.trade.is_some() {
                let u = if door < size.x / 2.0 { [door + 0.18, size.x - 0.08] } else { [0.08, door - 0.18] };
                kit.rect(panel, Coat::Inset, BRIGHT_GLASS, u, [0.14, 0.42]);
            }
        }
        if building.gable_windows() == 0 {
            roof.hipped(kit, INSET - 0.02);
        } else {
            let along = building.ridge == grid::Ridge::Along;
            let roof = Roof { size: if along { vec2(size.y, size.x) } else { size }, ..roof };
            kit.within(Frame::HERE.facing(if along { -Vec2::X } else { -Vec2::Y }), |kit| {
                for gable in gables::roofed(kit, &roof, Gable::Plain, wall, [true; 4]) {
                    kit.window_or_light(
                        &gable,
                        vec2(gable.width / 2.0, 0.06),
                        Vec2::splat(roof.rise * 0.3),
                        [WHITE, wall],
                        glass(&mut lights),
                    );
                }
            });
        }
    });
    let floors = if building.is_a_store() || random.chance(0.3) { 1 } else { building.storeys.min(3) };
    let awning = building.trade.map_or(colour, |trade| shop::livery(trade).tone(0.1));
    kit.within(Frame::at(0.0, depth - lot.y / 2.0, 0.0), |kit| {
        veranda(kit, vec2(size.x, depth), floors, &Roof { colour: awning, ..roof })
    });
}

/// Along a wall at the frame's `y = 0`, under a roof of its own.
pub fn veranda(kit: &mut Kit, size: Vec2, floors: u8, roof: &Roof) {
    let (x, front) = (centred(size.x), 0.03 - size.y);
    let top = f64::from(floors) * STOREY + 0.06;
    let slope = [(front - 0.04, top - 0.1), (0.0, top)];
    let corners = |drop: f64| {
        [(0, 0), (1, 0), (1, 1), (0, 1)].map(|(side, edge)| vec3(x[side] * 1.04, slope[edge].0, slope[edge].1 - drop))
    };
    let lean_to = kit.loft(&corners(THICKNESS * 0.7), &corners(0.0), WHITE);
    kit.repaint(lean_to.top(), kit.palette.snowed(roof.colour.tone(0.1)));
    kit.light(vec3(0.0, front / 2.0, 0.4), LAMPLIGHT, 0.9, 0.0);
    if !kit.mid() {
        return;
    }
    if kit.near() && kit.palette.snow == 0.0 {
        kit.ribs(&kit.panel(lean_to.top()), roof.colour.tone(-0.1), 0.08);
    }
    let posts = Vec::from_iter(steps(x[0] + 0.02, x[1] - 0.02, (size.x / 0.36).round().max(1.0) as usize));
    posts.iter().for_each(|&x| kit.post(x, front + 0.02, [FLOOR, top - 0.11], 0.017, WHITE));
    for floor in 0..floors {
        let z = f64::from(floor) * STOREY + FLOOR;
        let deck = kit.block(x, [front, 0.0], [if floor == 0 { 0.0 } else { z - 0.04 }, z], WHITE);
        kit.repaint(deck.top(), TIMBER.tone(0.25));
        let rail = [vec3(x[0], 0.0, z), vec3(x[0], front, z), vec3(x[1], front, z), vec3(x[1], 0.0, z)];
        // The ground floor's is open in front.
        for (side, pair) in rail.windows(2).enumerate() {
            if floor > 0 || side != 1 {
                kit.fence(pair[0], pair[1], 0.14, if kit.near() { 0.07 } else { 0.2 }, WHITE);
            }
        }
    }
    if kit.near() {
        // Fretwork.
        let frieze = [(x[0], -0.13), (x[1], -0.13), (x[1], -0.19), (x[0], -0.19)].map(|(x, z)| vec3(x, front, top + z));
        let frieze = kit.openwork(&frieze);
        for u in crate::geom::spread(0.0, size.x, (size.x / 0.09) as usize) {
            kit.paint(&frieze, Coat::Body, WHITE, arch(about(u, 0.04), [0.0, 0.058]));
        }
    }
}
