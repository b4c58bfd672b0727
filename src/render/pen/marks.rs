//! The paint on a face that is worth a line: windows, doors, stripes and signs, but no texture.

use super::plates::{Plate, Plates};
use super::spacing::{Lines, Rank};
use crate::geom::polygon::{self, Linear};
use crate::geom::{Bounds, Polygon, Segment, Stretches, Vec2};
use crate::scene::{Coat, Decal, Finish};

/// In OKLab: how far from its face's colour a mark must be, and a texture.
const CONTRAST: f64 = 0.13;
const CONTRAST_OF_TEXTURE: f64 = 0.24;
/// In pens: the least length of a mark and of a leaf or a flower, and the least breadth of a pane.
const SMALLEST: f64 = 3.5;
const SMALLEST_BLOB: f64 = 10.0;
const NARROWEST_PANE: f64 = 3.2;
/// A mark of fewer pens across is one stroke.
const THIN: f64 = 2.1;
/// A pane's side that is fewer pens from its frame is left to the frame.
const NEAR_THE_FRAME: f64 = 2.8;
/// Seen more nearly edge on than this cosine, a window is only a scratch.
const GLANCING: f64 = 0.12;

pub struct Mark<'a> {
    pub decal: &'a Decal,
    pub outline: Polygon,
    pub bounds: Bounds,
}

/// Returns the plate's marks, lowest first.
pub fn trace<'a>(plates: &Plates, plate: &Plate<'a>, lines: &mut Lines) -> Vec<Mark<'a>> {
    let (marks, pen) = (marks(plate, plates.pen), plates.pen);
    let (probe, reach) = (0.1 * pen, Bounds::of(&plate.outline));
    for (index, mark) in marks.iter().enumerate() {
        let is_its_frame = |under: &&Mark| under.decal.coat == Coat::Frame && under.bounds.encloses(&mark.bounds);
        let frame = marks[..index].iter().rev().find(is_its_frame).filter(|_| mark.decal.coat == Coat::Inset);
        for side in strokes_of(mark, frame, pen).into_iter().filter(|side| side.bounds().grown(probe).overlaps(&reach))
        {
            // Where it runs to the edge of its face, either the face has a line, or it carries on over the next.
            let (beside, near) = (side.beside(probe), side.bounds().grown(2.0 * probe));
            let mut drawn = Stretches::from(beside.within_convex(&plate.outline, 0.0, Segment::WHOLE));
            for (place, other) in marks.iter().enumerate().filter(|(_, other)| other.bounds.overlaps(&near)) {
                let is_alike =
                    place != index && other.decal.material.colour == mark.decal.material.colour && frame.is_none();
                if other.decal.coat > mark.decal.coat || is_alike {
                    drawn = drawn.without(&beside.within([&other.outline[..]]));
                }
            }
            lines.add(side, &plates.visible(side, plate.depth, drawn), Rank::Mark, mark.bounds.size().element_sum());
        }
    }
    marks
}

/// Its sides, or the middle of one that is too thin to have two. Of a pane, only the bars that part it from the next.
fn strokes_of(mark: &Mark, frame: Option<&Mark>, pen: f64) -> Vec<Segment> {
    let sides = Segment::round(&mark.outline);
    let Some(frame) = frame.filter(|frame| !frame.bounds.encloses(&mark.bounds.grown(NEAR_THE_FRAME * pen))) else {
        return spine(&mark.outline, pen).map_or_else(|| sides.collect(), |spine| vec![spine]);
    };
    let is_a_bar = |side: &Segment| {
        let beside = side.beside(NEAR_THE_FRAME * pen);
        polygon::contains(&frame.outline, beside.from.midpoint(beside.to))
    };
    let to_the_frame = |side: Segment| {
        let more = 0.7 * NEAR_THE_FRAME * pen / side.length();
        let longer = side.part([-more, 1.0 + more]);
        longer.part(longer.within_convex(&frame.outline, 0.0, Segment::WHOLE))
    };
    let is_broad = mark.bounds.size().min_element() > NARROWEST_PANE * pen;
    sides.filter(|side| is_broad && side.length() > NARROWEST_PANE * pen && is_a_bar(side)).map(to_the_frame).collect()
}

fn spine(outline: &[Vec2], pen: f64) -> Option<Segment> {
    let along = Segment::round(outline).max_by(|a, b| a.length().total_cmp(&b.length()))?.direction();
    let [(start, end), (left, right)] = [along, along.perp()].map(|slope| Linear { slope, offset: 0.0 }.range(outline));
    let middle = along.perp() * (left + right) / 2.0;
    (right - left < THIN * pen).then(|| Segment::new(middle + along * start, middle + along * end))
}

fn marks<'a>(plate: &Plate<'a>, pen: f64) -> Vec<Mark<'a>> {
    let facet = plate.facet;
    let is_seen = plate.normal().is_some_and(|normal| normal.dot(facet.placed.projection.toward) > GLANCING);
    if !is_seen || facet.decals().is_empty() || polygon::thickness(&facet.outline) < pen {
        return Vec::new();
    }
    let is_a_section = plate.is_a_section();
    let (ground, mut last) = (plate.colour.oklab().0, (plate.colour, 0.0));
    let mut stands_out = |decal: &Decal| {
        if decal.material.colour != last.0 {
            last = (decal.material.colour, decal.material.colour.oklab().0.distance(ground));
        }
        match (decal.material.finish, decal.coat) {
            (Finish::Veil { .. } | Finish::Water, _) | (_, Coat::Body) => false,
            (_, Coat::Wash) if is_a_section => true,
            (_, Coat::Frame | Coat::Inset | Coat::Accent) => last.1 > 0.0,
            (_, Coat::Grain | Coat::Joint) => last.1 > CONTRAST_OF_TEXTURE,
            (_, Coat::Wash | Coat::Band | Coat::Trim) => last.1 > CONTRAST,
        }
    };
    let reach = Bounds::of(&plate.outline);
    let mark = |decal: &'a Decal| {
        let outline = facet.on_screen(decal.points)?;
        Some(Mark { decal, bounds: Bounds::of(&outline), outline }).filter(|mark| mark.bounds.overlaps(&reach))
    };
    let mut marks = Vec::from_iter(facet.decals().iter().filter(|decal| stands_out(decal)).filter_map(mark));
    let insets = Vec::from_iter(marks.iter().filter(|mark| mark.decal.coat == Coat::Inset).map(|mark| mark.bounds));
    let is_large = |mark: &Mark| {
        let least = match mark.decal.coat {
            // A band round a tower is made of short pieces.
            Coat::Wash | Coat::Band => 0.0,
            Coat::Inset => SMALLEST,
            Coat::Frame if insets.iter().any(|inset| mark.bounds.encloses(inset)) => SMALLEST,
            _ if mark.outline.len() > 4 => SMALLEST_BLOB,
            _ => SMALLEST,
        };
        mark.bounds.size().max_element() > least * pen
    };
    marks.retain(is_large);
    marks
}
