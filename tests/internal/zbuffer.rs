//! A z-buffer, written from the projection's formulas. It shares no ordering, clipping or projection with `render`.

use crate::geom::{Vec2, Vec3, vec2, vec3};
use crate::render::Camera;
use crate::scene::{Chunk, Coat, Role, Shape};

/// How near an edge, in pixels, either side may show: faces grow by 0.38, or 0.85 at a sharp corner, and are
/// then rounded to tenths.
const EDGE: f64 = 0.95;
/// Depths nearer than this, in cells, are a tie.
const TIE: f64 = 1e-3;
const Z_UNIT: f64 = 0.6;
/// A ball is a disc that stands this share of its radius nearer than its centre.
const BULGE: f64 = 0.4;
/// The share of its radius that scalloped foliage is sure to fill.
const LEAFY_CORE: f64 = 0.83;

/// A number for each face, ball and rod. Zero is the background.
pub fn label(chunks: &[&Chunk], chunk: usize, part: usize, face: Option<usize>) -> u32 {
    let earlier: usize = chunks[..chunk].iter().map(|chunk| chunk.faces.len() + chunk.parts.len()).sum();
    (1 + earlier + face.unwrap_or(chunks[chunk].faces.len() + part)) as u32
}

/// Takes points of one chunk to their pixel and their depth, which grows toward the viewer.
struct Eye<'a> {
    camera: &'a Camera,
    origin: Vec3,
}

impl Eye<'_> {
    fn turn(&self, point: Vec3) -> Vec3 {
        let (sin, cos) = libm::sincos(self.camera.azimuth.to_radians());
        vec3(point.x * cos - point.y * sin, point.x * sin + point.y * cos, point.z)
    }

    fn depth(&self, point: Vec3) -> f64 {
        self.turn(point).dot(vec3(1.0, 1.0, 30.0 / 22.0 * Z_UNIT).normalize())
    }

    fn see(&self, point: Vec3) -> Vec3 {
        let Vec3 { x: rx, y: ry, z } = self.turn(point + self.origin);
        let screen = vec2((rx - ry) * 30.0, (rx + ry) * 15.0 - z / Z_UNIT * 22.0);
        (screen * self.camera.scale + self.camera.offset()).extend(self.depth(point + self.origin))
    }

    fn pixels(&self, length: f64) -> f64 {
        length * 30.0 * std::f64::consts::SQRT_2 * self.camera.scale
    }
}

enum Rim {
    /// For each edge, a point of it and the unit vector inward.
    Convex(Vec<(Vec2, Vec2)>),
    /// The rim lies somewhere between the two radii.
    Disc { least: f64, most: f64 },
}

/// Something flat and opaque, on screen.
pub struct Surface {
    pub label: u32,
    pub is_floor: bool,
    /// `rx + ry` of its centre.
    pub centre_key: f64,
    outline: Rim,
    corners: [Vec2; 2],
    /// Its centre's pixel and depth.
    centre: Vec3,
    slope: Vec2,
}

impl Surface {
    fn polygon(points: &[Vec3]) -> Option<Self> {
        let centre = points.iter().sum::<Vec3>() / points.len() as f64;
        let edges = || points.iter().zip(points.iter().cycle().skip(1));
        let normal: Vec3 = edges().map(|(from, to)| (from - centre).cross(to - centre)).sum();
        let inward = |(from, to): (&Vec3, &Vec3)| {
            let along = (to - from).truncate();
            (along.length() > 1e-2).then(|| (from.truncate(), along.normalize().perp() * normal.z.signum()))
        };
        let corners = [Vec3::min, Vec3::max].map(|pick| points.iter().copied().fold(centre, pick).truncate());
        let outline = Rim::Convex(edges().filter_map(inward).collect());
        (normal.z.abs() > 1e-3).then(|| Self::new(outline, corners, centre, -normal.truncate() / normal.z))
    }

    fn disc(centre: Vec3, least: f64, most: f64) -> Self {
        Self::new(Rim::Disc { least, most }, [-most, most].map(|by| centre.truncate() + by), centre, Vec2::ZERO)
    }

    fn new(outline: Rim, corners: [Vec2; 2], centre: Vec3, slope: Vec2) -> Self {
        Self { label: 0, is_floor: false, centre_key: 0.0, outline, corners, centre, slope }
    }

    /// Whether a pixel lies at least `margin` inside. A negative margin reaches outside.
    pub fn covers(&self, pixel: Vec2, margin: f64) -> bool {
        let reach = (-2.0 * margin).max(0.0);
        let is_near = pixel.cmpge(self.corners[0] - reach).all() && pixel.cmple(self.corners[1] + reach).all();
        is_near
            && match &self.outline {
                Rim::Convex(edges) => edges
                    .iter()
                    .all(|&(from, inward)| (pixel.x - from.x) * inward.x + (pixel.y - from.y) * inward.y >= margin),
                Rim::Disc { least, most } => {
                    pixel.distance(self.centre.truncate()) <= if margin > 0.0 { least } else { most } - margin
                }
            }
    }

    /// The index and the centre of each pixel in its bounding box.
    pub fn pixels(&self, size: Vec2) -> impl Iterator<Item = (usize, Vec2)> + use<> {
        let [min, max] =
            [self.corners[0].floor(), self.corners[1].ceil()].map(|at| at.clamp(Vec2::ZERO, size).as_ivec2());
        let pixel = move |x: i32, y: i32| ((y * size.x as i32 + x) as usize, vec2(x.into(), y.into()) + 0.5);
        (min.y..max.y).flat_map(move |y| (min.x..max.x).map(move |x| pixel(x, y)))
    }

    fn depth(&self, pixel: Vec2) -> f64 {
        self.centre.z + self.slope.dot(pixel - self.centre.truncate())
    }

    /// Whether its edge passes before `nearest` at a pixel, or the line where the two cross does. A tie is neither.
    fn interrupts(&self, nearest: &Self, pixel: Vec2) -> bool {
        const CRACK: f64 = 0.25;
        let (lead, slant) = (self.depth(pixel) - nearest.depth(pixel), CRACK * self.slope.distance(nearest.slope));
        self.covers(pixel, -CRACK) && (lead > TIE || (slant > TIE / 100.0 && lead > -slant))
    }

    /// Whether it lies behind `other`, away from the line where their planes meet.
    fn is_behind(&self, other: &Self, pixel: Vec2) -> bool {
        other.depth(pixel) - self.depth(pixel) > TIE + EDGE * self.slope.distance(other.slope)
    }
}

/// All that is opaque and turned to the camera, in order of label.
pub fn surfaces(chunks: &[&Chunk], camera: &Camera) -> Vec<Surface> {
    let mut surfaces = Vec::new();
    for (number, chunk) in chunks.iter().enumerate() {
        let eye = Eye { camera, origin: chunk.origin.as_dvec2().extend(0.0) };
        for (part, shape) in chunk.parts.iter().map(|part| part.shape).enumerate() {
            let mut add = |face: Option<usize>, centre: Vec3, surface: Option<Surface>| {
                let is_floor = face.is_some_and(|face| matches!(chunk.faces[face].role, Role::Floor | Role::Sea));
                let centre_key = eye.turn(centre + eye.origin).truncate().element_sum();
                let label = label(chunks, number, part, face);
                surfaces.extend(surface.map(|surface| Surface { label, is_floor, centre_key, ..surface }));
            };
            match shape {
                Shape::Solid { faces, .. } => {
                    for index in faces.range().filter(|&face| eye.depth(chunk.faces[face].normal.as_dvec3()) > 0.0) {
                        let face = &chunk.faces[index];
                        let body = chunk.decals_on(face).iter().filter(|decal| decal.coat == Coat::Body);
                        let pieces = match face.role {
                            Role::Open => body.map(|decal| (decal.points, decal.material)).collect(),
                            _ => vec![(face.points, face.material)],
                        };
                        for (points, _) in pieces.into_iter().filter(|(_, material)| material.is_opaque()) {
                            let seen: Vec<Vec3> = chunk.points(points).map(|point| eye.see(point)).collect();
                            let centre = chunk.points(points).sum::<Vec3>() / seen.len() as f64;
                            add(Some(index), centre, Surface::polygon(&seen));
                        }
                    }
                }
                Shape::Ball { centre, radius, lobes, material, .. } if material.is_opaque() => {
                    let (middle, rim) = (eye.see(centre) + Vec3::Z * (BULGE * radius), eye.pixels(radius));
                    add(None, centre, Some(Surface::disc(middle, if lobes > 2 { LEAFY_CORE * rim } else { rim }, rim)));
                }
                Shape::Rod { ends, radius, material } if material.is_opaque() => {
                    let [from, to] = ends.map(|end| eye.see(end));
                    let side = ((to - from).truncate().normalize_or_zero().perp() * eye.pixels(radius)).extend(0.0);
                    let ribbon = Surface::polygon(&[from - side, to - side, to + side, from + side]);
                    add(None, ends[0].midpoint(ends[1]), ribbon);
                }
                _ => {}
            }
        }
    }
    surfaces.sort_by_key(|surface| surface.label);
    surfaces
}

/// The label of the nearest surface at each pixel, row by row.
pub fn labels(surfaces: &[Surface], size: Vec2) -> Vec<u32> {
    let mut nearest = vec![(f64::NEG_INFINITY, 0); size.element_product() as usize];
    for surface in surfaces {
        for (index, pixel) in surface.pixels(size).filter(|&(_, pixel)| surface.covers(pixel, 0.0)) {
            if surface.depth(pixel) > nearest[index].0 + TIE {
                nearest[index] = (surface.depth(pixel), surface.label);
            }
        }
    }
    nearest.into_iter().map(|(_, label)| label).collect()
}

#[derive(Default)]
pub struct Verdict {
    /// How many pixels show anything.
    pub painted: usize,
    /// How many of them show just what the z-buffer has, and so needed no allowance for an edge or a tie.
    pub confirmed: usize,
    /// Each wrong pixel, with the label that it shows and the one that it should.
    pub wrong: Vec<(Vec2, u32, u32)>,
}

/// Holds a picture of labels, row by row, against the z-buffer.
pub fn judge(labels: &[u32], surfaces: &[Surface], size: Vec2) -> Verdict {
    let mut nearest: Vec<Option<&Surface>> = vec![None; labels.len()];
    for surface in surfaces {
        for (index, pixel) in surface.pixels(size).filter(|&(_, pixel)| surface.covers(pixel, EDGE)) {
            if nearest[index].is_none_or(|other| other.depth(pixel) < surface.depth(pixel)) {
                nearest[index] = Some(surface);
            }
        }
    }

    let mut verdict = Verdict { painted: labels.iter().filter(|&&label| label != 0).count(), ..Verdict::default() };
    for (index, (&shown, nearest)) in labels.iter().zip(nearest).enumerate() {
        let due = nearest.map_or(0, |surface| surface.label);
        if shown == due {
            verdict.confirmed += usize::from(shown != 0);
            continue;
        }
        let pixel = vec2((index % size.x as usize) as f64, (index / size.x as usize) as f64) + 0.5;
        let pieces = surfaces[surfaces.partition_point(|surface| surface.label < shown)..].iter();
        let mut pieces = pieces.take_while(|piece| piece.label == shown).filter(|piece| piece.covers(pixel, -EDGE));
        // Where something cuts across the nearest surface there is an edge too, and what is behind may peep through.
        let is_at_edge = |nearest: &Surface| surfaces.iter().any(|other| other.interrupts(nearest, pixel));
        let may_show =
            pieces.any(|piece| nearest.is_none_or(|nearest| !piece.is_behind(nearest, pixel) || is_at_edge(nearest)));
        if !may_show {
            verdict.wrong.push((pixel, shown, due));
        }
    }
    verdict
}
