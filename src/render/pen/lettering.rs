//! A title in outline, and filled with strokes if the picture is hatched.

use super::Pen;
use super::ruling::Ruling;
use super::spacing::{Line, Lines, Rank};
use crate::geom::{Bounds, Segment, Stretches, Vec2, direction};
use crate::render::{PLATE_MARGIN, Title};

/// Between the strokes that fill a letter, in pens.
const FILL: f64 = 2.0;

/// What is kept clear round a title that stands over the town.
pub fn plate(title: &Title) -> Option<Bounds> {
    title.is_over_the_town.then(|| title.text.bounds.grown(title.text.em * PLATE_MARGIN))
}

pub fn trace(title: &Title, pen: Pen) -> Vec<Line> {
    let (text, mut lines) = (&title.text, Lines::new(pen.width));
    let contours = Vec::from_iter(text.contours.iter().map(|contour| (Bounds::of(contour), &contour[..])));
    let inked = |segment: Segment| {
        let near = segment.bounds().grown(pen.width);
        segment.within(contours.iter().filter(|(bounds, _)| bounds.overlaps(&near)).map(|&(_, contour)| contour))
    };
    // The contours of a letter may overlap. Where there is ink on both sides, there is no edge.
    for side in text.contours.iter().flat_map(|contour| Segment::round(contour)) {
        let [left, right] = [-0.02, 0.02].map(|by| inked(side.beside(by * pen.width)));
        lines.add(side, &Stretches::from(Segment::WHOLE).without(&left.shared_with(&right)), Rank::Outline, 0.0);
    }
    if pen.hatches {
        let all = text.bounds.grown(text.em);
        for (_, line) in Ruling::new(direction(-45.0), FILL * pen.width).across(&all.corners(), all) {
            lines.add(line, &inked(line), Rank::Hatching, 0.0);
        }
    }
    let rule = text.rule.map(|rule| Segment::new(rule.min.with_y(rule.centre().y), rule.max.with_y(rule.centre().y)));
    let borders =
        plate(title).into_iter().flat_map(|plate| [plate, plate.grown(-(0.14 * text.em).max(3.0 * pen.width))]);
    let borders: Vec<[Vec2; 4]> = borders.map(Bounds::corners).collect();
    for segment in borders.iter().flat_map(|border| Segment::round(border)).chain(rule) {
        lines.add(segment, &Segment::WHOLE.into(), Rank::Outline, 0.0);
    }
    lines.all
}
