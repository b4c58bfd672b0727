//! The lighthouse, on the breakwater's round head or on a rock.

use super::{breakwater, light_towers};
use crate::geom::{Rgb, Vec2, Vec3, circle, lerp, steps, vec2, vec3};
use crate::grid::Lot;
use crate::models::buildings::facade::BRIGHT_GLASS;
use crate::models::kit::{Frame, Kit, ring};
use crate::models::props::animals;
use crate::random::Seed;
use crate::scene::Material;
use crate::themes::palette::{GOLD, IRON, LAMPLIGHT, NAVY, WHITE};
use crate::themes::{LightBuild, LightDesign};

const SIDES: usize = 16;

const BEAM: f64 = 11.0;
const LIGHT: Rgb = Rgb(0xfff0cc);

#[derive(Clone, Copy)]
struct Shaft {
    sides: usize,
    /// At the foot and at the top.
    radii: [f64; 2],
    height: f64,
}

/// The pattern that tells one light from the next by day.
#[derive(Clone, Copy)]
struct Daymark {
    bands: usize,
    /// Of a band, from the foot, and an eighth of the way round.
    is_painted: fn(usize, usize) -> bool,
}

const DAYMARKS: [Daymark; 6] = [
    Daymark { bands: 5, is_painted: |band, _| band % 2 == 1 },
    Daymark { bands: 6, is_painted: |band, _| band % 2 == 0 },
    Daymark { bands: 5, is_painted: |band, _| band != 2 },
    Daymark { bands: 4, is_painted: |band, _| band >= 2 },
    Daymark { bands: 5, is_painted: |band, _| band == 0 },
    Daymark { bands: 5, is_painted: |band, eighth| (band + eighth) % 2 == 0 },
];

pub fn build(kit: &mut Kit, lot: &Lot, approach: Option<Vec2>, beam: Vec2, seed: Seed) {
    let floor = match approach.filter(|_| lot.base == 0.0) {
        Some(approach) => breakwater::head(kit, approach, seed),
        None => breakwater::platform(kit, 0.08),
    };
    if let Some(approach) = approach.filter(|_| lot.base > 0.0 && kit.mid()) {
        breakwater::landing(kit, approach, lot.base);
    }
    let LightDesign { build, daymark, colour } =
        LightDesign::new(seed, &kit.palette, kit.locale.lights, kit.light_wish);
    let daymark = DAYMARKS[(daymark * DAYMARKS.len() as f64) as usize];
    kit.within(Frame::at(0.0, 0.0, floor), |kit| {
        let mut shaft = |sides, radii, height| tower(kit, Shaft { sides, radii, height }, daymark, colour);
        let [neck, height] = match build {
            LightBuild::Round => shaft(SIDES, [0.45, 0.29], 2.35),
            LightBuild::Slender => shaft(SIDES, [0.4, 0.27], 2.5),
            LightBuild::Octagonal => shaft(8, [0.5, 0.32], 2.3),
            LightBuild::Stout => shaft(SIDES, [0.58, 0.36], 1.95),
            LightBuild::Dwelling => light_towers::dwelling(kit, colour),
            LightBuild::Skeleton => light_towers::skeleton(kit, colour),
            LightBuild::Pharos => light_towers::pharos(kit, colour),
            LightBuild::Turret => light_towers::turret(kit, colour),
            LightBuild::Timber => light_towers::timber(kit, colour, seed),
            LightBuild::Screwpile => light_towers::screwpile(kit, colour),
        };
        for spoke in circle(4, 45.0) {
            kit.light((spoke * 1.05).extend(0.4), LAMPLIGHT, 1.2, 0.0);
        }
        kit.within(Frame::at(0.0, 0.0, height), |kit| lantern(kit, neck, beam, colour));
    });
    // On a headland they must clear the keeper's roof.
    let height = if approach.is_some() { 2.2 } else { 2.9 };
    animals::gulls(kit, vec3(0.0, 0.0, height), 2.3, 3, &mut seed.stream("gulls"));
}

/// Returns the radius and the height of its top.
fn tower(kit: &mut Kit, Shaft { sides, radii, height }: Shaft, daymark: Daymark, colour: Rgb) -> [f64; 2] {
    kit.drum(sides, [radii[0] + 0.07, 0.0], [radii[0] + 0.05, 0.12], kit.palette.stone.tone(0.3));
    let levels: Vec<[f64; 2]> =
        steps(0.0, 1.0, daymark.bands).map(|t| [lerp(radii[0], radii[1], t), lerp(0.12, height, t)]).collect();
    for (band, pair) in levels.windows(2).enumerate() {
        let drum = kit.drum(sides, pair[0], pair[1], Material::floodlit(WHITE));
        kit.omit(drum.top());
        for side in (0..sides).filter(|side| (daymark.is_painted)(band, side * 8 / sides)) {
            kit.repaint(drum.side(side), Material::floodlit(colour));
        }
        // On the diagonals, which are what the four main views look at.
        for side in (sides / 8..sides).step_by(sides / 4).filter(|_| kit.mid()).collect::<Vec<_>>() {
            let panel = kit.panel(drum.side(side));
            let (sill, size, filling) = match band {
                0 => (0.0, vec2(0.12, 0.29), NAVY.into()),
                _ => (panel.height / 2.0 - 0.07, vec2(0.065, 0.13), BRIGHT_GLASS),
            };
            kit.opening(&panel, vec2(panel.width / 2.0, sill), size, WHITE, filling);
        }
    }
    [radii[1], height]
}

fn lantern(kit: &mut Kit, neck: f64, beam: Vec2, cap: Rgb) {
    const GALLERY: f64 = 0.44;
    kit.drum(SIDES, [neck, 0.0], [GALLERY - 0.03, 0.12], WHITE);
    let gallery = kit.drum(SIDES, [GALLERY, 0.12], [GALLERY, 0.16], IRON.tone(0.1));
    kit.repaint(gallery.top(), kit.palette.paving);
    kit.drum(8, [0.25, 0.16], [0.25, 0.3], cap);
    kit.drum(8, [0.24, 0.3], [0.24, 0.62], Material::lantern(Rgb(0xc4ecf4), LIGHT));
    kit.lathe(SIDES, &[[0.32, 0.62], [0.25, 0.76], [0.12, 0.87], [0.0, 0.91]], cap);
    kit.ball(Vec3::Z * 0.94, 0.05, GOLD);
    let lamp = Vec3::Z * 0.46;

    let beam = beam.rotate(crate::geom::direction(kit.phase.degrees()));
    kit.moving(Frame::HERE, |kit| kit.light(lamp, LIGHT, 0.0, 1.15).beam = Some(beam.extend(0.0) * BEAM));
    if kit.mid() {
        kit.post(0.0, 0.0, [0.94, 1.15], 0.008, IRON);
        ring(8, 0.248, 0.3).iter().for_each(|corner| kit.post(corner.x, corner.y, [0.3, 0.62], 0.011, IRON));
        kit.railing(&ring(12, GALLERY - 0.02, 0.16), 0.17, 1, IRON);
    }
}
