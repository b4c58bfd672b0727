//! A higher level of detail moves nothing.

use std::collections::{BTreeMap, BTreeSet};

use glam::IVec3;
use rayon::prelude::*;

use super::{modelled, town};
use crate::geom::{Detail, Vec3};
use crate::scene::{Chunk, Owner, Shape};

/// Each owner's parts, as their points and radius in thousandths of a cell.
fn parts(chunk: &Chunk) -> BTreeMap<Owner, BTreeSet<Vec<[i32; 3]>>> {
    let mut parts = BTreeMap::<_, BTreeSet<_>>::new();
    for part in &chunk.parts {
        let points = match part.shape {
            Shape::Solid { corners, .. } => Vec::from_iter(chunk.points(corners)),
            Shape::Ball { centre, radius, .. } => vec![centre, centre + radius],
            Shape::Rod { ends, radius, .. } => vec![ends[0], ends[1], ends[1] + radius],
        };
        let rounded = points.into_iter().map(|point: Vec3| (point * 1e3).round().as_ivec3().to_array());
        parts.entry(part.owner).or_default().insert(rounded.collect());
    }
    parts
}

/// The least and the greatest corner of the box round some parts.
fn extent(parts: &BTreeSet<Vec<[i32; 3]>>) -> [IVec3; 2] {
    let points = || parts.iter().flatten().map(|&point| IVec3::from(point));
    [points().fold(IVec3::MAX, IVec3::min), points().fold(IVec3::MIN, IVec3::max)]
}

/// These have parts that a finer one replaces: a plain roof, a ball of leaves, a hull of few planks.
const REFINED: [&str; 8] = ["house", "warehouse", "church", "cathedral", "temple", "tree", "boat", "ground"];
/// How far a plain part may stand out from what replaces it, in thousandths of a cell.
const SLACK: i32 = 150;

#[test]
fn every_part_stays_where_it_is_or_gives_way_to_a_finer_one_in_its_place() {
    (0..40).into_par_iter().for_each(|seed| {
        let levels = [Detail::Far, Detail::Mid, Detail::Near].map(|detail| modelled(&town(&seed.to_string()), detail));
        let (board, levels) = (&levels[0].0, levels.each_ref().map(|(_, chunk)| parts(chunk)));
        for (coarse, fine) in [(&levels[0], &levels[1]), (&levels[1], &levels[2])] {
            for (owner, coarse) in coarse {
                let lot = (0..board.lots.len()).find(|&lot| Some(board.mask(lot)) == *owner);
                let (kind, fine) = (lot.map_or("ground", |lot| board.lots[lot].thing.kind()), &fine[owner]);
                let ([low, high], [fine_low, fine_high]) = (extent(coarse), extent(fine));
                let is_within = (fine_low - low).max(high - fine_high).max_element() <= SLACK;
                let is_refined = REFINED.contains(&kind) && !coarse.is_disjoint(fine) && is_within;
                assert!(coarse.is_subset(fine) || is_refined, "seed {seed}: a {kind} at {low} has moved");
            }
        }
    });
}
