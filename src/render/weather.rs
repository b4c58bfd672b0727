//! Each town has a daytime sky of its own. Toward dawn and dusk it gives way to the hour's.

use super::hours::colours;
use super::light::Light;
use crate::geom::{Rgb, smoothstep};
use crate::random::Seed;

/// The upper three bands of a sky, and whether it is greenish, which over pink would pass through grey.
const ZENITHS: [([Rgb; 3], bool); 7] = [
    // Azure, deep blue, ultramarine, periwinkle and lilac.
    (colours([0x58acdf, 0x8bcbeb, 0xc0e4f4]), false),
    (colours([0x3890e0, 0x68b4ec, 0xa8d8f4]), false),
    (colours([0x5078dc, 0x74a0ec, 0xa8ccf8]), false),
    (colours([0x8494f0, 0x98acf8, 0xb4c4fc]), false),
    (colours([0xa890e4, 0xcca4e8, 0xecc0e8]), false),
    // Turquoise and sea green.
    (colours([0x28b0d4, 0x58ccdc, 0x9ce4e8]), true),
    (colours([0x5cc8b8, 0x90dcc8, 0xc0f0dc]), true),
];
/// The lower two, and whether it is pinkish.
const HORIZONS: [([Rgb; 2], bool); 7] = [
    // Cream, primrose, ice and mint.
    (colours([0xecf4f4, 0xfff1d9]), false),
    (colours([0xf8f8dc, 0xffeca0]), false),
    (colours([0xb8dcf8, 0xd4ecfc]), false),
    (colours([0xb8ecec, 0xb8f4dc]), false),
    // Apricot, shell pink and mauve.
    (colours([0xffecd4, 0xffc898]), false),
    (colours([0xfce0ec, 0xffc8cc]), true),
    (colours([0xd8d4fc, 0xe0c8f8]), true),
];
/// Darker toward the horizon than the others, so that snow stands out against them.
const WINTER_SKIES: [[Rgb; 5]; 3] = [
    colours([0x2c60b8, 0x4c84d4, 0x74a8e4, 0xa4c4f0, 0xd4e0f8]),
    colours([0x4c68c4, 0x7888dc, 0xa4a4e8, 0xd4bce8, 0xf8d4e0]),
    colours([0x2890d8, 0x54b4ec, 0x90d4f4, 0xe0ecf0, 0xffe0b8]),
];
const FROST: [Rgb; 5] = colours([0x28348c, 0x4434a0, 0x983c98, 0xf06878, 0xffc090]);
/// The rest is the hour's own colour.
const STRENGTH: f64 = 0.85;

pub fn sky(light: &Light, seed: Seed, wintry: bool) -> [Rgb; 5] {
    let mut random = seed.stream("sky");
    let own = if wintry {
        random.pick(&WINTER_SKIES)
    } else {
        let ([top, high, middle], is_green) = random.pick(&ZENITHS);
        let ([low, foot], _) =
            random.pick(&Vec::from_iter(HORIZONS.into_iter().filter(|&(_, is_pink)| !(is_green && is_pink))));
        [top, high, middle, low, foot]
    };
    let daylight = if light.luminary.is_moon { 0.0 } else { smoothstep(0.38, 0.62, light.luminary.toward.z) };
    // Snow in shade is the very colour of a dawn sky, which in winter is therefore deeper.
    let depth = if wintry { 0.6 * (1.0 - light.mood.dark) } else { 0.0 };
    std::array::from_fn(|band| {
        let hour = light.mood.sky[band].blend(FROST[band], depth * [1.0, 1.0, 0.85, 0.6, 0.3][band] * (1.0 - daylight));
        hour.blend(own[band], STRENGTH * daylight)
    })
}
