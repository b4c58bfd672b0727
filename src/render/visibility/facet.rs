//! The scene as flat convex shapes on screen, each with a depth at every pixel.

use smallvec::SmallVec;

use super::ball;
use crate::geom::polygon::{self, Linear};
use crate::geom::{Bounds, Polygon, Vec2, Vec3};
use crate::render::camera::{Camera, Projection};
use crate::render::seams::{CUT_LAP, SLIVER};
use crate::scene::{Chunk, Coat, Decal, Face, Lamp, Material, Owner, Role, Shape, Span};

/// Anything smaller, in square pixels, can't be seen.
const SPECK: f64 = 0.08;
/// The thinnest that a rod is drawn, in pixels.
const HAIRLINE: f64 = 0.5;

/// A chunk, with the view of it.
pub struct Placed<'a> {
    pub index: usize,
    pub chunk: &'a Chunk,
    /// The chunk's origin, counted from the camera's.
    pub shift: Vec2,
    pub projection: Projection,
}

#[derive(Clone)]
pub struct Facet<'a> {
    pub outline: Polygon,
    pub bounds: Bounds,
    pub depth: Linear,
    pub area: f64,
    /// The height of its lowest point.
    pub lowest: f64,
    pub placed: &'a Placed<'a>,
    pub part: u32,
    pub source: Source<'a>,
    /// Convex areas where something that is painted earlier stands in front.
    pub holes: Vec<Polygon>,
    /// Which of its decals are hidden. Empty if none are known to be.
    pub hidden_decals: SmallVec<[bool; 16]>,
}

#[derive(Clone, Copy)]
pub enum Source<'a> {
    Face(u32, &'a Face),
    Ball(&'a Shape),
    Rod(Material),
    Halo(&'a Lamp),
    Beam(&'a Lamp),
    /// A wisp of fog, which fills the ellipse within its bounds.
    Mist,
}

pub fn place<'a>(chunks: &[&'a Chunk], camera: &Camera) -> Vec<Placed<'a>> {
    let place = |(index, &chunk): (usize, &&'a Chunk)| {
        let shift = (chunk.origin - camera.origin).as_dvec2();
        Placed { index, chunk, shift, projection: camera.projection.counting_from(shift) }
    };
    chunks.iter().enumerate().map(place).collect()
}

/// All that faces the camera and lies in the picture, after `facets`.
pub fn project<'a>(placed: &'a [Placed<'a>], mut facets: Vec<Facet<'a>>, camera: &Camera) -> Vec<Facet<'a>> {
    let frame = camera.frame().grown(1.0);
    facets.reserve(placed.iter().map(|placed| placed.chunk.faces.len() / 2 + placed.chunk.parts.len() / 2).sum());
    for placed in placed {
        let (chunk, view) = (placed.chunk, &placed.projection);
        for (index, part) in chunk.parts.iter().enumerate() {
            let mut add = |source, outline, depth, lowest| {
                let facet = Facet::new(placed, index as u32, source, outline, depth, lowest);
                if facet.area > SPECK && facet.bounds.overlaps(&frame) {
                    facets.push(facet);
                }
            };
            match part.shape {
                Shape::Solid { faces, .. } => {
                    for (number, face) in faces.range().zip(&chunk.faces[faces.range()]) {
                        let normal = face.normal.as_dvec3();
                        let mut points = chunk.points(face.points).peekable();
                        if let Some(&corner) = points.peek().filter(|_| normal.dot(view.toward) > 1e-3) {
                            let lowest = points.clone().fold(f64::INFINITY, |lowest, point| lowest.min(point.z));
                            let outline = points.map(|point| view.point(point)).collect();
                            add(Source::Face(number as u32, face), outline, view.plane(corner, normal), lowest);
                        }
                    }
                }
                Shape::Ball { centre, radius, .. } => {
                    let outline = ball::casing(view.point(centre), radius * view.magnification());
                    let depth = view.plane(centre + view.toward * (radius * ball::BULGE), view.toward);
                    add(Source::Ball(&part.shape), outline, depth, centre.z - radius);
                }
                Shape::Rod { ends, radius, material } => {
                    let half_width = (radius * view.magnification()).max(HAIRLINE / 2.0);
                    if let Some((outline, depth)) = ribbon(view, ends, [half_width; 2]) {
                        add(Source::Rod(material), outline, depth, ends[0].z.min(ends[1].z) - radius);
                    }
                }
            }
        }
    }
    facets
}

/// A strip between two points that turns to face the view, with a half width in pixels at each end.
pub fn ribbon(view: &Projection, ends: [Vec3; 2], half_widths: [f64; 2]) -> Option<(Polygon, Linear)> {
    let [from, to] = ends.map(|end| view.point(end));
    let along = (to - from).try_normalize()?;
    let [near, far] = half_widths.map(|half_width| along.perp() * half_width);
    let slope = along * ((view.depth(ends[1]) - view.depth(ends[0])) / from.distance(to));
    let depth = Linear { slope, offset: view.depth(ends[0]) - slope.dot(from) };
    Some((Polygon::from_slice(&[from - near, to - far, to + far, from + near]), depth))
}

impl<'a> Facet<'a> {
    pub fn new(
        placed: &'a Placed<'a>,
        part: u32,
        source: Source<'a>,
        mut outline: Polygon,
        depth: Linear,
        lowest: f64,
    ) -> Self {
        let (area, bounds) = (polygon::orient(&mut outline), Bounds::of(&outline));
        Self {
            outline,
            bounds,
            depth,
            area,
            lowest,
            placed,
            part,
            source,
            holes: Vec::new(),
            hidden_decals: SmallVec::new(),
        }
    }

    pub fn face(&self) -> Option<&'a Face> {
        match self.source {
            Source::Face(_, face) => Some(face),
            _ => None,
        }
    }

    /// A lamp's glow has none.
    pub fn owner(&self) -> Owner {
        self.placed.chunk.parts.get(self.part as usize)?.owner
    }

    pub fn moves(&self) -> bool {
        match self.source {
            Source::Halo(lamp) | Source::Beam(lamp) => lamp.moves,
            _ => self.placed.chunk.parts.get(self.part as usize).is_some_and(|part| part.moves),
        }
    }

    pub fn is_sea(&self) -> bool {
        self.face().is_some_and(|face| face.role == Role::Sea)
    }

    pub fn is_floor(&self) -> bool {
        self.face().is_some_and(|face| matches!(face.role, Role::Floor | Role::Sea))
    }

    /// Whether it is glow or smoke, which hides nothing.
    pub fn is_haze(&self) -> bool {
        match self.source {
            Source::Halo(_) | Source::Beam(_) | Source::Mist => true,
            Source::Ball(Shape::Ball { material, .. }) => !material.is_opaque(),
            _ => false,
        }
    }

    /// Whether it hides everything behind its outline.
    pub fn fills_outline(&self) -> bool {
        matches!(self.source, Source::Rod(_)) || self.face().is_some_and(|face| face.role != Role::Open)
    }

    /// The 3D point of it that shows at `pixel`, counted from its chunk's origin.
    pub fn lift(&self, pixel: Vec2) -> Vec3 {
        self.placed.projection.lift(pixel, self.depth.at(pixel))
    }

    pub fn decals(&self) -> &'a [Decal] {
        self.face().map_or(&[], |face| self.placed.chunk.decals_on(face))
    }

    /// The decals that may show, with their outlines.
    pub fn visible_decals(&self) -> impl Iterator<Item = (&'a Decal, Polygon)> {
        let shows = |index: usize| self.hidden_decals.get(index) != Some(&true);
        let decals = self.decals().iter().enumerate().filter(move |(index, _)| shows(*index));
        decals.filter_map(|(_, decal)| Some((decal, self.on_screen(decal.points)?)))
    }

    pub fn on_screen(&self, points: Span) -> Option<Polygon> {
        let mut outline: Polygon =
            self.placed.chunk.points(points).map(|at| self.placed.projection.point(at)).collect();
        (polygon::orient(&mut outline) > SPECK).then_some(outline)
    }

    /// Calls `each` with convex pieces that are sure to hide what is behind them, if there were no holes.
    pub fn body(&self, mut each: impl FnMut(&[Vec2])) {
        match self.source {
            _ if self.is_haze() => {}
            _ if self.fills_outline() => each(&self.outline),
            Source::Ball(shape) => each(&ball::Disc::new(shape, &self.placed.projection).core()),
            _ => {
                let pieces = self.decals().iter().take_while(|decal| decal.coat == Coat::Body);
                pieces.filter_map(|decal| self.on_screen(decal.points)).for_each(|piece| each(&piece));
            }
        }
    }

    /// Calls `each` with what the holes leave of `outline`.
    #[inline]
    pub fn cut(&self, outline: &[Vec2], mut each: impl FnMut(&[Vec2])) {
        if self.holes.is_empty() {
            return each(outline);
        }
        let bounds = Bounds::of(outline);
        let mut holes = self.holes.iter().filter(|hole| Bounds::of(hole).overlaps(&bounds));
        let mut keep = |piece: &[Vec2]| {
            if polygon::thickness(piece) > SLIVER {
                each(piece);
            }
        };
        let Some(first) = holes.next() else { return keep(outline) };
        let (mut pieces, mut before) = (Vec::new(), Vec::new());
        polygon::subtract(outline, first, SLIVER, CUT_LAP, &mut pieces);
        for hole in holes {
            std::mem::swap(&mut pieces, &mut before);
            pieces.clear();
            before.iter().for_each(|piece| polygon::subtract(piece, hole, SLIVER, CUT_LAP, &mut pieces));
        }
        pieces.iter().for_each(|piece| keep(piece));
    }
}
