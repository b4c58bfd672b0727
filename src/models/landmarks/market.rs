//! The market hall: an open arcade under a roof with a glazed lantern.

use crate::geom::{Rgb, Vec2, Vec3, direction, spread, steps, vec2, vec3};
use crate::grid::Wall;
use crate::models::buildings::facade::{BRIGHT_GLASS, frame_of};
use crate::models::buildings::roofs::Roof;
use crate::models::buildings::rooftop::flag;
use crate::models::kit::{Kit, about, centred};
use crate::models::palette::{BRIGHTS, LAMPLIGHT, RED, TIMBER, WHITE};
use crate::random::Seed;
use crate::scene::Coat;

const COPPER: Rgb = Rgb(0x5cb4a2);
const EAVES: f64 = 0.92;
const PIER: f64 = 0.12;
const SPRING: f64 = 0.52;

pub fn build(kit: &mut Kit, size: Vec2, seed: Seed) {
    let palette = kit.palette;
    let plinth = kit.block(centred(size.x), centred(size.y), [0.0, 0.04], palette.stone);
    kit.repaint(plinth.top(), palette.stone.tone(-0.12));
    for wall in Wall::ALL {
        let length = if matches!(wall, Wall::Front | Wall::Back) { size.x } else { size.y };
        kit.within(frame_of(wall, size), |kit| arcade(kit, length, palette.landmark_wall));
    }

    let lantern = size - 0.95;
    let lower = Roof {
        size,
        eaves: EAVES,
        rise: 0.32,
        colour: seed.stream("roof").pick(&[COPPER, COPPER, palette.scheme.landmark_roof, Rgb(0xc8584c)]),
        edge: WHITE,
        seed,
    };
    lower.skirt(kit, size + 0.2, lantern);
    let glazing = kit.block(centred(lantern.x), centred(lantern.y), [EAVES + 0.36, EAVES + 0.56], WHITE);
    Roof { size: lantern, eaves: EAVES + 0.56, rise: 0.3, ..lower }.hipped(kit, 0.09);
    kit.light(Vec3::Z * 0.6, LAMPLIGHT, size.x * 0.5 + 0.8, 0.0);
    if !kit.mid() {
        return;
    }
    for side in glazing.sides() {
        let panel = kit.panel(side);
        spread(0.03, panel.width - 0.03, (panel.width / 0.2) as usize)
            .for_each(|u| kit.rect(&panel, Coat::Inset, BRIGHT_GLASS, about(u, 0.07), [0.04, 0.16]));
    }
    flag(kit, Vec3::Z * (EAVES + 0.88), 0.34, 0.26, RED);
    let mut random = seed.stream("produce");
    for x in spread(0.15 - size.x / 2.0, size.x / 2.0 - 0.15, (size.x / 0.6) as usize) {
        for y in [-0.5, 0.5] {
            let table = kit.block(about(x, 0.19), about(y * (size.y - 0.7), 0.13), [0.04, 0.22], TIMBER);
            kit.repaint(table.top(), random.pick(&BRIGHTS).tone(0.2));
        }
    }
}

/// Piers and arches along the frame's `x`. The pier at the far end belongs to the next wall.
fn arcade(kit: &mut Kit, length: f64, colour: Rgb) {
    let bays = (length / 0.58).round() as usize;
    let piers: Vec<f64> = steps(0.0, length - PIER, bays).collect();
    let wall = kit.openwork(&[
        vec3(0.0, 0.0, SPRING),
        vec3(length, 0.0, SPRING),
        vec3(length, 0.0, EAVES),
        vec3(0.0, 0.0, EAVES),
    ]);
    for &pier in &piers {
        kit.rect(&wall, Coat::Body, colour, [pier, pier + PIER], [0.0, wall.height]);
    }
    for pair in piers.windows(2) {
        kit.block([pair[0], pair[0] + PIER], [0.0, PIER], [0.04, SPRING], colour);
        let radius = (pair[1] - pair[0] - PIER) / 2.0;
        let curve: Vec<Vec2> =
            steps(180.0, 0.0, 6).map(|angle| vec2(pair[1] - radius, 0.0) + direction(angle) * radius).collect();
        for edge in curve.windows(2) {
            kit.paint(
                &wall,
                Coat::Body,
                colour,
                [edge[0], edge[1], edge[1].with_y(wall.height), edge[0].with_y(wall.height)],
            );
        }
    }
}
