//! What the weather does to the ground: puddles, rings on the water in rain, and crests in a storm.

use super::floors::{Floors, Surface};
use super::lattice::Lattice;
use crate::geom::{Polygon, Rgb, Vec2, direction, steps, vec2};
use crate::grid::{Patch, Spot};
use crate::models::kit::Kit;
use crate::models::marks::{FOAM, blob};
use crate::phase::rise_and_fall;
use crate::random::{Seed, Stream};
use crate::scene::{Coat, Finish, Material};
use crate::weather::Weather;

/// The way that the seas run.
const RUN: Vec2 = vec2(0.5, 0.866);

/// Each holds the sky.
pub fn puddles(kit: &mut Kit, floors: &Floors, lattice: &Lattice) {
    let is_open = |&at: &Spot| lattice.site.cell(at).is_way() && lattice.site.cell(at).climb.is_none();
    for at in Patch::BOARD.spots().filter(|_| kit.weather.is_wet() && kit.mid()).filter(is_open).collect::<Vec<_>>() {
        let mut random = lattice.seed_at(at).stream("puddle");
        if random.chance(0.45) {
            let centre = at.as_dvec2() + vec2(random.range(0.35, 0.65), random.range(0.35, 0.65));
            let puddle = blob(centre, random.range(0.14, 0.26), &mut random);
            for surface in [Surface::Paving, Surface::Road] {
                floors.stain(kit, surface, Coat::Trim, Rgb(0xb4d4f4), &puddle);
            }
        }
    }
}

pub fn sea(kit: &mut Kit, seed: Seed) {
    for at in Patch::BOARD.spots().filter(|_| kit.weather.is_wet()).collect::<Vec<Spot>>() {
        let global = kit.chunk.origin + at;
        let mut random = seed.at(global.x, global.y).stream("swell");
        let centre = at.as_dvec2() + vec2(random.range(0.2, 0.8), random.range(0.2, 0.8));
        if kit.chunk.seabed.as_ref().is_none_or(|seabed| seabed.shore_distance(centre) < 0.3) {
            continue;
        }
        match kit.weather {
            Weather::Storm if random.chance(0.7) => crest(kit, centre, &mut random),
            Weather::Rain if kit.near() => rings(kit, centre, &mut random),
            _ => {}
        }
    }
}

fn rings(kit: &mut Kit, centre: Vec2, random: &mut Stream) {
    for _ in 0..2 {
        let (centre, radius) = (centre + vec2(random.jitter(0.4), random.jitter(0.4)), random.range(0.06, 0.17));
        let start = random.range(0.0, 360.0);
        let spreading = |age: f64| (radius * (0.2 + 1.2 * age), (60.0 * (1.0 - age * age)) as u8);
        let (radius, opacity) = kit.phase.age(6, start / 17.0).map_or((radius, 45), spreading);
        kit.foam_line(
            &Polygon::from_iter(steps(start, start + 350.0, 10).map(|angle| centre + direction(angle) * radius)),
            0.028,
            opacity,
        );
    }
}

/// A dark face, under a ragged white top.
fn crest(kit: &mut Kit, centre: Vec2, random: &mut Stream) {
    let length = random.range(0.45, 0.95);
    // In motion it rises, runs on and sinks.
    let running = |age: f64| (centre + RUN * (0.9 * (age - 0.5)), rise_and_fall(age));
    let (centre, size) = kit.phase.age(2, length * 23.0).map_or((centre, 1.0), running);
    let at = |along: f64, ahead: f64| {
        centre + RUN.perp() * (along * length * size) + RUN * ((0.16 + ahead) * (1.0 - along * along) * size)
    };
    let trough =
        steps(-1.0, 1.0, 6).map(|along| at(along, 0.0)).chain(steps(1.0, -1.0, 6).map(|along| at(along, -0.42)));
    let dark = Material { colour: kit.palette.waters[5].tone(-0.25), finish: Finish::Water };
    kit.on_water(Coat::Wash, dark, &Polygon::from_iter(trough));
    let ragged = Vec::from_iter(steps(1.0, -1.0, 10).map(|along| at(along, -random.range(0.02, 0.17))));
    let foam = steps(-1.0, 1.0, 6).map(|along| at(along, 0.06)).chain(ragged);
    kit.on_water(Coat::Trim, Material::veil(FOAM, 85), &Polygon::from_iter(foam));
}
