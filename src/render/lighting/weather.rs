//! What the weather makes of the hour's light.

use super::hours::{Mood, colours};
use crate::geom::{Rgb, lerp, smoothstep};
use crate::weather::Weather;

/// One weather, by day.
struct Cloudiness {
    /// How much of the sun or the moon gets through.
    direct: f64,
    ambient: (Rgb, f64),
    sea: (Rgb, f64),
    sky: [Rgb; 5],
    cloud: [Rgb; 2],
    /// The least darkness, which lights the lamps.
    dark: f64,
}

/// Bright and pearly, with a warm gap under the cloud.
const OVERCAST: Cloudiness = Cloudiness {
    direct: 0.3,
    ambient: (Rgb(0xe8f0fc), 0.94),
    sea: (Rgb(0x4c8c98), 0.42),
    sky: colours([0x7894bc, 0xa0b8d4, 0xd0dce8, 0xf4f0e4, 0xfce8cc]),
    cloud: colours([0xf4f6fc, 0x98acc8]),
    dark: 0.0,
};
const RAIN: Cloudiness = Cloudiness {
    direct: 0.2,
    ambient: (Rgb(0xd0e0f8), 0.8),
    sea: (Rgb(0x285c7c), 0.6),
    sky: colours([0x3c547c, 0x587498, 0x7c9cb4, 0xa4c0c8, 0xc4d8d4]),
    cloud: colours([0x9cb4cc, 0x50688c]),
    dark: 0.64,
};
const FOG: Cloudiness = Cloudiness {
    direct: 0.42,
    ambient: (Rgb(0xdce4f8), 0.84),
    sea: (Rgb(0x80b4c0), 0.55),
    sky: colours([0x7090bc, 0x94acd0, 0xb8c8e0, 0xd4dcec, 0xe4eaf0]),
    cloud: colours([0xf8f4f0, 0xccd4e4]),
    dark: 0.5,
};
const SNOW: Cloudiness = Cloudiness {
    direct: 0.3,
    ambient: (Rgb(0xe0e8fc), 0.92),
    sea: (Rgb(0x30588c), 0.55),
    sky: colours([0x5868a0, 0x7484b8, 0x98a0cc, 0xbcb8d8, 0xd8d0e4]),
    cloud: colours([0xc4cce8, 0x7c88b8]),
    dark: 0.46,
};
/// A gleam of sun, under a sky that is darker than the town.
const STORM: Cloudiness = Cloudiness {
    direct: 0.62,
    ambient: (Rgb(0xb4ccec), 0.62),
    sea: (Rgb(0x145460), 0.7),
    sky: colours([0x1c2848, 0x2c4064, 0x446488, 0x6c90a8, 0xa8c0c4]),
    cloud: colours([0x6c84a4, 0x283858]),
    dark: 0.48,
};
const MIST_AT_NIGHT: Rgb = Rgb(0x5464a4);

pub fn weathered(hour: Mood, weather: Weather) -> Mood {
    let day = match weather {
        Weather::Clear => return hour,
        Weather::Overcast => OVERCAST,
        Weather::Rain => RAIN,
        Weather::Fog => FOG,
        Weather::Snow => SNOW,
        Weather::Storm => STORM,
    };
    // A low sun colours the cloud, and the night is the night.
    let share = (1.0 - smoothstep(0.1, 1.0, hour.dark)) * lerp(1.0, 0.62, smoothstep(0.0, 0.14, hour.dark));
    let pair = |own: (Rgb, f64), day: (Rgb, f64)| (own.0.blend(day.0, share), lerp(own.1, day.1, share));
    // Cloud holds the glow of the town, so no night under it is black.
    let glow = if weather == Weather::Fog { 0.4 } else { 0.2 } * hour.dark;
    Mood {
        direct: (hour.direct.0, hour.direct.1 * day.direct),
        // What the cloud takes from the low sun and the moon, it spreads about.
        ambient: pair((hour.ambient.0, hour.ambient.1 * 1.25), day.ambient),
        shade: (hour.shade.0, hour.shade.1 * lerp(1.0, 0.5, share)),
        sea: pair(hour.sea, day.sea),
        sky: std::array::from_fn(|band| hour.sky[band].blend(MIST_AT_NIGHT, glow).blend(day.sky[band], share)),
        cloud: std::array::from_fn(|side| hour.cloud[side].blend(day.cloud[side], share)),
        dark: hour.dark,
        gloom: hour.dark.max(day.dark),
    }
}
