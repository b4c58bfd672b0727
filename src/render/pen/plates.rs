//! All that is opaque, as flat shapes, and what they leave in sight of a line.

use crate::geom::polygon::{self, Linear};
use crate::geom::{Bins, Bounds, Polygon, Rgb, Segment, Stretch, Stretches, Vec3};
use crate::render::Camera;
use crate::render::visibility::ball::Disc;
use crate::render::visibility::facet::{Facet, Source};
use crate::scene::{Coat, Material, SLAB_DEPTH, Shape};

/// Depths nearer than this, in cells, are level.
pub const LEVEL: f64 = 3e-3;
/// How far a corner may be from where it should be, in cells.
const SLACK: f64 = 1e-4;
/// The side of a bin, in cells.
const BIN: f64 = 0.3;
/// A part of fewer pens than this either way would be a blot, and is left out.
const SMALLEST_PART: f64 = 2.2;

pub struct Plate<'a> {
    pub facet: &'a Facet<'a>,
    pub outline: Polygon,
    pub depth: Linear,
    pub profile: Profile,
    pub colour: Rgb,
}

#[derive(Clone, Copy)]
pub enum Profile {
    /// A face, or one piece of an open one, with its normal.
    Flat(Vec3),
    /// Its outline needn't be convex.
    Ball(Disc),
    Rod,
}

pub struct Plates<'a> {
    pub all: Vec<Plate<'a>>,
    pub bins: Bins,
    /// In pixels.
    pub slack: f64,
    pub pen: f64,
}

impl Plate<'_> {
    /// Whether it is of a cut side of the slab.
    pub fn is_a_section(&self) -> bool {
        !self.facet.fills_outline() && self.facet.lowest < 0.01 - SLAB_DEPTH
    }

    pub fn normal(&self) -> Option<Vec3> {
        if let Profile::Flat(normal) = self.profile { Some(normal) } else { None }
    }
}

impl<'a> Plates<'a> {
    pub fn new(facets: &'a [Facet<'a>], camera: &Camera, pen: f64) -> Self {
        let mut all = Vec::with_capacity(facets.len());
        for part in facets.chunk_by(|a, b| (a.placed.index, a.part) == (b.placed.index, b.part)) {
            let extent = part.iter().map(|facet| facet.bounds).reduce(Bounds::union).map(Bounds::size);
            // The ground is made of pieces, and would have holes without them.
            if part[0].owner().is_none() && part[0].face().is_some()
                || extent.is_some_and(|size| size.max_element() > SMALLEST_PART * pen)
            {
                part.iter().for_each(|facet| add(facet, &mut all));
            }
        }
        let cell = camera.projection.magnification();
        let bounds = Vec::from_iter(all.iter().map(|plate| Bounds::of(&plate.outline)));
        Self { bins: Bins::new(camera.frame(), BIN * cell, bounds.into_iter()), all, slack: SLACK * cell, pen }
    }

    /// What shows of some `stretches` of a segment, which lies at some `depth`.
    pub fn visible(&self, segment: Segment, depth: Linear, mut stretches: Stretches) -> Stretches {
        let (Some([start, _]), Some([_, end])) = (stretches.iter().next(), stretches.iter().last()) else {
            return stretches;
        };
        self.bins.search(&segment.part([start, end]).bounds().grown(self.slack), |index| {
            if !stretches.is_empty() {
                self.hide(&self.all[index], segment, depth, &mut stretches);
            }
        });
        stretches
    }

    /// Takes away what one plate hides.
    #[inline]
    pub fn hide(&self, screen: &Plate, segment: Segment, depth: Linear, stretches: &mut Stretches) {
        let behind: Stretch = segment.above(screen.depth - depth, LEVEL, Segment::WHOLE);
        match screen.profile {
            _ if behind[0] >= behind[1] => {}
            Profile::Ball(disc) if disc.is_leafy() => {
                for [start, end] in segment.within([&screen.outline[..]]).iter() {
                    stretches.remove([start.max(behind[0]), end.min(behind[1])]);
                }
            }
            _ => stretches.remove(segment.within_convex(&screen.outline, self.slack, behind)),
        }
    }
}

fn add<'a>(facet: &'a Facet<'a>, plates: &mut Vec<Plate<'a>>) {
    let mut add = |outline: Polygon, profile, material: Material| {
        if material.is_opaque() && polygon::area(&outline) > 0.0 {
            plates.push(Plate { facet, outline, depth: facet.depth, profile, colour: material.colour });
        }
    };
    match facet.source {
        Source::Face(_, face) if facet.fills_outline() => {
            add(facet.outline.clone(), Profile::Flat(face.normal.as_dvec3()), face.material)
        }
        Source::Face(_, face) => {
            for (piece, outline) in facet.visible_decals().take_while(|(decal, _)| decal.coat == Coat::Body) {
                add(outline, Profile::Flat(face.normal.as_dvec3()), piece.material);
            }
        }
        Source::Ball(shape @ &Shape::Ball { material, .. }) => {
            let disc = Disc::new(shape, &facet.placed.projection);
            add(disc.outline(), Profile::Ball(disc), material);
        }
        Source::Rod(material) => add(facet.outline.clone(), Profile::Rod, material),
        Source::Ball(_) | Source::Halo(_) | Source::Beam(_) | Source::Mist => {}
    }
}
