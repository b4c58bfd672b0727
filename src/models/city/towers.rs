//! The top tiers of homes and shops. Each steps back as it rises, and ends as its theme's own towers do.

use super::townhouses::balconies;
use crate::geom::{Rgb, Vec2, vec2};
use crate::grid::{Building, STOREY, Wall};
use crate::models::buildings::facade::{SASH, frame_of, glass, sill};
use crate::models::buildings::roofs::Roof;
use crate::models::buildings::shop;
use crate::models::kit::{Frame, Kit, Panel, about, centred};
use crate::models::landmarks::tower::spire;
use crate::random::Seed;
use crate::scene::Coat;
use crate::themes::palette::{Cladding, GOLD, IRON, WHITE, nth};

/// How much narrower the top storey is.
const STEP_BACK: f64 = 0.2;
const CORNICE: f64 = 0.05;

/// Flats in the town's colours, with stacked balconies, a roof terrace and a penthouse.
pub fn highrise(kit: &mut Kit, building: &Building, size: Vec2, seed: Seed) {
    let palette = kit.palette;
    let colour = nth(palette.scheme.walls, building.hue);
    let walls = stages(kit, building, size, colour, seed);
    let (top, eaves) = (size - STEP_BACK, building.eaves());
    let colour = nth(palette.scheme.roofs, building.roof_hue);
    let roof = Roof { size: top, eaves, rise: top.x * palette.pitch * 1.5, colour, edge: WHITE, seed };
    roof.hipped(kit, 0.08);
    if !kit.mid() {
        return;
    }
    kit.post(0.0, 0.0, [eaves + roof.rise, eaves + roof.rise + 0.24], 0.014, GOLD);
    kit.door(&walls[0], sill(building, Wall::Front, &walls[0], building.door, 0).x, WHITE, palette.joinery[0]);
    for wall in Wall::ALL {
        kit.within(frame_of(wall, size), |kit| {
            if matches!(wall, Wall::Front | Wall::Back) {
                balconies(kit, [0.1, size.x - 0.1], 2..building.storeys - 1);
            }
            let rail = [0.0, size.x].map(|x| vec2(x, 0.0).extend(shoulder(building) + CORNICE));
            if kit.near() {
                kit.fence(rail[0], rail[1], 0.14, 0.11, IRON);
            }
        });
    }
}

/// A counting house over a shop, with piers between its windows and a spire or a dome.
pub fn offices(kit: &mut Kit, building: &Building, size: Vec2, seed: Seed) {
    let (palette, mut random) = (kit.palette, seed.stream("offices"));
    let colour = random.pick(&[
        palette.landmark_wall,
        nth(palette.warehouse_walls, building.hue),
        nth(palette.scheme.walls, building.hue),
    ]);
    let walls = stages(kit, building, size, colour, seed);
    let (top, eaves) = (size - STEP_BACK, building.eaves());
    if random.chance(0.45) {
        kit.block(centred(top.x + 0.06), centred(top.y + 0.06), [eaves, eaves + CORNICE], WHITE);
        kit.within(Frame::at(0.0, 0.0, eaves + CORNICE), |kit| spire(kit, top.x, colour));
    } else {
        let colour = random.pick(&[palette.landmark_roof, nth(palette.scheme.roofs, building.roof_hue)]);
        lantern(kit, Roof { size: top, eaves, rise: 0.12 + palette.pitch * 0.45, colour, edge: WHITE, seed });
    }
    if !kit.mid() {
        return;
    }
    for wall in &walls {
        for pier in 0..=building.bays {
            let u = 0.04 + (wall.width - 0.08) * f64::from(pier) / f64::from(building.bays);
            kit.rect(wall, Coat::Grain, colour.tone(0.35), about(u, 0.02), [STOREY + 0.1, wall.height]);
        }
    }
    if let Some(trade) = building.trade {
        kit.within(frame_of(Wall::Front, size), |kit| shop::front(kit, &walls[0], 0.2, trade, seed));
    }
}

/// A mansard with a lantern on it.
fn lantern(kit: &mut Kit, roof: Roof) {
    const RADIUS: f64 = 0.12;
    roof.skirt(kit, roof.size + 0.12, Vec2::splat(0.3));
    let foot = roof.height_at(0.0);
    for side in kit.drum(6, [RADIUS, foot], [RADIUS, foot + 0.24], WHITE).sides() {
        kit.rect(
            &kit.panel(side),
            Coat::Inset,
            crate::models::buildings::facade::BRIGHT_GLASS,
            [0.03, 0.09],
            [0.05, 0.2],
        );
    }
    kit.lathe(6, &[[RADIUS * 1.4, foot + 0.24], [RADIUS * 0.5, foot + 0.36], [0.0, foot + 0.62]], roof.colour);
}

/// The height at which a tower steps back.
fn shoulder(building: &Building) -> f64 {
    f64::from(building.storeys - 1) * STOREY + 0.04
}

/// The shaft and the storey above it, with all their windows. Returns the shaft's walls.
fn stages(kit: &mut Kit, building: &Building, size: Vec2, colour: Rgb, seed: Seed) -> [Panel; 4] {
    let (shoulder, top, stone) = (shoulder(building), size - STEP_BACK, kit.palette.stone.tone(0.2));
    let shaft = kit.block(centred(size.x), centred(size.y), [0.0, shoulder], colour);
    let cornice = kit.block(centred(size.x + 0.08), centred(size.y + 0.08), [shoulder, shoulder + CORNICE], WHITE);
    kit.repaint(cornice.top(), kit.palette.paving);
    let attic = kit.block(centred(top.x), centred(top.y), [shoulder + CORNICE, building.eaves()], colour.tone(0.12));
    kit.omit(shaft.top());
    kit.omit(attic.top());
    let [walls, attic] = [shaft, attic].map(|stage| Wall::ALL.map(|wall| kit.panel(stage.side(wall as usize))));
    if !kit.mid() {
        return walls;
    }
    for wall in &walls {
        kit.band(wall, Coat::Wash, stone, [0.0, STOREY + 0.06]);
        kit.band(wall, Coat::Trim, WHITE, about(STOREY + 0.08, 0.02));
        if kit.near() && kit.palette.cladding == Cladding::Boards {
            kit.courses(wall, colour.tone(-0.1), 0.125);
        }
    }
    let mut lights = seed.stream("lights");
    for window in building.wall_windows() {
        let (side, pane) = (window.wall as usize, glass(&mut lights));
        let width = SASH.x * if building.bays_in(window.wall) > 2 { 0.8 } else { 1.1 };
        if window.storey + 1 == building.storeys {
            let at = sill(building, window.wall, &attic[side], window.bay, 0) - Vec2::Y * 0.1;
            kit.opening(&attic[side], at, vec2(width * 0.85, 0.28), WHITE, pane);
        } else {
            let at = sill(building, window.wall, &walls[side], window.bay, window.storey);
            kit.window(&walls[side], at, vec2(width, SASH.y), WHITE, pane);
        }
    }
    walls
}
