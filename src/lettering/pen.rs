//! A glyph's curves as straight lines, which is all that a drawing has.

use skrifa::outline::OutlinePen;

use crate::geom::{Vec2, steps, vec2};

/// How far a line may stray from its curve, in the units of [`Pen::contours`]: half a pixel in a poster's title.
const TOLERANCE: f64 = 1.5;
const MOST_PIECES: f64 = 32.0;

pub struct Pen {
    /// Where the glyph in hand stands, and what a font unit is worth.
    pub origin: Vec2,
    pub scale: f64,
    pub contours: Vec<Vec<Vec2>>,
}

impl Pen {
    fn place(&self, x: f32, y: f32) -> Vec2 {
        (self.origin + vec2(x.into(), y.into())) * vec2(self.scale, -self.scale)
    }

    /// A Bézier curve from the last point, by de Casteljau's method.
    fn curve(&mut self, controls: &[Vec2]) {
        let Some(contour) = self.contours.last_mut() else { return };
        let points = [&contour[contour.len() - 1..], controls].concat();
        let bend = points.windows(3).map(|three| (three[0] - 2.0 * three[1] + three[2]).length()).fold(0.0, f64::max);
        let degree = controls.len() as f64;
        let pieces = (degree * (degree - 1.0) * bend / (8.0 * TOLERANCE)).sqrt().ceil().clamp(1.0, MOST_PIECES);
        contour.extend(steps(0.0, 1.0, pieces as usize).skip(1).map(|t| {
            let mut points = points.clone();
            while points.len() > 1 {
                points = points.windows(2).map(|pair| pair[0].lerp(pair[1], t)).collect();
            }
            points[0]
        }));
    }
}

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.contours.push(vec![self.place(x, y)]);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.curve(&[self.place(x, y)]);
    }

    fn quad_to(&mut self, x0: f32, y0: f32, x: f32, y: f32) {
        self.curve(&[self.place(x0, y0), self.place(x, y)]);
    }

    fn curve_to(&mut self, x0: f32, y0: f32, x1: f32, y1: f32, x: f32, y: f32) {
        self.curve(&[self.place(x0, y0), self.place(x1, y1), self.place(x, y)]);
    }

    fn close(&mut self) {}
}
