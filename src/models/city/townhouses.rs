//! The middle tiers of homes and shops: a tall house, and what marks it out.

use crate::geom::{Vec2, vec2, vec3};
use crate::grid::{Building, STOREY, Wall};
use crate::models::buildings::facade::{frame_of, glass};
use crate::models::buildings::{house, rooftop};
use crate::models::kit::{Frame, Kit, about};
use crate::models::landmarks::tower::dome;
use crate::random::Seed;
use crate::scene::Coat;
use crate::themes::Manner;
use crate::themes::palette::{BRIGHTS, Cladding, GOLD, IRON, Spire, WHITE, nth};

/// Flats, with a balcony to each upper floor at the front and the back.
pub fn apartments(kit: &mut Kit, building: &Building, size: Vec2, seed: Seed) {
    house::build(kit, building, size, seed);
    // Where the theme gives houses balconies of their own, they are left to it.
    if !kit.mid() || kit.palette.balconies > 0.5 {
        return;
    }
    let bay = (size.x - 0.08) / f64::from(building.bays);
    let middle = 0.04 + bay * (f64::from(building.door) + 0.5);
    for wall in [Wall::Front, Wall::Back] {
        kit.within(frame_of(wall, size), |kit| balconies(kit, about(middle, 0.18), 1..building.storeys));
    }
}

/// One above another, in a wall's own frame.
pub fn balconies(kit: &mut Kit, x: [f64; 2], storeys: std::ops::Range<u8>) {
    let rail = if kit.palette.cladding == Cladding::Boards { WHITE } else { IRON };
    for floor in storeys.map(|storey| f64::from(storey) * STOREY + 0.11) {
        if kit.near() {
            kit.balcony(x, floor, rail);
        } else {
            kit.block(x, [-0.1, 0.0], [floor - 0.03, floor + 0.07], WHITE);
        }
    }
}

/// A large shop, which hangs out banners or wears a turret on its corner.
pub fn emporium(kit: &mut Kit, building: &Building, size: Vec2, seed: Seed) {
    house::build(kit, building, size, seed);
    if kit.locale.manner != Manner::Terraced {
        return;
    }
    let mut random = seed.stream("emporium");
    let open_corner = building.party_walls.iter().position(|&hidden| hidden == 0);
    match open_corner.filter(|_| random.chance(0.6)) {
        Some(hand) => {
            let corner = vec2([-1.0, 1.0][hand], -1.0) * (size / 2.0 - 0.09);
            kit.within(Frame::at(corner.x, corner.y, 0.0), |kit| turret(kit, building, seed));
        }
        None if kit.mid() => {
            let (front, top) = (-size.y / 2.0, building.eaves() - 0.08);
            let corners = [(0.01, top - 0.42), (0.15, top - 0.42), (0.15, top), (0.01, top)];
            let banner = kit.sheet(&corners.map(|(out, z)| vec3(0.0, front - out, z)), random.pick(&BRIGHTS));
            kit.band(&banner, Coat::Trim, GOLD.tone(0.4), [0.05, 0.09]);
        }
        None => {}
    }
}

fn turret(kit: &mut Kit, building: &Building, seed: Seed) {
    const RADIUS: f64 = 0.19;
    let (palette, foot, top) = (kit.palette, STOREY + 0.2, building.eaves() + 0.3);
    kit.drum(6, [RADIUS * 0.5, foot - 0.12], [RADIUS, foot], WHITE);
    let shaft = kit.drum(6, [RADIUS, foot], [RADIUS, top], nth(palette.scheme.walls, building.hue).tone(0.3));
    let mut lights = seed.stream("turret lights");
    for side in shaft.sides().filter(|_| kit.mid()).collect::<Vec<_>>() {
        let side = kit.panel(side);
        for storey in 0..building.storeys - 1 {
            let sill = f64::from(storey) * STOREY + 0.2;
            kit.rect(&side, Coat::Inset, glass(&mut lights), about(side.width / 2.0, 0.05), [sill, sill + 0.24]);
        }
    }
    let tip = if palette.spire == Spire::Dome {
        dome(kit, RADIUS * 1.1, top, palette.landmark_roof);
        top + RADIUS * 1.3
    } else {
        kit.lathe(6, &[[RADIUS * 1.3, top], [RADIUS * 0.6, top + 0.2], [0.0, top + 0.68]], palette.landmark_roof);
        top + 0.66
    };
    if kit.mid() {
        rooftop::flag(kit, vec3(0.0, 0.0, tip), 0.22, 0.18, GOLD);
    }
}
