//! Reading a JPEG.

use anyhow::{Context, Result, anyhow, ensure};
use tiny_skia::Pixmap;
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use super::canvas;
use crate::export::jpeg::{RECIPE_LABEL, RECIPE_SEGMENT};

pub const SIGNATURE: &[u8] = b"\xff\xd8\xff";
const FIRST_APPLICATION_MARKER: u8 = 0xe0;
const START_OF_SCAN: u8 = 0xda;
const END: &[u8] = b"\xff\xd9";

/// The marker and the data of each segment before the pixels.
fn segments(file: &[u8]) -> impl Iterator<Item = (u8, &[u8])> {
    let mut rest = &file[2..];
    std::iter::from_fn(move || {
        let &[0xff, marker, high, low, ..] = rest else { return None };
        let data;
        (data, rest) = rest[2..].split_at_checked(u16::from_be_bytes([high, low]).into())?;
        Some((marker, data.get(2..)?)).filter(|_| marker != START_OF_SCAN)
    })
}

pub fn recipe(file: &[u8]) -> Result<Option<String>> {
    let ours = segments(file).filter(|&(marker, _)| marker == FIRST_APPLICATION_MARKER + RECIPE_SEGMENT);
    let text = Vec::from_iter(ours.filter_map(|(_, data)| data.strip_prefix(RECIPE_LABEL))).concat();
    (!text.is_empty()).then(|| String::from_utf8(text).context("its recipe is damaged")).transpose()
}

pub fn ensure_whole(file: &[u8]) -> Result<()> {
    ensure!(file.trim_ascii_end().ends_with(END), "it is cut short");
    Ok(())
}

pub fn pixels(file: &[u8]) -> Result<Pixmap> {
    let damaged = |error| anyhow!("it is a damaged JPEG ({})", format!("{error}").trim());
    let longest = u16::MAX.into();
    let options = DecoderOptions::default().set_max_width(longest).set_max_height(longest).set_strict_mode(true);
    let mut decoder =
        JpegDecoder::new_with_options(ZCursor::new(file), options.jpeg_set_out_colorspace(ColorSpace::RGBA));
    decoder.decode_headers().map_err(damaged)?;
    let (width, height) = decoder.dimensions().unwrap_or_default();
    let mut pixmap = canvas::blank(width as u32, height as u32)?;
    decoder.decode_into(pixmap.data_mut()).map_err(damaged)?;
    Ok(pixmap)
}
