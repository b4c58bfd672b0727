//! The colours of the day, and the paths of the sun and the moon.

use crate::geom::{Rgb, Vec3, direction, lerp, smoothstep};

const fn at(hour: u16, minute: u16) -> f64 {
    (hour * 60 + minute) as f64
}

const DAY: f64 = at(24, 0);
const SUNRISE: f64 = at(5, 0);
const SUNSET: f64 = at(19, 50);

/// The light at one moment.
#[derive(Clone, Copy, Debug)]
pub struct Mood {
    /// The sun's or the moon's colour, and its strength.
    pub direct: (Rgb, f64),
    pub ambient: (Rgb, f64),
    /// What shade leans toward, and by how much.
    pub shade: (Rgb, f64),
    /// What the sea leans toward, and by how much.
    pub sea: (Rgb, f64),
    /// From the top of the picture to the bottom.
    pub sky: [Rgb; 5],
    /// The lit and the shaded side.
    pub cloud: [Rgb; 2],
    /// 0 by day and 1 at night.
    pub dark: f64,
    /// The same, or more under cloud. Lamps and windows follow it.
    pub gloom: f64,
}

pub const fn colours<const N: usize>(values: [u32; N]) -> [Rgb; N] {
    let mut colours = [Rgb::BLACK; N];
    let mut index = 0;
    while index < N {
        colours[index] = Rgb(values[index]);
        index += 1;
    }
    colours
}

const NIGHT: Mood = Mood {
    direct: (Rgb(0x9cc0ff), 0.27),
    ambient: (Rgb(0x7882e4), 0.36),
    shade: (Rgb(0x26308c), 0.25),
    sea: (Rgb(0x0a1a5a), 0.76),
    sky: colours([0x070e2e, 0x0f1c4e, 0x1a2b69, 0x303f8c, 0x5056a4]),
    cloud: colours([0x4658a8, 0x2a3c86]),
    dark: 1.0,
    gloom: 1.0,
};
const FIRST_LIGHT: Mood = Mood {
    direct: (Rgb(0xc9a8e0), 0.0),
    ambient: (Rgb(0xa8a0f0), 0.68),
    shade: (Rgb(0x4044a8), 0.19),
    sea: (Rgb(0x3840a0), 0.58),
    sky: colours([0x283888, 0x4c54a8, 0x8468b8, 0xcc84b4, 0xf8aca8]),
    cloud: colours([0xc494c8, 0x786cb8]),
    dark: 0.76,
    gloom: 0.76,
};
const DAWN: Mood = Mood {
    direct: (Rgb(0xffc8a0), 1.2),
    ambient: (Rgb(0xb8b8f4), 0.75),
    shade: (Rgb(0x6668cc), 0.14),
    sea: (Rgb(0x8890d8), 0.3),
    sky: colours([0x6f92d6, 0xa5abe2, 0xe6bfdc, 0xffd2c8, 0xffeccb]),
    cloud: colours([0xffe6dc, 0xd9b6da]),
    dark: 0.2,
    gloom: 0.2,
};
const MORNING: Mood = Mood {
    direct: (Rgb(0xfff0c4), 0.78),
    ambient: (Rgb(0xb4cbf8), 0.79),
    shade: (Rgb(0x5480dc), 0.1),
    sea: (Rgb(0x6fc0e0), 0.05),
    sky: colours([0x66b8e6, 0x94d2ee, 0xbfe7f3, 0xe0f4f2, 0xfff6e2]),
    cloud: colours([0xffffff, 0xcde5f5]),
    dark: 0.0,
    gloom: 0.0,
};
const NOON: Mood = Mood {
    direct: (Rgb(0xfff2c0), 0.68),
    ambient: (Rgb(0xb6ccf7), 0.8),
    shade: (Rgb(0x5c70e0), 0.12),
    sea: (Rgb(0x40b8d8), 0.0),
    sky: colours([0x4ba6e2, 0x7cc4ec, 0xaddff4, 0xd3eff6, 0xf6f7ea]),
    cloud: colours([0xffffff, 0xc6e2f6]),
    dark: 0.0,
    gloom: 0.0,
};
const AFTERNOON: Mood = Mood {
    direct: (Rgb(0xffeeb4), 0.8),
    ambient: (Rgb(0xb2c8f7), 0.79),
    sky: colours([0x58acdf, 0x8bcbeb, 0xb7e1f2, 0xd9f0f3, 0xfff1d9]),
    cloud: colours([0xffffff, 0xc9e2f4]),
    ..NOON
};
const LATE: Mood = Mood {
    direct: (Rgb(0xffde92), 1.05),
    ambient: (Rgb(0xb2bcf0), 0.74),
    shade: (Rgb(0x5c68cc), 0.12),
    sea: (Rgb(0x5a7cc8), 0.08),
    sky: colours([0x649cd6, 0x9fb8ec, 0xdcccf0, 0xffdcc8, 0xffeac2]),
    cloud: colours([0xfff6e6, 0xdccbe4]),
    dark: 0.0,
    gloom: 0.0,
};
const GOLDEN: Mood = Mood {
    direct: (Rgb(0xffc566), 1.42),
    ambient: (Rgb(0xb0a6e4), 0.7),
    shade: (Rgb(0x6552b4), 0.14),
    sea: (Rgb(0x3c44a0), 0.36),
    sky: colours([0x7572ba, 0xc28eb6, 0xf7a89a, 0xffc894, 0xffe3b0]),
    cloud: colours([0xffecd0, 0xe8a0ac]),
    dark: 0.14,
    gloom: 0.14,
};
const DUSK: Mood = Mood {
    direct: (Rgb(0xff9468), 0.95),
    ambient: (Rgb(0x9c94e8), 0.6),
    shade: (Rgb(0x46389c), 0.19),
    sea: (Rgb(0x3c3490), 0.58),
    sky: colours([0x2b2f7c, 0x5c4496, 0xae5a98, 0xee7e82, 0xffb07e]),
    cloud: colours([0xf29492, 0x8a549e]),
    dark: 0.72,
    gloom: 0.72,
};
const LAST_LIGHT: Mood = Mood {
    direct: (Rgb(0xd890b0), 0.0),
    ambient: (Rgb(0x9490ec), 0.58),
    shade: (Rgb(0x343094), 0.2),
    sea: (Rgb(0x28287c), 0.68),
    sky: colours([0x1a2164, 0x3a3584, 0x72488f, 0xb45f8c, 0xe58884]),
    cloud: colours([0xa66aa0, 0x5a4692]),
    dark: 0.9,
    gloom: 0.9,
};

/// The direct light is nil at sunrise and sunset, where the sun and the moon change places.
const MOODS: [(f64, Mood); 13] = [
    (0.0, NIGHT),
    (at(3, 0), NIGHT),
    (SUNRISE, FIRST_LIGHT),
    (at(6, 15), DAWN),
    (at(8, 30), MORNING),
    (at(12, 0), NOON),
    (at(15, 0), AFTERNOON),
    (at(16, 45), LATE),
    (at(18, 0), GOLDEN),
    (at(19, 20), DUSK),
    (SUNSET, LAST_LIGHT),
    (at(21, 30), NIGHT),
    (DAY, NIGHT),
];

/// Minute, bearing from the x axis, and height, in degrees. The sun swings across the seaward side, so that the
/// view from the sea is lit all day: from its right in the morning, and from its left after that.
const SUN_PATH: [(f64, [f64; 2]); 7] = [
    (SUNRISE, [150.0, 15.0]),
    (at(6, 15), [164.0, 22.0]),
    (at(9, 0), [176.0, 38.0]),
    (at(12, 0), [272.0, 57.0]),
    (at(15, 0), [287.0, 39.5]),
    (at(18, 0), [289.0, 23.0]),
    (SUNSET, [294.0, 15.0]),
];
const MOON_PATH: [(f64, [f64; 2]); 3] =
    [(SUNSET, [150.0, 30.0]), (at(23, 0), [166.0, 44.0]), (DAY + SUNRISE, [200.0, 36.0])];

/// The two rows of a table that a minute lies between, and how far along it is.
fn between<T: Copy>(table: &[(f64, T)], minute: f64) -> (T, T, f64) {
    let next = table.partition_point(|row| row.0 <= minute).clamp(1, table.len() - 1);
    let ((start, before), (end, after)) = (table[next - 1], table[next]);
    (before, after, (minute - start) / (end - start))
}

pub fn mood(minute: u16) -> Mood {
    let (from, to, t) = between(&MOODS, minute.into());
    let pair = |from: (Rgb, f64), to: (Rgb, f64)| (from.0.blend(to.0, t), lerp(from.1, to.1, t));
    Mood {
        direct: pair(from.direct, to.direct),
        ambient: pair(from.ambient, to.ambient),
        shade: pair(from.shade, to.shade),
        sea: pair(from.sea, to.sea),
        sky: std::array::from_fn(|i| from.sky[i].blend(to.sky[i], t)),
        cloud: std::array::from_fn(|i| from.cloud[i].blend(to.cloud[i], t)),
        dark: lerp(from.dark, to.dark, t),
        gloom: lerp(from.gloom, to.gloom, t),
    }
}

/// Whichever of the sun and the moon is up.
#[derive(Clone, Copy, Debug)]
pub struct Luminary {
    pub is_moon: bool,
    /// A unit vector toward it.
    pub toward: Vec3,
    /// 1, but fading to 0 as it rises and sets.
    pub presence: f64,
    /// How far it has sunk into the clouds, as a share of the picture's height.
    pub sunk: f64,
}

pub fn luminary(minute: u16) -> Luminary {
    const FADE: f64 = 45.0;
    const CLIMB: f64 = 80.0;
    let minute = f64::from(minute);
    let is_moon = !(SUNRISE..SUNSET).contains(&minute);
    let (from, to, t) = match is_moon {
        true => between(&MOON_PATH, if minute < SUNRISE { minute + DAY } else { minute }),
        false => between(&SUN_PATH, minute),
    };
    let [bearing, height] = [0, 1].map(|i| direction(lerp(from[i], to[i], t)));
    let [presence, risen] =
        [FADE, CLIMB].map(|span| smoothstep(0.0, span, (minute - SUNRISE).abs().min((minute - SUNSET).abs())));
    // The sun rises from deeper than it sets, so that its glare still warms the dusk.
    let depth = match is_moon {
        true => 0.0,
        false if minute < DAY / 2.0 => 0.17,
        false => 0.08,
    };
    Luminary { is_moon, toward: (bearing * height.x).extend(height.y), presence, sunk: depth * (1.0 - risen) }
}
