//! A plain ray caster over a scene. It shares no geometry with `render`.

use crate::geom::Vec3;
use crate::scene::{Chunk, Part, Shape};

pub struct Caster<'a> {
    chunk: &'a Chunk,
    /// Each with the centre and the radius of a sphere round it.
    parts: Vec<(&'a Part, Vec3, f64)>,
}

impl<'a> Caster<'a> {
    pub fn new(chunk: &'a Chunk) -> Self {
        let bounded = |part: &'a Part| {
            let (points, radius) = match part.shape {
                Shape::Solid { corners, .. } => (Vec::from_iter(chunk.points(corners)), 0.0),
                Shape::Ball { centre, radius, .. } => (vec![centre], radius),
                Shape::Rod { ends, radius, .. } => (ends.into(), radius),
            };
            let centre = points.iter().sum::<Vec3>() / points.len() as f64;
            (part, centre, points.iter().map(|point| point.distance(centre)).fold(0.0, f64::max) + radius)
        };
        Self { chunk, parts: chunk.parts.iter().map(bounded).collect() }
    }

    /// Each part that a ray meets, and how far off. `toward` is a unit vector.
    pub fn hits(&self, from: Vec3, toward: Vec3) -> impl Iterator<Item = (&'a Part, f64)> {
        let passes = move |point: Vec3, reach: f64| (point - from).cross(toward).length_squared() < reach * reach;
        self.parts.iter().filter(move |&&(_, centre, radius)| passes(centre, radius)).filter_map(move |&(part, ..)| {
            let distance = match part.shape {
                Shape::Solid { faces, .. } => {
                    let outlines = self.chunk.faces[faces.range()].iter().map(|face| self.chunk.points(face.points));
                    outlines.filter_map(|corners| through(&Vec::from_iter(corners), from, toward)).reduce(f64::min)?
                }
                Shape::Ball { centre, .. } => (centre - from).dot(toward),
                Shape::Rod { ends: [one, other], radius, .. } => {
                    let [start, run] = [one - from, other - one].map(|vector| vector.reject_from(toward));
                    let nearest = one.lerp(other, (-start.dot(run) / run.length_squared().max(1e-12)).clamp(0.0, 1.0));
                    passes(nearest, radius).then(|| (nearest - from).dot(toward))?
                }
            };
            (distance > 0.0).then_some((part, distance))
        })
    }
}

/// How far ahead a ray passes through a convex polygon, from either side: Möller and Trumbore's test, on a fan.
fn through(corners: &[Vec3], from: Vec3, toward: Vec3) -> Option<f64> {
    let (&apex, rest) = corners.split_first()?;
    rest.windows(2).find_map(|pair| {
        let (one, other, offset) = (pair[0] - apex, pair[1] - apex, from - apex);
        let determinant = one.dot(toward.cross(other));
        let [u, v, distance] =
            [offset.dot(toward.cross(other)), toward.dot(offset.cross(one)), other.dot(offset.cross(one))]
                .map(|product| product / determinant);
        (u >= 0.0 && v >= 0.0 && u + v <= 1.0 && distance > 0.0).then_some(distance)
    })
}
