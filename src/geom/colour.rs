use std::fmt;

use super::{Vec3, vec3};

/// An sRGB colour, written `Rgb(0xrrggbb)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rgb(pub u32);

/// A colour in OKLab, where mixing looks even: `x` is lightness, `y` runs green to red and `z` blue to yellow.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Oklab(pub Vec3);

impl Rgb {
    pub const BLACK: Self = Self(0x000000);
    pub const WHITE: Self = Self(0xffffff);

    pub fn from_channels([red, green, blue]: [u8; 3]) -> Self {
        Self(u32::from_be_bytes([0, red, green, blue]))
    }

    pub fn channels(self) -> [u8; 3] {
        let [_, red, green, blue] = self.0.to_be_bytes();
        [red, green, blue]
    }

    /// A plain blend of the channels: cheap, and good enough between near tones.
    pub fn mix(self, other: Self, t: f64) -> Self {
        let (from, to) = (self.channels(), other.channels());
        Self::from_channels([0, 1, 2].map(|i| (super::lerp(from[i].into(), to[i].into(), t) + 0.5) as u8))
    }

    /// Lighter for a positive `amount`, darker for a negative one. Neither way leads to grey.
    pub fn tone(self, amount: f64) -> Self {
        const HIGHLIGHT: Rgb = Rgb(0xfffbe8);
        const LOWLIGHT: Rgb = Rgb(0x2a1430);
        self.mix(if amount < 0.0 { LOWLIGHT } else { HIGHLIGHT }, amount.abs())
    }

    pub fn linear(self) -> Vec3 {
        Vec3::from_array(self.channels().map(|channel| linear_channels()[channel as usize]))
    }

    pub fn from_linear(light: Vec3) -> Self {
        let table = linear_channels();
        Self::from_channels(light.to_array().map(|value| {
            let above = table.partition_point(|&entry| entry < value).clamp(1, 255);
            (above - usize::from(value - table[above - 1] < table[above] - value)) as u8
        }))
    }

    pub fn oklab(self) -> Oklab {
        Oklab::from_linear(self.linear())
    }

    /// Whether it could be a lighter or a darker tone of another. It is quick, and rough.
    pub fn is_near(self, other: Self) -> bool {
        self.channels().into_iter().zip(other.channels()).all(|(own, other)| own.abs_diff(other) < 48)
    }

    /// A blend in OKLab, for colours that lie far apart.
    pub fn blend(self, other: Self, t: f64) -> Self {
        Oklab(self.oklab().0.lerp(other.oklab().0, t)).rgb()
    }
}

impl fmt::Display for Rgb {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:06x}", self.0)
    }
}

fn linear_channels() -> &'static [f64; 256] {
    static TABLE: std::sync::LazyLock<[f64; 256]> = std::sync::LazyLock::new(|| {
        std::array::from_fn(|channel| match channel as f64 / 255.0 {
            dark if dark <= 0.04045 => dark / 12.92,
            light => libm::pow((light + 0.055) / 1.055, 2.4),
        })
    });
    &TABLE
}

impl Oklab {
    pub fn from_linear(light: Vec3) -> Self {
        let cones = vec3(
            light.dot(vec3(0.412_221_470_8, 0.536_332_536_3, 0.051_445_992_9)),
            light.dot(vec3(0.211_903_498_2, 0.680_699_545_1, 0.107_396_956_6)),
            light.dot(vec3(0.088_302_461_9, 0.281_718_837_6, 0.629_978_700_5)),
        )
        .map(libm::cbrt);
        Self(vec3(
            cones.dot(vec3(0.210_454_255_3, 0.793_617_785_0, -0.004_072_046_8)),
            cones.dot(vec3(1.977_998_495_1, -2.428_592_205_0, 0.450_593_709_9)),
            cones.dot(vec3(0.025_904_037_1, 0.782_771_766_2, -0.808_675_766_0)),
        ))
    }

    pub fn rgb(self) -> Rgb {
        let cones = vec3(
            self.0.dot(vec3(1.0, 0.396_337_777_4, 0.215_803_757_3)),
            self.0.dot(vec3(1.0, -0.105_561_345_8, -0.063_854_172_8)),
            self.0.dot(vec3(1.0, -0.089_484_177_5, -1.291_485_548_0)),
        )
        .map(|root| root * root * root);
        Rgb::from_linear(vec3(
            cones.dot(vec3(4.076_741_662_1, -3.307_711_591_3, 0.230_969_929_2)),
            cones.dot(vec3(-1.268_438_004_6, 2.609_757_401_1, -0.341_319_396_5)),
            cones.dot(vec3(-0.004_196_086_3, -0.703_418_614_7, 1.707_614_701_0)),
        ))
    }

    pub fn lightness(self) -> f64 {
        self.0.x
    }

    pub fn chroma(self) -> f64 {
        super::vec2(self.0.y, self.0.z).length()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn colours_survive_the_trip_through_oklab() {
        for colour in (0..=0xffffff).step_by(9973).map(Rgb) {
            assert_eq!(colour.oklab().rgb(), colour);
        }
    }
}
