use std::ops::Range;

use glam::{IVec2, IVec3, Vec3 as Stored};
use rustc_hash::FxHashMap;

use super::{Coat, Material, Seabed};
use crate::geom::{Rgb, Vec3};

/// One board's geometry, or the slab's cut sides.
///
/// Points count from `origin`, so that a board a million boards away is as exact as home.
#[derive(Debug, Default)]
pub struct Chunk {
    /// In global cells.
    pub origin: IVec2,
    pub parts: Vec<Part>,
    pub faces: Vec<Face>,
    /// Sorted by face, coat and colour once the chunk is [sealed](Self::seal).
    pub decals: Vec<Decal>,
    pub lamps: Vec<Lamp>,
    pub seabed: Option<Seabed>,
    points: Vec<Stored>,
}

/// A run of entries in one of a chunk's lists.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Span {
    pub start: u32,
    pub end: u32,
}

/// The object that a part belongs to, as its mask colour. The ground has none.
pub type Owner = Option<Rgb>;

#[derive(Clone, Copy, Debug)]
pub struct Part {
    pub owner: Owner,
    pub shape: Shape,
    /// Whether it is elsewhere at another phase.
    pub moves: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum Shape {
    /// The faces of one convex solid, or the sides of one flat sheet.
    Solid { faces: Span, corners: Span },
    /// A sphere, whose outline has `lobes` scallops if it is foliage. The first starts at `turn` degrees.
    Ball { centre: Vec3, radius: f64, lobes: u8, turn: f64, material: Material },
    /// A thin cylinder: a mast, a rope or a rail.
    Rod { ends: [Vec3; 2], radius: f64, material: Material },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FaceId(pub u32);

/// A flat convex polygon, seen from the side that `normal` points to.
#[derive(Clone, Copy, Debug)]
pub struct Face {
    pub points: Span,
    pub normal: Stored,
    pub material: Material,
    pub role: Role,
    pub decals: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Plain,
    /// Level ground. All of it at one height is painted together, so no joint shows.
    Floor,
    /// The floor at sea level, painted from the chunk's seabed.
    Sea,
    /// Only its decals are there: a railing, a lattice, an arcade.
    Open,
}

/// Paint on a face: any simple polygon within the face's outline.
#[derive(Clone, Copy, Debug)]
pub struct Decal {
    pub face: FaceId,
    pub points: Span,
    pub material: Material,
    pub coat: Coat,
}

/// A light that shines from dusk to dawn.
#[derive(Clone, Copy, Debug)]
pub struct Lamp {
    pub position: Vec3,
    pub colour: Rgb,
    /// The radius of the pool that it throws on ground and walls. Zero for a mere signal.
    pub reach: f64,
    /// The radius of the glow in the air round it.
    pub halo: f64,
    /// A lighthouse's beam: as long as this vector, which points out to sea.
    pub beam: Option<Vec3>,
    /// A beam that moves lies along its vector. A still one is turned to suit the picture.
    pub moves: bool,
}

impl Span {
    pub fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

impl Chunk {
    pub fn new(origin: IVec2) -> Self {
        Self { origin, ..Self::default() }
    }

    #[inline]
    pub fn points(&self, span: Span) -> impl ExactSizeIterator<Item = Vec3> + Clone {
        self.points[span.range()].iter().map(|point| point.as_dvec3())
    }

    #[inline]
    pub fn store(&mut self, points: impl IntoIterator<Item = Vec3>) -> Span {
        let start = self.points.len() as u32;
        self.points.extend(points.into_iter().map(|point| point.as_vec3()));
        Span { start, end: self.points.len() as u32 }
    }

    pub fn decals_on(&self, face: &Face) -> &[Decal] {
        &self.decals[face.decals.range()]
    }

    /// Where two solids butt face to face, leaves out both faces. Their edges would show as a hairline.
    fn open_joints(&mut self, between_objects: bool) {
        let mut unmatched: FxHashMap<([IVec3; 2], Owner), usize> = FxHashMap::default();
        for part in &self.parts {
            let Shape::Solid { faces, .. } = part.shape else { continue };
            // The two sides of a sheet are no joint.
            for index in faces.range().filter(|_| faces.range().len() > 2) {
                let Face { points, normal, .. } = self.faces[index];
                if points.range().is_empty() {
                    continue;
                }
                let corners = self.points[points.range()].iter().map(|corner| (corner * 1024.0 + 0.37).as_ivec3());
                let fingerprint = corners.fold([IVec3::ZERO; 2], |[sum, squares], at| {
                    [sum.wrapping_add(at), squares.wrapping_add(at.wrapping_mul(at))]
                });
                if let Some(other) = unmatched.insert((fingerprint, part.owner.filter(|_| !between_objects)), index)
                    && self.faces[other].normal.dot(normal) < -0.99
                {
                    (self.faces[index].points, self.faces[other].points) = Default::default();
                }
            }
        }
    }

    /// Makes it ready to be drawn.
    pub fn seal(mut self) -> Self {
        self.open_joints(true);
        self.sort_decals()
    }

    /// The same, but each object keeps the faces that another covers.
    pub fn seal_apart(mut self) -> Self {
        self.open_joints(false);
        self.sort_decals()
    }

    /// Hands each face its decals, which models add in any order.
    fn sort_decals(mut self) -> Self {
        self.decals.sort_by_key(|decal| (decal.face.0, decal.coat, decal.material.colour));
        let mut start = 0;
        for run in self.decals.chunk_by(|a, b| a.face == b.face) {
            let end = start + run.len() as u32;
            self.faces[run[0].face.0 as usize].decals = Span { start, end };
            start = end;
        }
        self.parts.shrink_to_fit();
        self.faces.shrink_to_fit();
        self.decals.shrink_to_fit();
        self.points.shrink_to_fit();
        self
    }
}
