//! Any SVG or PNG as pixels. The file may be anyone's: no link is followed, and nothing unbounded is begun.

use std::io::{self, Cursor, Write};

use png::{BitDepth, ColorType, Compression, Decoder, Encoder, Transformations};
use quick_xml::events::Event;
use tiny_skia::{ColorU8, Pixmap, Transform};
use usvg::{ImageHrefResolver, Resolvers};

use super::png::{SIGNATURE, STRIP_ROWS};

const MOST_PIXELS: u64 = 64_000_000;
/// In pixels from the corner. The rasteriser overflows, and panics, on shapes that reach much further.
const FURTHEST: f32 = 1e7;
const DEEPEST: usize = 64;
const MOST_ELEMENTS: usize = 1_000_000;
/// With any of these a few bytes can ask for hours of work.
const COSTLY: [&str; 7] = ["filter", "pattern", "marker", "mask", "clipPath", "style", "use"];

/// The error says why it can't be drawn.
pub fn decode(file: &[u8]) -> Result<Pixmap, String> {
    if file.starts_with(SIGNATURE) { from_png(file) } else { from_svg(screened_svg(file)?) }
}

/// Finds quickly whether a file is a whole picture of a kind that is safe to draw.
pub fn screen(file: &[u8]) -> Result<(), String> {
    if !file.starts_with(SIGNATURE) {
        return screened_svg(file).map(drop);
    }
    let mut decoder = Decoder::new(Cursor::new(file));
    decoder.read_header_info().map_err(|error| format!("it is a damaged PNG ({error})"))?;
    if file.windows(4).rev().any(|kind| kind == b"IEND") { Ok(()) } else { Err("it is cut short".into()) }
}

fn blank(width: u32, height: u32) -> Result<Pixmap, String> {
    let fits = u64::from(width) * u64::from(height) <= MOST_PIXELS;
    fits.then(|| Pixmap::new(width, height))
        .flatten()
        .ok_or_else(|| format!("it is {width}x{height}, and the limit is {} million pixels", MOST_PIXELS / 1_000_000))
}

fn from_png(file: &[u8]) -> Result<Pixmap, String> {
    let damaged = |error| format!("it is a damaged PNG ({error})");
    let mut decoder = Decoder::new(Cursor::new(file));
    decoder.set_transformations(Transformations::normalize_to_color8());
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let (width, height) = decoder.read_header_info().map_err(damaged)?.size();
    let mut pixmap = blank(width, height)?;
    let mut reader = decoder.read_info().map_err(damaged)?;
    let mut samples = vec![0; reader.output_buffer_size().unwrap_or(0)];
    let channels = reader.next_frame(&mut samples).map_err(damaged)?.color_type.samples();
    for (pixel, sample) in pixmap.pixels_mut().iter_mut().zip(samples.chunks_exact(channels)) {
        let [red, green, blue] = if channels < 3 { [sample[0]; 3] } else { [sample[0], sample[1], sample[2]] };
        let alpha = if channels % 2 == 0 { sample[channels - 1] } else { u8::MAX };
        *pixel = ColorU8::from_rgba(red, green, blue, alpha).premultiply();
    }
    Ok(pixmap)
}

fn from_svg(text: &str) -> Result<Pixmap, String> {
    let image_href =
        ImageHrefResolver { resolve_data: Box::new(|_, _, _, _| None), resolve_string: Box::new(|_, _, _| None) };
    let tree = usvg::Tree::from_str(text, &usvg::Options::default(), &Resolvers { image_href })
        .map_err(|error| format!("it is a damaged SVG ({error})"))?;
    // A function such as `blur()` makes a filter with no element for the screening to find.
    if !tree.filters().is_empty() {
        return Err("it has a filter, which harbour never draws".into());
    }
    let reach =
        tree.root().abs_stroke_bounding_box().map(|area| [area.left(), area.top(), area.right(), area.bottom()]);
    if reach.iter().flatten().any(|edge| edge.abs() > FURTHEST) {
        return Err("it has a shape that reaches far outside the picture".into());
    }
    let size = tree.size().to_int_size();
    let mut pixmap = blank(size.width(), size.height())?;
    // In the strips that a PNG is made in, so that an SVG comes out as near to its own PNG as it can.
    let stride = size.width() as usize * tiny_skia::BYTES_PER_PIXEL;
    for (index, bytes) in pixmap.data_mut().chunks_mut(stride * STRIP_ROWS as usize).enumerate() {
        let (top, rows) = (index as u32 * STRIP_ROWS, (bytes.len() / stride) as u32);
        let mut strip = tiny_skia::PixmapMut::from_bytes(bytes, size.width(), rows).expect("whole rows");
        resvg::render(&tree, Transform::from_translate(0.0, -(top as f32)), &mut strip);
    }
    Ok(pixmap)
}

/// Refuses, in one pass with no recursion, what would take the real parser too deep or too long.
fn screened_svg(file: &[u8]) -> Result<&str, String> {
    const NO_PICTURE: &str = "it is neither SVG nor PNG";
    let text = str::from_utf8(file).map_err(|_| NO_PICTURE)?.trim_start_matches('\u{feff}');
    let mut reader = quick_xml::Reader::from_str(text);
    let (mut open, mut elements) = (0usize, 0);
    loop {
        let (tag, has_content) = match reader.read_event().map_err(|error| format!("it is a damaged SVG ({error})"))? {
            Event::Start(tag) => (tag, true),
            Event::Empty(tag) => (tag, false),
            Event::End(_) => {
                open = open.saturating_sub(1);
                continue;
            }
            Event::DocType(rules) if rules.contains("ENTITY") => return Err("it declares XML entities".into()),
            Event::Eof if elements == 0 => return Err(NO_PICTURE.into()),
            Event::Eof if open > 0 => return Err("it is cut short".into()),
            Event::Eof => return Ok(text),
            _ => continue,
        };
        elements += 1;
        match tag.local_name().as_ref() {
            name if elements == 1 && name != "svg" => return Err(NO_PICTURE.into()),
            _ if open >= DEEPEST => return Err(format!("it is nested past the limit of {DEEPEST} elements")),
            _ if elements > MOST_ELEMENTS => return Err(format!("it is past the limit of {MOST_ELEMENTS} elements")),
            name if COSTLY.contains(&name) => return Err(format!("it has a <{name}>, which harbour never draws")),
            _ => open += usize::from(has_content),
        }
    }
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shape_that_reaches_absurdly_far_is_refused() {
        let svg =
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="16" height="16"><path d="M0 0l9-9e18 5 9z"/></svg>"#;
        assert!(decode(svg.as_bytes()).unwrap_err().contains("far outside"));
    }

    #[test]
    fn a_filter_function_is_refused_like_a_filter_element() {
        let svg = |attribute: &str| {
            format!(
                r#"<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><path d="M0 0h9v9z" {attribute}/></svg>"#
            )
        };
        assert!(decode(svg("").as_bytes()).is_ok());
        for attribute in [r#"filter="blur(2px)""#, r#"style="filter: drop-shadow(1px 1px 2px)""#] {
            assert!(decode(svg(attribute).as_bytes()).is_err_and(|why| why.contains("filter")), "{attribute}");
        }
    }
}
