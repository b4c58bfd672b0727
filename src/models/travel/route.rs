//! A closed line, and the pose of what follows it.

use crate::geom::{Vec3, polygon};
use crate::models::frame::Frame;

pub struct Route {
    /// The last leads back to the first.
    points: Vec<Vec3>,
    pub length: f64,
}

impl Route {
    pub fn new(points: impl IntoIterator<Item = Vec3>) -> Self {
        let mut points = Vec::from_iter(points);
        points.dedup();
        Self { length: polygon::edges(&points).map(|(from, to)| from.distance(to)).sum(), points }
    }

    fn point(&self, distance: f64) -> Vec3 {
        let mut left = distance.rem_euclid(self.length);
        let next = |index: usize| self.points[(index + 1) % self.points.len()];
        for (index, &from) in self.points.iter().enumerate() {
            let stretch = from.distance(next(index));
            if left < stretch {
                return from.lerp(next(index), left / stretch);
            }
            left -= stretch;
        }
        self.points[0]
    }

    /// At a `share` of the way round. Both ends of its `wheelbase` are on the line, which eases corners and slopes.
    pub fn pose(&self, share: f64, wheelbase: f64) -> Frame {
        let [rear, front] = [-0.5, 0.5].map(|end| self.point(share * self.length + end * wheelbase));
        let (Vec3 { x, y, z }, along) = (rear.midpoint(front), front - rear);
        let (heading, run) = along.truncate().normalize_and_length();
        let pitch = libm::atan2(along.z, run).to_degrees();
        Frame::at(x, y, z).facing(heading).pitched(pitch)
    }
}
