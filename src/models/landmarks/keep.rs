//! A castle keep: white storeys under dark roofs, on a battered base of stone.

use crate::geom::{Vec2, Vec3, circle, spread, vec2};
use crate::models::buildings::eaved::BEAMS;
use crate::models::buildings::facade::BRIGHT_GLASS;
use crate::models::buildings::roofs::Roof;
use crate::models::buildings::tiled;
use crate::models::kit::{Frame, Kit, about, centred, rectangle};
use crate::random::Seed;
use crate::scene::{Coat, Material};
use crate::themes::palette::{GOLD, LAMPLIGHT};

const BASE: f64 = 0.75;
const STOREY: f64 = 0.82;
const WALL: f64 = 0.62;
const EAVES: f64 = 0.2;
/// As shares of the plot.
const WIDTHS: [f64; 4] = [0.76, 0.63, 0.5, 0.38];

pub fn build(kit: &mut Kit, size: Vec2, seed: Seed) {
    let (palette, side) = (kit.palette, size.min_element());
    let square = |width: f64, z: f64| rectangle(centred(width), centred(width), z);
    let base = kit.loft(&square(side, 0.0), &square(side * 0.8, BASE), palette.stone);
    for (index, face) in base.sides().enumerate().filter(|_| kit.mid()).collect::<Vec<_>>() {
        let panel = kit.panel(face);
        if kit.near() {
            kit.speckle(&panel, palette.stone, vec2(0.24, 0.15), 0.55, &mut seed.at(index as i32, 0).stream("stones"));
        }
        if index == 0 {
            kit.rect(&panel, Coat::Inset, BEAMS, about(side / 2.0, 0.22), [0.0, 0.52]);
        }
    }
    let colour = seed.stream("keep").pick(&[palette.landmark_roof, palette.scheme.roofs[0]]);
    for (storey, width) in WIDTHS.map(|share| share * side).into_iter().enumerate() {
        let foot = BASE + storey as f64 * STOREY;
        let roof = Roof {
            size: Vec2::splat(width),
            eaves: foot + WALL,
            rise: STOREY - WALL,
            colour,
            edge: palette.landmark_wall,
            seed,
        };
        walls(kit, width, [foot, foot + WALL], storey == 0);
        tiled::upturned(kit, &roof, roof.size + 2.0 * EAVES);
        let Some(next) = WIDTHS.get(storey + 1) else {
            for end in tiled::hipped_and_gabled(kit, &Roof { rise: 0.66, ..roof }, EAVES, palette.landmark_wall) {
                kit.rod(end, end + Vec3::Z * 0.17, 0.035, Material::lantern(GOLD, LAMPLIGHT));
            }
            break;
        };
        roof.skirt(kit, roof.size + 2.0 * EAVES, Vec2::splat(next * side));
        // Gables break the roofs, on the one axis and the other by turns.
        for front in circle(2, 90.0 * storey as f64) {
            let (span, depth) = (width * 0.42, (width - next * side) / 2.0 + EAVES * 0.6);
            let at = front * (next * side + depth) / 2.0;
            let gable = Roof { size: vec2(span, depth), eaves: roof.eaves + 0.09, rise: span * 0.42, ..roof };
            kit.within(Frame::at(at.x, at.y, 0.0).facing(front), |kit| {
                tiled::gabled(kit, &gable, [0.05, 0.03], palette.landmark_wall, Some(GOLD.into()))
            });
        }
    }
    circle(4, 0.0).for_each(|spoke| _ = kit.light((spoke * (side / 2.0 + 0.4)).extend(1.2), LAMPLIGHT, 2.0, 0.0));
}

fn walls(kit: &mut Kit, width: f64, z: [f64; 2], is_boarded: bool) {
    let body = kit.block(centred(width), centred(width), z, Material::floodlit(kit.palette.landmark_wall));
    for face in body.sides().filter(|_| kit.mid()).collect::<Vec<_>>() {
        let panel = kit.panel(face);
        if is_boarded {
            kit.band(&panel, Coat::Wash, BEAMS, [0.0, 0.13]);
        }
        for u in spread(0.08, width - 0.08, (width / 0.3) as usize) {
            kit.rect(&panel, Coat::Inset, BRIGHT_GLASS, about(u, 0.055), [0.15, 0.3]);
        }
    }
}
