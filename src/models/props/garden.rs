//! Bushes, washing lines, and beds of vegetables or flowers.

use crate::geom::{Rgb, Vec2, Vec3, circle, spread, vec3};
use crate::models::kit::{Kit, about, centred};
use crate::random::Seed;
use crate::scene::Coat;
use crate::themes::palette::{BLOOMS, BRIGHTS, CORAL, DARK_TIMBER, WHITE};

pub fn bush(kit: &mut Kit, size: Vec2, seed: Seed) {
    let mut random = seed.stream("bush");
    let (radius, leaf) = (size.x * 0.46, kit.palette.leaf.tone(random.pick(&[-0.1, 0.0])));
    kit.foliage(Vec3::Z * (radius * 0.72), radius, leaf);
    let lesser = if random.chance(0.3) { kit.palette.ornamentals[0] } else { leaf };
    kit.foliage(vec3(radius * 0.8, -radius * 0.4, radius * 0.5), radius * 0.66, lesser);
}

pub fn washing(kit: &mut Kit, size: Vec2, seed: Seed) {
    const LINE: f64 = 0.36;
    let (x, mut random) = (centred(size.x - 0.04), seed.stream("washing"));
    x.into_iter().for_each(|x| kit.post(x, 0.0, [0.0, LINE + 0.02], 0.012, DARK_TIMBER));
    let face =
        kit.openwork(&[vec3(x[0], 0.0, LINE), vec3(x[1], 0.0, LINE), vec3(x[1], 0.0, 0.1), vec3(x[0], 0.0, 0.1)]);
    kit.rect(&face, Coat::Body, DARK_TIMBER, [0.0, face.width], [0.0, 0.01]);
    for u in spread(0.04, face.width - 0.04, 4) {
        let colour = if random.chance(0.5) { WHITE } else { random.pick(&BRIGHTS).tone(0.3) };
        kit.rect(&face, Coat::Body, colour, about(u, random.range(0.045, 0.075)), [0.01, random.range(0.12, 0.22)]);
    }
}

pub fn allotment(kit: &mut Kit, size: Vec2, seed: Seed) {
    let mut random = seed.stream("allotment");
    let bed = kit.block(centred(size.x), centred(size.y), [0.0, 0.03], DARK_TIMBER.tone(0.2));
    kit.repaint(bed.top(), Rgb(0xa87854));
    for y in spread(-size.y / 2.0, size.y / 2.0, 3) {
        let crop = random.pick(&[
            kit.palette.leaf,
            kit.palette.leaf.tone(0.25),
            kit.palette.leaf.tone(0.25),
            CORAL,
            BLOOMS[0],
        ]);
        spread(-size.x / 2.0, size.x / 2.0, 5).for_each(|x| kit.ball(vec3(x, y, 0.07), 0.052, crop));
    }
}

/// Flowers of one colour within a low hedge, round a clipped shrub.
pub fn flowerbed(kit: &mut Kit, size: Vec2, seed: Seed) {
    let bloom = seed.stream("flowerbed").pick(&[Rgb(0xe8484c), Rgb(0xf06c9c), Rgb(0xffc83c), Rgb(0xa070dc)]);
    let hedge = kit.palette.leaf.tone(-0.14);
    kit.drum(8, [size.x / 2.0, 0.0], [size.x / 2.0, 0.08], hedge);
    for spoke in circle(6, 0.0) {
        kit.foliage((spoke * size.x * 0.27).extend(0.12), size.x * 0.14, bloom);
    }
    // Golden yew, which shows against a lawn.
    kit.drum(6, [0.1, 0.08], [0.0, 0.46], kit.palette.snowed(Rgb(0xd8dc68)));
}

pub fn planter(kit: &mut Kit, seed: Seed) {
    tub(kit, seed.stream("planter").pick(&[kit.palette.leaf, kit.palette.leaf, kit.palette.ornamentals[0]]));
}

pub fn tub(kit: &mut Kit, shrub: Rgb) {
    kit.drum(6, [0.05, 0.0], [0.07, 0.09], Rgb(0xd4764c));
    kit.foliage(Vec3::Z * 0.165, 0.09, shrub);
}
