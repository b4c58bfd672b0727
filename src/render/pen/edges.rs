//! Outlines and creases: the sides of plates that no like surface carries on from, and the lines where two cross.

use super::plates::{LEVEL, Plate, Plates, Profile};
use super::spacing::{Lines, Rank};
use crate::geom::{Bounds, Segment, Stretches, Vec2, polygon};
use crate::scene::Shape;

/// The cosine of the least angle that makes a crease, 38°. A tower of ten sides is round, and one of eight isn't.
const CREASE: f64 = 0.788;
/// The same for a fir or a boulder, which would look folded from paper.
const CREASE_OF_A_CONE: f64 = 0.6;
/// Colours further apart than this, in OKLab, have a line between them.
const CONTRAST: f64 = 0.1;
/// A rod of fewer pens across is one stroke.
const STOUT_ROD: f64 = 2.2;
/// How far out from a side to look for what carries on from it, in slacks.
const PROBE: f64 = 6.0;
/// Depths that part by less over a probe, in cells, are of one plane.
const PARALLEL: f64 = 1e-5;

pub fn trace(plates: &Plates, index: usize, lines: &mut Lines) {
    let plate = &plates.all[index];
    match (plate.profile, &plate.outline[..]) {
        (Profile::Rod, &[a, b, c, d]) if a.distance(b).min(a.distance(d)) < STOUT_ROD * plates.pen => {
            let [a, b, c, d] = if a.distance(d) < a.distance(b) { [a, b, c, d] } else { [b, c, d, a] };
            let middle = Segment::new(a.midpoint(d), b.midpoint(c));
            lines.add(
                middle,
                &plates.visible(middle, plate.depth, Segment::WHOLE.into()),
                Rank::Outline,
                middle.length(),
            );
        }
        (Profile::Ball(_) | Profile::Rod, outline) => {
            let weight = Bounds::of(outline).size().element_sum();
            for side in Segment::round(outline) {
                let visible = plates.visible(side, plate.depth, Segment::WHOLE.into());
                lines.add(side, &without_inner_leaves(plates, index, side, visible), Rank::Outline, weight);
            }
        }
        (Profile::Flat(_), outline) => {
            sides(outline, plates.pen).for_each(|side| trace_side(plates, index, side, lines));
            crossings(plates, index, lines);
        }
    }
}

/// Of something thinner than a stroke, only the long ones: its ends would be hooks.
fn sides(outline: &[Vec2], pen: f64) -> impl Iterator<Item = Segment> {
    const THIN: f64 = 1.3;
    let is_a_sliver =
        polygon::thickness(outline) < THIN * pen && Bounds::of(outline).size().max_element() > 3.0 * THIN * pen;
    Segment::round(outline).filter(move |side| !is_a_sliver || outline.len() > 4 || side.length() > THIN * pen)
}

/// Within a crown, a clump shows only its underside. Whole, they would look like a heap of balls.
fn without_inner_leaves(plates: &Plates, index: usize, side: Segment, mut visible: Stretches) -> Stretches {
    let is_leafy = |plate: &Plate| matches!(plate.profile, Profile::Ball(disc) if disc.is_leafy());
    let clump = &plates.all[index];
    if let Profile::Ball(disc) = clump.profile
        && is_leafy(clump)
        && !visible.is_empty()
        && (side.from.midpoint(side.to) - disc.centre).y < 0.35 * disc.radius
    {
        plates.bins.search(&side.bounds(), |other| {
            let screen = &plates.all[other];
            if other != index && is_leafy(screen) && screen.facet.owner() == clump.facet.owner() {
                side.within([&screen.outline[..]]).iter().for_each(|stretch| visible.remove(stretch));
            }
        });
    }
    visible
}

fn has_many_sides(plate: &Plate) -> bool {
    const SIDES_AND_ENDS: usize = 7 + 2;
    let shape = plate.facet.placed.chunk.parts[plate.facet.part as usize].shape;
    matches!(shape, Shape::Solid { faces, .. } if faces.range().len() >= SIDES_AND_ENDS)
}

fn are_one_surface(one: &Plate, other: &Plate) -> bool {
    let is_of_a_cone = |plate: &Plate| plate.normal().is_some_and(|normal| (0.15..0.85).contains(&normal.z));
    let is_one_cone = (one.facet.placed.index, one.facet.part) == (other.facet.placed.index, other.facet.part)
        && is_of_a_cone(one)
        && is_of_a_cone(other)
        && has_many_sides(one);
    let crease = if is_one_cone { CREASE_OF_A_CONE } else { CREASE };
    let is_smooth = one.normal().zip(other.normal()).is_some_and(|(one, other)| one.dot(other) > crease);
    is_smooth
        && one.facet.owner() == other.facet.owner()
        && (one.colour == other.colour || one.colour.oklab().0.distance(other.colour.oklab().0) < CONTRAST)
}

fn is_within(plate: &Plate, segment: Segment) -> bool {
    polygon::contains(&plate.outline, segment.from.midpoint(segment.to))
}

fn trace_side(plates: &Plates, index: usize, side: Segment, lines: &mut Lines) {
    let (plate, probe) = (&plates.all[index], PROBE * plates.slack);
    let (mut drawn, mut creased, beside) = (Stretches::from(Segment::WHOLE), Stretches::default(), side.beside(probe));
    plates.bins.search(&side.bounds().grown(2.0 * probe), |other| {
        if drawn.is_empty() || other == index {
            return;
        }
        let other = &plates.all[other];
        let lead = other.depth - plate.depth;
        if lead.at(side.from).abs().max(lead.at(side.to).abs()) > LEVEL {
            plates.hide(other, side, plate.depth, &mut drawn);
        } else if other.normal().is_some() {
            // A deck's edge lies in the hull's side, and yet the deck is all behind it.
            let goes_behind = lead.at(side.beside(-probe).from) - lead.at(side.from) > PARALLEL;
            match beside.within_convex(&other.outline, plates.slack, Segment::WHOLE) {
                [start, end] if start >= end => {}
                shared if goes_behind && is_within(other, side.part(shared).beside(-probe)) => drawn.remove(shared),
                shared if are_one_surface(plate, other) => drawn.remove(shared),
                shared if plate.facet.owner() == other.facet.owner() => creased.add(shared),
                _ => {}
            }
        }
    });
    if !drawn.is_empty() {
        // Of two that would run together, the top's wins all the way along, and so the line doesn't jog.
        let weight = side.length() * if plate.normal().is_some_and(|normal| normal.z > 0.3) { 100.0 } else { 1.0 };
        lines.add(side, &drawn.shared_with(&creased), Rank::Crease, weight);
        lines.add(side, &drawn.without(&creased), Rank::Outline, weight);
    }
}

/// Where a plate goes through an earlier one, as a chimney does through a roof.
fn crossings(plates: &Plates, index: usize, lines: &mut Lines) {
    let plate = &plates.all[index];
    plates.bins.search_before(index, &Bounds::of(&plate.outline), |other| {
        let other = &plates.all[other];
        let lead = other.depth - plate.depth;
        let crosses = |outline: &[Vec2]| matches!(lead.range(outline), (low, high) if low < -LEVEL && high > LEVEL);
        if other.normal().is_none() || !crosses(&plate.outline) || !crosses(&other.outline) {
            return;
        }
        let mut ends = polygon::edges(&plate.outline).filter_map(|(from, to)| {
            let (before, after) = (lead.at(from), lead.at(to));
            ((before > 0.0) != (after > 0.0)).then(|| from.lerp(to, before / (before - after)))
        });
        let Some(seam) = ends.next().zip(ends.next()).map(|(from, to)| Segment::new(from, to)) else { return };
        let shared = Stretches::from(seam.within_convex(&other.outline, 0.0, Segment::WHOLE));
        if !shared.is_empty() && !are_one_surface(plate, other) {
            lines.add(seam, &plates.visible(seam, plate.depth, shared), Rank::Crease, seam.length());
        }
    });
}
