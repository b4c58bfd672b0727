//! A barn, with a door in each gable.

use super::roofs::Roof;
use super::{gables, manners};
use crate::geom::{Vec2, vec2, vec3};
use crate::grid::{Building, Gable};
use crate::models::kit::{Kit, about, centred};
use crate::models::marks::line;
use crate::random::Seed;
use crate::scene::Coat;
use crate::themes::palette::{LAMPLIGHT, STRAW, WHITE};

pub fn build(kit: &mut Kit, size: Vec2, seed: Seed) {
    const EAVES: f64 = 0.72;
    const DOOR: Vec2 = vec2(0.6, 0.56);
    let (palette, mut random) = (kit.palette, seed.stream("barn"));
    let wall = random.pick(palette.warehouse_walls);
    if let Some(build) = manners::builder(kit.locale.manner) {
        return build(kit, &Building::shed(1), size, wall, seed);
    }
    let body = kit.block(centred(size.x), centred(size.y), [0.0, EAVES], wall);
    kit.omit(body.top());
    let roof = Roof {
        size,
        eaves: EAVES,
        rise: size.x * palette.pitch.clamp(0.36, 0.52),
        colour: random.pick(palette.scheme.roofs),
        edge: WHITE,
        seed,
    };
    let gables = gables::roofed(kit, &roof, Gable::Plain, wall, [true; 4]);
    kit.light(vec3(0.0, -size.y / 2.0 - 0.3, 0.7), LAMPLIGHT, 1.2, 0.0);
    for (gable, side) in gables.iter().zip([0, 2]).filter(|_| kit.mid()).collect::<Vec<_>>() {
        let (panel, u) = (kit.panel(body.side(side)), about(size.x / 2.0, DOOR.x / 2.0));
        kit.rect(&panel, Coat::Frame, WHITE, [u[0] - 0.03, u[1] + 0.03], [0.0, DOOR.y + 0.03]);
        kit.rect(&panel, Coat::Inset, wall.tone(-0.3), u, [0.0, DOOR.y]);
        [[u[0], u[1]], [u[1], u[0]]].into_iter().for_each(|[from, to]| {
            kit.paint(&panel, Coat::Accent, WHITE, line(vec2(from, 0.02), vec2(to, DOOR.y), 0.028))
        });
        kit.opening(gable, vec2(size.x / 2.0, 0.06), vec2(0.2, 0.24), WHITE, STRAW);
    }
    if kit.near() {
        body.sides().for_each(|side| kit.ribs(&kit.panel(side), wall.tone(-0.13), 0.1));
    }
}
