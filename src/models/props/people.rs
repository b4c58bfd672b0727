//! People.

use crate::geom::{Rgb, Vec3};
use crate::models::kit::Kit;
use crate::random::Seed;
use crate::themes::palette::{BRIGHTS, IRON, NAVY, WHITE};

const SKINS: [Rgb; 4] = [Rgb(0xf6cfae), Rgb(0xe8b48c), Rgb(0xc08a60), Rgb(0x8c5c40)];
const HAIR: [Rgb; 4] = [Rgb(0x4a3038), Rgb(0x8a5234), Rgb(0xf0c868), Rgb(0xf4eee4)];

pub fn person(kit: &mut Kit, seed: Seed) {
    let mut random = seed.stream("person");
    let height = random.pick(&[0.3, 0.3, 0.28, 0.28, 0.21]);
    let coat = if random.chance(0.15) { WHITE } else { random.pick(&BRIGHTS) };
    let legs = random.pick(&[IRON, NAVY]);
    for (x, stride) in [(-0.017, 0.018), (0.017, -0.018)] {
        kit.rod(Vec3::new(x, stride, 0.0), Vec3::new(x, 0.0, height * 0.4), 0.0135, legs);
    }
    kit.drum(5, [0.046, height * 0.34], [0.034, height * 0.78], coat);
    kit.ball(Vec3::new(0.0, -0.006, height * 0.88), 0.031, random.pick(&SKINS));
    kit.ball(Vec3::new(0.0, 0.008, height * 0.93), 0.029, random.pick(&HAIR));
}
