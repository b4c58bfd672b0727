//! Two pictures laid over each other, pixel by pixel.

use tiny_skia::{ColorU8, Pixmap, PremultipliedColorU8};

use super::finding::Pixels;

/// How far pictures may differ and still count as the same.
#[derive(Clone, Copy, Default)]
pub struct Tolerance {
    /// How far a channel may be off, out of 255, before its pixel counts.
    pub levels: u8,
    /// How many pixels in a hundred may count.
    pub percent: f64,
}

impl Tolerance {
    pub fn parse(text: &str) -> Result<Self, &'static str> {
        const ADVICE: &str = "give levels from 0 to 255, a share of the pixels, or both: 8, 0.5% or 8,0.5%";
        let (mut levels, mut percent) = (None, None);
        for part in text.split(',').map(str::trim) {
            match part.strip_suffix('%') {
                Some(share) if percent.is_none() => {
                    percent = Some(share.parse().ok().filter(|share| (0.0..=100.0).contains(share)).ok_or(ADVICE)?);
                }
                None if levels.is_none() => levels = Some(part.parse().map_err(|_| ADVICE)?),
                _ => return Err(ADVICE),
            }
        }
        Ok(Self { levels: levels.unwrap_or(0), percent: percent.unwrap_or(0.0) })
    }
}

pub struct Overlay {
    /// Row by row.
    pub changed: Vec<bool>,
    pub pixels: Pixels,
}

impl Overlay {
    /// The pictures are of one size.
    pub fn new(before: &Pixmap, after: &Pixmap, levels: u8) -> Self {
        let mut largest = 0;
        let differs = |(one, other): (&[u8; 4], &[u8; 4])| {
            let gap = (0..4).map(|channel| one[channel].abs_diff(other[channel])).fold(0, u8::max);
            largest = largest.max(gap);
            gap > levels
        };
        let changed: Vec<bool> =
            before.data().as_chunks().0.iter().zip(after.data().as_chunks().0).map(differs).collect();
        let differing = changed.iter().filter(|&&changed| changed).count();
        Self { pixels: Pixels { differing, total: changed.len(), largest }, changed }
    }

    /// The changed pixels in crimson, on a pale grey copy of `picture`.
    pub fn paint(&self, picture: &Pixmap) -> Pixmap {
        const CHANGED: ColorU8 = ColorU8::from_rgba(0xe0, 0x1e, 0x5a, 0xff);
        let faded = |pixel: PremultipliedColorU8| {
            let lightness = (u16::from(pixel.red()) + 2 * u16::from(pixel.green()) + u16::from(pixel.blue())) / 4;
            let grey = u8::MAX - pixel.alpha().saturating_sub(lightness as u8) / 3;
            ColorU8::from_rgba(grey, grey, grey, u8::MAX)
        };
        let mut painted = picture.clone();
        for (pixel, &changed) in painted.pixels_mut().iter_mut().zip(&self.changed) {
            *pixel = if changed { CHANGED } else { faded(*pixel) }.premultiply();
        }
        painted
    }
}
