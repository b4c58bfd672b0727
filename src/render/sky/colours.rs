//! Each town has a daytime sky of its own. Toward dawn and dusk it gives way to the hour's.

use crate::geom::{Oklab, Rgb, Vec2, lerp, smoothstep, vec2, vec3};
use crate::random::Seed;
use crate::render::lighting::hours::colours;
use crate::render::lighting::light::Light;

/// The upper three bands of a sky, and the horizons that don't go with it.
const ZENITHS: [([Rgb; 3], Option<Cast>); 7] = [
    // Azure, deep blue, ultramarine and periwinkle.
    (colours([0x58acdf, 0x8bcbeb, 0xc0e4f4]), None),
    (colours([0x3890e0, 0x68b4ec, 0xa8d8f4]), None),
    (colours([0x5078dc, 0x74a0ec, 0xa8ccf8]), None),
    (colours([0x8494f0, 0x98acf8, 0xb4c4fc]), Some(Cast::Sharp)),
    // Lilac, which over mint or lemon would look like sweets.
    (colours([0xa890e4, 0xcca4e8, 0xecc0e8]), Some(Cast::Sharp)),
    // Turquoise and sea green, which over pink would pass through grey.
    (colours([0x28b0d4, 0x58ccdc, 0x9ce4e8]), Some(Cast::Pink)),
    (colours([0x50bcc8, 0x88d8d4, 0xc0f0e4]), Some(Cast::Pink)),
];
/// The lower two.
const HORIZONS: [([Rgb; 2], Cast); 7] = [
    // Cream, primrose, ice and mint.
    (colours([0xecf4f4, 0xfff1d9]), Cast::Mild),
    (colours([0xf8f8dc, 0xffeca0]), Cast::Sharp),
    (colours([0xb8dcf8, 0xd4ecfc]), Cast::Mild),
    (colours([0xb8ecec, 0xb8f4dc]), Cast::Sharp),
    // Apricot, shell pink and mauve.
    (colours([0xffecd4, 0xffc898]), Cast::Mild),
    (colours([0xfce0ec, 0xffc8cc]), Cast::Pink),
    (colours([0xd8d4fc, 0xe0c8f8]), Cast::Pink),
];
/// Darker toward the horizon than the others, so that snow stands out against them.
const WINTER_SKIES: [[Rgb; 5]; 3] = [
    colours([0x2c60b8, 0x4c84d4, 0x74a8e4, 0xa4c4f0, 0xd4e0f8]),
    colours([0x4c68c4, 0x7888dc, 0xa4a4e8, 0xd4bce8, 0xf8d4e0]),
    colours([0x2890d8, 0x54b4ec, 0x90d4f4, 0xe0ecf0, 0xffe0b8]),
];
const FROST: [Rgb; 5] = colours([0x28348c, 0x4434a0, 0x983c98, 0xf06878, 0xffc090]);
/// For each band, in OKLab: violet above, then pink, and peach at the foot.
const DETOURS: [Vec2; 5] = [vec2(0.0, -1.0), vec2(0.0, -1.0), vec2(0.4, -0.9), vec2(0.9, 0.4), vec2(0.5, 0.9)];
/// The rest is the hour's own colour.
const STRENGTH: f64 = 0.85;

/// The least chroma of any band that isn't nearly white.
const PALEST: f64 = 0.046;

/// The five of the tables, and one between each two.
pub const BANDS: usize = 9;

#[derive(Clone, Copy, PartialEq)]
enum Cast {
    Mild,
    Sharp,
    Pink,
}

pub fn sky(light: &Light, seed: Seed, wintry: bool) -> [Rgb; BANDS] {
    let mut random = seed.stream("sky");
    let own = if wintry {
        random.pick(&WINTER_SKIES)
    } else {
        let ([top, high, middle], clash) = random.pick(&ZENITHS);
        let ([low, foot], _) =
            random.pick(&Vec::from_iter(HORIZONS.into_iter().filter(|&(_, cast)| Some(cast) != clash)));
        [top, high, middle, low, foot]
    };
    let daylight = if light.luminary.is_moon { 0.0 } else { smoothstep(0.38, 0.62, light.luminary.toward.z) };
    // Snow in shade is the very colour of a dawn sky, which in winter is therefore deeper.
    let depth = if wintry { 0.6 * (1.0 - light.mood.dark) } else { 0.0 };
    // It goes to and from the hour's cream by way of pink alone, or it would flash mint.
    let has_a_blue_foot = own[4].oklab().0.z < 0.0;
    let bands: [Rgb; 5] = std::array::from_fn(|band| {
        let hour = light.mood.sky[band].blend(FROST[band], depth * [1.0, 1.0, 0.85, 0.6, 0.3][band] * (1.0 - daylight));
        // Pink is on the far side from mint, so a green horizon is reached by way of yellow.
        let is_green = band > 2 && own[band].oklab().0.y < -0.035;
        let detour = match band {
            _ if is_green => Vec2::Y,
            3.. if has_a_blue_foot => Vec2::X,
            _ => DETOURS[band],
        };
        blend_vividly(hour, own[band], STRENGTH * daylight, detour)
    });
    // From blue to yellow, a violet sky goes by pink and any other by green.
    let detour = |above: Rgb| match has_a_blue_foot {
        true => Vec2::X,
        false => vec2((above.oklab().0.y * 40.0 + 0.6).clamp(-1.0, 1.0), 0.0),
    };
    std::array::from_fn(|band| match (bands[band / 2], band % 2) {
        (own, 0) => own,
        (above, _) => blend_vividly(above, bands[band / 2 + 1], 0.5, detour(above)),
    })
}

/// A blend that keeps its strength. Between opposite hues, it brightens and goes round by the `detour`.
fn blend_vividly(from: Rgb, to: Rgb, t: f64, detour: Vec2) -> Rgb {
    let (from, to) = (from.oklab(), to.oklab());
    let mixed = from.0.lerp(to.0, t);
    let lacking = lerp(from.chroma(), to.chroma(), t) - Oklab(mixed).chroma();
    let hue = (mixed.with_x(0.0) + vec3(0.0, detour.x, detour.y) * (lacking * 1.5)).normalize_or_zero();
    let chroma = (Oklab(mixed).chroma() + lacking * 1.2).max(PALEST * smoothstep(0.96, 0.92, mixed.x));
    Oklab((hue * chroma).with_x(mixed.x + lacking * 0.4)).rgb()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geom::Vec3;
    use crate::render::Camera;

    #[test]
    fn a_blue_horizon_never_flashes_green() {
        let camera = Camera::fit(glam::IVec2::ZERO, 180.0, vec2(4.0, 3.0), &[Vec3::ZERO, Vec3::X]);
        let at = |minute: u16, seed: Seed| sky(&Light::new(minute, &camera), seed, false).map(|band| band.oklab().0);
        let seeds = (0..100).map(|number| Seed::from_text(&number.to_string()));
        let blue = Vec::from_iter(seeds.filter(|&seed| at(720, seed)[BANDS - 1].z < 0.0));
        assert!(!blue.is_empty());
        for (minute, &seed) in (0..1440).step_by(10).flat_map(|minute| blue.iter().map(move |seed| (minute, seed))) {
            for band in &at(minute, seed)[BANDS - 3..] {
                assert!(band.y > -0.02 || band.z < 0.0, "{band} at minute {minute}");
            }
        }
    }

    #[test]
    fn no_sky_passes_through_grey() {
        let camera = Camera::fit(glam::IVec2::ZERO, 180.0, vec2(4.0, 3.0), &[Vec3::ZERO, Vec3::X]);
        for (minute, number) in (0..1440).step_by(10).flat_map(|minute| (0..100).map(move |number| (minute, number))) {
            let bands = sky(&Light::new(minute, &camera), Seed::from_text(&number.to_string()), number % 5 == 0);
            for band in bands.windows(2).flat_map(|pair| [0.0, 0.5, 1.0].map(|t| pair[0].mix(pair[1], t))) {
                assert!(band.oklab().chroma() > 0.028 || band.oklab().lightness() > 0.9, "{band} at minute {minute}");
            }
        }
    }
}
