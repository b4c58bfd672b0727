//! A mosque: a tiled dome on a square hall, with a minaret on one hand or on both.

use super::tower::{DOOR, dome};
use crate::geom::{Rgb, Vec2, Vec3, circle, spread, vec2};
use crate::models::buildings::facade::BRIGHT_GLASS;
use crate::models::kit::{Frame, Kit, about, centred};
use crate::random::Seed;
use crate::scene::{Coat, Material};
use crate::themes::palette::{GOLD, LAMPLIGHT, WHITE};

const HALL: f64 = 2.1;
const EAVES: f64 = 1.15;
const DOME: f64 = 0.8;
const SPRING: f64 = EAVES + 0.55;
const WALLS: [Rgb; 3] = [WHITE, Rgb(0xf8d890), Rgb(0xf4b0a0)];
/// The radius and the height of an onion dome, as shares of its drum's radius.
const BULB: [[f64; 2]; 7] =
    [[0.95, 0.0], [1.16, 0.35], [1.18, 0.72], [0.95, 1.15], [0.5, 1.5], [0.16, 1.78], [0.0, 2.1]];
const TILES: Rgb = Rgb(0x2ca4b8);

pub fn build(kit: &mut Kit, size: Vec2, seed: Seed) {
    let (wall, roof) = (seed.stream("mosque").pick(&WALLS), kit.palette.landmark_roof);
    let hall = kit.block(centred(HALL), centred(HALL), [0.0, EAVES], wall);
    for (index, side) in hall.sides().enumerate().filter(|_| kit.mid()).collect::<Vec<_>>() {
        let panel = kit.panel(side);
        kit.band(&panel, Coat::Wash, kit.palette.stone, [0.0, 0.14]);
        kit.band(&panel, Coat::Band, TILES, about(EAVES - 0.12, 0.05));
        for (bay, u) in spread(0.15, HALL - 0.15, 5).enumerate() {
            match (index, bay) {
                (0, 2) => kit.opening(&panel, vec2(u, 0.0), vec2(0.3, 0.82), TILES, DOOR),
                _ => kit.opening(&panel, vec2(u, 0.3), vec2(0.19, 0.52), TILES, BRIGHT_GLASS),
            }
        }
    }
    let cornice = kit.block(centred(HALL + 0.08), centred(HALL + 0.08), [EAVES, EAVES + 0.07], WHITE);
    kit.repaint(cornice.top(), kit.palette.snowed(roof.tone(0.3)));
    let drum = kit.drum(12, [DOME, EAVES + 0.07], [DOME, SPRING - 0.06], wall);
    for side in drum.sides().filter(|_| kit.mid()).collect::<Vec<_>>() {
        let panel = kit.panel(side);
        kit.opening(&panel, vec2(panel.width / 2.0, 0.08), vec2(0.15, 0.26), TILES, BRIGHT_GLASS);
    }
    kit.drum(12, [DOME + 0.06, SPRING - 0.06], [DOME + 0.06, SPRING], WHITE);
    let (lacking, is_bulbous) = (seed.stream("minarets").pick(&[0.0, 0.0, -1.0, 1.0]), seed.stream("dome").chance(0.5));
    if is_bulbous {
        let profile = BULB.map(|[radius, z]| [radius * DOME, SPRING + z * DOME]);
        kit.lathe(12, &profile[..4], Material::floodlit(roof));
        kit.lathe(12, &profile[3..], Material::floodlit(kit.palette.snowed(roof)));
    } else {
        dome(kit, DOME + 0.03, SPRING, roof);
    }
    finial(kit, SPRING + DOME * if is_bulbous { 2.05 } else { 1.22 });
    // From the sea, the minarets flank the dome, and neither hides it nor seems to grow from it.
    for corner in circle(4, 45.0).map(|spoke| spoke.signum() * (size.x / 2.0 - 0.24)) {
        let flanks = corner.dot(kit.local(Vec2::ONE)).abs() < 1.0;
        if flanks && corner.x.signum() != lacking {
            kit.within(Frame::at(corner.x, corner.y, 0.0), |kit| minaret(kit, wall));
        }
        kit.light((corner.rotate(vec2(1.0, 1.0)) * 0.8).extend(1.6), LAMPLIGHT, 2.3, 0.0);
    }
}

fn minaret(kit: &mut Kit, wall: Rgb) {
    const STAGE: f64 = 0.95;
    let mut foot = 0.0;
    for stage in 0..3 {
        let (radius, top) = (0.18 - 0.015 * f64::from(stage), STAGE * f64::from(stage + 1) + 0.3);
        kit.drum(8, [radius, foot], [radius, top - 0.2], wall);
        kit.drum(8, [radius, top - 0.2], [radius + 0.08, top - 0.09], TILES);
        kit.drum(8, [radius + 0.08, top - 0.09], [radius + 0.08, top], Material::lantern(WHITE, LAMPLIGHT));
        foot = top;
    }
    kit.drum(8, [0.13, foot], [0.13, foot + 0.25], wall);
    let cap = kit.drum(8, [0.17, foot + 0.25], [0.0, foot + 0.9], kit.palette.landmark_roof);
    kit.snow_on(cap);
    finial(kit, foot + 0.86);
}

fn finial(kit: &mut Kit, foot: f64) {
    kit.post(0.0, 0.0, [foot, foot + 0.28], 0.012, GOLD);
    kit.ball(Vec3::Z * (foot + 0.08), 0.042, GOLD);
}
