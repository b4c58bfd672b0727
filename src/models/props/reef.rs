//! A patch of reef: pale sand under clear water, heads of coral, and one that breaks the surface.

use super::rocks;
use crate::geom::{Rgb, Vec2, direction, vec3};
use crate::models::kit::Kit;
use crate::models::marks::blob;
use crate::random::Seed;
use crate::scene::{Coat, Finish, Material};

const CORALS: [Rgb; 4] = [Rgb(0xf088a0), Rgb(0xf8c868), Rgb(0xff9868), Rgb(0xa888e0)];

pub fn build(kit: &mut Kit, size: Vec2, seed: Seed) {
    let (mut random, radius, waters) = (seed.stream("reef"), size.x / 2.0, kit.palette.waters);
    // It spreads past its lot, since a boat may float over its edge.
    let lit = |colour: Rgb| Material { colour, finish: Finish::Water };
    kit.on_water(Coat::Wash, Material::veil(waters[1], 22), &blob(Vec2::ZERO, radius * 1.6, &mut random));
    for _ in 0..(radius * 7.0) as usize {
        let at = direction(random.range(0.0, 360.0)) * radius * random.range(0.0, 0.85);
        kit.on_water(
            Coat::Trim,
            lit(waters[5].mix(Rgb(0x0080a8), 0.6)),
            &blob(at, random.range(0.22, 0.38), &mut random),
        );
    }
    for _ in 0..if kit.mid() { (radius * 18.0) as usize } else { 0 } {
        let at = direction(random.range(0.0, 360.0)) * radius * random.range(0.1, 0.95);
        kit.on_water(
            Coat::Accent,
            Material::veil(random.pick(&CORALS), 85),
            &blob(at, random.range(0.05, 0.13), &mut random),
        );
    }
    rocks::rock(kit, vec3(0.09, 0.08, 0.11), &mut random);
}
