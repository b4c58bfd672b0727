//! The vocabulary that models are written in: solids in a local frame, and paint on their faces.
//!
//! In a lot's frame `x` runs across its front, `y` toward its back and `z` up, from the middle of its base.

use smallvec::SmallVec;

pub use super::frame::Frame;
use super::workshop::Workshop;
use crate::geom::{Detail, Rgb, Vec2, Vec3, circle, polygon, vec3};
use crate::grid::Spot;
use crate::phase::Phase;
use crate::scene::{Chunk, Coat, Decal, Face, FaceId, Lamp, Material, Owner, Part, Role, Shape, Span};
use crate::themes::palette::Palette;
use crate::themes::{Event, LightWish, Locale};
use crate::weather::Weather;

pub type Ring = SmallVec<[Vec3; 16]>;

pub struct Kit {
    pub chunk: Chunk,
    pub palette: Palette,
    pub locale: &'static Locale,
    pub weather: Weather,
    pub minute: u16,
    pub phase: Phase,
    pub owner: Owner,
    /// If the object in hand is travelling.
    pub course: Option<Course>,
    /// These two are of the board in hand.
    pub event: Event,
    pub light_wish: LightWish,
    pub detail: Detail,
    frame: Frame,
    moves: bool,
}

#[derive(Clone, Copy, Default)]
pub struct Course {
    /// How sharply it turns toward its `+x`, in radians a cell.
    pub curvature: f64,
    /// Its place among those that take turns along one route.
    pub rank: usize,
}

/// The faces of a solid: its sides in order, then its end.
#[derive(Clone, Copy)]
pub struct Solid {
    first: u32,
    sides: u32,
}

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
    pub fn new(origin: Spot, workshop: &Workshop) -> Self {
        let Workshop { palette, locale, weather, event, minute, phase, light_wish, detail, .. } = *workshop;
        let (light_wish, event) =
            if origin == Spot::ZERO { (light_wish, event) } else { (LightWish::default(), Event::None) };
        let (chunk, frame, owner, course, moves) = (Chunk::new(origin), Frame::HERE, None, None, false);
        Self { chunk, palette, locale, weather, minute, phase, event, light_wish, owner, course, detail, frame, moves }
    }

    /// Whether to model what shows from `mid` detail on.
    pub fn has(&self, detail: Detail) -> bool {
        self.detail >= detail
    }

    pub fn mid(&self) -> bool {
        self.detail >= Detail::Mid
    }

    pub fn near(&self) -> bool {
        self.detail >= Detail::Near
    }

    pub fn within<T>(&mut self, frame: Frame, build: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.frame;
        self.frame = Frame(outer.0 * frame.0);
        let built = build(self);
        self.frame = outer;
        built
    }

    /// Whatever depends on the phase is built within this. A still ignores the `frame`.
    pub fn moving<T>(&mut self, frame: Frame, build: impl FnOnce(&mut Self) -> T) -> T {
        if !self.phase.moves() {
            return build(self);
        }
        let outer = std::mem::replace(&mut self.moves, true);
        let built = self.within(frame, build);
        self.moves = outer;
        built
    }

    /// From the frame in hand to the board.
    pub fn place(&self, point: Vec3) -> Vec3 {
        self.frame.0.transform_point3(point)
    }

    /// A direction on the board, in the frame in hand.
    pub fn local(&self, vector: Vec2) -> Vec2 {
        (self.frame.0.matrix3.transpose() * vector.extend(0.0)).truncate()
    }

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
        Panel { two_sided: outward.len() == 2, ..self.panel_through(FaceId(first), corners) }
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

    /// An empty outline, seen from both sides, to fill with bars or other [`Coat::Body`] pieces.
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

    pub fn panel(&self, face: FaceId) -> Panel {
        self.panel_through(face, self.chunk.faces[face.0 as usize].points)
    }

    fn panel_through(&self, face: FaceId, points: Span) -> Panel {
        let mut corners = self.chunk.points(points);
        let origin = corners.next().unwrap_or_default();
        let (u, width) = (corners.next().unwrap_or_default() - origin).normalize_and_length();
        let off_edge = corners.map(|corner| (corner - origin).reject_from_normalized(u));
        let (v, height) = off_edge
            .fold(Vec3::ZERO, |a, b| if b.length_squared() > a.length_squared() { b } else { a })
            .normalize_and_length();
        let scale = self.frame.0.matrix3.z_axis.length();
        Panel {
            face,
            two_sided: false,
            origin,
            u: u * scale,
            v: v * scale,
            width: width / scale,
            height: height / scale,
        }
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

    /// A light that throws a pool of radius `reach`, and glows in the air within `halo`.
    pub fn light(&mut self, position: Vec3, colour: Rgb, reach: f64, halo: f64) -> &mut Lamp {
        let (index, position) = (self.chunk.lamps.len(), self.place(position));
        self.chunk.lamps.push(Lamp { position, colour, reach, halo, beam: None, moves: self.moves });
        &mut self.chunk.lamps[index]
    }
}

fn both_sides(corners: &[Vec3]) -> [Vec3; 2] {
    let normal = (corners[1] - corners[0]).cross(corners[2] - corners[0]);
    [normal, -normal]
}

impl Panel {
    /// A point of the board, in this panel's coordinates.
    pub fn locate(&self, point: Vec3) -> Vec2 {
        Vec2::new((point - self.origin).dot(self.u), (point - self.origin).dot(self.v)) / self.u.length_squared()
    }
}
