//! A boathouse: open to the water below, with a room above, and its gable to the sea.

use crate::geom::{Vec2, spread, vec2};
use crate::models::boats::skiff;
use crate::models::buildings::eaved::{BEAMS, PLASTER};
use crate::models::buildings::facade::glass;
use crate::models::buildings::roofs::Roof;
use crate::models::buildings::tiled;
use crate::models::kit::{Frame, Kit, about, centred};
use crate::random::Seed;
use crate::scene::{Coat, Material};
use crate::themes::palette::LAMPLIGHT;

const LINTEL: f64 = 0.56;

pub fn build(kit: &mut Kit, lot: Vec2, seed: Seed) {
    let (palette, mut random) = (kit.palette, seed.stream("boathouse"));
    let (size, wall, eaves) = (lot - 0.16, random.pick(palette.scheme.walls), random.range(0.98, 1.12));
    for x in centred(size.x - 0.07) {
        let side = kit.block(about(x, 0.035), centred(size.y), [0.0, LINTEL], wall);
        [1, 3]
            .into_iter()
            .for_each(|face| kit.band(&kit.panel(side.side(face)), Coat::Wash, palette.stone, [0.0, 0.14]));
    }
    kit.block(centred(size.x - 0.14), [size.y / 2.0 - 0.07, size.y / 2.0], [0.0, LINTEL], BEAMS);
    let room = kit.block(centred(size.x), centred(size.y), [LINTEL, eaves], wall);
    for face in room.sides() {
        let panel = kit.panel(face);
        if kit.near() {
            kit.ribs(&panel, wall.tone(-0.22), 0.07);
        }
        for u in spread(0.06, panel.width - 0.06, 2) {
            let paper = Material { colour: PLASTER, ..glass(&mut random) };
            kit.window_or_light(&panel, vec2(u, 0.12), vec2(0.22, 0.17), [BEAMS, wall], paper);
        }
    }
    let roof = Roof { size, eaves, rise: size.x * 0.36, colour: random.pick(palette.scheme.roofs), edge: BEAMS, seed };
    tiled::gabled(kit, &roof, [0.09, 0.1], PLASTER, None);
    kit.light(crate::geom::vec3(0.0, -size.y / 2.0, 0.4), LAMPLIGHT, 0.7, 0.2);
    if kit.mid() {
        kit.within(Frame::at(0.0, -0.3, 0.0), |kit| skiff::build(kit, vec2(0.32, 0.74), seed));
    }
}
