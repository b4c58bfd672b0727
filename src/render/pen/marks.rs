//! The paint on a face that is worth a line: windows, doors, stripes and signs, but no texture.

use super::edges::sides;
use super::plates::{Plate, Plates};
use super::spacing::{Lines, Rank};
use crate::geom::{Bounds, Polygon, Segment, Stretches, polygon};
use crate::scene::{Coat, Decal};

/// In OKLab: how far from its face's colour a mark must be, and a texture.
const CONTRAST: f64 = 0.13;
const CONTRAST_OF_TEXTURE: f64 = 0.24;
/// In pens: the least length of a mark, and the least breadth of a pane.
const SMALLEST: f64 = 3.5;
const NARROWEST_PANE: f64 = 3.4;
/// Seen more nearly edge on than this cosine, a window is only a scratch.
const GLANCING: f64 = 0.12;

pub struct Mark<'a> {
    pub decal: &'a Decal,
    pub outline: Polygon,
    pub bounds: Bounds,
}

/// Returns the plate's marks, lowest first.
pub fn trace<'a>(plates: &Plates, plate: &Plate<'a>, lines: &mut Lines) -> Vec<Mark<'a>> {
    let marks = marks(plate, plates.pen);
    let probe = 0.1 * plates.pen;
    for (index, mark) in marks.iter().enumerate() {
        let is_a_small_pane = mark.decal.coat >= Coat::Inset
            && mark.bounds.size().min_element() < NARROWEST_PANE * plates.pen
            && marks[..index]
                .iter()
                .any(|under| under.decal.coat == Coat::Frame && under.bounds.encloses(&mark.bounds));
        for side in sides(&mark.outline, plates.pen).filter(|_| !is_a_small_pane) {
            // Where it runs to the edge of its face, either the face has a line, or it carries on over the next.
            let (beside, near) = (side.beside(probe), side.bounds().grown(2.0 * probe));
            let mut drawn = Stretches::from(beside.within_convex(&plate.outline, 0.0, Segment::WHOLE));
            for (_, other) in
                marks.iter().enumerate().filter(|&(place, other)| place != index && other.bounds.overlaps(&near))
            {
                if other.decal.coat > mark.decal.coat || other.decal.material.colour == mark.decal.material.colour {
                    drawn = drawn.without(&beside.within([&other.outline[..]]));
                }
            }
            lines.add(side, &plates.visible(side, plate.depth, drawn), Rank::Mark, mark.bounds.size().element_sum());
        }
    }
    marks
}

fn marks<'a>(plate: &Plate<'a>, pen: f64) -> Vec<Mark<'a>> {
    let facet = plate.facet;
    let is_seen = plate.normal().is_some_and(|normal| normal.dot(facet.placed.projection.toward) > GLANCING);
    if !is_seen || facet.decals().is_empty() || !facet.fills_outline() || polygon::thickness(&plate.outline) < pen {
        return Vec::new();
    }
    let (ground, mut last) = (plate.colour.oklab().0, (plate.colour, 0.0));
    let mut stands_out = |decal: &Decal| {
        if decal.material.colour != last.0 {
            last = (decal.material.colour, decal.material.colour.oklab().0.distance(ground));
        }
        decal.material.is_opaque()
            && match decal.coat {
                Coat::Frame | Coat::Inset => last.1 > 0.0,
                Coat::Grain | Coat::Joint => last.1 > CONTRAST_OF_TEXTURE,
                Coat::Body | Coat::Wash | Coat::Band | Coat::Trim | Coat::Accent => last.1 > CONTRAST,
            }
    };
    let marks = facet.decals().iter().filter(|decal| stands_out(decal)).filter_map(|decal| {
        let outline = facet.on_screen(decal.points)?;
        Some(Mark { decal, bounds: Bounds::of(&outline), outline })
    });
    let is_large = |mark: &Mark| {
        // A band round a tower is made of short pieces.
        mark.bounds.size().max_element() > SMALLEST * pen || matches!(mark.decal.coat, Coat::Wash | Coat::Band)
    };
    marks.filter(is_large).collect()
}
