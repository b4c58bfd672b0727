//! Reading a PNG, as harbour wrote it or as another program saved it again.

use std::io::{self, Cursor, Write};
use std::ops::Range;

use anyhow::{Context, Result, anyhow, bail};
use png::chunk::{ChunkType, IEND, iTXt, tEXt, zTXt};
use png::{
    BitDepth, ColorType, Compression, Decoded, Decoder, DecodingError, Encoder, StreamingDecoder, Transformations,
};
use tiny_skia::{ColorU8, Pixmap};

use super::canvas;
use crate::cli::text;
use crate::export::png::RECIPE_KEYWORD;

/// A chunk's length and kind, and its checksum, in bytes.
pub const BEFORE_DATA: usize = 8;
pub const AFTER_DATA: usize = 4;
/// In MiB, once it is unpacked.
const LONGEST_RECIPE: usize = 4;

struct Chunk {
    kind: ChunkType,
    data: Range<usize>,
    is_sound: bool,
}

/// Up to the last, with each checksum tested. No pixel is unpacked, and no text is kept.
fn chunks(file: &[u8]) -> impl Iterator<Item = Result<Chunk>> {
    let (mut decoder, mut at, mut data, mut is_over) = (StreamingDecoder::new(), 0, 0..0, false);
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let mut next = move || loop {
        if at == file.len() {
            bail!("it is cut short");
        }
        let (used, event) = decoder.update(&file[at..], None).map_err(damaged)?;
        at += used;
        match event {
            Decoded::ChunkBegin(length, _) => data = at..at.saturating_add(length as usize),
            Decoded::ChunkComplete(kind) | Decoded::SkippedAncillaryChunk(kind) => {
                return Ok(Chunk { kind, data: data.clone(), is_sound: true });
            }
            Decoded::BadAncillaryChunk(kind) => return Ok(Chunk { kind, data: data.clone(), is_sound: false }),
            _ => {}
        }
    };
    std::iter::from_fn(move || {
        let chunk = (!is_over).then(&mut next)?;
        is_over = !chunk.as_ref().is_ok_and(|chunk| chunk.kind != IEND);
        Some(chunk)
    })
}

fn damaged(error: DecodingError) -> anyhow::Error {
    anyhow!("it is a damaged PNG ({error})")
}

/// It may be any of the three kinds of text, before the pixels or after them.
fn find_text(file: &[u8], keyword: &str) -> Option<Chunk> {
    let label = [keyword.as_bytes(), &[0]].concat();
    let is_recipe = |chunk: &Chunk| {
        [tEXt, zTXt, iTXt].contains(&chunk.kind)
            && file.get(chunk.data.clone()).is_some_and(|data| data.starts_with(&label))
    };
    chunks(file).map_while(Result::ok).find(is_recipe)
}

/// Where the data of the recipe's chunk lies.
pub fn recipe_chunk(file: &[u8]) -> Option<Range<usize>> {
    find_text(file, RECIPE_KEYWORD).map(|chunk| chunk.data)
}

/// A picture's recipe, or a film's.
pub fn text(file: &[u8], keyword: &str) -> Result<Option<String>> {
    let Some(chunk) = find_text(file, keyword) else { return Ok(None) };
    if !chunk.is_sound {
        // One wrong digit would still be a recipe.
        bail!("its recipe is damaged, as its checksum shows; restore the file from a copy");
    }
    let text = text_of(file, &chunk);
    text.map(Some).with_context(|| format!("its recipe is damaged, or over the limit of {LONGEST_RECIPE} MiB"))
}

/// The decoder is given the header and this chunk alone, so that no other text can fill the memory.
fn text_of(file: &[u8], chunk: &Chunk) -> Option<String> {
    let header = chunks(file).next()?.ok().filter(|_| chunk.data.len() <= LONGEST_RECIPE << 20)?;
    let mut decoder = StreamingDecoder::new();
    for mut part in
        [&file[..header.data.end + AFTER_DATA], &file[chunk.data.start - BEFORE_DATA..chunk.data.end + AFTER_DATA]]
    {
        while !part.is_empty() {
            part = &part[decoder.update(part, None).ok()?.0..];
        }
    }
    let info = decoder.info()?;
    if let Some(mut found) = info.utf8_text.first().cloned() {
        return found.decompress_text_with_limit(LONGEST_RECIPE << 20).and_then(|()| found.get_text()).ok();
    }
    let latin_1 = match info.compressed_latin1_text.first().cloned() {
        Some(mut found) => {
            found.decompress_text_with_limit(LONGEST_RECIPE << 20).and_then(|()| found.get_text()).ok()?
        }
        None => info.uncompressed_latin1_text.first()?.text.clone(),
    };
    // These two kinds should hold Latin-1, but ImageMagick puts UTF-8 there.
    let bytes = Vec::from_iter(latin_1.chars().map(|character| character as u8));
    text::decode(&bytes).ok().map(|text| text.content)
}

pub fn ensure_whole(file: &[u8]) -> Result<()> {
    for chunk in chunks(file) {
        let Chunk { kind, is_sound, .. } = chunk?;
        // Harbour writes no other optional chunk, and a flaw in another program's spoils no picture.
        if !is_sound && kind == iTXt {
            bail!("it is a damaged PNG, as a checksum shows");
        }
    }
    Ok(())
}

pub fn pixels(file: &[u8]) -> Result<Pixmap> {
    let mut decoder = Decoder::new(Cursor::new(file));
    decoder.set_transformations(Transformations::normalize_to_color8());
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let (width, height) = decoder.read_header_info().map_err(damaged)?.size();
    let mut pixmap = canvas::blank(width, height)?;
    let mut reader = decoder.read_info().map_err(damaged)?;
    if reader.info().is_animated() {
        bail!("it is an animated PNG, which is compared by its bytes alone");
    }
    let mut samples = vec![0; reader.output_buffer_size().unwrap_or(0)];
    let channels = reader.next_frame(&mut samples).map_err(damaged)?.color_type.samples();
    for (pixel, sample) in pixmap.pixels_mut().iter_mut().zip(samples.chunks_exact(channels)) {
        let [red, green, blue] = if channels < 3 { [sample[0]; 3] } else { [sample[0], sample[1], sample[2]] };
        let alpha = if channels % 2 == 0 { sample[channels - 1] } else { u8::MAX };
        *pixel = ColorU8::from_rgba(red, green, blue, alpha).premultiply();
    }
    Ok(pixmap)
}

/// A plain PNG with no recipe, for reports.
pub fn encode(pixmap: &Pixmap, out: &mut dyn Write) -> io::Result<()> {
    let mut encoder = Encoder::new(out, pixmap.width(), pixmap.height());
    encoder.set_color(ColorType::Rgba);
    encoder.set_depth(BitDepth::Eight);
    encoder.set_compression(Compression::Fast);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&pixmap.clone().take_demultiplied())?;
    Ok(writer.finish()?)
}
