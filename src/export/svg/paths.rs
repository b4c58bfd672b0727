//! The paths of an SVG, as text.

use std::io::Write;

use glam::IVec2;

use crate::render::{Drawing, Ink, Outline, Path};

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

/// Paths are most of the file and hold nothing to escape, so they are formatted here, at several times the speed.
pub fn body(drawing: &Drawing, paths: &[Path], prefix: &str) -> Body {
    let shown = |path: &Path| drawing.outlines_in(path, &(0..drawing.height));
    let points = paths.iter().flat_map(shown).map(|outline| drawing.points(outline).len());
    let mut text = Vec::with_capacity(points.sum::<usize>() * BYTES_A_POINT + paths.len() * BYTES_A_PATH);
    let (mut gradients, mut outlines) = (Vec::new(), Vec::new());
    for path in paths {
        outlines.splice(.., shown(path));
        let mut rest = &outlines[..];
        while !rest.is_empty() {
            let some = rest
                .split_off(..if drawing.layers.is_empty() { rest.len() } else { editable(drawing, path.ink, rest) });
            if let Ink::Gradient(index) = path.ink {
                gradients.push(index);
            }
            open(&mut text, drawing, path.ink, prefix);
            let mut pen = IVec2::ZERO;
            for points in some.into_iter().flatten().map(|outline| drawing.points(outline)) {
                trace(&mut text, pen, points);
                pen = points[points.len() - 1];
                if !matches!(path.ink, Ink::Pen(_)) {
                    text.push(b'z');
                    pen = points[0];
                }
            }
            text.extend(b"\"/>");
        }
    }
    Body { text: String::from_utf8(text).expect("it was written as text"), gradients }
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

fn open(text: &mut Vec<u8>, drawing: &Drawing, ink: Ink, prefix: &str) {
    if !text.is_empty() {
        text.push(b'\n');
    }
    match ink {
        Ink::Opaque(colour) => write!(text, r#"<path fill="{colour}" d=""#),
        Ink::Sheer(colour, opacity) => write!(text, r#"<path fill="{colour}" fill-opacity="{}" d=""#, fraction(opacity)),
        Ink::Pen(colour) => write!(
            text,
            r#"<path fill="none" stroke="{colour}" stroke-width="{}" stroke-linecap="round" stroke-linejoin="round" d=""#,
            drawing.stroke_width()
        ),
        Ink::Gradient(index) => write!(text, r#"<path fill="url(#{prefix}{index})" d=""#),
    }
    .expect("memory takes any text");
}

/// One line, in relative whole numbers. After a move, further pairs are lines.
fn trace(text: &mut Vec<u8>, mut pen: IVec2, points: &[IVec2]) {
    text.push(b'm');
    for (index, &point) in points.iter().enumerate() {
        spell(text, point.x - pen.x, index > 0);
        spell(text, point.y - pen.y, true);
        pen = point;
    }
}

/// A number that `follows` another is parted from it by its sign, or else by a space.
#[inline]
fn spell(text: &mut Vec<u8>, number: i32, follows: bool) {
    let size = number.unsigned_abs();
    let lead = if number < 0 { b'-' } else { b' ' };
    let has_lead = follows | (number < 0);
    if size >= 1000 {
        text.extend(has_lead.then_some(lead));
        return text.extend(itoa::Buffer::new().format(size).bytes());
    }
    // Nearly all are short, and of a length that no processor can guess, so four bytes are written and some taken back.
    let count = 1 + u32::from(size >= 10) + u32::from(size >= 100);
    let digits = u32::from_le_bytes([size / 100, size / 10 % 10, size % 10, 0].map(|digit| b'0' + digit as u8));
    let word = (digits >> (8 * (3 - count)) << 8 | u32::from(lead)) >> (8 * u32::from(!has_lead));
    let end = text.len() + count as usize + usize::from(has_lead);
    text.extend_from_slice(&word.to_le_bytes());
    text.truncate(end);
}

pub fn fraction(hundredths: u8) -> f64 {
    f64::from(hundredths) / 100.0
}
