//! Each town has a daytime sky of its own. Toward dawn and dusk it gives way to the hour's.

use crate::geom::{Oklab, Rgb, Vec2, lerp, smoothstep, vec2, vec3};
use crate::render::lighting::hours::colours;
use crate::render::lighting::hours::{Luminary, luminary};
use crate::render::lighting::light::Light;
use crate::weather::Weather;

const FROST: [Rgb; 5] = colours([0x28348c, 0x4434a0, 0x983c98, 0xf06878, 0xffc090]);
/// For each band, in OKLab: violet above, then pink, and peach at the foot.
const DETOURS: [Vec2; 5] = [vec2(0.0, -1.0), vec2(0.0, -1.0), vec2(0.4, -0.9), vec2(0.9, 0.4), vec2(0.5, 0.9)];
/// The rest is the hour's own colour.
const STRENGTH: f64 = 0.85;

/// The least chroma of any band that isn't nearly white.
const PALEST: f64 = 0.046;

/// The five of the tables, and one between each two.
pub const BANDS: usize = 9;

/// How much a town's own sky shows. A low sun gives every town the hour's.
fn daylight(luminary: &Luminary) -> f64 {
    if luminary.is_moon { 0.0 } else { smoothstep(0.38, 0.62, luminary.toward.z) }
}

pub fn shows_own_sky(minute: u16) -> bool {
    daylight(&luminary(minute)) > 0.0
}

/// `own` is the daytime sky, from the top down.
pub fn sky(light: &Light, own: [Rgb; 5], wintry: bool) -> [Rgb; BANDS] {
    if light.weather != Weather::Clear {
        return std::array::from_fn(|band| light.mood.sky[band / 2].blend(light.mood.sky[band.div_ceil(2)], 0.5));
    }
    let daylight = daylight(&light.luminary);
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
