use glam::{IVec2, ivec2};

use super::paths::{Gradient, Ink, Outline, UNITS_PER_PIXEL};
use super::recolouring::Pigment;
use crate::geom::{Bounds, Rgb, Vec2, polygon};
use crate::render::camera::Camera;

/// Shapes in paint order, rounded to the drawing's units. One task fills one list.
#[derive(Clone)]
pub struct DrawList {
    /// Shapes are trimmed to this, a little outside the picture.
    limit: Bounds,
    pub points: Vec<IVec2>,
    pub fills: Vec<Fill>,
    pub gradients: Vec<Gradient>,
    /// That of the shapes to come.
    pub pigment: Pigment,
    /// How many groups have been settled.
    pub groups: u32,
    /// Where the strokes start that are not yet in order.
    loose: usize,
}

#[derive(Clone, Copy)]
pub struct Fill {
    pub outline: Outline,
    pub ink: Ink,
    pub pigment: Pigment,
    /// Strokes of one group, layer and ink share a path, or their joints would show.
    pub group: u32,
    pub layer: u8,
}

impl DrawList {
    const OVERSCAN: f64 = 2.0;

    pub fn new(camera: &Camera) -> Self {
        let limit = camera.frame().grown(Self::OVERSCAN);
        let (points, fills, gradients) = Default::default();
        Self { limit, points, fills, gradients, pigment: Pigment::Own, groups: 0, loose: 0 }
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

    /// Adds a line that lies within the picture, for a pen of some `width`.
    pub fn stroke(&mut self, colour: Rgb, width: f64, line: &[Vec2]) {
        let Outline { min, max, start, end } = self.store(line);
        let reach = (width * f64::from(UNITS_PER_PIXEL)) as i32 + UNITS_PER_PIXEL;
        if end > start + 1 {
            let outline = Outline { min: min - reach, max: max + reach, start, end };
            self.fills.push(Fill {
                outline,
                ink: Ink::Pen(colour),
                pigment: self.pigment,
                layer: 0,
                group: self.groups,
            });
        }
    }

    fn push(&mut self, layer: u8, ink: Ink, outline: &[Vec2]) {
        let outline = self.store(outline);
        if outline.end < outline.start + 3 || outline.min.cmpeq(outline.max).any() {
            return self.points.truncate(outline.start as usize);
        }
        self.fills.push(Fill { outline, ink, pigment: self.pigment, layer, group: self.groups });
    }

    #[inline]
    fn store(&mut self, outline: &[Vec2]) -> Outline {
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
        Outline { min, max, start: start as u32, end: self.points.len() as u32 }
    }

    /// With no room to spare, for a list that is finished and must wait for thousands of others.
    pub fn trimmed(mut self) -> Self {
        self.points.shrink_to_fit();
        self.fills.shrink_to_fit();
        self
    }

    /// A copy with only some of its shapes.
    pub fn filtered(&self, keep: impl Fn(&Fill) -> bool) -> Self {
        let mut copy = self.clone();
        copy.fills.retain(keep);
        copy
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
