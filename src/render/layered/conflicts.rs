//! Neighbours often lie both before and behind each other, where their eaves or their boughs meet. Mostly that needn't
//! part them: something else covers the place, or one of them can spare the sliver that is hidden.

use std::collections::BTreeMap;

use crate::geom::polygon;
use crate::render::Camera;
use crate::render::adjacency::Adjacency;
use crate::render::visibility::facet::Facet;
use crate::render::visibility::occlusion::OcclusionMask;
use crate::render::visibility::order;

/// The share of its faces' area that an object may lose to one neighbour.
const SLIVER: f64 = 0.015;

/// From a facet to one behind it.
type Link = (u32, u32);

/// Takes away the `links` that close cycles between objects, where it can. The `facets` are in paint order, and the
/// links are sorted.
pub fn settle(facets: &mut [Facet], links: &mut Vec<Link>, camera: &Camera) {
    // An object goes by its first facet. A facet of the ground stands alone.
    let mut firsts = BTreeMap::new();
    let wholes =
        Vec::from_iter(facets.iter().zip(0..).map(|(facet, index): (_, u32)| {
            facet.owner().map_or(index, |owner| *firsts.entry(owner).or_insert(index))
        }));
    let between = |&(front, behind): &Link| (wholes[front as usize], wholes[behind as usize]);
    let mut areas = vec![0.0; facets.len()];
    facets.iter().zip(&wholes).for_each(|(facet, &whole)| areas[whole as usize] += facet.area);

    let shown = shown_overlaps(facets, links, |link| between(link).0 != between(link).1, camera);
    let mut losses: BTreeMap<Link, f64> = BTreeMap::new();
    for (link, area) in links.iter().zip(&shown).filter(|(link, _)| between(link).0 != between(link).1) {
        // What a copy of the ground loses is still there in its own layer.
        let weight = if facets[link.1 as usize].owner().is_some() { 1.0 } else { SLIVER };
        *losses.entry(between(link)).or_default() += weight * area / areas[between(link).1 as usize].max(1.0);
    }
    let mut given_up = Vec::new();
    Adjacency::new(facets.len(), losses.keys().copied()).topological_order(
        0..facets.len(),
        |front, behind| (losses[&(front as u32, behind as u32)] * 1e9) as u64,
        |front, behind| given_up.push((front as u32, behind as u32)),
    );
    given_up.retain(|link| losses[link] <= SLIVER || facets[link.1 as usize].owner().is_none());
    given_up.sort_unstable();

    let mut shown = shown.into_iter();
    links.retain(|link| {
        let (is_shown, is_kept) = (shown.next() > Some(0.0), given_up.binary_search(&between(link)).is_err());
        if is_shown && !is_kept {
            let holes = order::holes(&facets[link.1 as usize], &facets[link.0 as usize]);
            facets[link.1 as usize].holes.extend(holes);
        }
        is_kept
    });
}

/// For each link that is `wanted`, the area that its two facets share, or none if later ones cover it.
fn shown_overlaps(facets: &[Facet], links: &[Link], wanted: impl Fn(&Link) -> bool, camera: &Camera) -> Vec<f64> {
    let (mut covered, mut marked) = (OcclusionMask::new(camera.size), facets.len());
    let mut areas = vec![0.0; links.len()];
    for (&(front, behind), area) in links.iter().zip(&mut areas).rev().filter(|(link, _)| wanted(link)) {
        let (front, behind) = (front as usize, behind as usize);
        for facet in facets[front + 1..marked].iter().rev() {
            facet.body(|piece| facet.cut(piece, |piece| covered.mark(piece)));
        }
        marked = front + 1;
        let shared = polygon::clip(&facets[front].outline, &facets[behind].outline);
        if !shared.is_empty() && !covered.hides(&shared) {
            *area = polygon::area(&shared);
        }
    }
    areas
}
