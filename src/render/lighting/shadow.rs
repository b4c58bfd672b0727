//! Cast shadows. Every solid is seen from the sun, and what it hides of a face is carried back to the screen.

use smallvec::SmallVec;

use super::light::Light;
use crate::geom::polygon::{self, Linear};
use crate::geom::{Bins, Bounds, Detail, Polygon, Vec2, Vec3};
use crate::render::camera::Projection;
use crate::render::seams::{LIT_FRINGE, ROCK_SHADOW_TUCK, SHADOW_BLEED, SHADOW_LAP, WIDE_SHADOW_LAP};
use crate::render::visibility::ball;
use crate::render::visibility::facet::{self, Facet, Placed};
use crate::scene::{Coat, Finish, Owner, Role, Shape, Span};

/// A caster must stand this far off a surface, in cells, to shade it.
const CLEARANCE: f64 = 2e-3;
/// The side of a bin, in cells.
const BIN: f64 = 0.6;
/// Of a caster's outline: a box has so many.
const USUAL_CORNERS: usize = 6;
/// Thinner rods, in cells, cast no shadow.
const THINNEST_ROD: f64 = 0.013;
/// Nor does less cloth or plumage than this, in square cells: a gull's or a flag's shadow would be a scribble.
const SMALLEST_CLOTH: f64 = 0.04;
/// Shadows of fewer square pixels are left out.
const SMALLEST: f64 = 1.0;

/// What stands this far off a surface, in cells, has no root for its shadow to peep out round.
const CLEAR: f64 = 0.04;
/// Railings that the sun meets at less than this sine cast no shadow, which would look like stitching.
const GRAZING: f64 = 0.25;

pub struct Shadows<'a> {
    /// The sun's view of each chunk.
    views: Vec<Projection>,
    casters: Vec<Caster<'a>>,
    /// The casters' outlines, one after another.
    corners: Vec<Vec2>,
    bins: Bins,
}

/// Something convex, as the sun sees it.
struct Caster<'a> {
    outline: Span,
    /// The depth of its point nearest the sun.
    nearest: f64,
    placed: &'a Placed<'a>,
    part: u32,
    form: CasterShape,
}

#[derive(Clone, Copy)]
enum CasterShape {
    Solid { faces: Span, corners: Span },
    Flat(Linear),
}

pub enum Shade {
    None,
    /// Convex shadows on screen, which may overlap.
    Partial(Vec<Polygon>),
    Full,
}

impl<'a> Shadows<'a> {
    pub fn new(placed: &'a [Placed<'a>], light: &Light, detail: Detail) -> Self {
        let sun = Projection::from_direction(light.luminary.toward);
        let views: Vec<Projection> = placed.iter().map(|placed| sun.counting_from(placed.shift)).collect();
        let (mut casters, mut corners) = (Vec::new(), Vec::new());
        if detail > Detail::Far {
            casters.reserve(placed.iter().map(|placed| placed.chunk.parts.len()).sum());
            corners.reserve(casters.capacity() * USUAL_CORNERS);
            placed.iter().zip(&views).for_each(|(placed, view)| gather(placed, view, &mut casters, &mut corners));
        }
        let bounds: Vec<Bounds> = casters.iter().map(|caster| Bounds::of(&corners[caster.outline.range()])).collect();
        let area = bounds.iter().copied().reduce(Bounds::union).unwrap_or(Bounds::around(Vec2::ZERO, Vec2::ONE));
        Self { views, bins: Bins::new(area, BIN, bounds.iter().copied()), casters, corners }
    }

    fn outline(&self, caster: &Caster) -> &[Vec2] {
        &self.corners[caster.outline.range()]
    }

    /// Whether a point of a facet is in shadow. Casters that belong to `spared` don't count.
    pub fn darken(&self, facet: &Facet, point: Vec3, spared: Owner) -> bool {
        let view = &self.views[facet.placed.index];
        let (spot, depth) = (view.point(point), view.depth(point) + CLEARANCE);
        let mut dark = false;
        self.bins.search(&Bounds::around(spot, Vec2::ZERO), |index| {
            let caster = &self.casters[index];
            if dark
                || caster.nearest <= depth
                || caster.is_part_of(facet)
                || !polygon::contains(self.outline(caster), spot)
            {
                return;
            }
            if spared.is_none() || caster.placed.chunk.parts[caster.part as usize].owner != spared {
                let above = Linear { slope: Vec2::ZERO, offset: depth };
                self.silhouettes(caster, above, |outline, _| dark |= polygon::contains(outline, spot));
            }
        });
        dark
    }

    /// The shadows on a face that the sun is in front of. `wanted` can turn down one that won't be seen.
    pub fn on(&self, facet: &Facet, normal: Vec3, wanted: impl Fn(&[Vec2]) -> bool) -> Shade {
        let view = &self.views[facet.placed.index];
        let corners: SmallVec<[Vec3; 8]> = facet.outline.iter().map(|&pixel| facet.lift(pixel)).collect();
        let mut outline: Polygon = corners.iter().map(|&corner| view.point(corner)).collect();
        polygon::orient(&mut outline);
        let farthest = corners.iter().map(|&corner| view.depth(corner)).fold(f64::INFINITY, f64::min);
        let surface = view.plane(corners[0], normal);
        let above = Linear { offset: surface.offset + CLEARANCE, ..surface };

        let to_screen = |spot: Vec2| facet.placed.projection.point(view.lift(spot, surface.at(spot)));
        let anchor = outline[0];
        let origin = to_screen(anchor);
        let (across, down) = (to_screen(anchor + Vec2::X) - origin, to_screen(anchor + Vec2::Y) - origin);
        let limit = polygon::grow(&facet.outline, SHADOW_BLEED.min(polygon::thickness(&facet.outline) / 2.0));

        let is_rock = facet.face().is_some_and(|face| face.material.finish == Finish::Faceted);
        let (mut shadows, mut full) = (Vec::new(), false);
        self.bins.search(&Bounds::of(&outline), |index| {
            let caster = &self.casters[index];
            if full || caster.nearest <= farthest || caster.is_part_of(facet) {
                return;
            }
            if !polygon::overlap(&outline, self.outline(caster), CLEARANCE) {
                return;
            }
            self.silhouettes(caster, above, |silhouette, gap| {
                // The part above the surface may only touch the face, and its bleed would then look like a crack.
                if !polygon::overlap(&outline, silhouette, CLEARANCE) {
                    return;
                }
                full |= polygon::encloses(silhouette, &outline);
                let mut shadow: Polygon = silhouette
                    .iter()
                    .map(|&spot| origin + across * (spot - anchor).x + down * (spot - anchor).y)
                    .collect();
                polygon::orient(&mut shadow);
                let breadth = polygon::thickness(&shadow);
                let lap = match (is_rock, caster.is_rock()) {
                    (true, true) => ROCK_SHADOW_TUCK.max(-breadth / 4.0),
                    (true, false) => WIDE_SHADOW_LAP,
                    _ if gap > CLEAR => (breadth * 0.1).clamp(SHADOW_LAP, WIDE_SHADOW_LAP),
                    _ => SHADOW_LAP,
                };
                let shadow = polygon::clip(&polygon::grow(&shadow, lap), &limit);
                let area = polygon::area(&shadow);
                if area > SMALLEST && wanted(&shadow) {
                    shadows.push((area, shadow));
                }
            });
        });
        if full { Shade::Full } else { simplify(shadows, facet) }
    }

    /// Calls `each` with convex outlines that make up what the sun sees of a caster above a surface,
    /// and with how far it stands off that surface.
    fn silhouettes(&self, caster: &Caster, surface: Linear, mut each: impl FnMut(&[Vec2], f64)) {
        let (chunk, view) = (caster.placed.chunk, &self.views[caster.placed.index]);
        match caster.form {
            CasterShape::Flat(depth) => {
                let outline = polygon::keep(self.outline(caster), depth - surface);
                if !outline.is_empty() {
                    each(&outline, (depth - surface).range(&outline).0);
                }
            }
            CasterShape::Solid { faces, corners } => {
                let height = |point: Vec3| view.depth(point) - surface.at(view.point(point));
                let (low, high) = (chunk.points(corners).map(height))
                    .fold((f64::INFINITY, f64::NEG_INFINITY), |(low, high), height| {
                        (low.min(height), high.max(height))
                    });
                if high <= 0.0 {
                    return;
                }
                if low >= -2.0 * CLEARANCE {
                    return each(self.outline(caster), low);
                }
                // The surface cuts through it: only the part on the sunny side counts.
                let mut spots: SmallVec<[Vec2; 32]> =
                    chunk.points(corners).filter(|&point| height(point) > 0.0).map(|point| view.point(point)).collect();
                for face in &chunk.faces[faces.range()] {
                    let points: SmallVec<[(Vec3, f64); 8]> =
                        chunk.points(face.points).map(|at| (at, height(at))).collect();
                    for ((from, before), (to, after)) in polygon::edges(&points) {
                        if (before > 0.0) != (after > 0.0) {
                            spots.push(view.point(from.lerp(to, before / (before - after))));
                        }
                    }
                }
                let outline = polygon::hull(&mut spots);
                if outline.len() > 2 {
                    each(&outline, 0.0);
                }
            }
        }
    }
}

impl Caster<'_> {
    /// A pillar of rock, as against one plate of a cliff.
    fn is_rock(&self) -> bool {
        let CasterShape::Solid { faces, .. } = self.form else { return false };
        faces.range().len() > 2 && self.placed.chunk.faces[faces.start as usize].material.finish == Finish::Faceted
    }

    fn is_part_of(&self, facet: &Facet) -> bool {
        self.part == facet.part && self.placed.index == facet.placed.index
    }
}

fn gather<'a>(placed: &'a Placed<'a>, view: &Projection, casters: &mut Vec<Caster<'a>>, outlines: &mut Vec<Vec2>) {
    let chunk = placed.chunk;
    for (index, part) in chunk.parts.iter().enumerate() {
        let mut add = |mut outline: Polygon, nearest: f64, form| {
            if polygon::orient(&mut outline) > 1e-6 {
                let start = outlines.len() as u32;
                outlines.extend_from_slice(&outline);
                let outline = Span { start, end: outlines.len() as u32 };
                casters.push(Caster { outline, nearest, placed, part: index as u32, form });
            }
        };
        let nearest = |points: Span| chunk.points(points).map(|at| view.depth(at)).fold(f64::NEG_INFINITY, f64::max);
        match part.shape {
            Shape::Solid { faces, corners } => {
                let first = &chunk.faces[faces.start as usize];
                match first.role {
                    // The walls round a floor cast its shadow.
                    Role::Floor | Role::Sea => {}
                    Role::Plain => {
                        let mut spots: SmallVec<[Vec2; 16]> = chunk.points(corners).map(|at| view.point(at)).collect();
                        let outline = polygon::hull(&mut spots);
                        if first.material.finish != Finish::Cloth || polygon::area(&outline).abs() > SMALLEST_CLOTH {
                            add(outline, nearest(corners), CasterShape::Solid { faces, corners });
                        }
                    }
                    Role::Open if first.normal.as_dvec3().dot(view.toward).abs() < GRAZING => {}
                    Role::Open => {
                        let pieces = chunk.decals_on(first).iter().take_while(|decal| decal.coat == Coat::Body);
                        // The shadow of bunting would look like the teeth of a saw.
                        for piece in pieces.filter(|piece| piece.material.finish == Finish::Matte) {
                            let points = chunk.points(piece.points);
                            let plane = view.plane(points.clone().next().unwrap_or_default(), first.normal.as_dvec3());
                            add(
                                points.map(|at| view.point(at)).collect(),
                                nearest(piece.points),
                                CasterShape::Flat(plane),
                            );
                        }
                    }
                }
            }
            Shape::Ball { centre, radius, material, .. }
                if material.is_opaque() && material.finish != Finish::Cloth =>
            {
                // The sun's view is in cells, so the outline is made large and shrunk, to give it enough corners.
                const PIXELS_PER_CELL: f64 = 36.0;
                let rim = ball::round(Vec2::ZERO, radius * PIXELS_PER_CELL);
                let outline = rim.iter().map(|&spoke| view.point(centre) + spoke * (0.95 / PIXELS_PER_CELL)).collect();
                let front = centre + view.toward * (radius * ball::BULGE);
                add(outline, view.depth(front), CasterShape::Flat(view.plane(front, view.toward)));
            }
            Shape::Rod { ends, radius, material } if radius >= THINNEST_ROD && material.finish != Finish::Cloth => {
                if let Some((outline, depth)) = facet::ribbon(view, ends, [radius; 2]) {
                    add(outline, view.depth(ends[0]).max(view.depth(ends[1])), CasterShape::Flat(depth));
                }
            }
            Shape::Ball { .. } | Shape::Rod { .. } => {}
        }
    }
}

/// Drops each shadow that larger ones cover, and notices when they cover the whole face.
fn simplify(mut shadows: Vec<(f64, Polygon)>, facet: &Facet) -> Shade {
    if shadows.is_empty() {
        return Shade::None;
    }
    shadows.sort_by(|a, b| b.0.total_cmp(&a.0));
    let total: f64 = shadows.iter().map(|shadow| shadow.0).sum();
    let mut kept: Vec<(Bounds, Polygon)> = Vec::new();
    for (_, shadow) in shadows {
        let bounds = Bounds::of(&shadow);
        let shrunk = bounds.grown(-0.05);
        let inner = polygon::grow(&shadow, -0.05);
        if !kept.iter().any(|(around, larger)| around.encloses(&shrunk) && polygon::encloses(larger, &inner)) {
            kept.push((bounds, shadow));
        }
    }
    let shadows: Vec<Polygon> = kept.into_iter().map(|(_, shadow)| shadow).collect();
    let core = polygon::grow(&facet.outline, -LIT_FRINGE.min(polygon::thickness(&facet.outline) / 4.0));
    if total >= polygon::area(&core) && cover(&shadows, &core) { Shade::Full } else { Shade::Partial(shadows) }
}

/// Whether the shadows leave nothing of a convex outline. It gives up, and says no, once the rest is in tatters.
fn cover(shadows: &[Polygon], outline: &[Vec2]) -> bool {
    const MOST_PIECES: usize = 6;
    if !outline.iter().all(|&corner| shadows.iter().any(|shadow| polygon::contains(shadow, corner))) {
        return false;
    }
    let mut lit = vec![Polygon::from_slice(outline)];
    for shadow in shadows {
        for piece in std::mem::take(&mut lit) {
            polygon::subtract(&piece, shadow, 0.2, 0.0, &mut lit);
        }
        if lit.is_empty() || lit.len() > MOST_PIECES {
            break;
        }
    }
    lit.is_empty()
}
