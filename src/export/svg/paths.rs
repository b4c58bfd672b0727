//! The paths of an SVG, as text.

use std::fmt::Write;
use std::ops::Range;

use glam::IVec2;

use crate::render::{Drawing, Ink, Outline, Path, UNITS_PER_PIXEL};

/// Illustrator is reported to drop a path of many more.
const MOST_POINTS_TO_EDIT: usize = 30_000;
const MOST_TRIES: usize = 256;
/// About as much as each takes, so that the text is seldom moved.
const BYTES_A_POINT: usize = 7;
const BYTES_A_PATH: usize = 48;

/// Some paths as text, and the gradients that they use.
pub struct Body {
    pub text: String,
    pub gradients: Vec<u32>,
}

/// The outlines of a path that reach into some rows.
pub fn within<'a>(drawing: &'a Drawing, path: &Path, rows: &Range<u32>) -> impl Iterator<Item = &'a Outline> + use<'a> {
    let (top, bottom) = (rows.start as i32 * UNITS_PER_PIXEL, rows.end as i32 * UNITS_PER_PIXEL);
    drawing.outlines(path).iter().filter(move |outline| outline.max.y > top && outline.min.y < bottom)
}

/// Paths are most of the file and hold nothing to escape, so they are formatted here, at several times the speed.
pub fn body(drawing: &Drawing, paths: &[Path], rows: &Range<u32>, prefix: &str) -> Body {
    let mut body = Body { text: String::new(), gradients: Vec::new() };
    let mut outlines = Vec::new();
    let points = paths.iter().flat_map(|path| within(drawing, path, rows)).map(|outline| drawing.points(outline).len());
    body.text.reserve(points.sum::<usize>() * BYTES_A_POINT + paths.len() * BYTES_A_PATH);
    for path in paths {
        outlines.splice(.., within(drawing, path, rows));
        let mut rest = &outlines[..];
        while !rest.is_empty() {
            let some = rest
                .split_off(..if drawing.layers.is_empty() { rest.len() } else { editable(drawing, path.ink, rest) });
            body.open(path.ink, drawing.pen, prefix);
            let mut pen = IVec2::ZERO;
            for points in some.into_iter().flatten().map(|outline| drawing.points(outline)) {
                trace(&mut body.text, pen, points);
                pen = points[points.len() - 1];
                if !matches!(path.ink, Ink::Pen(_)) {
                    body.text.push('z');
                    pen = points[0];
                }
            }
            body.text.push_str("\"/>");
        }
    }
    body
}

/// How many of the first outlines make a path that an editor takes. A hole must stay with the outline round it.
fn editable(drawing: &Drawing, ink: Ink, outlines: &[&Outline]) -> usize {
    let mut points = 0;
    let fits = |outline: &&&Outline| {
        points += drawing.points(outline).len();
        points <= MOST_POINTS_TO_EDIT
    };
    let most = outlines.iter().take_while(fits).count().max(1);
    let is_a_hole = |outline: &&&Outline| {
        let corners = drawing.points(outline).iter().map(|corner| corner.as_dvec2());
        corners.clone().zip(corners.cycle().skip(1)).map(|(from, to)| from.perp_dot(to)).sum::<f64>() < 0.0
    };
    let parts_none = |&count: &usize| {
        let is_round =
            |hole: &Outline, other: &Outline| other.min.cmple(hole.min).all() && other.max.cmpge(hole.max).all();
        !outlines[count..]
            .iter()
            .filter(is_a_hole)
            .any(|hole| outlines[..count].iter().any(|other| is_round(hole, other)))
    };
    (1..=most).rev().take(MOST_TRIES).find(|count| matches!(ink, Ink::Pen(_)) || parts_none(count)).unwrap_or(most)
}

impl Body {
    fn open(&mut self, ink: Ink, pen: f64, prefix: &str) {
        if !self.text.is_empty() {
            self.text.push('\n');
        }
        match ink {
            Ink::Opaque(colour) => write!(self.text, r#"<path fill="{colour}" d=""#),
            Ink::Sheer(colour, opacity) => {
                write!(self.text, r#"<path fill="{colour}" fill-opacity="{}" d=""#, fraction(opacity))
            }
            Ink::Pen(colour) => write!(
                self.text,
                r#"<path fill="none" stroke="{colour}" stroke-width="{:.3}" stroke-linecap="round" stroke-linejoin="round" d=""#,
                pen * f64::from(UNITS_PER_PIXEL)
            ),
            Ink::Gradient(index) => {
                self.gradients.push(index);
                write!(self.text, r#"<path fill="url(#{prefix}{index})" d=""#)
            }
        }
        .expect("a string takes any text");
    }
}

/// One line, in relative whole numbers. After a move, further pairs are lines.
fn trace(text: &mut String, mut pen: IVec2, points: &[IVec2]) {
    let mut digits = itoa::Buffer::new();
    text.push('m');
    let mut first = true;
    for &point in points {
        for step in (point - pen).to_array() {
            if step >= 0 && !first {
                text.push(' ');
            }
            // One by one, since to copy so few would take longer.
            digits.format(step).bytes().for_each(|byte| text.push(char::from(byte & 0x7f)));
            first = false;
        }
        pen = point;
    }
}

pub fn fraction(hundredths: u8) -> f64 {
    f64::from(hundredths) / 100.0
}
