//! A drawing as PNG.
//!
//! It is rasterised in strips of a fixed height, and each is deflated on its own. So threads can share the work
//! without changing a byte, and memory doesn't grow with the picture's height.

use std::io::{self, Write};
use std::ops::Range;

use rayon::prelude::*;
use tiny_skia::Pixmap;
use zlib_rs::adler32::{adler32, adler32_combine};
use zlib_rs::{Deflate, DeflateFlush};

use super::raster::{rasterise, without_hidden};
use super::sources::Captioned;

pub const SIGNATURE: &[u8; 8] = b"\x89PNG\r\n\x1a\n";
/// The keyword of the `iTXt` chunk that holds the recipe.
pub const RECIPE_KEYWORD: &str = "harbour";

pub const STRIP_ROWS: u32 = 128;
/// How many strips are finished before any is written.
const STRIPS_IN_HAND: usize = 16;
const DEFLATE_LEVEL: i32 = 3;
const ZLIB_HEADER: [u8; 2] = [0x78, 0x5e];
/// An empty last block, which ends the deflate stream.
const FINAL_BLOCK: [u8; 2] = [0x03, 0x00];

struct Strip {
    deflated: Vec<u8>,
    checksum: u32,
    length: u64,
}

/// `progress` is told how many rows have been written.
pub fn write(picture: &Captioned, out: &mut dyn Write, progress: &dyn Fn(u32)) -> io::Result<()> {
    let (drawing, transparent) = (&without_hidden(picture.drawing), picture.is_transparent);
    let texts = [("Title", &*picture.title), (RECIPE_KEYWORD, &picture.recipe)];
    header(out, [drawing.width, drawing.height], transparent, picture.dpi, texts)?;

    let strips: Vec<Range<u32>> = (0..drawing.height)
        .step_by(STRIP_ROWS as usize)
        .map(|top| top..(top + STRIP_ROWS).min(drawing.height))
        .collect();
    let (mut header, mut checksum) = (&ZLIB_HEADER[..], 1);
    for some in strips.chunks(STRIPS_IN_HAND) {
        let encode = |rows: &Range<u32>| deflate(&scanlines(&rasterise(drawing, rows.clone()), transparent));
        for strip in some.par_iter().with_max_len(1).map(encode).collect::<io::Result<Vec<Strip>>>()? {
            chunk(out, b"IDAT", &[std::mem::take(&mut header), &strip.deflated])?;
            checksum = adler32_combine(checksum, strip.checksum, strip.length);
        }
        progress(some[some.len() - 1].end);
    }
    chunk(out, b"IDAT", &[&FINAL_BLOCK, &checksum.to_be_bytes()])?;
    chunk(out, b"IEND", &[])
}

/// All that comes before the pixels.
pub fn header(
    out: &mut dyn Write,
    [width, height]: [u32; 2],
    has_alpha: bool,
    dpi: Option<u32>,
    texts: [(&str, &str); 2],
) -> io::Result<()> {
    let colour_type = if has_alpha { 6 } else { 2 };
    out.write_all(SIGNATURE)?;
    chunk(out, b"IHDR", &[&width.to_be_bytes(), &height.to_be_bytes(), &[8, colour_type, 0, 0, 0]])?;
    if let Some(dpi) = dpi {
        const IN_METRES: u8 = 1;
        let per_metre = ((dpi * 10_000 + 127) / 254).to_be_bytes();
        chunk(out, b"pHYs", &[&per_metre, &per_metre, &[IN_METRES]])?;
    }
    // After the keyword: not compressed, and with no language or translation.
    texts
        .into_iter()
        .try_for_each(|(keyword, text)| chunk(out, b"iTXt", &[keyword.as_bytes(), &[0; 5], text.as_bytes()]))
}

/// Rows with no filter: flat colours deflate best that way, and fastest.
fn scanlines(pixmap: &Pixmap, transparent: bool) -> Vec<u8> {
    let channels = if transparent { 4 } else { 3 };
    let stride = 1 + pixmap.width() as usize * channels;
    let mut bytes = vec![0; stride * pixmap.height() as usize];
    for (line, row) in bytes.chunks_exact_mut(stride).zip(pixmap.pixels().chunks_exact(pixmap.width() as usize)) {
        if transparent {
            for (bytes, pixel) in line[1..].as_chunks_mut().0.iter_mut().zip(row.iter().map(|pixel| pixel.demultiply()))
            {
                *bytes = [pixel.red(), pixel.green(), pixel.blue(), pixel.alpha()];
            }
        } else {
            for (bytes, pixel) in line[1..].as_chunks_mut().0.iter_mut().zip(row) {
                *bytes = [pixel.red(), pixel.green(), pixel.blue()];
            }
        }
    }
    bytes
}

fn deflate(bytes: &[u8]) -> io::Result<Strip> {
    const WINDOW_BITS: u8 = 15;
    let mut deflater = Deflate::new(DEFLATE_LEVEL, false, WINDOW_BITS);
    let mut deflated = vec![0; zlib_rs::compress_bound(bytes.len()) + 16];
    deflater
        .compress(bytes, &mut deflated, DeflateFlush::SyncFlush)
        .map_err(|error| io::Error::other(error.as_str()))?;
    deflated.truncate(deflater.total_out() as usize);
    deflated.shrink_to_fit();
    Ok(Strip { deflated, checksum: adler32(1, bytes), length: bytes.len() as u64 })
}

pub fn chunk(out: &mut dyn Write, kind: &[u8; 4], parts: &[&[u8]]) -> io::Result<()> {
    let length: usize = parts.iter().map(|part| part.len()).sum();
    out.write_all(&(length as u32).to_be_bytes())?;
    out.write_all(kind)?;
    parts.iter().try_for_each(|part| out.write_all(part))?;
    let crc = parts.iter().fold(zlib_rs::crc32::crc32(0, kind), |crc, part| zlib_rs::crc32::crc32(crc, part));
    out.write_all(&crc.to_be_bytes())
}
