//! Reading an SVG, as harbour wrote it or as an editor saved it again.

use anyhow::{Result, anyhow, bail, ensure};
use quick_xml::events::Event;
use resvg::usvg::{self, ImageHrefResolver, Resolvers};
use tiny_skia::{Pixmap, Transform};

use super::{NO_PICTURE, canvas};
use crate::export::png::STRIP_ROWS;

/// Harbour puts the recipe before the picture. This leaves room for whatever an editor has put before that.
const RECIPE_WITHIN: u64 = 4 << 20;
/// In pixels from the corner. The rasteriser overflows, and panics, on shapes that reach much further.
const FURTHEST: f32 = 1e7;
const DEEPEST: usize = 64;
const MOST_ELEMENTS: usize = 1_000_000;
/// With any of these a few bytes can ask for hours of work.
const COSTLY: [&str; 7] = ["filter", "pattern", "marker", "mask", "clipPath", "style", "use"];

/// An editor that saves the file again may put metadata of its own before the recipe, or in the same element.
pub fn recipe(text: &str) -> Option<String> {
    let mut reader = quick_xml::Reader::from_str(text);
    let mut content: Option<String> = None;
    while reader.buffer_position() <= RECIPE_WITHIN {
        match (reader.read_event().ok()?, &mut content) {
            (Event::Start(tag), None) if tag.local_name().as_ref() == "metadata" => content = Some(String::new()),
            (Event::Start(tag), Some(_)) => _ = reader.read_to_end(tag.name()).ok()?,
            (Event::Text(text), Some(content)) => content.push_str(&text.into_inner()),
            (Event::CData(text), Some(content)) => content.push_str(&text.into_inner()),
            // Harbour writes no entities, but such an editor may.
            (Event::GeneralRef(name), Some(content)) => {
                content.push_str(&quick_xml::escape::unescape(&format!("&{};", name.into_inner())).ok()?)
            }
            (Event::End(_), Some(found)) if !found.trim_start().starts_with('{') => content = None,
            (Event::Eof, _) | (Event::End(_), Some(_)) => return content.as_deref().map(on_one_line),
            _ => {}
        }
    }
    None
}

/// Harbour writes no line break in a recipe. A formatter puts one, and an indent, in place of a space.
fn on_one_line(text: &str) -> String {
    Vec::from_iter(text.lines().map(str::trim_ascii).filter(|line| !line.is_empty())).join(" ")
}

/// `dpi` is for one that has a size on paper.
pub fn pixels(text: &str, dpi: Option<u32>) -> Result<Pixmap> {
    ensure_drawable(text)?;
    let image_href =
        ImageHrefResolver { resolve_data: Box::new(|_, _, _, _| None), resolve_string: Box::new(|_, _, _| None) };
    let mut options = usvg::Options::default();
    options.dpi = dpi.map_or(options.dpi, |dpi| dpi as f32);
    let tree = usvg::Tree::from_str(text, &options, &Resolvers { image_href }).map_err(damaged)?;
    // A function such as `blur()` makes a filter with no element for the screening to find.
    ensure!(tree.filters().is_empty(), "it has a filter, which harbour never draws");
    let reach =
        tree.root().abs_stroke_bounding_box().map(|area| [area.left(), area.top(), area.right(), area.bottom()]);
    if reach.iter().flatten().any(|edge| edge.abs() > FURTHEST) {
        bail!("it has a shape that reaches far outside the picture");
    }
    let size = tree.size().to_int_size();
    let mut pixmap = canvas::blank(size.width(), size.height())?;
    // A size on paper is no whole number of pixels.
    let whole =
        Transform::from_scale(size.width() as f32 / tree.size().width(), size.height() as f32 / tree.size().height());
    // In the strips that a PNG is made in, so that an SVG comes out as near to its own PNG as it can.
    let stride = size.width() as usize * tiny_skia::BYTES_PER_PIXEL;
    for (index, bytes) in pixmap.data_mut().chunks_mut(stride * STRIP_ROWS as usize).enumerate() {
        let (top, rows) = (index as u32 * STRIP_ROWS, (bytes.len() / stride) as u32);
        let mut strip = tiny_skia::PixmapMut::from_bytes(bytes, size.width(), rows).expect("whole rows");
        resvg::render(&tree, whole.post_translate(0.0, -(top as f32)), &mut strip);
    }
    Ok(pixmap)
}

pub fn ensure_whole(text: &str) -> Result<()> {
    walk(text, |_, _| Ok(()))
}

/// Refuses what would take the real parser too deep or too long.
pub fn ensure_drawable(text: &str) -> Result<()> {
    let mut elements = 0;
    walk(text, |event, depth| {
        match event {
            Event::DocType(rules) => ensure!(!rules.contains("ENTITY"), "it declares XML entities"),
            Event::Start(tag) | Event::Empty(tag) => {
                let name = tag.local_name();
                let name = name.as_ref();
                elements += 1;
                ensure!(depth < DEEPEST, "it is nested past the limit of {DEEPEST} elements");
                ensure!(elements <= MOST_ELEMENTS, "it is past the limit of {MOST_ELEMENTS} elements");
                ensure!(!COSTLY.contains(&name), "it has a <{name}>, which harbour never draws");
            }
            _ => {}
        }
        Ok(())
    })
}

/// One pass with no recursion, over what must be a whole SVG. `visit` is also told how many elements are open.
fn walk(text: &str, mut visit: impl FnMut(&Event, usize) -> Result<()>) -> Result<()> {
    let mut reader = quick_xml::Reader::from_str(text);
    let (mut open, mut has_begun) = (0usize, false);
    loop {
        let event = reader.read_event().map_err(damaged)?;
        if let Event::Start(tag) | Event::Empty(tag) = &event {
            ensure!(has_begun || tag.local_name().as_ref() == "svg", NO_PICTURE);
            has_begun = true;
        }
        visit(&event, open)?;
        match event {
            Event::Start(_) => open += 1,
            Event::End(_) => open = open.saturating_sub(1),
            Event::Eof if !has_begun => bail!(NO_PICTURE),
            Event::Eof if open > 0 => bail!("it is cut short"),
            Event::Eof => return Ok(()),
            _ => {}
        }
    }
}

fn damaged(error: impl std::fmt::Display) -> anyhow::Error {
    anyhow!("it is a damaged SVG ({error})")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shape_that_reaches_absurdly_far_is_refused() {
        let svg =
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="16" height="16"><path d="M0 0l9-9e18 5 9z"/></svg>"#;
        assert!(pixels(svg, None).unwrap_err().to_string().contains("far outside"));
    }

    #[test]
    fn a_filter_function_is_refused_like_a_filter_element() {
        let svg = |attribute: &str| {
            format!(
                r#"<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><path d="M0 0h9v9z" {attribute}/></svg>"#
            )
        };
        assert!(pixels(&svg(""), None).is_ok());
        for attribute in [r#"filter="blur(2px)""#, r#"style="filter: drop-shadow(1px 1px 2px)""#] {
            assert!(pixels(&svg(attribute), None).is_err_and(|why| why.to_string().contains("filter")), "{attribute}");
        }
    }
}
