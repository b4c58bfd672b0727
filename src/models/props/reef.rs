//! A patch of reef: pale sand under clear water, heads of coral, and one that breaks the surface.

use super::rocks;
use crate::geom::{Rgb, Vec2, direction, vec3};
use crate::models::kit::Kit;
use crate::models::marks::blob;
use crate::random::Seed;
use crate::scene::{Coat, Finish, Material};

const CORALS: [Rgb; 4] = [Rgb(0xf088a0), Rgb(0xf8c868), Rgb(0x1898a8), Rgb(0xa888e0)];

pub fn build(kit: &mut Kit, size: Vec2, seed: Seed) {
    let (mut random, radius, waters) = (seed.stream("reef"), size.x / 2.0, kit.palette.waters);
    // The marks on the sea are one layer, so these are sheer, and may lie on one another in any order.
    for (share, opacity) in [(1.25, 24), (0.9, 30)] {
        kit.on_water(Coat::Wash, Material::veil(waters[1], opacity), &blob(Vec2::ZERO, radius * share, &mut random));
    }
    for _ in 0..if kit.mid() { (radius * 16.0) as usize } else { 0 } {
        let at = direction(random.range(0.0, 360.0)) * radius * random.range(0.2, 0.85);
        let colour = random.pick(&CORALS).mix(waters[2], 0.3);
        kit.on_water(
            Coat::Trim,
            Material { colour, finish: Finish::Water },
            &blob(at, random.range(0.06, 0.17), &mut random),
        );
    }
    rocks::rock(kit, vec3(0.11, 0.09, 0.05), &mut random);
    if kit.mid() {
        kit.ripple_rings(Vec2::splat(0.1), &mut random);
    }
}
