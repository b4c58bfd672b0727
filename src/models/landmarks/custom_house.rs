//! A custom house: two storeys behind a gallery on every side, under a clock turret.

use crate::geom::{Vec2, Vec3, circle, spread, vec2};
use crate::models::buildings::facade::{BRIGHT_GLASS, glass};
use crate::models::buildings::galleried::veranda;
use crate::models::buildings::roofs::Roof;
use crate::models::buildings::rooftop::flag;
use crate::models::kit::{Frame, Kit, centred};
use crate::random::Seed;
use crate::scene::Material;
use crate::themes::palette::{IRON, LAMPLIGHT, RED, WHITE};

const GALLERY: f64 = 0.34;
const EAVES: f64 = 1.5;
const TURRET: f64 = 0.6;
const BELFRY: f64 = 2.62;

pub fn build(kit: &mut Kit, plot: Vec2, seed: Seed) {
    let (palette, mut lights) = (kit.palette, seed.stream("lights"));
    let size = plot - 2.0 * GALLERY - 0.04;
    let body = kit.block(centred(size.x), centred(size.y), [0.0, EAVES], palette.landmark_wall);
    let roof = Roof { size, eaves: EAVES, rise: 0.52, colour: palette.landmark_roof, edge: WHITE, seed };
    roof.hipped(kit, 0.1);
    for (side, front) in circle(4, -90.0).enumerate() {
        let (panel, edge) = (kit.panel(body.side(side)), front * size / 2.0);
        kit.within(Frame::at(edge.x, edge.y, 0.0).facing(front), |kit| {
            veranda(kit, vec2(panel.width, GALLERY), 2, &roof)
        });
        for u in spread(0.04, panel.width - 0.04, if kit.mid() { (panel.width / 0.36).round() as usize } else { 0 }) {
            kit.opening(&panel, vec2(u, 0.08), vec2(0.17, 0.36), WHITE, BRIGHT_GLASS);
            kit.window(&panel, vec2(u, 0.66), vec2(0.16, 0.24), WHITE, glass(&mut lights));
            kit.oculus(&panel, vec2(u, 1.27), 0.06, WHITE, BRIGHT_GLASS);
        }
    }
    let turret = kit.block(centred(TURRET), centred(TURRET), [EAVES + 0.2, BELFRY], Material::floodlit(WHITE));
    turret.sides().for_each(|side| kit.clock(&kit.panel(side), vec2(TURRET / 2.0, 0.62), 0.22));
    Roof { eaves: BELFRY, rise: 0.12, ..roof }.skirt(kit, Vec2::splat(TURRET + 0.2), Vec2::splat(0.4));
    let cupola = kit.drum(8, [0.21, BELFRY + 0.16], [0.21, BELFRY + 0.56], WHITE);
    for side in cupola.sides().filter(|_| kit.mid()).collect::<Vec<_>>() {
        let panel = kit.panel(side);
        kit.opening(&panel, vec2(panel.width / 2.0, 0.07), vec2(0.08, 0.25), WHITE, Material::lantern(IRON, LAMPLIGHT));
    }
    kit.lathe(8, &[[0.29, BELFRY + 0.56], [0.12, BELFRY + 0.76], [0.0, BELFRY + 1.0]], palette.landmark_roof);
    flag(kit, Vec3::Z * (BELFRY + 0.96), 0.45, 0.36, RED);
}
