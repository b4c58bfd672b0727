//! Gathers shapes of one ink into one path, wherever that can't change the picture.
//!
//! A shape must follow those that it overlaps in its own facet and in the facets behind. Of the shapes that are free
//! to go down, the one with the longest chain of others waiting on it goes next, with every free shape of its ink.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Range;

use glam::IVec2;
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::draw_list::DrawList;
use super::paths::{Drawing, Gradient, Group, Ink, Label, Likeness, Outline, Path, UNITS_PER_PIXEL};
use super::recolouring::Recolouring;
use super::snap;
use crate::geom::{Rgb, Vec2};
use crate::render::adjacency::Adjacency;

const FACETS_PER_TASK: usize = 512;

pub struct Canvas<'a> {
    recolouring: Option<&'a Recolouring>,
    /// Those that are closed, within the one that is open.
    groups: Vec<Group>,
    size: Vec2,
    points: Vec<IVec2>,
    outlines: Vec<Outline>,
    gradients: Vec<Gradient>,
    /// A pool of light across two pieces of one wall is one ink, or it would be painted twice along their joint.
    first_alike: FxHashMap<Likeness, u32>,
    paths: Vec<Path>,
}

/// Outlines that go down together.
struct Batch {
    /// An index into the inks.
    ink: u32,
    outlines: Range<usize>,
    min: IVec2,
    max: IVec2,
}

impl<'a> Canvas<'a> {
    pub fn new(size: Vec2, recolouring: Option<&'a Recolouring>) -> Self {
        Self {
            recolouring,
            groups: Vec::new(),
            size,
            points: Vec::new(),
            outlines: Vec::new(),
            gradients: Vec::new(),
            first_alike: FxHashMap::default(),
            paths: Vec::new(),
        }
    }

    /// Takes over a list's points and gradients, and calls `each` with the group, ink and outlines of its shapes.
    fn take(
        &mut self,
        mut list: DrawList,
        outlines: &mut Vec<Outline>,
        mut each: impl FnMut(u32, Ink, &[Outline], usize),
    ) {
        if let Some(recolouring) = self.recolouring {
            recolour(&mut list, recolouring);
        }
        let shift = self.points.len() as u32;
        let numbered = list.gradients.iter().zip(self.gradients.len() as u32..);
        let gradients = Vec::from_iter(
            numbered.map(|(gradient, index)| *self.first_alike.entry(gradient.likeness()).or_insert(index)),
        );
        for fills in list.fills.chunk_by(|a, b| (a.group, a.layer, a.ink) == (b.group, b.layer, b.ink)) {
            let ink = match fills[0].ink {
                Ink::Gradient(index) => Ink::Gradient(gradients[index as usize]),
                flat => flat,
            };
            let first = outlines.len();
            let moved =
                |outline: Outline| Outline { start: outline.start + shift, end: outline.end + shift, ..outline };
            outlines.extend(fills.iter().map(|fill| moved(fill.outline)));
            each(fills[0].group, ink, &outlines[first..], first);
        }
        self.points.extend(list.points);
        self.gradients.extend(list.gradients);
    }

    /// Adds a list as it is, with a path for each shape.
    pub fn lay(&mut self, list: DrawList) {
        let (mut outlines, mut paths) = (std::mem::take(&mut self.outlines), std::mem::take(&mut self.paths));
        self.take(list, &mut outlines, |_, ink, own, first| {
            paths.push(Path { ink, outlines: first..first + own.len() })
        });
        (self.outlines, self.paths) = (outlines, paths);
    }

    /// Adds lists that hold one group for each facet, in as few paths as the facets `behind` each one allow.
    ///
    /// `tolerance` scales how far rare colours may shift to share a path.
    pub fn merge_paths(&mut self, lists: Vec<DrawList>, behind: &Adjacency, tolerance: f64) {
        let mut outlines = Vec::with_capacity(lists.iter().map(|list| list.fills.len()).sum());
        self.points.reserve(lists.iter().map(|list| list.points.len()).sum());
        let (mut inks, mut numbers): (Vec<(Ink, f64)>, FxHashMap<Ink, u32>) = Default::default();
        let (mut shapes, mut facets) = (Vec::new(), Vec::<Range<u32>>::new());
        let picture = (self.size * f64::from(UNITS_PER_PIXEL)).element_product();
        for list in lists {
            let first_facet = facets.len();
            facets.resize(first_facet + list.groups as usize, 0..0);
            self.take(list, &mut outlines, |group, ink, own, first| {
                let number = *numbers.entry(ink).or_insert_with(|| {
                    inks.push((ink, 0.0));
                    inks.len() as u32 - 1
                });
                let mut shape =
                    Batch { ink: number, outlines: first..first + own.len(), min: IVec2::MAX, max: IVec2::MIN };
                for outline in own {
                    (shape.min, shape.max) = (shape.min.min(outline.min), shape.max.max(outline.max));
                    let largest = &mut inks[number as usize].1;
                    *largest = largest.max((outline.max - outline.min).as_dvec2().element_product() / picture);
                }
                let (facet, index) = (&mut facets[first_facet + group as usize], shapes.len() as u32);
                *facet = if facet.end == 0 { index } else { facet.start }..index + 1;
                shapes.push(shape);
            });
        }
        let (stand_ins, followers) =
            rayon::join(|| snap::stand_ins(&inks, tolerance), || Followers::find(&shapes, &facets, behind));
        shapes.iter_mut().for_each(|shape| shape.ink = stand_ins[shape.ink as usize]);

        self.outlines.reserve(outlines.len());
        followers.schedule(&shapes, &inks, |ink, members| {
            let start = self.outlines.len();
            for &shape in members {
                self.outlines.extend_from_slice(&outlines[shapes[shape as usize].outlines.clone()]);
            }
            self.paths.push(Path { ink, outlines: start..self.outlines.len() });
        });
    }

    /// Puts all that `fill` adds under one name. That must be either shapes or further groups.
    pub fn group(&mut self, label: Label, fill: impl FnOnce(&mut Self)) {
        let (start, siblings) = (self.paths.len(), std::mem::take(&mut self.groups));
        fill(self);
        let groups = std::mem::replace(&mut self.groups, siblings);
        self.groups.push(Group { label, paths: start..self.paths.len(), groups });
    }

    /// The same, but left out if nothing is added.
    pub fn group_if_any(&mut self, label: Label, fill: impl FnOnce(&mut Self)) {
        self.group(label, fill);
        self.groups.pop_if(|group| group.paths.is_empty());
    }

    pub fn finish(self, anti_aliased: bool) -> Drawing {
        let Self { size, points, outlines, gradients, paths, groups: layers, .. } = self;
        let (width, height) = (size.x as u32, size.y as u32);
        Drawing {
            width,
            height,
            anti_aliased,
            paths,
            gradients,
            layers,
            pen: 0.0,
            needs_paper: false,
            outlines,
            points,
        }
    }
}

fn recolour(list: &mut DrawList, recolouring: &Recolouring) {
    let mut known = FxHashMap::default();
    let mut is_recoloured = vec![false; list.gradients.len()];
    for fill in &mut list.fills {
        let pigment = fill.pigment;
        let mut change = |colour: &mut Rgb| {
            *colour = *known.entry((*colour, pigment)).or_insert_with(|| recolouring.of(*colour, pigment));
        };
        match &mut fill.ink {
            Ink::Opaque(colour) | Ink::Sheer(colour, _) | Ink::Pen(colour) => change(colour),
            &mut Ink::Gradient(index) if !std::mem::replace(&mut is_recoloured[index as usize], true) => {
                list.gradients[index as usize].stops.iter_mut().for_each(|stop| change(&mut stop.colour));
            }
            Ink::Gradient(_) => {}
        }
    }
}

/// For each shape, the later ones that lie on it.
struct Followers {
    lists: Adjacency,
    /// For each shape, how many it lies on.
    leaders: Vec<u32>,
}

impl Followers {
    fn find(shapes: &[Batch], facets: &[Range<u32>], behind: &Adjacency) -> Self {
        let links_to = |(task, some): (usize, &[Range<u32>])| {
            let mut links = Vec::new();
            for (facet, own) in (task * FACETS_PER_TASK..).zip(some) {
                for index in own.clone() {
                    let shape = &shapes[index as usize];
                    let others = behind.of(facet).iter().flat_map(|&other| facets[other as usize].clone());
                    (own.start..index).chain(others).for_each(|under| {
                        let other = &shapes[under as usize];
                        if (other.min.cmplt(shape.max) & shape.min.cmplt(other.max)).all() {
                            links.push((under, index));
                        }
                    });
                }
            }
            links
        };
        let links: Vec<Vec<(u32, u32)>> = facets.par_chunks(FACETS_PER_TASK).enumerate().map(links_to).collect();
        let mut leaders = vec![0; shapes.len()];
        links.iter().flatten().for_each(|&(_, index)| leaders[index as usize] += 1);
        Self { lists: Adjacency::new(shapes.len(), links.iter().flatten().copied()), leaders }
    }

    /// Calls `path` with each path's ink and shapes, in paint order.
    fn schedule(mut self, shapes: &[Batch], inks: &[(Ink, f64)], mut path: impl FnMut(Ink, &[u32])) {
        let mut chains = vec![0u32; shapes.len()];
        for (index, shape) in shapes.iter().enumerate().rev() {
            let through = |&next: &u32| chains[next as usize] + u32::from(shapes[next as usize].ink != shape.ink);
            chains[index] = self.lists.of(index).iter().map(through).max().unwrap_or(0);
        }

        let mut free: Vec<Vec<u32>> = vec![Vec::new(); inks.len()];
        let mut urgent = BinaryHeap::new();
        let mut is_down = vec![false; shapes.len()];
        for index in (0..shapes.len()).filter(|&index| self.leaders[index] == 0) {
            free[shapes[index].ink as usize].push(index as u32);
            urgent.push((chains[index], Reverse(index)));
        }
        while let Some((_, Reverse(first))) = urgent.pop() {
            if is_down[first] {
                continue;
            }
            let ink = shapes[first].ink;
            // One translucent shape on another is darker than both in one path would be.
            let may_pile_up = matches!(inks[ink as usize].0, Ink::Opaque(_));
            let mut members = std::mem::take(&mut free[ink as usize]);
            let mut done = 0;
            while let Some(&member) = members.get(done) {
                is_down[member as usize] = true;
                done += 1;
                for &next in self.lists.of(member as usize) {
                    self.leaders[next as usize] -= 1;
                    match shapes[next as usize].ink {
                        _ if self.leaders[next as usize] > 0 => {}
                        same if same == ink && may_pile_up => members.push(next),
                        other => {
                            free[other as usize].push(next);
                            urgent.push((chains[next as usize], Reverse(next as usize)));
                        }
                    }
                }
            }
            members.sort_unstable();
            path(inks[ink as usize].0, &members);
        }
    }
}
