//! A drawing as JPEG, for link previews. It has no transparency, so a clear background is white.

use std::cell::RefCell;
use std::io::{self, Write};

use jpeg_encoder::{Encoder, ImageBuffer, JpegColorType, PixelDensity, SamplingFactor, rgb_to_ycbcr};
use rayon::prelude::*;
use tiny_skia::Pixmap;

use super::png::STRIP_ROWS;
use super::raster::{rasterise, without_hidden};
use super::sources::Captioned;
use crate::render::Drawing;

/// The recipe is in application segments of this number, each of which starts with the label.
pub const RECIPE_SEGMENT: u8 = 15;
pub const RECIPE_LABEL: &[u8] = b"harbour\0";
const LONGEST_SEGMENT: usize = 65_000;

/// With colour at full resolution, which keeps red roofs from bleeding, a card of 1200 × 630 stays under 200 KB.
const QUALITY: u8 = 82;
/// Tables made for the picture save a tenth, but need all of it in memory.
const MOST_PIXELS_TO_OPTIMISE: u32 = 8_000_000;
const STRIPS_IN_HAND: u32 = 8;

pub fn write(picture: &Captioned, out: &mut dyn Write, progress: &dyn Fn(u32)) -> io::Result<()> {
    let drawing = &without_hidden(picture.drawing);
    let mut encoder = Encoder::new(out, QUALITY);
    encoder.set_sampling_factor(SamplingFactor::R_4_4_4);
    encoder.set_optimized_huffman_tables(drawing.width * drawing.height <= MOST_PIXELS_TO_OPTIMISE);
    if let Some(dpi) = picture.dpi {
        encoder.set_density(PixelDensity::dpi(dpi as u16));
    }
    for piece in picture.recipe.as_bytes().chunks(LONGEST_SEGMENT) {
        encoder.add_app_segment(RECIPE_SEGMENT, [RECIPE_LABEL, piece].concat()).map_err(io::Error::other)?;
    }
    encoder.encode_image(Rows { drawing, progress, strips: RefCell::default() }).map_err(|error| match error {
        jpeg_encoder::EncodingError::IoError(error) => error,
        other => io::Error::other(other),
    })
}

/// Rasterises rows as the encoder asks for them.
struct Rows<'a> {
    drawing: &'a Drawing,
    progress: &'a dyn Fn(u32),
    /// The number of the first strip in hand, and those strips.
    strips: RefCell<(u32, Vec<Pixmap>)>,
}

impl ImageBuffer for Rows<'_> {
    fn get_jpeg_color_type(&self) -> JpegColorType {
        JpegColorType::Ycbcr
    }

    fn width(&self) -> u16 {
        self.drawing.width as u16
    }

    fn height(&self) -> u16 {
        self.drawing.height as u16
    }

    fn fill_buffers(&self, row: u16, channels: &mut [Vec<u8>; 4]) {
        let (drawing, (first, strips)) = (self.drawing, &mut *self.strips.borrow_mut());
        let (row, width) = (u32::from(row), drawing.width as usize);
        let wanted = row / STRIP_ROWS;
        if !(*first..*first + strips.len() as u32).contains(&wanted) {
            let numbers = wanted..(wanted + STRIPS_IN_HAND).min(drawing.height.div_ceil(STRIP_ROWS));
            let strip =
                |number: u32| rasterise(drawing, number * STRIP_ROWS..((number + 1) * STRIP_ROWS).min(drawing.height));
            (*first, *strips) = (wanted, numbers.into_par_iter().map(strip).collect());
            (self.progress)(row);
        }
        for pixel in &strips[(wanted - *first) as usize].pixels()[(row % STRIP_ROWS) as usize * width..][..width] {
            let white = u8::MAX - pixel.alpha();
            let (y, cb, cr) = rgb_to_ycbcr(pixel.red() + white, pixel.green() + white, pixel.blue() + white);
            channels.iter_mut().zip([y, cb, cr]).for_each(|(channel, sample)| channel.push(sample));
        }
    }
}
