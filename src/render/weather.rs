//! Each town has a daytime sky of its own. Toward dawn and dusk it gives way to the hour's.

use super::hours::colours;
use super::light::Light;
use crate::geom::{Rgb, smoothstep};
use crate::random::Seed;

/// From the top of the picture to the bottom.
const SKIES: [[Rgb; 5]; 11] = [
    colours([0x58acdf, 0x8bcbeb, 0xb7e1f2, 0xd9f0f3, 0xfff1d9]),
    // Deep and clear.
    colours([0x3888e0, 0x5ca8ec, 0x88c4f2, 0xb4dcf8, 0xdcf0fc]),
    // Turquoise.
    colours([0x28b0d4, 0x50c8dc, 0x84dce4, 0xb0ece8, 0xd8f8f0]),
    // Periwinkle.
    colours([0x6c84e8, 0x84a0f4, 0xa4b8f8, 0xd0d0fc, 0xe4dcfc]),
    // A warm haze.
    colours([0x60b4e8, 0xa4dcf4, 0xf4f8e8, 0xffecc4, 0xffd8a8]),
    // Pale, over primrose.
    colours([0x88d0e4, 0xb8e6ec, 0xe0f4e4, 0xf8f6cc, 0xffeca8]),
    // Cobalt, over apricot.
    colours([0x4480d4, 0x7cb4ec, 0xd0e0f8, 0xffe0c8, 0xffc494]),
    // Lilac, over apricot.
    colours([0xa890e4, 0xdca8e0, 0xffc8d4, 0xffdcc4, 0xffe8b8]),
    // Sea green, over cream.
    colours([0x58c4b4, 0x90dcc4, 0xc8eed0, 0xf0f6d8, 0xfff0d0]),
    // Forget-me-not, over shell pink.
    colours([0x84c0f4, 0xc4d8f8, 0xffe0e8, 0xffd8dc, 0xffd0cc]),
    // Ultramarine, over aquamarine.
    colours([0x4878dc, 0x589cec, 0x78c8f0, 0x94e0e8, 0xc8f4e8]),
];
/// Darker toward the horizon than the others, so that snow stands out against them.
const WINTER_SKIES: [[Rgb; 5]; 3] = [
    colours([0x2c60b8, 0x4c84d4, 0x74a8e4, 0xa4c4f0, 0xd4e0f8]),
    colours([0x4c68c4, 0x7888dc, 0xa4a4e8, 0xd4bce8, 0xf8d4e0]),
    colours([0x2890d8, 0x54b4ec, 0x90d4f4, 0xe0ecf0, 0xffe0b8]),
];
const FROST: Rgb = Rgb(0x28348c);
/// The rest is the hour's own colour.
const STRENGTH: f64 = 0.85;

pub fn sky(light: &Light, seed: Seed, wintry: bool) -> [Rgb; 5] {
    let own = seed.stream("sky").pick(if wintry { &WINTER_SKIES[..] } else { &SKIES });
    let daylight = if light.luminary.is_moon { 0.0 } else { smoothstep(0.38, 0.62, light.luminary.toward.z) };
    // Snow in shade is the very colour of a dawn sky, which in winter is therefore deeper.
    let depth = if wintry { 0.6 * (1.0 - light.mood.dark) } else { 0.0 };
    std::array::from_fn(|band| {
        let hour = light.mood.sky[band].blend(FROST, depth * [1.0, 1.0, 0.7, 0.3, 0.0][band] * (1.0 - daylight));
        hour.blend(own[band], STRENGTH * daylight)
    })
}
