use glam::IVec2;

use crate::geom::polygon::Linear;
use crate::geom::{Bounds, Vec2, Vec3, direction, vec2, vec3};
use crate::scene::Z_UNIT;

/// A cell is a rhombus of 60 × 30 at scale 1, and a z unit is 22 high.
const HALF_WIDTH: f64 = 30.0;
const HALF_HEIGHT: f64 = 15.0;
const RISE: f64 = 22.0 / Z_UNIT;
/// The share of the picture left clear on each side at zoom 1.
const MARGIN: f64 = 0.032;

/// A parallel projection: two axes across the picture, and depth toward whoever looks.
#[derive(Clone, Copy, Debug)]
pub struct Projection {
    right: Vec3,
    down: Vec3,
    /// A unit vector toward the viewer, square to the other two.
    pub toward: Vec3,
    offset: Vec2,
    depth_offset: f64,
}

impl Projection {
    /// The view from far off in the direction `toward`, in cells.
    pub fn from_direction(toward: Vec3) -> Self {
        let right = vec3(toward.y, -toward.x, 0.0).normalize();
        Self { right, down: right.cross(toward), toward, offset: Vec2::ZERO, depth_offset: 0.0 }
    }

    /// At scale 1.
    fn from_azimuth(azimuth: f64) -> Self {
        let turn = direction(azimuth);
        let (rx, ry) = (vec3(turn.x, -turn.y, 0.0), vec3(turn.y, turn.x, 0.0));
        Self {
            right: (rx - ry) * HALF_WIDTH,
            down: (rx + ry) * HALF_HEIGHT - Vec3::Z * RISE,
            toward: (rx + ry + Vec3::Z * (2.0 * HALF_HEIGHT / RISE)).normalize(),
            offset: Vec2::ZERO,
            depth_offset: 0.0,
        }
    }

    /// The same view of points that count from `origin`.
    pub fn counting_from(&self, origin: Vec2) -> Self {
        let origin = origin.extend(0.0);
        Self { offset: self.point(origin), depth_offset: self.depth(origin), ..*self }
    }

    #[inline]
    pub fn point(&self, point: Vec3) -> Vec2 {
        self.vector(point) + self.offset
    }

    #[inline]
    pub fn vector(&self, vector: Vec3) -> Vec2 {
        vec2(self.right.dot(vector), self.down.dot(vector))
    }

    /// Greater is nearer, in cells.
    #[inline]
    pub fn depth(&self, point: Vec3) -> f64 {
        self.toward.dot(point) + self.depth_offset
    }

    /// The point that shows at `pixel` and lies at `depth`.
    #[inline]
    pub fn lift(&self, pixel: Vec2, depth: f64) -> Vec3 {
        let pixel = pixel - self.offset;
        self.right * (pixel.x / self.right.length_squared())
            + self.down * (pixel.y / self.down.length_squared())
            + self.toward * (depth - self.depth_offset)
    }

    /// The depth, at each pixel, of the plane through `point`, which must not be seen edge-on.
    #[inline]
    pub fn plane(&self, point: Vec3, normal: Vec3) -> Linear {
        let across = vec2(
            normal.dot(self.right) / self.right.length_squared(),
            normal.dot(self.down) / self.down.length_squared(),
        );
        let slope = -across / normal.dot(self.toward);
        Linear { slope, offset: self.depth(point) - slope.dot(self.point(point)) }
    }

    /// The point at sea level that shows at `pixel`.
    pub fn sea_level(&self, pixel: Vec2) -> Vec2 {
        self.lift(pixel, self.plane(Vec3::ZERO, Vec3::Z).at(pixel)).truncate()
    }

    /// How many pixels a length of one cell takes, when square to the view.
    pub fn magnification(&self) -> f64 {
        self.right.length()
    }

    /// A level unit vector to the right of the picture.
    pub fn rightward(&self) -> Vec3 {
        self.right.normalize()
    }
}

/// A turn of the world about the vertical, then the 2:1 projection, scaled and shifted into the picture.
#[derive(Clone, Copy, Debug)]
pub struct Camera {
    /// The global cell that points count from.
    pub origin: IVec2,
    pub azimuth: f64,
    pub scale: f64,
    pub size: Vec2,
    pub projection: Projection,
    /// Whether it is one view of a whole turn, in which nothing may jump.
    pub is_turning: bool,
}

impl Camera {
    /// The camera that just shows all of `subject`.
    pub fn fit(origin: IVec2, azimuth: f64, size: Vec2, subject: &[Vec3]) -> Self {
        let projection = Projection::from_azimuth(azimuth);
        let extent: Bounds = subject.iter().map(|&point| projection.point(point)).collect();
        let scale = (size * (1.0 - 2.0 * MARGIN) / extent.size()).min_element();
        Self { origin, azimuth, scale: 1.0, size, projection, is_turning: false }.magnified(scale, extent.centre())
    }

    /// The camera with global (0, 0) at sea level in the middle, and cells `cell_width` pixels wide.
    pub fn centred(azimuth: f64, size: Vec2, cell_width: f64) -> Self {
        let any = Self::fit(IVec2::ZERO, azimuth, size, &[Vec3::ZERO, Vec3::X, Vec3::Y, Vec3::Z]);
        any.zoomed(cell_width / any.pixels_per_cell(), Some(Vec3::ZERO))
    }

    /// Magnified, with `focus` in the middle of the picture; without one, what is there stays there.
    pub fn zoomed(self, zoom: f64, focus: Option<Vec3>) -> Self {
        self.magnified(zoom, focus.map_or(self.size / 2.0, |point| self.projection.point(point)))
    }

    /// From another side, at the same scale, with an upright `axis` where it was in the picture.
    pub fn turned(self, azimuth: f64, axis: Vec2) -> Self {
        let mut projection = Projection::from_azimuth(azimuth);
        projection.right *= self.scale;
        projection.down *= self.scale;
        projection.offset = self.projection.point(axis.extend(0.0)) - projection.vector(axis.extend(0.0));
        Self { azimuth, projection, is_turning: true, ..self }
    }

    /// The same view, moved by some pixels within a picture of another size.
    pub fn placed(mut self, size: Vec2, shift: Vec2) -> Self {
        self.projection.offset += shift;
        Self { size, ..self }
    }

    /// The same view, of points that count from another cell.
    pub fn counting_from(self, origin: IVec2) -> Self {
        Self { origin, projection: self.projection.counting_from((origin - self.origin).as_dvec2()), ..self }
    }

    fn magnified(mut self, by: f64, centre: Vec2) -> Self {
        self.scale *= by;
        self.projection.right *= by;
        self.projection.down *= by;
        self.projection.offset = (self.projection.offset - centre) * by + self.size / 2.0;
        self
    }

    /// The picture's edges, in pixels.
    pub fn frame(&self) -> Bounds {
        Bounds::new(Vec2::ZERO, self.size)
    }

    /// The width of a cell's rhombus, in pixels.
    pub fn pixels_per_cell(&self) -> f64 {
        2.0 * HALF_WIDTH * self.scale
    }

    /// The pixel of global (0, 0) at sea level.
    pub fn offset(&self) -> Vec2 {
        self.projection.point(-self.origin.as_dvec2().extend(0.0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn camera(azimuth: f64) -> Camera {
        Camera::fit(IVec2::ZERO, azimuth, vec2(800.0, 600.0), &[Vec3::ZERO, vec3(18.0, 3.0, 1.0)])
    }

    #[test]
    fn the_projection_is_two_to_one_after_the_turn() {
        for (azimuth, rx, ry) in [(0.0, 2.0, 5.0), (90.0, -5.0, 2.0), (180.0, -2.0, -5.0), (270.0, 5.0, -2.0)] {
            let camera = camera(azimuth);
            let expected = vec2((rx - ry) * 30.0, (rx + ry) * 15.0 - 3.0 * 22.0) * camera.scale + camera.offset();
            assert!(camera.projection.point(vec3(2.0, 5.0, 3.0 * Z_UNIT)).distance(expected) < 1e-9);
        }
    }

    #[test]
    fn the_view_from_the_sea_faces_the_seaward_walls_and_the_ground() {
        let toward = camera(180.0).projection.toward;
        assert_eq!(
            [-Vec3::X, -Vec3::Y, Vec3::Z, Vec3::X].map(|normal| normal.dot(toward) > 0.0),
            [true, true, true, false]
        );
    }

    #[test]
    fn lifting_undoes_projecting() {
        let projection = camera(37.0).projection.counting_from(vec2(18.0, -36.0));
        let point = vec3(1.0, 7.0, 2.5);
        assert!(projection.lift(projection.point(point), projection.depth(point)).distance(point) < 1e-9);
    }
}
