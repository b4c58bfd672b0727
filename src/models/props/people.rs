//! People.

use crate::geom::{Detail, Rgb, Vec2, Vec3, spread};
use crate::models::kit::{Frame, Kit};
use crate::random::Seed;
use crate::themes::palette::{BRIGHTS, IRON, NAVY, WHITE};

const SKINS: [Rgb; 4] = [Rgb(0xf6cfae), Rgb(0xe8b48c), Rgb(0xc08a60), Rgb(0x8c5c40)];
const HAIR: [Rgb; 4] = [Rgb(0x4a3038), Rgb(0x8a5234), Rgb(0xf0c868), Rgb(0xf4eee4)];

/// Under an umbrella, if it rains.
pub fn person(kit: &mut Kit, seed: Seed) {
    figure(kit, seed);
    if kit.weather.is_wet() {
        kit.post(0.035, 0.0, [0.14, 0.36], 0.005, IRON);
        kit.lathe(8, &[[0.1, 0.345], [0.065, 0.385], [0.0, 0.4]], seed.stream("umbrella").pick(&BRIGHTS));
    }
}

/// Shoulder to shoulder, in three ranks. From afar each is a dab of colour.
pub fn crowd(kit: &mut Kit, size: Vec2, seed: Seed) {
    let mut random = seed.stream("crowd");
    let room = if kit.weather.is_wet() { 0.24 } else { 0.15 };
    let [across, deep] = [size.x, size.y].map(|side| spread(-side / 2.0, side / 2.0, (side / room) as usize));
    for ((x, y), number) in deep.flat_map(|y| across.clone().map(move |x| (x, y))).zip(0..) {
        let (place, coat) = (Frame::at(x + random.jitter(0.025), y + random.jitter(0.025), 0.0), random.pick(&BRIGHTS));
        if random.chance(0.85) {
            let sway = Frame::HERE.leaning(7.0 * kit.phase.wave(4, x * 0.8 + y * 2.0));
            kit.within(place, |kit| kit.moving(sway, |kit| onlooker(kit, coat, number, seed)));
        }
    }
}

fn onlooker(kit: &mut Kit, coat: Rgb, number: i32, seed: Seed) {
    match kit.detail {
        Detail::Near => person(kit, seed.at(number, 0)),
        Detail::Mid => {
            kit.post(0.0, 0.0, [0.0, 0.24], 0.042, coat);
            kit.ball(Vec3::Z * 0.27, 0.036, SKINS[0]);
        }
        Detail::Far => kit.post(0.0, 0.0, [0.0, 0.28], 0.045, BRIGHTS[number as usize % 3]),
    }
}

pub fn figure(kit: &mut Kit, seed: Seed) {
    let mut random = seed.stream("person");
    let height = random.pick(&[0.3, 0.3, 0.28, 0.28, 0.21]);
    let coat = if random.chance(0.15) { WHITE } else { random.pick(&BRIGHTS) };
    let legs = random.pick(&[IRON, NAVY]);
    let stride = if kit.course.is_some() { 0.04 * kit.phase.wave(9, height * 10.0) } else { 0.018 };
    for (x, stride) in [(-0.017, stride), (0.017, -stride)] {
        kit.rod(Vec3::new(x, stride, 0.0), Vec3::new(x, 0.0, height * 0.4), 0.0135, legs);
    }
    kit.drum(5, [0.046, height * 0.34], [0.034, height * 0.78], coat);
    kit.ball(Vec3::new(0.0, -0.006, height * 0.88), 0.031, random.pick(&SKINS));
    kit.ball(Vec3::new(0.0, 0.008, height * 0.93), 0.029, random.pick(&HAIR));
}
