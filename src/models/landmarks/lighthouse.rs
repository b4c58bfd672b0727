//! The lighthouse, on the breakwater's round head or on a rock.

use super::breakwater;
use crate::geom::{Rgb, Vec2, Vec3, circle, lerp, polygon, steps, vec2, vec3};
use crate::grid::Lot;
use crate::models::buildings::facade::BRIGHT_GLASS;
use crate::models::kit::{Frame, Kit, ring};
use crate::models::palette::{GOLD, IRON, LAMPLIGHT, NAVY, RED, WHITE};
use crate::models::props::animals;
use crate::random::Seed;
use crate::scene::Material;

const SIDES: usize = 16;

const RADII: [f64; 2] = [0.45, 0.29];
const SHAFT: f64 = 2.35;
const BEAM: f64 = 11.0;
const LIGHT: Rgb = Rgb(0xfff0cc);

pub fn build(kit: &mut Kit, lot: &Lot, approach: Option<Vec2>, beam: Vec2, seed: Seed) {
    let floor = match approach.filter(|_| lot.base == 0.0) {
        Some(approach) => breakwater::head(kit, approach, seed),
        None => breakwater::platform(kit, 0.08),
    };
    kit.within(Frame::at(0.0, 0.0, floor), |kit| {
        let colour = tower(kit, seed);
        kit.within(Frame::at(0.0, 0.0, SHAFT), |kit| lantern(kit, beam, colour));
    });
    animals::gulls(kit, vec3(0.0, 0.0, 2.2), 2.3, 3, &mut seed.stream("gulls"));
}

/// Returns the colour of its bands.
fn tower(kit: &mut Kit, seed: Seed) -> Rgb {
    let mut random = seed.stream("daymark");
    let colour = random.pick(&[kit.palette.beacon, kit.palette.beacon, RED, RED, Rgb(0xf08434), Rgb(0xf2b428)]);
    let sides = random.pick(&[SIDES, SIDES, 8]);
    let (bands, first) = random.pick(&[(5, 0), (5, 0), (6, 1), (4, 1), (7, 0)]);
    let daymark: Vec<Rgb> = [WHITE, colour].into_iter().cycle().skip(first).take(bands).collect();
    kit.drum(SIDES, [RADII[0] + 0.07, 0.0], [RADII[0] + 0.05, 0.12], kit.palette.stone.tone(0.3));
    let levels: Vec<[f64; 2]> =
        steps(0.0, 1.0, daymark.len()).map(|t| [lerp(RADII[0], RADII[1], t), lerp(0.12, SHAFT, t)]).collect();
    for (band, (pair, colour)) in levels.windows(2).zip(daymark).enumerate() {
        let drum = kit.drum(sides, pair[0], pair[1], colour);
        kit.omit(drum.top());
        // On the diagonals, which are what the four main views look at.
        for side in (sides / 8..sides).step_by(sides / 4).filter(|_| kit.mid()).collect::<Vec<_>>() {
            let panel = kit.panel(drum.side(side));
            match band {
                0 => kit.opening(&panel, vec2(panel.width / 2.0, 0.0), vec2(0.12, 0.29), WHITE, NAVY),
                _ => kit.opening(
                    &panel,
                    vec2(panel.width / 2.0, panel.height / 2.0 - 0.07),
                    vec2(0.065, 0.13),
                    WHITE,
                    BRIGHT_GLASS,
                ),
            }
        }
    }
    for (spoke, z) in circle(4, 45.0).flat_map(|spoke| [(spoke, 0.4), (spoke, 1.6)]) {
        kit.light((spoke * 1.05).extend(z), LAMPLIGHT, 1.12, 0.0);
    }
    colour
}

fn lantern(kit: &mut Kit, beam: Vec2, cap: Rgb) {
    const GALLERY: f64 = 0.44;
    kit.drum(SIDES, [RADII[1], 0.0], [GALLERY - 0.03, 0.12], WHITE);
    kit.drum(SIDES, [GALLERY, 0.12], [GALLERY, 0.16], IRON.tone(0.1));
    kit.drum(8, [0.25, 0.16], [0.25, 0.3], cap);
    kit.drum(8, [0.24, 0.3], [0.24, 0.62], Material::lantern(Rgb(0xc4ecf4), LIGHT));
    kit.lathe(SIDES, &[[0.32, 0.62], [0.25, 0.76], [0.12, 0.87], [0.0, 0.91]], cap);
    kit.ball(Vec3::Z * 0.94, 0.05, GOLD);
    let lamp = Vec3::Z * 0.46;

    kit.light(lamp, LIGHT, 0.0, 1.15).beam = Some(beam.extend(0.0) * BEAM);
    if kit.mid() {
        kit.post(0.0, 0.0, [0.94, 1.15], 0.008, IRON);
        ring(8, 0.248, 0.3).iter().for_each(|corner| kit.post(corner.x, corner.y, [0.3, 0.62], 0.011, IRON));
        for (from, to) in polygon::edges(&ring(12, GALLERY - 0.02, 0.33)) {
            kit.rod(from, to, 0.011, IRON);
            kit.post(from.x, from.y, [0.16, 0.33], 0.009, IRON);
        }
    }
}
