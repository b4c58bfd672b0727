//! Spheres on screen: plain discs, or scalloped ones for foliage.

use crate::geom::{Polygon, Vec2, circle, direction};
use crate::render::camera::Projection;
use crate::scene::Shape;

/// A ball is ordered as a disc that stands this share of its radius nearer than its centre.
pub const BULGE: f64 = 0.4;
/// How deep the notches between scallops go, as a share of the radius.
const NOTCH: f64 = 0.17;

#[derive(Clone, Copy)]
pub struct Disc {
    pub centre: Vec2,
    pub radius: f64,
    lobes: u8,
    /// Where the first scallop starts, in degrees.
    turn: f64,
}

/// An octagon that holds a circle.
pub fn casing(centre: Vec2, radius: f64) -> Polygon {
    const TAN: f64 = std::f64::consts::SQRT_2 - 1.0;
    const CORNERS: [[f64; 2]; 8] =
        [[1.0, -TAN], [1.0, TAN], [TAN, 1.0], [-TAN, 1.0], [-1.0, TAN], [-1.0, -TAN], [-TAN, -1.0], [TAN, -1.0]];
    CORNERS.iter().map(|&corner| centre + Vec2::from(corner) * radius).collect()
}

/// A circle, with as many corners as it needs to look round.
pub fn round(centre: Vec2, radius: f64) -> Polygon {
    let corners = (radius.sqrt() * 4.6).clamp(5.0, 96.0) as usize;
    circle(corners, 0.0).map(|spoke| centre + spoke * radius).collect()
}

impl Disc {
    /// `shape` must be a ball.
    pub fn new(shape: &Shape, view: &Projection) -> Self {
        let &Shape::Ball { centre, radius, lobes, turn, .. } = shape else { unreachable!("only a ball has a disc") };
        Self { centre: view.point(centre), radius: radius * view.magnification(), lobes, turn }
    }

    /// A smaller disc inside this one, pushed `reach` of the way to the rim in the direction `toward`.
    pub fn patch(self, size: f64, toward: Vec2, reach: f64) -> Self {
        let centre = self.centre + toward * (self.radius * (1.0 - size) * reach);
        Self { centre, radius: self.radius * size, lobes: self.lobes.saturating_sub(1), turn: self.turn * 1.7 }
    }

    pub fn is_leafy(&self) -> bool {
        self.lobes > 2
    }

    /// A convex part that is sure to be covered.
    pub fn core(&self) -> Polygon {
        round(self.centre, self.radius * if self.is_leafy() { 1.0 - NOTCH } else { 1.0 })
    }

    pub fn outline(&self) -> Polygon {
        const SMALLEST_SCALLOPED: f64 = 4.0;
        if !self.is_leafy() {
            return round(self.centre, self.radius);
        }
        if self.radius < SMALLEST_SCALLOPED {
            return round(self.centre, self.radius * (1.0 - NOTCH / 4.0));
        }
        let per_lobe = (self.radius.sqrt() * 0.85).clamp(3.0, 12.0) as usize;
        let step = direction(360.0 / (usize::from(self.lobes) * per_lobe) as f64);
        let mut spoke = direction(self.turn);
        let corner = |index: usize| {
            let from_crest = 2.0 * (index % per_lobe) as f64 / per_lobe as f64 - 1.0;
            spoke = spoke.rotate(step);
            self.centre + spoke * (self.radius * (1.0 - NOTCH * from_crest * from_crest))
        };
        (0..usize::from(self.lobes) * per_lobe).map(corner).collect()
    }
}
