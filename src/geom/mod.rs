//! Points, polygons, clipping and colour. Nothing here knows about towns.

mod bins;
mod bounds;
mod colour;
pub mod contour;
mod detail;
pub mod polygon;
mod segment;

pub use bins::Bins;
pub use bounds::Bounds;
pub use colour::{Oklab, Rgb};
pub use detail::Detail;
pub use glam::{DVec2 as Vec2, DVec3 as Vec3, dvec2 as vec2, dvec3 as vec3};
pub use polygon::Polygon;
pub use segment::{Segment, Stretch, Stretches};

/// The unit vector at `degrees` from the x axis, exact at the quarter turns.
pub fn direction(degrees: f64) -> Vec2 {
    let degrees = degrees.rem_euclid(360.0);
    let quarters = (degrees / 90.0).floor();
    let (sin, cos) = libm::sincos((degrees - quarters * 90.0).to_radians());
    (0..quarters as u8).fold(vec2(cos, sin), |turned, _| turned.perp())
}

/// `count` unit vectors, evenly spaced round the circle from `start` degrees.
pub fn circle(count: usize, start: f64) -> impl Iterator<Item = Vec2> + Clone {
    let step = direction(360.0 / count.max(1) as f64);
    std::iter::successors(Some(direction(start)), move |&spoke| Some(spoke.rotate(step))).take(count)
}

pub fn lerp(from: f64, to: f64, t: f64) -> f64 {
    from + (to - from) * t
}

/// Eases from 0 at `from` to 1 at `to`, and is level beyond them.
pub fn smoothstep(from: f64, to: f64, value: f64) -> f64 {
    let t = ((value - from) / (to - from)).clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

/// The centres of `count` equal parts of the range `from..to`.
pub fn spread(from: f64, to: f64, count: usize) -> impl Iterator<Item = f64> + Clone {
    (0..count).map(move |index| lerp(from, to, (index as f64 + 0.5) / count as f64))
}

/// The `count + 1` ends of `count` equal parts of the range `from..=to`.
pub fn steps(from: f64, to: f64, count: usize) -> impl Iterator<Item = f64> + Clone {
    (0..=count).map(move |index| lerp(from, to, index as f64 / count as f64))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quarter_turns_are_exact() {
        let turned = [0.0, 90.0, 180.0, -90.0].map(direction);
        assert_eq!(turned, [Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y]);
    }
}
