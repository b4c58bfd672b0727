use glam::{IVec2, ivec2};

use super::paths::{Gradient, Ink, Outline, UNITS_PER_PIXEL};
use crate::geom::{Bounds, Vec2, polygon};
use crate::render::camera::Camera;

/// Shapes in paint order, rounded to the drawing's units. One task fills one sheet.
pub struct DrawList {
    /// Shapes are trimmed to this, a little outside the picture.
    limit: Bounds,
    pub points: Vec<IVec2>,
    pub fills: Vec<Fill>,
    pub gradients: Vec<Gradient>,
    /// How many groups have been settled.
    pub groups: u32,
    /// Where the strokes start that are not yet in order.
    loose: usize,
}

#[derive(Clone, Copy)]
pub struct Fill {
    pub outline: Outline,
    pub ink: Ink,
    /// Strokes of one group, layer and ink share a path, or their joints would show.
    pub group: u32,
    pub layer: u8,
}

impl DrawList {
    const OVERSCAN: f64 = 2.0;

    pub fn new(camera: &Camera) -> Self {
        let limit = camera.frame().grown(Self::OVERSCAN);
        Self { limit, points: Vec::new(), fills: Vec::new(), gradients: Vec::new(), groups: 0, loose: 0 }
    }

    /// An outline that covers the whole picture.
    pub fn everywhere(&self) -> [Vec2; 4] {
        self.limit.corners()
    }

    pub fn gradient(&mut self, gradient: Gradient) -> Ink {
        self.gradients.push(gradient);
        Ink::Gradient(self.gradients.len() as u32 - 1)
    }

    /// Adds a shape to a layer of the group in hand. An outline of negative area is a hole in its ink.
    pub fn add(&mut self, layer: u8, ink: Ink, outline: &[Vec2]) {
        let bounds = Bounds::of(outline);
        if matches!(ink, Ink::Sheer(_, 0)) || !bounds.overlaps(&self.limit) {
            return;
        }
        if self.limit.encloses(&bounds) {
            self.push(layer, ink, outline);
        } else {
            self.push(layer, ink, &polygon::clip(outline, &self.limit.corners()));
        }
    }

    fn push(&mut self, layer: u8, ink: Ink, outline: &[Vec2]) {
        // The bias makes the cast, which cuts toward zero, round the overscan's negative values too.
        const BIAS: i32 = 1024;
        let round = |value: f64| (value * f64::from(UNITS_PER_PIXEL) + (f64::from(BIAS) + 0.5)) as i32 - BIAS;
        let start = self.points.len();
        let (mut min, mut max) = (IVec2::MAX, IVec2::MIN);
        for point in outline.iter().map(|point| ivec2(round(point.x), round(point.y))) {
            if self.points[start..].last() != Some(&point) {
                self.points.push(point);
                (min, max) = (min.min(point), max.max(point));
            }
        }
        if self.points.len() < start + 3 || min.cmpeq(max).any() {
            return self.points.truncate(start);
        }
        let outline = Outline { min, max, start: start as u32, end: self.points.len() as u32 };
        self.fills.push(Fill { outline, ink, layer, group: self.groups });
    }

    /// Ends the group in hand: its layers go down lowest first, each with one path for each ink.
    pub fn settle(&mut self) {
        self.fills[self.loose..].sort_by_key(|fill| (fill.layer, fill.ink));
        self.groups += 1;
        self.loose = self.fills.len();
    }

    /// Adds a shape over all that came before.
    pub fn fill(&mut self, ink: Ink, outline: &[Vec2]) {
        self.add(0, ink, outline);
        self.settle();
    }
}
