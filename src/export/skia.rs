//! Paths as calls to tiny-skia: the very calls that resvg makes of their SVG, rounding and all.

use std::ops::Range;

use glam::IVec2;
use tiny_skia::{
    Color, FillRule, GradientStop, LineCap, LineJoin, LinearGradient, Paint, PathBuilder, Pixmap, Point,
    RadialGradient, Shader, SpreadMode, Stroke, Transform,
};

use crate::geom::Rgb;
use crate::render::{Drawing, Gradient, Ink, Path, Spread, UNITS_PER_PIXEL, in_units};

/// Paints some of a drawing's paths on a pixmap that holds some of its rows.
pub fn paint(drawing: &Drawing, paths: &[Path], rows: &Range<u32>, pixmap: &mut Pixmap) {
    let view = view_box(drawing.width, rows);
    let width = drawing.stroke_width().parse::<f64>().expect("a number") as f32;
    let pen = Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
    let mut builder = PathBuilder::new();
    for path in paths {
        let is_stroked = matches!(path.ink, Ink::Pen(_));
        for points in drawing.outlines_in(path, rows).map(|outline| drawing.points(outline)) {
            builder.move_to(points[0].x as f32, points[0].y as f32);
            points[1..].iter().for_each(|point| builder.line_to(point.x as f32, point.y as f32));
            if !is_stroked {
                builder.close();
            }
        }
        if builder.is_empty() {
            continue;
        }
        let shape = builder.finish().expect("an outline has a line");
        if let Some(shader) = shader(drawing, path.ink) {
            let paint = Paint { shader, anti_alias: drawing.anti_aliased, ..Paint::default() };
            match is_stroked {
                true => pixmap.stroke_path(&shape, &paint, &pen, view, None),
                false => pixmap.fill_path(&shape, &paint, FillRule::Winding, view, None),
            }
        }
        builder = shape.clear();
    }
}

/// From units to pixels. What rounding leaves over is shared between the two sides.
fn view_box(width: u32, rows: &Range<u32>) -> Transform {
    let scale = 1.0 / UNITS_PER_PIXEL as f32;
    let scaled = |pixels: u32| (pixels * UNITS_PER_PIXEL as u32) as f32 * scale;
    let shift = |start: u32, length: u32| (length as f32 - scaled(length)) / 2.0 - scaled(start);
    Transform::from_row(scale, 0.0, 0.0, scale, shift(0, width), shift(rows.start, rows.len() as u32))
}

fn shader(drawing: &Drawing, ink: Ink) -> Option<Shader<'static>> {
    match ink {
        Ink::Opaque(rgb) | Ink::Pen(rgb) => Some(Shader::SolidColor(colour(rgb, 100))),
        Ink::Sheer(rgb, opacity) => Some(Shader::SolidColor(colour(rgb, opacity))),
        Ink::Gradient(index) => gradient(&drawing.gradients[index as usize]),
    }
}

fn gradient(Gradient { spread, stops }: &Gradient) -> Option<Shader<'static>> {
    let stops = Vec::from_iter(stops.iter().enumerate().map(|(index, stop)| {
        // A fading sun has two stops at nought, which resvg parts.
        let least = if index == 0 { 0.0 } else { f32::EPSILON };
        GradientStop::new(fraction(stop.offset).max(least), colour(stop.colour, stop.opacity))
    }));
    let point = |at: IVec2| Point::from_xy(at.x as f32, at.y as f32);
    match *spread {
        Spread::Linear { from, to } => {
            let [from, to] = [from, to].map(in_units).map(point);
            LinearGradient::new(from, to, stops, SpreadMode::Pad, Transform::identity())
        }
        Spread::Radial { centre, axes } => {
            let [u, v, centre] = [axes[0], axes[1], centre].map(in_units).map(point);
            let place = Some(Transform::from_row(u.x, u.y, v.x, v.y, centre.x, centre.y)).filter(Transform::is_valid);
            RadialGradient::new(
                Point::zero(),
                0.0,
                Point::zero(),
                1.0,
                stops,
                SpreadMode::Pad,
                place.unwrap_or_default(),
            )
        }
    }
}

fn colour(rgb: Rgb, opacity: u8) -> Color {
    let [red, green, blue] = rgb.channels();
    Color::from_rgba8(red, green, blue, (fraction(opacity) * 255.0 + 0.5) as u8)
}

fn fraction(hundredths: u8) -> f32 {
    (f64::from(hundredths) / 100.0) as f32
}
