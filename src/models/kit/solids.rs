//! The shapes that models are built of: convex solids, rods, balls and flat faces.

use smallvec::SmallVec;

use super::Kit;
use super::panel::Panel;
use crate::geom::{Rgb, Vec2, Vec3, circle, vec3};
use crate::scene::{Face, FaceId, Material, Part, Role, Shape, Span};

pub type Ring = SmallVec<[Vec3; 16]>;

/// The faces of a solid: its sides in order, then its end.
#[derive(Clone, Copy)]
pub struct Solid {
    first: u32,
    sides: u32,
}

impl Solid {
    /// For a block: 0 is the front, then right, back and left.
    pub fn side(self, index: usize) -> FaceId {
        FaceId(self.first + index as u32)
    }

    pub fn sides(self) -> impl Iterator<Item = FaceId> {
        (self.first..self.first + self.sides).map(FaceId)
    }

    pub fn top(self) -> FaceId {
        FaceId(self.first + self.sides)
    }

    pub fn bottom(self) -> FaceId {
        FaceId(self.first + self.sides + 1)
    }
}

/// The corners of a level rectangle, starting at the front left.
pub fn rectangle(x: [f64; 2], y: [f64; 2], z: f64) -> [Vec3; 4] {
    [vec3(x[0], y[0], z), vec3(x[1], y[0], z), vec3(x[1], y[1], z), vec3(x[0], y[1], z)]
}

/// The range that reaches `reach` to each side of `middle`.
pub fn about(middle: f64, reach: f64) -> [f64; 2] {
    [middle - reach, middle + reach]
}

/// The range of a width that is centred on zero.
pub fn centred(width: f64) -> [f64; 2] {
    about(0.0, width / 2.0)
}

/// A level regular polygon round the frame's upright axis, with its first side at the front.
pub fn ring(sides: usize, radius: f64, z: f64) -> Ring {
    circle(sides, -90.0 - 180.0 / sides as f64).map(|spoke| (spoke * radius).extend(z)).collect()
}

impl Kit {
    fn add_part(&mut self, shape: Shape) {
        self.chunk.parts.push(Part { owner: self.owner, shape, moves: self.moves });
    }

    /// Adds a face that looks away from `inside`. One that can never be seen is left empty, to keep the count.
    fn add_face(&mut self, corners: impl Iterator<Item = Vec3>, inside: Vec3, material: Material, role: Role) {
        const UNDERSIDE: f64 = -0.9;
        let mut points: SmallVec<[Vec3; 8]> = corners.collect();
        points.dedup();
        if points.len() > 1 && points.first() == points.last() {
            points.pop();
        }
        let turns = points.windows(2).map(|pair| (pair[0] - points[0]).cross(pair[1] - points[0]));
        let normal = turns.sum::<Vec3>().normalize_or_zero();
        let normal = if normal.dot(points[0] - inside) < 0.0 { -normal } else { normal };
        let points =
            if normal == Vec3::ZERO || normal.z < UNDERSIDE { Span::default() } else { self.chunk.store(points) };
        self.chunk.faces.push(Face { points, normal: normal.as_vec3(), material, role, decals: Span::default() });
    }

    fn close_solid(&mut self, first: u32, corners: Span) {
        self.add_part(Shape::Solid { faces: Span { start: first, end: self.chunk.faces.len() as u32 }, corners });
    }

    /// The convex solid between two rings of equal length. Each side must be flat; corners may coincide.
    pub fn loft(&mut self, lower: &[Vec3], upper: &[Vec3], material: impl Into<Material>) -> Solid {
        let (material, count) = (material.into(), lower.len());
        let corners: SmallVec<[Vec3; 32]> = lower.iter().chain(upper).map(|&point| self.place(point)).collect();
        let inside = corners.iter().sum::<Vec3>() / corners.len() as f64;
        let (lower, upper) = corners.split_at(count);
        let first = self.chunk.faces.len() as u32;
        for (this, next) in (0..count).map(|index| (index, (index + 1) % count)) {
            self.add_face(
                [lower[this], lower[next], upper[next], upper[this]].into_iter(),
                inside,
                material,
                Role::Plain,
            );
        }
        self.add_face(upper.iter().copied(), inside, material, Role::Plain);
        self.add_face(lower.iter().copied(), inside, material, Role::Plain);
        let corners = self.chunk.store(corners);
        self.close_solid(first, corners);
        Solid { first, sides: count as u32 }
    }

    pub fn block(&mut self, x: [f64; 2], y: [f64; 2], z: [f64; 2], material: impl Into<Material>) -> Solid {
        self.loft(&rectangle(x, y, z[0]), &rectangle(x, y, z[1]), material)
    }

    /// A convex outline in `x` and `z`, drawn out along `y`. Its `bottom` is the front.
    pub fn extrude(&mut self, profile: &[[f64; 2]], y: [f64; 2], material: impl Into<Material>) -> Solid {
        let [front, back] = y.map(|y| profile.iter().map(|&[x, z]| vec3(x, y, z)).collect::<Ring>());
        self.loft(&front, &back, material)
    }

    /// A round or many-sided frustum about the upright axis, with a radius and a height for each end.
    pub fn drum(&mut self, sides: usize, lower: [f64; 2], upper: [f64; 2], material: impl Into<Material>) -> Solid {
        self.loft(&ring(sides, lower[0], lower[1]), &ring(sides, upper[0], upper[1]), material)
    }

    /// Drums one on another, through a profile of radius and height.
    pub fn lathe(&mut self, sides: usize, profile: &[[f64; 2]], material: impl Into<Material>) {
        let material = material.into();
        for pair in profile.windows(2) {
            let drum = self.drum(sides, pair[0], pair[1], material);
            if pair[1] != profile[profile.len() - 1] {
                self.omit(drum.top());
            }
        }
    }

    /// A square-cut timber or girder.
    pub fn beam(&mut self, from: Vec3, to: Vec3, width: f64, material: impl Into<Material>) -> Solid {
        let along = (to - from).normalize();
        let side = along.cross(Vec3::Z).try_normalize().unwrap_or(Vec3::X) * (width / 2.0);
        let up = side.cross(along);
        let section = |at: Vec3| [at - side - up, at + side - up, at + side + up, at - side + up];
        self.loft(&section(from), &section(to), material)
    }

    pub fn rod(&mut self, from: Vec3, to: Vec3, radius: f64, material: impl Into<Material>) {
        self.add_part(Shape::Rod { ends: [self.place(from), self.place(to)], radius, material: material.into() });
    }

    /// Rods through some points. Each overlaps the next, or a wedge would open at every bend.
    pub fn tube(&mut self, points: &[Vec3], radius: f64, material: impl Into<Material>) {
        let material = material.into();
        for pair in points.windows(2) {
            let lap = (pair[1] - pair[0]).normalize_or_zero() * (radius * 0.6);
            self.rod(pair[0] - lap, pair[1] + lap, radius, material);
        }
    }

    /// An upright rod.
    pub fn post(&mut self, x: f64, y: f64, z: [f64; 2], radius: f64, material: impl Into<Material>) {
        self.rod(vec3(x, y, z[0]), vec3(x, y, z[1]), radius, material);
    }

    pub fn ball(&mut self, centre: Vec3, radius: f64, material: impl Into<Material>) {
        self.add_part(Shape::Ball {
            centre: self.place(centre),
            radius,
            lobes: 0,
            turn: 0.0,
            material: material.into(),
        });
    }

    /// A scalloped ball of leaves.
    pub fn foliage(&mut self, centre: Vec3, radius: f64, colour: Rgb) {
        let (centre, lobes) = (self.place(centre), (5.0 + radius * 14.0).min(10.0) as u8);
        // On one that moved, scallops that went by its place would flicker.
        let turn = if self.moves { 0.0 } else { (centre.element_sum() * 9973.0) % 360.0 };
        self.add_part(Shape::Ball { centre, radius, lobes, turn, material: colour.into() });
    }

    /// One convex face, seen from each of the sides that `outward` points to.
    fn flat(&mut self, corners: &[Vec3], outward: &[Vec3], material: Material, role: Role) -> Panel {
        let corners: Ring = corners.iter().map(|&point| self.place(point)).collect();
        let first = self.chunk.faces.len() as u32;
        for &outward in outward {
            self.add_face(
                corners.iter().copied(),
                corners[0] - self.frame.0.transform_vector3(outward),
                material,
                role,
            );
        }
        let corners = self.chunk.store(corners);
        self.close_solid(first, corners);
        self.panel_through(FaceId(first), corners, outward.len() == 2)
    }

    /// A single face, seen from the side that `outward` points to.
    pub fn plate(&mut self, corners: &[Vec3], outward: Vec3, material: impl Into<Material>) -> Panel {
        self.flat(corners, &[outward], material.into(), Role::Plain)
    }

    /// Level ground, or with [`Role::Sea`] the sea.
    pub fn floor(&mut self, outline: &[Vec2], z: f64, colour: Rgb, role: Role) -> Panel {
        let corners: Ring = outline.iter().map(|corner| corner.extend(z)).collect();
        self.flat(&corners, &[Vec3::Z], colour.into(), role)
    }

    /// A face that is seen from both sides, such as a sail.
    pub fn sheet(&mut self, corners: &[Vec3], material: impl Into<Material>) -> Panel {
        self.flat(corners, &both_sides(corners), material.into(), Role::Plain)
    }

    /// An empty outline, seen from both sides, to fill with bars or other [`Body`](crate::scene::Coat::Body) pieces.
    pub fn openwork(&mut self, corners: &[Vec3]) -> Panel {
        self.flat(corners, &both_sides(corners), Rgb::BLACK.into(), Role::Open)
    }

    /// As [`Self::openwork`], evenly lit from dusk.
    pub fn floodlit_openwork(&mut self, corners: &[Vec3]) -> Panel {
        self.flat(corners, &both_sides(corners), Material::floodlit(Rgb::BLACK), Role::Open)
    }

    /// As [`Self::openwork`], seen from one side.
    pub fn open_plate(&mut self, corners: &[Vec3], outward: Vec3) -> Panel {
        self.flat(corners, &[outward], Rgb::BLACK.into(), Role::Open)
    }

    pub fn repaint(&mut self, face: FaceId, material: impl Into<Material>) {
        self.chunk.faces[face.0 as usize].material = material.into();
    }

    /// Leaves out a face that something else is sure to cover.
    pub fn omit(&mut self, face: FaceId) {
        self.chunk.faces[face.0 as usize].points = Span::default();
    }
}

fn both_sides(corners: &[Vec3]) -> [Vec3; 2] {
    let normal = (corners[1] - corners[0]).cross(corners[2] - corners[0]);
    [normal, -normal]
}
