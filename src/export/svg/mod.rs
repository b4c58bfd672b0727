//! A drawing as SVG: paths of straight lines, hex colours and gradients, one element a line.

mod gradients;
mod paths;

use std::fmt::Write;
use std::io;

use rayon::prelude::*;
use svg::Node;
use svg::node::element::Element;
use svg::node::{Blob, Text};

use super::deflate;
use super::sources::{Captioned, Workarounds};
use crate::render::{Drawing, Group, Ink, Spread, UNITS_PER_PIXEL};
use gradients::{definitions, with_parents};
use paths::{Body, body};

const PATHS_PER_TASK: usize = 128;

/// Whether cairo, which rsvg-convert and Inkscape draw with, loses a gradient that runs down a picture of this size.
///
/// It shrinks a gradient's space until the gradient is within half the range of a 16.16 number. The picture's right
/// edge, and half a pixel more, must then be within the whole.
pub fn overflows_cairo(size: [u32; 2]) -> bool {
    const RANGE: u64 = 1 << 15;
    const HALF: u64 = RANGE / 2 - 1;
    let [width, height] = size.map(|side| u64::from(side) * UNITS_PER_PIXEL as u64);
    (width + UNITS_PER_PIXEL as u64 / 2) * HALF >= RANGE * height.max(HALF)
}

/// Whether any radial gradient takes its stops, and so by default its circle, from another.
pub fn inherits_circles(drawing: &Drawing) -> bool {
    let used = drawing.paths.iter().filter_map(|path| match path.ink {
        Ink::Gradient(index) if drawing.outlines_in(path, &(0..drawing.height)).next().is_some() => Some(index),
        _ => None,
    });
    let is_radial = |index: u32| matches!(drawing.gradients[index as usize].spread, Spread::Radial { .. });
    with_parents(drawing, used.collect()).any(|(index, parent)| parent.is_some() && is_radial(index))
}

pub fn write(picture: &Captioned, out: &mut dyn io::Write, _: &dyn Fn(u32)) -> io::Result<()> {
    out.write_all(document(picture).as_bytes())
}

pub fn write_gzipped(picture: &Captioned, out: &mut dyn io::Write, _: &dyn Fn(u32)) -> io::Result<()> {
    out.write_all(&deflate::gzip(document(picture).as_bytes()))
}

/// The whole picture.
pub fn document(picture: &Captioned) -> String {
    let drawing = picture.drawing;
    let mut root = root(drawing);
    root.assign("role", "img");
    for (name, side) in ["width", "height"].into_iter().zip(picture.microns.into_iter().flatten()) {
        root.assign(name, format!("{}mm", f64::from(side) / 1000.0));
    }
    for (name, text) in [("title", &picture.title[..]), ("desc", picture.description), ("metadata", &picture.recipe)] {
        let mut element = Element::new(name);
        element.append(Text::new(text.chars().map(legible).collect::<String>()));
        root.append(element);
    }
    let prefix = &picture.id_prefix;
    let bodies = if drawing.layers.is_empty() {
        bodies(drawing, prefix)
    } else {
        root.assign("xmlns:inkscape", "http://www.inkscape.org/namespaces/inkscape");
        drawing.layers.par_iter().map(|layer| grouped(drawing, layer, true, prefix)).collect()
    };
    finish(root, drawing, bodies, prefix, picture.workarounds)
}

fn bodies(drawing: &Drawing, prefix: &str) -> Vec<Body> {
    drawing.paths.par_chunks(PATHS_PER_TASK).map(|paths| body(drawing, paths, prefix)).collect()
}

fn grouped(drawing: &Drawing, group: &Group, is_a_layer: bool, prefix: &str) -> Body {
    let mut element = Element::new("g");
    element.assign("id", &*group.label.id);
    element.assign("inkscape:label", group.label.text.chars().map(legible).collect::<String>());
    if is_a_layer {
        element.assign("inkscape:groupmode", "layer");
    }
    let bodies = match &group.groups[..] {
        [] => vec![body(drawing, &drawing.paths[group.paths.clone()], prefix)],
        groups => groups.par_iter().map(|group| grouped(drawing, group, false, prefix)).collect(),
    };
    let gradients = bodies.iter().flat_map(|body| &body.gradients).copied().collect();
    bodies.into_iter().filter(|body| !body.text.is_empty()).for_each(|body| element.append(Blob::new(body.text)));
    Body { text: element.to_string(), gradients }
}

/// The whole picture with no words, to be one layer of another.
pub fn uncaptioned(drawing: &Drawing, workarounds: Workarounds) -> String {
    finish(root(drawing), drawing, bodies(drawing, "g"), "g", workarounds)
}

/// XML has no way to write most control characters, so they become the replacement character.
fn legible(character: char) -> char {
    if character.is_control() || matches!(character, '\u{fffe}' | '\u{ffff}') { '\u{fffd}' } else { character }
}

fn root(drawing: &Drawing) -> Element {
    let [width, height] = [drawing.width, drawing.height].map(|px| px as i32 * UNITS_PER_PIXEL);
    let mut root = Element::new("svg");
    root.assign("xmlns", "http://www.w3.org/2000/svg");
    root.assign("xmlns:xlink", "http://www.w3.org/1999/xlink");
    root.assign("width", drawing.width);
    root.assign("height", drawing.height);
    root.assign("viewBox", format!("0 0 {width} {height}"));
    if !drawing.anti_aliased {
        root.assign("shape-rendering", "crispEdges");
    }
    root
}

fn finish(mut root: Element, drawing: &Drawing, bodies: Vec<Body>, prefix: &str, workarounds: Workarounds) -> String {
    let used: Vec<u32> = bodies.iter().flat_map(|body| &body.gradients).copied().collect();
    if !used.is_empty() {
        root.append(definitions(drawing, used, prefix, workarounds));
    }
    let mut text = String::with_capacity(bodies.iter().map(|body| body.text.len()).sum::<usize>() + (1 << 16));
    bodies.into_iter().filter(|body| !body.text.is_empty()).for_each(|body| root.append(Blob::new(body.text)));
    writeln!(text, "{root}").expect("a string takes any text");
    text
}
