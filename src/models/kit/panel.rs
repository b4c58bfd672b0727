//! Measuring a face, and painting on it.

use super::Kit;
use crate::geom::{Vec2, Vec3, polygon};
use crate::scene::{Coat, Decal, FaceId, Material, Span};

/// A face to paint on. `u` runs along its first edge and `v` square to that, both in cells.
#[derive(Clone, Copy)]
pub struct Panel {
    face: FaceId,
    /// Whether the next face is its other side, which gets the same paint.
    two_sided: bool,
    origin: Vec3,
    u: Vec3,
    v: Vec3,
    pub width: f64,
    pub height: f64,
}

impl Panel {
    /// A point of the board, in this panel's coordinates.
    pub fn locate(&self, point: Vec3) -> Vec2 {
        Vec2::new((point - self.origin).dot(self.u), (point - self.origin).dot(self.v)) / self.u.length_squared()
    }
}

impl Kit {
    pub fn panel(&self, face: FaceId) -> Panel {
        self.panel_through(face, self.chunk.faces[face.0 as usize].points, false)
    }

    pub(super) fn panel_through(&self, face: FaceId, points: Span, two_sided: bool) -> Panel {
        let mut corners = self.chunk.points(points);
        let origin = corners.next().unwrap_or_default();
        let (u, width) = (corners.next().unwrap_or_default() - origin).normalize_and_length();
        let off_edge = corners.map(|corner| (corner - origin).reject_from_normalized(u));
        let (v, height) = off_edge
            .fold(Vec3::ZERO, |a, b| if b.length_squared() > a.length_squared() { b } else { a })
            .normalize_and_length();
        let scale = self.frame.0.matrix3.z_axis.length();
        Panel { face, two_sided, origin, u: u * scale, v: v * scale, width: width / scale, height: height / scale }
    }

    /// A panel of any shape, measured along two of the frame's axes from `origin`.
    pub fn measured(&self, panel: &Panel, origin: Vec3, axes: [Vec3; 2], size: Vec2) -> Panel {
        let [u, v] = axes.map(|axis| self.frame.0.transform_vector3(axis));
        Panel { origin: self.place(origin), u, v, width: size.x, height: size.y, ..*panel }
    }

    /// An upright panel, measured along the frame's `x` and `z`.
    pub fn squared(&self, panel: &Panel, origin: Vec3, width: f64, height: f64) -> Panel {
        self.measured(panel, origin, [Vec3::X, Vec3::Z], Vec2::new(width, height))
    }

    /// 1 if a panel's `u` runs to the right in a picture, and -1 if to the left. A board's axes are left-handed there.
    pub fn reading_order(&self, panel: &Panel) -> f64 {
        panel.v.cross(panel.u).dot(self.chunk.faces[panel.face.0 as usize].normal.as_dvec3()).signum()
    }

    /// A panel's outline, in its own coordinates.
    pub fn outline(&self, panel: &Panel) -> polygon::Polygon {
        let points = self.chunk.points(self.chunk.faces[panel.face.0 as usize].points);
        let mut outline: polygon::Polygon = points.map(|point| panel.locate(point)).collect();
        polygon::orient(&mut outline);
        outline
    }

    /// Paints an outline, which must lie within the face.
    pub fn paint(
        &mut self,
        panel: &Panel,
        coat: Coat,
        material: impl Into<Material>,
        outline: impl IntoIterator<Item = Vec2>,
    ) {
        self.paint_at(
            panel,
            coat,
            material,
            outline.into_iter().map(|at| panel.origin + panel.u * at.x + panel.v * at.y),
        );
    }

    /// As [`Self::paint`], with points of the board.
    pub fn paint_at(
        &mut self,
        panel: &Panel,
        coat: Coat,
        material: impl Into<Material>,
        outline: impl IntoIterator<Item = Vec3>,
    ) {
        let decal = Decal { face: panel.face, points: self.chunk.store(outline), material: material.into(), coat };
        if decal.points.range().len() > 2 && panel.width > 0.0 {
            self.chunk.decals.push(decal);
            self.chunk.decals.extend(panel.two_sided.then_some(Decal { face: FaceId(panel.face.0 + 1), ..decal }));
        }
    }
}
