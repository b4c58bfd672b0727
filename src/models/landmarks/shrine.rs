//! A vermilion shrine under green copper, with a pagoda beside it where there is room.

use crate::geom::{Rgb, Vec2, Vec3, circle, spread, steps, vec2, vec3};
use crate::models::buildings::eaved::{BEAMS, PLASTER, paper_lantern};
use crate::models::buildings::facade::BRIGHT_GLASS;
use crate::models::buildings::roofs::Roof;
use crate::models::buildings::tiled;
use crate::models::kit::{Frame, Kit, about, centred, ring};
use crate::random::Seed;
use crate::scene::{Coat, Material};
use crate::themes::palette::{GOLD, LAMPLIGHT};

pub const VERMILION: Rgb = Rgb(0xe44c30);
const PLINTH: f64 = 0.16;
const PAGODA: f64 = 1.5;

pub fn build(kit: &mut Kit, size: Vec2, seed: Seed) {
    let roof = Roof { size, eaves: 0.0, rise: 0.0, colour: kit.palette.landmark_roof, edge: VERMILION, seed };
    let tower = if size.x > 3.5 { PAGODA } else { 0.0 };
    // The pagoda takes the end that is further from the sea.
    let hand = kit.local(Vec2::ONE).x.signum();
    kit.within(Frame::at(-hand * tower / 2.0, 0.0, 0.0), |kit| hall(kit, vec2(size.x - tower, size.y.min(2.0)), roof));
    if tower > 0.0 {
        kit.within(Frame::at(hand * (size.x - tower) / 2.0, 0.1, 0.0), |kit| pagoda(kit, roof));
    }
    circle(4, 45.0).for_each(|spoke| _ = kit.light((spoke * size * 0.75).extend(0.8), LAMPLIGHT, 1.7, 0.0));
}

/// White panels between red posts.
fn framed(kit: &mut Kit, size: Vec2, z: [f64; 2]) {
    let body = kit.block(centred(size.x), centred(size.y), z, Material::floodlit(VERMILION));
    for face in body.sides().filter(|_| kit.mid()).collect::<Vec<_>>() {
        let panel = kit.panel(face);
        let bays = (panel.width / 0.36).round().max(1.0);
        for u in spread(0.02, panel.width - 0.02, bays as usize) {
            let filling = if (u - panel.width / 2.0).abs() < 0.2 {
                Material { colour: BEAMS, ..BRIGHT_GLASS }
            } else {
                PLASTER.into()
            };
            kit.rect(
                &panel,
                Coat::Inset,
                filling,
                about(u, panel.width / bays / 2.0 - 0.045),
                [0.06, panel.height * 0.72],
            );
        }
    }
}

fn hall(kit: &mut Kit, plot: Vec2, roof: Roof) {
    const EAVES: f64 = 1.05;
    let size = plot - 0.62;
    let plinth = kit.block(centred(plot.x - 0.16), centred(plot.y - 0.16), [0.0, PLINTH], kit.palette.stone);
    kit.repaint(plinth.top(), kit.palette.paving);
    framed(kit, size, [PLINTH, EAVES]);
    let roof = Roof { size: vec2(size.y, size.x), eaves: EAVES, rise: 0.95, ..roof };
    kit.within(Frame::HERE.facing(Vec2::X), |kit| {
        tiled::upturned(kit, &roof, roof.size + 0.56);
        for end in tiled::hipped_and_gabled(kit, &roof, 0.28, PLASTER) {
            // Crossed finials.
            [-0.14, 0.14]
                .into_iter()
                .for_each(|x| kit.rod(end - vec3(x * 0.4, 0.0, 0.1), end + vec3(x, 0.0, 0.24), 0.02, GOLD));
        }
    });
    for x in spread(-size.x / 2.0, size.x / 2.0, if kit.mid() { 4 } else { 0 }) {
        paper_lantern(kit, vec3(x, -size.y / 2.0 - 0.06, 0.66), 0.065);
    }
}

fn pagoda(kit: &mut Kit, roof: Roof) {
    const STOREY: f64 = 0.62;
    const STOREYS: usize = 5;
    kit.block(centred(1.1), centred(1.1), [0.0, PLINTH], kit.palette.stone);
    for (storey, width) in steps(0.84, 0.56, STOREYS - 1).enumerate() {
        let foot = PLINTH + storey as f64 * STOREY;
        let (is_top, eaves) = (storey + 1 == STOREYS, Vec2::splat(width + 0.58));
        framed(kit, Vec2::splat(width), [foot, foot + 0.42]);
        let roof = Roof { eaves: foot + 0.42, rise: if is_top { 0.36 } else { 0.16 }, ..roof };
        roof.skirt(kit, eaves, Vec2::splat(if is_top { 0.06 } else { width - 0.07 }));
        tiled::upturned(kit, &roof, eaves);
    }
    let top = PLINTH + STOREYS as f64 * STOREY + 0.18;
    kit.post(0.0, 0.0, [top, top + 0.85], 0.018, GOLD);
    for z in steps(top + 0.14, top + 0.58, 4).filter(|_| kit.mid()).collect::<Vec<_>>() {
        kit.loft(&ring(6, 0.07, z), &ring(6, 0.07, z + 0.03), GOLD);
    }
    kit.ball(Vec3::Z * (top + 0.85), 0.04, GOLD);
}
