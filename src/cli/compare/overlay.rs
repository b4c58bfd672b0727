//! Two pictures laid over each other, pixel by pixel.

use std::cmp::Reverse;
use std::fmt;

use tiny_skia::{ColorU8, Pixmap};

use super::finding::Pixels;
use crate::cli::pages::report::Area;

/// Changes in squares of this many pixels are one area if the squares touch.
const SQUARE: usize = 24;
const MOST_AREAS: usize = 20;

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

/// As the flag takes it.
impl fmt::Display for Tolerance {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self { levels, percent: 0.0 } => write!(out, "{levels}"),
            Self { levels: 0, percent } => write!(out, "{percent}%"),
            Self { levels, percent } => write!(out, "{levels},{percent}%"),
        }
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

    /// Boxes round the changed pixels of a picture this wide, those with most first.
    pub fn areas(&self, width: usize) -> Vec<Area> {
        let (columns, rows) = (width.div_ceil(SQUARE), (self.changed.len() / width).div_ceil(SQUARE));
        let mut squares: Vec<Option<Area>> = vec![None; columns * rows];
        for (at, _) in self.changed.iter().enumerate().filter(|(_, changed)| **changed) {
            let (x, y) = (at % width, at / width);
            let pixel = Area { x: x as u32, y: y as u32, width: 1, height: 1, pixels: 1 };
            let square = &mut squares[y / SQUARE * columns + x / SQUARE];
            *square = Some(square.map_or(pixel, |area| area.with(pixel)));
        }
        let mut areas = Vec::new();
        for start in 0..squares.len() {
            let Some(mut area) = squares[start].take() else { continue };
            let mut pending = vec![start];
            while let Some(at) = pending.pop() {
                let near = |middle: usize, end: usize| middle.saturating_sub(1)..(middle + 2).min(end);
                for next in
                    near(at / columns, rows).flat_map(|y| near(at % columns, columns).map(move |x| y * columns + x))
                {
                    if let Some(more) = squares[next].take() {
                        area = area.with(more);
                        pending.push(next);
                    }
                }
            }
            areas.push(area);
        }
        areas.sort_by_key(|area| Reverse(area.pixels));
        areas.truncate(MOST_AREAS);
        areas
    }

    /// A pale grey copy of `picture`, with the changed pixels in crimson. It still shows if every pixel has changed.
    pub fn paint(&self, picture: &Pixmap) -> Pixmap {
        let mut painted = picture.clone();
        for (pixel, &changed) in painted.pixels_mut().iter_mut().zip(&self.changed) {
            let lightness = (u16::from(pixel.red()) + 2 * u16::from(pixel.green()) + u16::from(pixel.blue())) / 4;
            let darkness = pixel.alpha().saturating_sub(lightness as u8);
            let [red, green, blue] = match changed {
                true => [u8::MAX - darkness / 2, 64 - darkness / 4, 120 - darkness / 3],
                false => [u8::MAX - darkness / 3; 3],
            };
            *pixel = ColorU8::from_rgba(red, green, blue, u8::MAX).premultiply();
        }
        painted
    }
}
