//! The paint order.
//!
//! Each pair of facets that overlap on screen is decided by depth over the overlap, and the pairs are sorted
//! topologically. Where no order is right, because two facets cross or several form a cycle, the hidden part is cut
//! out of one of them. Floors go first, so they cut whatever lies behind them.

use rayon::prelude::*;

use super::facet::{Facet, Source};
use crate::geom::{Bins, Polygon, polygon};
use crate::render::adjacency::Adjacency;
use crate::render::camera::Camera;
use crate::render::seams::SEALS_MEET;

/// Outlines that reach less than this into each other, in pixels, merely touch.
pub const TOUCH: f64 = 0.02;
/// Depths nearer than this, in cells, are level.
const LEVEL: f64 = 1e-4;
/// The side of a bin, in cells.
pub const BIN: f64 = 0.45;
const FACETS_PER_TASK: usize = 256;
/// A joint shows only between faces of more square pixels than this.
const PLAIN_WALL: f64 = 120.0;

/// One facet must be painted before another.
#[derive(Clone, Copy)]
struct Link {
    behind: u32,
    front: u32,
}

#[derive(Default)]
struct Findings {
    links: Vec<Link>,
    /// Pairs of faces that meet edge to edge in one plane.
    joints: Vec<[usize; 2]>,
    holes: Vec<(u32, Polygon)>,
}

/// Cuts the holes that `facets` need, and returns their indices from back to front, and those behind each.
pub fn sort(facets: &mut [Facet], floors: &[Facet], camera: &Camera) -> (Vec<u32>, Adjacency) {
    let side = BIN * camera.projection.magnification();
    let bin = |facets: &[Facet], side| Bins::new(camera.frame(), side, facets.iter().map(|facet| facet.bounds));
    let (bins, floor_bins) = rayon::join(|| bin(facets, side), || bin(floors, 2.0 * side));

    let examine = |(task, some): (usize, &[Facet])| {
        let mut findings = Findings::default();
        for (index, facet) in (task * FACETS_PER_TASK..).zip(some) {
            bins.search_before(index, &facet.bounds.grown(TOUCH), |earlier| findings.compare(facets, earlier, index));
            floor_bins.search(&facet.bounds, |floor| {
                if floors[floor].lowest > facet.lowest + LEVEL {
                    findings.cut(index, facet, &floors[floor]);
                }
            });
        }
        findings
    };
    let findings: Vec<Findings> = facets.par_chunks(FACETS_PER_TASK).enumerate().map(examine).collect();

    let links = findings.iter().flat_map(|findings| &findings.links).map(|link| (link.front, link.behind));
    let overlaps = Adjacency::new(facets.len(), links.clone());
    let joints = findings.iter().flat_map(|findings| &findings.joints);
    let hidden = Vec::from_iter(joints.flat_map(|&joint| behind_a_joint(joint, facets, &overlaps)));
    let graph = Adjacency::new(facets.len(), links.chain(hidden.iter().copied()));
    let mut cycles = Findings::default();
    let order = walk(&graph, facets, &mut cycles);
    for (victim, hole) in findings.into_iter().chain([cycles]).flat_map(|findings| findings.holes) {
        let holes = &mut facets[victim as usize].holes;
        // Most have just one, and a list would start with room for four.
        holes.reserve_exact(usize::from(holes.is_empty()));
        holes.push(hole);
    }
    (order, graph)
}

/// Cuts out of each facet all that some `screens` hide of it, so that it may be painted over them.
pub fn cut_hidden(facets: &mut [Facet], screens: &[&Facet], camera: &Camera) {
    let side = BIN * camera.projection.magnification();
    let bins = Bins::new(camera.frame(), side, screens.iter().map(|screen| screen.bounds));
    facets.par_iter_mut().for_each(|facet| {
        let mut found = Vec::new();
        bins.search(&facet.bounds, |index| {
            let screen = screens[index];
            if (screen.depth - facet.depth).range(&polygon::clip(&screen.outline, &facet.outline)).1 > LEVEL {
                found.extend(holes(facet, screen));
            }
        });
        facet.holes = found;
    });
}

/// The convex areas in which a `screen` hides a `victim`.
pub fn holes(victim: &Facet, screen: &Facet) -> impl Iterator<Item = Polygon> + use<> {
    let mut findings = Findings::default();
    findings.cut(0, victim, screen);
    findings.holes.into_iter().map(|(_, hole)| hole)
}

/// What one side of a joint hides goes before the other side too. Painted between them, its edge would show as a crack.
fn behind_a_joint([a, b]: [usize; 2], facets: &[Facet], overlaps: &Adjacency) -> impl Iterator<Item = (u32, u32)> {
    [(a, b), (b, a)].into_iter().flat_map(move |(screen, beside)| {
        let ends_at_the_joint = move |&&hidden: &&u32| {
            let (facet, beside) = (&facets[hidden as usize], &facets[beside]);
            is_broad(facet)
                && facet.bounds.grown(SEALS_MEET).overlaps(&beside.bounds)
                && polygon::overlap(&facet.outline, &beside.outline, -SEALS_MEET)
                && !polygon::overlap(&facet.outline, &beside.outline, TOUCH)
        };
        overlaps.of(screen).iter().filter(ends_at_the_joint).map(move |&hidden| (beside as u32, hidden))
    })
}

impl Findings {
    /// Decides a pair. In a tie the later one is in front.
    fn compare(&mut self, facets: &[Facet], earlier: usize, later: usize) {
        let (one, other) = (&facets[earlier], &facets[later]);
        let same_solid = one.part == other.part && one.placed.index == other.placed.index && !one.is_haze();
        if same_solid {
            return;
        }
        let lead = other.depth - one.depth;
        if !polygon::overlap(&one.outline, &other.outline, TOUCH) {
            let is_flush = || other.outline.iter().all(|&corner| lead.at(corner).abs() < LEVEL);
            if is_broad(one) && is_broad(other) && is_flush() && polygon::overlap(&one.outline, &other.outline, -TOUCH)
            {
                self.joints.push([earlier, later]);
            }
            return;
        }
        let later_in_front = is_in_front(other, one).unwrap_or_else(|| {
            // They cross. One loses its hidden part, and what is left of it is in front.
            let cut_later = (awkwardness(one), other.area) < (awkwardness(other), one.area);
            if cut_later {
                self.cut(later, other, one)
            } else {
                self.cut(earlier, one, other)
            }
            cut_later
        });
        let (behind, front) = if later_in_front { (earlier, later) } else { (later, earlier) };
        self.links.push(Link { behind: behind as u32, front: front as u32 });
    }

    /// Cuts out of `victim` whatever `screen` hides of it.
    fn cut(&mut self, index: usize, victim: &Facet, screen: &Facet) {
        screen.body(|piece| {
            let hole = polygon::keep(piece, screen.depth - victim.depth);
            // A hole that has shrunk to a point has no sides to bound it, and would take the whole facet.
            if polygon::thickness(&hole) > TOUCH / 2.0 && polygon::overlap(&hole, &victim.outline, TOUCH) {
                self.holes.push((index as u32, hole));
            }
        });
    }
}

/// Whether a facet is in front of an `other` that it overlaps, or level with it. `None` if they cross.
#[inline]
pub fn is_in_front(facet: &Facet, other: &Facet) -> Option<bool> {
    let lead = facet.depth - other.depth;
    let side_of = |outline: &[_]| match lead.range(outline) {
        (low, _) if low >= -LEVEL => Some(true),
        (_, high) if high <= LEVEL => Some(false),
        _ => None,
    };
    side_of(&facet.outline).or_else(|| side_of(&other.outline)).or_else(|| {
        let shared = polygon::clip(&other.outline, &facet.outline);
        side_of(&shared)
            .or_else(|| (facet.is_haze() || other.is_haze()).then(|| lead.at(polygon::centre(&shared)) > 0.0))
    })
}

fn is_broad(facet: &Facet) -> bool {
    facet.area > PLAIN_WALL && facet.face().is_some()
}

/// How ill a facet's shape serves as a hole in another.
fn awkwardness(facet: &Facet) -> u8 {
    match facet.source {
        _ if facet.fills_outline() => 0,
        Source::Ball(_) => 2,
        _ => 1,
    }
}

/// From the furthest, and cutting a hole for each link that would close a cycle.
fn walk(graph: &Adjacency, facets: &[Facet], cycles: &mut Findings) -> Vec<u32> {
    let mut roots: Vec<(f64, usize)> =
        facets.iter().map(|facet| facet.depth.at(polygon::centre(&facet.outline))).zip(0..).collect();
    roots.sort_unstable_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
    graph.topological_order(
        roots.into_iter().map(|(_, root)| root),
        |screen, victim| cost_of_cutting(&facets[victim], &facets[screen]),
        |screen, victim| cycles.cut(victim, &facets[victim], &facets[screen]),
    )
}

fn cost_of_cutting(victim: &Facet, screen: &Facet) -> (u8, u64) {
    // Haze can't cut a hole, so to break its link would dim it: that is the last resort.
    (if screen.is_haze() { 3 } else { awkwardness(screen) }, victim.area as u64)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geom::{Rgb, Vec2, Vec3, vec2};
    use crate::render::facet;
    use crate::scene::{Chunk, Face, Part, Role, Shape, Span};

    /// Walls of one height, each from one corner to another.
    fn walls(ends: &[[Vec2; 2]]) -> Chunk {
        let mut chunk = Chunk::default();
        for (&[from, to], start) in ends.iter().zip(0..) {
            let points = chunk.store([from.extend(0.0), to.extend(0.0), to.extend(1.0), from.extend(1.0)]);
            let normal = (from - to).perp().extend(0.0).as_vec3();
            chunk.faces.push(Face {
                points,
                normal,
                material: Rgb::WHITE.into(),
                role: Role::Plain,
                decals: Span::default(),
            });
            let shape = Shape::Solid { faces: Span { start, end: start + 1 }, corners: points };
            chunk.parts.push(Part { owner: None, shape, moves: false });
        }
        chunk
    }

    #[test]
    fn what_ends_behind_a_joint_goes_before_both_of_its_sides() {
        let camera = Camera::fit(
            glam::IVec2::ZERO,
            180.0,
            vec2(400.0, 300.0),
            &[Vec3::splat(-2.0), Vec3::splat(3.0), Vec3::X * 3.0],
        );
        let sides_before = |end: Vec2| {
            let chunk = walls(&[[Vec2::ZERO, Vec2::X], [Vec2::X, Vec2::X * 2.0], [end + Vec2::Y, end]]);
            let placed = facet::place(&[&chunk], &camera);
            let (_, behind) = sort(&mut facet::project(&placed, Vec::new(), &camera), &[], &camera);
            [0, 1].map(|side| behind.of(side).contains(&2))
        };
        // At the joint, straight behind it, and short of it.
        let ends = [vec2(1.0, 0.0), vec2(1.5, 0.5), vec2(0.8, 0.0)];
        assert_eq!(ends.map(sides_before), [[true, true], [true, true], [true, false]]);
    }
}
