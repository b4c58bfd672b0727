//! Where a model stands, and how it is turned.

use crate::geom::{Vec2, Vec3, vec3};

/// A place and a pose, within another frame.
#[derive(Clone, Copy)]
pub struct Frame(pub(super) glam::DAffine3);

impl Frame {
    pub const HERE: Self = Self(glam::DAffine3::IDENTITY);

    pub fn at(x: f64, y: f64, z: f64) -> Self {
        Self(glam::DAffine3::from_translation(vec3(x, y, z)))
    }

    /// Turned about the vertical, so that its front looks along the unit vector `front`.
    pub fn facing(self, front: Vec2) -> Self {
        self.with_axes(front.perp().extend(0.0), -front.extend(0.0), Vec3::Z)
    }

    /// Leaning sideways, as a boat heels.
    pub fn leaning(self, degrees: f64) -> Self {
        let Vec2 { x: cos, y: sin } = crate::geom::direction(degrees);
        self.with_axes(vec3(cos, 0.0, -sin), Vec3::Y, vec3(sin, 0.0, cos))
    }

    /// With its front raised.
    pub fn pitched(self, degrees: f64) -> Self {
        self.facing(Vec2::X).leaning(degrees).facing(-Vec2::X)
    }

    /// Smaller or larger, paint and all. Balls and rods keep their radii.
    pub fn scaled(self, by: f64) -> Self {
        self.with_axes(Vec3::X * by, Vec3::Y * by, Vec3::Z * by)
    }

    /// With `x` reversed, if `hand` is negative.
    pub fn handed(self, hand: f64) -> Self {
        self.with_axes(Vec3::X * hand.signum(), Vec3::Y, Vec3::Z)
    }

    fn with_axes(self, x: Vec3, y: Vec3, z: Vec3) -> Self {
        Self(self.0 * glam::DAffine3::from_cols(x, y, z, Vec3::ZERO))
    }
}
