//! Puts what moves into the paint order of what stands still, and leaves that as it was.
//!
//! Sorted together, a car could swap two walls at the other end of the town, and the seam between them would flicker.
//! So each moving facet goes just after the last that is behind it, and loses whatever an earlier one hides.

use super::facet::Facet;
use super::order::{self, BIN, TOUCH};
use crate::geom::{Bins, polygon};
use crate::render::adjacency::Adjacency;
use crate::render::camera::Camera;

/// Facets in paint order, and for each the earlier ones that it overlaps.
type Ordered<'a> = (Vec<Facet<'a>>, Adjacency);

pub fn insert<'a>(
    mut moving: Vec<Facet<'a>>,
    (still, behind): Ordered<'a>,
    floors: &[Facet],
    camera: &Camera,
) -> Ordered<'a> {
    if moving.is_empty() {
        return (still, behind);
    }
    let (sequence, among_themselves) = order::sort(&mut moving, floors, camera);
    let side = BIN * camera.projection.magnification();
    let bins = Bins::new(camera.frame(), side, still.iter().map(|facet| facet.bounds));

    // Here facets are numbered with the still ones first. Each slot is how many of those go before.
    let (first, mut slots) = (still.len(), vec![0; moving.len()]);
    let pairs = |graph: &Adjacency, index: usize, shift: usize| {
        Vec::from_iter(graph.of(index).iter().map(|&other| (index + shift, other as usize + shift)))
    };
    let mut overlaps = Vec::from_iter((0..first).flat_map(|index| pairs(&behind, index, 0)));
    for index in sequence.iter().map(|&index| index as usize) {
        let (facet, mut screens) = (&mut moving[index], Vec::new());
        let mut slot = among_themselves.of(index).iter().map(|&other| slots[other as usize]).max().unwrap_or(0);
        bins.search(&facet.bounds, |other| {
            if polygon::overlap(&facet.outline, &still[other].outline, TOUCH) {
                let is_in_front = order::is_in_front(facet, &still[other]);
                // Of two that cross, the moving one is cut.
                slot = if is_in_front == Some(false) { slot } else { slot.max(other + 1) };
                screens.extend((is_in_front != Some(true)).then_some(other));
                overlaps.push((first + index, other));
            }
        });
        for screen in screens.into_iter().filter(|&screen| screen < slot) {
            facet.holes.extend(order::holes(facet, &still[screen]));
        }
        overlaps.extend(pairs(&among_themselves, index, first));
        slots[index] = slot;
    }

    let mut numbers = Vec::from_iter(sequence.iter().map(|&index| first + index as usize).chain(0..first));
    numbers.sort_by_key(|&number| number.checked_sub(first).map_or(number, |index| slots[index]));
    let mut places = vec![0; numbers.len()];
    numbers.iter().zip(0..).for_each(|(&number, place)| places[number] = place);
    let links = overlaps.iter().map(|&(a, b)| (u32::max(places[a], places[b]), u32::min(places[a], places[b])));
    let (mut still, mut moving) = (still.into_iter(), Vec::from_iter(moving.into_iter().map(Some)));
    let mut facets = Vec::with_capacity(numbers.len());
    facets.extend(
        numbers
            .iter()
            .filter_map(|number| number.checked_sub(first).map_or_else(|| still.next(), |index| moving[index].take())),
    );
    (facets, Adjacency::new(numbers.len(), links))
}
