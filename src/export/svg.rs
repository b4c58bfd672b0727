//! A drawing as SVG: paths of straight lines, hex colours and gradients, one element a line.

use std::fmt::Write;
use std::io;
use std::ops::Range;

use glam::IVec2;
use rayon::prelude::*;
use rustc_hash::FxHashMap;
use svg::Node;
use svg::node::element::Element;
use svg::node::{Blob, Text};

use super::deflate;
use super::sources::{Captioned, Workarounds};
use crate::geom::Vec2;
use crate::render::{Drawing, Gradient, Ink, Outline, Path, Spread, Stop, UNITS_PER_PIXEL};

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
        Ink::Gradient(index) if within(drawing, path, &(0..drawing.height)).next().is_some() => Some(index),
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
    let rows = 0..drawing.height;
    let mut root = root(drawing, &rows);
    root.assign("role", "img");
    for (name, side) in ["width", "height"].into_iter().zip(picture.microns.into_iter().flatten()) {
        root.assign(name, format!("{}mm", f64::from(side) / 1000.0));
    }
    for (name, text) in [("title", &picture.title[..]), ("desc", picture.description), ("metadata", &picture.recipe)] {
        let mut element = Element::new(name);
        element.append(Text::new(text.chars().map(legible).collect::<String>()));
        root.append(element);
    }
    let paths = drawing.paths.par_chunks(PATHS_PER_TASK).map(|paths| body(drawing, paths, &rows, &picture.id_prefix));
    finish(root, drawing, paths.collect(), &picture.id_prefix, picture.workarounds)
}

/// The whole picture with no words, to be one layer of another.
pub fn uncaptioned(drawing: &Drawing, workarounds: Workarounds) -> String {
    strip(drawing, 0..drawing.height, workarounds)
}

/// Some rows of the picture, with only the outlines that reach into them.
pub fn strip(drawing: &Drawing, rows: Range<u32>, workarounds: Workarounds) -> String {
    finish(root(drawing, &rows), drawing, vec![body(drawing, &drawing.paths, &rows, "g")], "g", workarounds)
}

/// XML has no way to write most control characters, so they become the replacement character.
fn legible(character: char) -> char {
    if character.is_control() || matches!(character, '\u{fffe}' | '\u{ffff}') { '\u{fffd}' } else { character }
}

fn root(drawing: &Drawing, rows: &Range<u32>) -> Element {
    let [top, width, height] = [rows.start, drawing.width, rows.len() as u32].map(|px| px as i32 * UNITS_PER_PIXEL);
    let mut root = Element::new("svg");
    root.assign("xmlns", "http://www.w3.org/2000/svg");
    root.assign("xmlns:xlink", "http://www.w3.org/1999/xlink");
    root.assign("width", drawing.width);
    root.assign("height", rows.len());
    root.assign("viewBox", format!("0 {top} {width} {height}"));
    if !drawing.anti_aliased {
        root.assign("shape-rendering", "crispEdges");
    }
    root
}

/// Some paths as text, and the gradients that they use.
struct Body {
    text: String,
    gradients: Vec<u32>,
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

/// The outlines of a path that reach into some rows.
fn within<'a>(drawing: &'a Drawing, path: &Path, rows: &Range<u32>) -> impl Iterator<Item = &'a Outline> + use<'a> {
    let (top, bottom) = (rows.start as i32 * UNITS_PER_PIXEL, rows.end as i32 * UNITS_PER_PIXEL);
    drawing.outlines(path).iter().filter(move |outline| outline.max.y > top && outline.min.y < bottom)
}

/// Paths are most of the file and hold nothing to escape, so they are formatted here, at several times the speed.
fn body(drawing: &Drawing, paths: &[Path], rows: &Range<u32>, prefix: &str) -> Body {
    let mut body = Body { text: String::new(), gradients: Vec::new() };
    for path in paths {
        let mut pen = None;
        for outline in within(drawing, path, rows) {
            if pen.is_none() {
                body.open(path.ink, prefix);
            }
            let points = drawing.points(outline);
            trace(&mut body.text, pen.unwrap_or_default(), points);
            pen = Some(points[0]);
        }
        if pen.is_some() {
            body.text.push_str("\"/>");
        }
    }
    body
}

impl Body {
    fn open(&mut self, ink: Ink, prefix: &str) {
        if !self.text.is_empty() {
            self.text.push('\n');
        }
        match ink {
            Ink::Opaque(colour) => write!(self.text, r#"<path fill="{colour}" d=""#),
            Ink::Sheer(colour, opacity) => {
                write!(self.text, r#"<path fill="{colour}" fill-opacity="{}" d=""#, fraction(opacity))
            }
            Ink::Gradient(index) => {
                self.gradients.push(index);
                write!(self.text, r#"<path fill="url(#{prefix}{index})" d=""#)
            }
        }
        .expect("a string takes any text");
    }
}

/// One closed outline, in relative whole numbers. After a move, further pairs are lines.
fn trace(text: &mut String, mut pen: IVec2, points: &[IVec2]) {
    let mut digits = itoa::Buffer::new();
    text.push('m');
    let mut first = true;
    for &point in points {
        for step in (point - pen).to_array() {
            if step >= 0 && !first {
                text.push(' ');
            }
            text.push_str(digits.format(step));
            first = false;
        }
        pen = point;
    }
    text.push('z');
}

fn fraction(hundredths: u8) -> f64 {
    f64::from(hundredths) / 100.0
}

/// Each gradient once, with the first of its kind that has the same stops, if that is another.
fn with_parents(drawing: &Drawing, mut used: Vec<u32>) -> impl Iterator<Item = (u32, Option<u32>)> {
    used.sort_unstable();
    used.dedup();
    let mut firsts: FxHashMap<(_, &[Stop]), u32> = FxHashMap::default();
    used.into_iter().map(move |index| {
        let Gradient { spread, stops } = &drawing.gradients[index as usize];
        let first = *firsts.entry((std::mem::discriminant(spread), stops)).or_insert(index);
        (index, (first != index).then_some(first))
    })
}

fn definitions(drawing: &Drawing, used: Vec<u32>, prefix: &str, workarounds: Workarounds) -> Element {
    let mut definitions = Element::new("defs");
    for (index, parent) in with_parents(drawing, used) {
        let gradient = &drawing.gradients[index as usize];
        let mut element = placed(gradient, workarounds);
        element.assign("id", format!("{prefix}{index}"));
        if matches!(gradient.spread, Spread::Radial { .. }) && (parent.is_none() || workarounds.own_circles) {
            [("cx", 0), ("cy", 0), ("r", 1)].into_iter().for_each(|(name, value)| element.assign(name, value));
        }
        match parent {
            Some(parent) => element.assign("xlink:href", format!("#{prefix}{parent}")),
            None => add_stops(&mut element, gradient),
        }
        definitions.append(element);
    }
    definitions
}

fn placed(gradient: &Gradient, workarounds: Workarounds) -> Element {
    let units = |point: Vec2| (point * f64::from(UNITS_PER_PIXEL)).round().as_ivec2();
    match gradient.spread {
        Spread::Linear { from, to } => {
            let mut element = Element::new("linearGradient");
            let is_sky = from == Vec2::ZERO;
            let (from, mut to) = (units(from), units(to));
            if is_sky && workarounds.unit_sky {
                element.assign("gradientTransform", format!("matrix({0} 0 0 {0} 0 0)", to.y));
                to = IVec2::Y;
            }
            [("x1", from.x), ("y1", from.y), ("x2", to.x), ("y2", to.y)]
                .into_iter()
                .for_each(|(name, value)| element.assign(name, value));
            element
        }
        Spread::Radial { centre, axes } => {
            let mut element = Element::new("radialGradient");
            let [u, v, centre] = [axes[0], axes[1], centre].map(units);
            element.assign(
                "gradientTransform",
                format!("matrix({} {} {} {} {} {})", u.x, u.y, v.x, v.y, centre.x, centre.y),
            );
            element
        }
    }
}

fn add_stops(element: &mut Element, gradient: &Gradient) {
    element.assign("gradientUnits", "userSpaceOnUse");
    for stop in &gradient.stops {
        let mut child = Element::new("stop");
        child.assign("offset", fraction(stop.offset));
        child.assign("stop-color", stop.colour.to_string());
        if stop.opacity < 100 {
            child.assign("stop-opacity", fraction(stop.opacity));
        }
        element.append(child);
    }
}
