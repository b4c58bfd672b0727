//! What may carry a lighthouse's lantern, other than a plain shaft. Each returns the radius and the height of its top.

use crate::geom::{Rgb, Vec2, circle, lerp, spread, vec2, vec3};
use crate::models::buildings::eaved::{BEAMS, PLASTER};
use crate::models::buildings::facade::BRIGHT_GLASS;
use crate::models::buildings::roofs::Roof;
use crate::models::buildings::tiled;
use crate::models::kit::{Frame, Kit, Solid, about, centred, rectangle, ring};
use crate::random::Seed;
use crate::scene::{Coat, Material};
use crate::themes::palette::{NAVY, WHITE};

const WHITEWASH: Material = Material::floodlit(WHITE);

pub fn dwelling(kit: &mut Kit, colour: Rgb) -> [f64; 2] {
    const HOUSE: f64 = 0.94;
    const TOWER: f64 = 0.52;
    let [eaves, ridge, band, top] = [0.86, 1.2, 1.85, 2.3];
    let square = |width: f64, z: f64| rectangle(centred(width), centred(width), z);
    let house = kit.block(centred(HOUSE), centred(HOUSE), [0.0, eaves], WHITEWASH);
    kit.loft(&square(HOUSE + 0.2, eaves), &square(TOWER, ridge), kit.palette.snowed(colour));
    let tower = kit.block(centred(TOWER), centred(TOWER), [ridge, band], WHITEWASH);
    let watch = kit.block(centred(TOWER), centred(TOWER), [band, top], Material::floodlit(colour));
    windows(kit, tower, 1, 0.2, colour);
    windows(kit, watch, 1, 0.1, WHITE);
    windows(kit, house, 3, 0.53, colour);
    for side in house.sides().filter(|_| kit.mid()).collect::<Vec<_>>() {
        let panel = kit.panel(side);
        kit.band(&panel, Coat::Wash, kit.palette.stone, [0.0, 0.1]);
        kit.opening(&panel, vec2(HOUSE / 2.0, 0.0), vec2(0.18, 0.38), colour, NAVY);
    }
    [TOWER / 2.0, top]
}

pub fn skeleton(kit: &mut Kit, colour: Rgb) -> [f64; 2] {
    const LEVELS: [f64; 4] = [0.1, 0.85, 1.5, 2.02];
    const TOP: f64 = 2.42;
    let reach = |z: f64| lerp(0.46, 0.23, z / LEVELS[3]);
    let stair = kit.drum(8, [0.15, 0.0], [0.15, LEVELS[3]], WHITEWASH);
    kit.omit(stair.top());
    for front in circle(4, 0.0) {
        kit.within(Frame::HERE.facing(front), |kit| {
            kit.block(about(0.42, 0.07), about(-0.42, 0.07), [0.0, LEVELS[0]], WHITE);
            for pair in LEVELS.windows(2) {
                let corners = [(-1.0, pair[0]), (1.0, pair[0]), (1.0, pair[1]), (-1.0, pair[1])]
                    .map(|(hand, z)| vec3(hand * reach(z), -reach(z), z));
                kit.cross_braced(corners, colour, [0.13, 0.09, 0.035]);
            }
        });
    }
    let watch = kit.drum(8, [0.36, LEVELS[3]], [0.36, TOP], WHITEWASH);
    windows(kit, watch, 1, 0.12, colour);
    [0.36, TOP]
}

pub fn pharos(kit: &mut Kit, colour: Rgb) -> [f64; 2] {
    const TOP: f64 = 2.5;
    let mut foot = 0.0;
    for (sides, [lower, upper], top, count) in [(4, [0.66, 0.6], 1.1, 2), (8, [0.39, 0.35], 1.9, 1)] {
        let stage = kit.drum(
            sides,
            [lower, foot],
            [upper, top],
            if sides == 4 { Material::floodlit(colour) } else { WHITEWASH },
        );
        windows(kit, stage, count, (top - foot) * 0.55, if sides == 4 { WHITE } else { colour });
        if sides == 4 && kit.mid() {
            for side in stage.sides() {
                let panel = kit.panel(side);
                kit.opening(&panel, vec2(panel.width / 2.0, 0.0), vec2(0.2, 0.42), WHITE, NAVY);
                kit.quoins(&panel, WHITE);
            }
        }
        foot = top + 0.12;
        kit.lathe(sides, &[[upper, top], [upper + 0.1, top + 0.07], [upper + 0.1, foot]], WHITE);
    }
    let turret = kit.drum(8, [0.26, foot], [0.25, TOP], Material::floodlit(colour));
    kit.omit(turret.top());
    [0.25, TOP]
}

pub fn turret(kit: &mut Kit, colour: Rgb) -> [f64; 2] {
    const TOP: f64 = 2.35;
    let mut foot = 0.0;
    for (width, top, count) in [(0.96, 0.62, 2), (0.72, 1.1, 1)] {
        let cube = kit.block(centred(width), centred(width), [foot, top], WHITEWASH);
        kit.block(centred(width + 0.05), centred(width + 0.05), [top, top + 0.04], WHITE);
        windows(kit, cube, count, 0.18, colour);
        foot = top + 0.04;
    }
    let shaft = kit.drum(8, [0.31, foot], [0.27, TOP - 0.16], WHITEWASH);
    windows(kit, shaft, 1, 0.5, colour);
    kit.drum(8, [0.27, TOP - 0.16], [0.27, TOP], Material::floodlit(colour));
    [0.27, TOP]
}

pub fn timber(kit: &mut Kit, colour: Rgb, seed: Seed) -> [f64; 2] {
    const TOP: f64 = 2.3;
    let square = |width: f64, z: f64| rectangle(centred(width), centred(width), z);
    kit.loft(&square(1.0, 0.0), &square(0.88, 0.4), kit.palette.stone);
    for (widths, z, wall) in [([0.84, 0.64], [0.4, 1.3], BEAMS.tone(0.18)), ([0.56, 0.5], [1.46, 1.95], PLASTER)] {
        let stage = kit.loft(&square(widths[0], z[0]), &square(widths[1], z[1]), Material::floodlit(wall));
        for side in stage.sides().filter(|_| kit.mid()).collect::<Vec<_>>() {
            let panel = kit.panel(side);
            if wall != PLASTER && kit.near() {
                kit.courses(&panel, BEAMS, 0.1);
            }
            kit.window(&panel, vec2(panel.width / 2.0, 0.12), vec2(0.17, 0.2), BEAMS, BRIGHT_GLASS);
        }
        let (eaves, roof) = (
            Vec2::splat(widths[1] + 0.46),
            Roof { size: Vec2::ONE, eaves: z[1], rise: 0.14, colour, edge: BEAMS, seed },
        );
        roof.skirt(kit, eaves, Vec2::splat(widths[1] - 0.1));
        tiled::upturned(kit, &roof, eaves);
    }
    kit.drum(8, [0.22, 2.1], [0.22, TOP], BEAMS);
    [0.22, TOP]
}

pub fn screwpile(kit: &mut Kit, colour: Rgb) -> [f64; 2] {
    let [floor, eaves, top] = [1.15, 1.72, 2.3];
    let (feet, heads) = (ring(6, 0.6, 0.0), ring(6, 0.48, floor));
    for (leg, next) in (0..6).map(|leg| (leg, (leg + 1) % 6)) {
        kit.cross_braced([feet[leg], feet[next], heads[next], heads[leg]], colour, [0.07, 0.05, 0.025]);
    }
    let deck = kit.drum(6, [0.72, floor], [0.72, floor + 0.05], WHITE);
    kit.repaint(deck.top(), kit.palette.paving);
    let cottage = kit.drum(6, [0.5, floor + 0.05], [0.5, eaves], WHITEWASH);
    windows(kit, cottage, 2, 0.16, colour);
    if kit.mid() {
        kit.railing(&ring(6, 0.7, floor + 0.05), 0.15, 4, WHITE);
    }
    kit.drum(6, [0.64, eaves], [0.24, eaves + 0.32], kit.palette.snowed(colour));
    kit.drum(8, [0.22, eaves + 0.32], [0.22, top], WHITEWASH);
    [0.22, top]
}

/// A row of `count` on each side.
fn windows(kit: &mut Kit, solid: Solid, count: usize, sill: f64, trim: Rgb) {
    for side in solid.sides().filter(|_| kit.mid()).collect::<Vec<_>>() {
        let panel = kit.panel(side);
        for u in spread(0.08, panel.width - 0.08, count) {
            kit.opening(&panel, vec2(u, sill), vec2(0.09, 0.19), trim, BRIGHT_GLASS);
        }
    }
}
