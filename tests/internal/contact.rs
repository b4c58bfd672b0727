//! Nothing floats, and no object runs through another: each is checked solid by solid.
//!
//! Footprints can't show this, since eaves, crowns, awnings and jibs reach beyond them.

use std::sync::LazyLock;

use rayon::prelude::*;

use super::{in_motion, modelled, towns};
use crate::geom::{Bins, Bounds, Detail, Vec3, polygon};
use crate::grid::{Board, PARAPET, Patch, Thing};
use crate::recipe::Recipe;
use crate::scene::{Chunk, Coat, Decal, Finish, Material, Part, Role, Shape};

/// A gap of less than this, in cells, is too fine to see at zoom 3.
const GAP: f64 = 0.012;
/// Eaves may rest this far in the next roof, and leaves twice as far in anything.
const DEEPEST_REST: f64 = 0.06;

/// The towns of the seeds from `0` on, in each series, still and in motion: 60 of them, or as many as `TOWNS` says.
static TOWNS: LazyLock<Vec<Town>> = LazyLock::new(|| {
    let count = std::env::var("TOWNS").map_or(60, |count| count.parse().unwrap());
    towns(count).into_par_iter().flat_map(|still| [still.clone(), in_motion(still)]).map(Town::new).collect()
});

/// A convex part: the hull of some corners, grown by a radius.
struct Body {
    /// The ground has none.
    lot: Option<usize>,
    corners: Vec<Vec3>,
    radius: f64,
    normals: Vec<Vec3>,
    edges: Vec<Vec3>,
    is_floor: bool,
    /// Gulls are of cloth, as sails are.
    may_fly: bool,
    /// What there is of it, if it is an open face of the ground, such as an arch.
    pieces: Vec<Body>,
}

impl Body {
    /// Smoke has none.
    fn of(part: &Part, chunk: &Chunk, lot: Option<usize>) -> Option<Self> {
        let rounded = |corners: &[Vec3], radius, material: Material| {
            material.is_opaque().then(|| Self {
                lot,
                corners: corners.to_vec(),
                radius,
                normals: Vec::new(),
                edges: corners.windows(2).map(|pair| pair[1] - pair[0]).collect(),
                is_floor: false,
                may_fly: material.finish == Finish::Cloth,
                pieces: Vec::new(),
            })
        };
        match part.shape {
            Shape::Ball { centre, radius, material, .. } => rounded(&[centre], radius, material),
            Shape::Rod { ends, radius, material } => rounded(&ends, radius, material),
            Shape::Solid { faces, corners } => {
                let faces = &chunk.faces[faces.range()];
                let mut edges: Vec<Vec3> = Vec::new();
                for outline in faces.iter().map(|face| Vec::from_iter(chunk.points(face.points))) {
                    for edge in polygon::edges(&outline).filter_map(|(from, to)| (to - from).try_normalize()) {
                        edges.extend(edges.iter().all(|known| known.dot(edge).abs() < 0.999).then_some(edge));
                    }
                }
                let piece = |decal: &Decal| {
                    let corners = Vec::from_iter(chunk.points(decal.points));
                    Some(Self { normals: vec![faces[0].normal.as_dvec3()], ..rounded(&corners, 0.0, decal.material)? })
                };
                let substance =
                    chunk.decals_on(&faces[0]).iter().filter(|decal| decal.coat == Coat::Body && lot.is_none());
                Some(Self {
                    pieces: substance.filter_map(piece).collect(),
                    normals: faces.iter().map(|face| face.normal.as_dvec3()).collect(),
                    edges,
                    is_floor: matches!(faces[0].role, Role::Floor | Role::Sea),
                    ..rounded(&Vec::from_iter(chunk.points(corners)), 0.0, faces[0].material)?
                })
            }
        }
    }

    fn extent(&self, axis: Vec3) -> [f64; 2] {
        let along = self.corners.iter().map(|corner| corner.dot(axis));
        [along.clone().fold(f64::MAX, f64::min) - self.radius, along.fold(f64::MIN, f64::max) + self.radius]
    }

    fn plan(&self) -> Bounds {
        self.corners.iter().map(|corner| corner.truncate()).collect::<Bounds>().grown(self.radius + GAP)
    }

    fn middle(&self) -> Vec3 {
        self.corners.iter().sum::<Vec3>() / self.corners.len() as f64
    }

    /// The least push that would part them, by the separating axis theorem. It is negative if they are apart.
    fn overlap(&self, other: &Self) -> f64 {
        let edges = || self.edges.iter().chain(&other.edges);
        let normals = self.normals.iter().chain(&other.normals);
        let crossed = self.edges.iter().flat_map(|a| other.edges.iter().map(|b| a.cross(*b)));
        let rims = self.normals.iter().take(1).chain(other.normals.first()).flat_map(|a| edges().map(|b| a.cross(*b)));
        // A ball or a rod may also be nearest to a corner or an edge.
        let corners = self.corners.iter().filter(|_| self.radius + other.radius > 0.0);
        let spokes = corners.flat_map(|a| other.corners.iter().map(move |b| a - b));
        let spokes = spokes.flat_map(|spoke| edges().map(move |&edge| spoke.reject_from(edge)).chain([spoke]));
        let axes = Vec3::AXES.into_iter().chain(normals.copied()).chain(crossed).chain(rims).chain(spokes);
        let mut least = f64::MAX;
        for axis in axes.filter_map(Vec3::try_normalize) {
            let ([low, high], [other_low, other_high]) = (self.extent(axis), other.extent(axis));
            least = least.min(high - other_low).min(other_high - low);
            if least < -GAP {
                break;
            }
        }
        least
    }
}

struct Town {
    recipe: Recipe,
    board: Board,
    bodies: Vec<Body>,
    /// The pairs of bodies that touch, and how deeply.
    contacts: Vec<(usize, usize, f64)>,
}

impl Town {
    fn new(recipe: Recipe) -> Self {
        let (board, chunk) = modelled(&recipe, Detail::Near);
        let chunk = &chunk;
        let lot_of = |part: &Part| (0..board.lots.len()).find(|&lot| Some(board.mask(lot)) == part.owner);
        let bodies = Vec::from_iter(chunk.parts.iter().filter_map(|part| Body::of(part, chunk, lot_of(part))));
        let bins = Bins::new(Patch::BOARD.bounds().grown(1.0), 0.5, bodies.iter().map(Body::plan));
        let mut contacts = Vec::new();
        for (one, body) in bodies.iter().enumerate() {
            bins.search(&body.plan(), |other| {
                if other < one {
                    let depth = body.overlap(&bodies[other]);
                    contacts.extend((depth > -GAP).then_some((one, other, depth)));
                }
            });
        }
        Self { recipe, board, bodies, contacts }
    }

    fn name(&self, body: usize) -> String {
        let body = &self.bodies[body];
        let owner = body.lot.map_or("the ground".into(), |lot| self.board.ids().swap_remove(lot));
        format!("{owner} at {:.2}", body.middle())
    }

    /// A body that no chain of contacts joins to a floor.
    fn floating(&self) -> Option<String> {
        let mut held = Vec::from_iter(self.bodies.iter().map(|body| body.is_floor));
        let mut spreading = true;
        while std::mem::take(&mut spreading) {
            for &(one, other, _) in &self.contacts {
                if held[one] != held[other] {
                    (held[one], held[other], spreading) = (true, true, true);
                }
            }
        }
        let loose = (0..held.len()).find(|&body| !held[body] && !self.bodies[body].may_fly)?;
        Some(format!("{} floats", self.name(loose)))
    }

    /// A piece of street furniture that is half way into a parapet or a wall. A planter's corner may graze one.
    fn furniture_in_masonry(&self) -> Option<String> {
        use Thing::*;
        let is_furniture = |body: &Body| {
            let thing = body.lot.map(|lot| self.board.lots[lot].thing);
            matches!(thing, Some(Lamp { .. } | Bench | Stall | Table | Planter | Fountain))
        };
        let rises_beside = |masonry: &Body, furniture: &Body| {
            let base = furniture.lot.map_or(0.0, |lot| self.board.lots[lot].base);
            masonry.lot.is_none() && masonry.radius == 0.0 && masonry.extent(Vec3::Z)[1] > base + GAP
        };
        let &(one, other, depth) = self.contacts.iter().find(|&&(one, other, depth)| {
            let (one, other) = (&self.bodies[one], &self.bodies[other]);
            depth > PARAPET / 2.0
                && [(one, other), (other, one)].into_iter().any(|(a, b)| is_furniture(a) && rises_beside(b, a))
        })?;
        Some(format!("{} is {depth:.3} into {}", self.name(one), self.name(other)))
    }

    /// Two bodies of different objects, one deep in the other.
    fn crossing(&self) -> Option<String> {
        let thing = |body: &Body| body.lot.map(|lot| self.board.lots[lot].thing);
        let is_leafy = |body: &Body| matches!(thing(body), Some(Thing::Tree(_) | Thing::Bush));
        // A rod's end is flat, not round as it is here. A bush sits in the turf, and a hull in the sea or the sand.
        let may_dip = |body: &Body| {
            body.radius > 0.0 || matches!(thing(body), Some(Thing::Boat { .. } | Thing::Dinghy | Thing::Boathouse))
        };
        // Rocks are heaped against the shore and one another, and a light's steps are cut into them.
        let is_rubble = |body: &Body| match thing(body) {
            Some(Thing::Breakwater { .. } | Thing::Boulder | Thing::Waterfall { .. }) => true,
            Some(Thing::Lighthouse { .. }) => {
                body.lot.is_some_and(|lot| body.extent(Vec3::Z)[0] < self.board.lots[lot].base)
            }
            _ => false,
        };
        let &(one, other, depth) = self.contacts.iter().find(|&&(one, other, depth)| {
            let pair = [&self.bodies[one], &self.bodies[other]];
            let is_soft = |body: &Body| is_leafy(body) || thing(body) == Some(Thing::Allotment);
            let through_a_gap =
                |open: &Body, other| open.pieces.iter().map(|piece| piece.overlap(other)).reduce(f64::max);
            let depth = through_a_gap(pair[0], pair[1]).or(through_a_gap(pair[1], pair[0])).unwrap_or(depth);
            depth > DEEPEST_REST * if pair.into_iter().any(is_soft) { 2.0 } else { 1.0 }
                && pair[0].lot != pair[1].lot
                && !(pair.iter().any(|body| body.is_floor) && pair.into_iter().any(may_dip))
                && !pair.into_iter().all(is_leafy)
                && !pair.into_iter().any(is_rubble)
        })?;
        Some(format!("{} is {depth:.2} into {}", self.name(one), self.name(other)))
    }
}

fn assert_faultless(fault: fn(&Town) -> Option<String>) {
    let describe = |town: &Town| {
        let Recipe { series, seed, phase, .. } = &town.recipe;
        Some(format!("{series:?}, seed {seed}, phase {phase:?}: {}", fault(town)?))
    };
    let faults = Vec::from_iter(TOWNS.iter().filter_map(describe));
    assert!(faults.is_empty(), "{} towns are at fault:\n{}", faults.len(), faults.join("\n"));
}

#[test]
fn nothing_floats() {
    assert_faultless(Town::floating);
}

#[test]
fn no_object_runs_through_another() {
    assert_faultless(Town::crossing);
}

#[test]
fn no_street_furniture_stands_in_a_parapet() {
    assert_faultless(Town::furniture_in_masonry);
}
