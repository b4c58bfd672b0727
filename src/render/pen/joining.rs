//! Lines into long strokes, in an order that keeps the pen's travel short.

use super::spacing::{Line, Rank};
use crate::geom::{Bins, Bounds, Segment, Vec2};

/// In pens: ends this near are joined. Thinning leaves such gaps in an outline, and none in hatching.
const REACH: f64 = 1.6;
const REACH_OF_HATCHING: f64 = 0.8;
/// Ends this near are one point.
const TOUCHING: f64 = 0.4;
/// A stroke of fewer pens is a speck, and is left out.
const SHORTEST: f64 = 2.2;
const SHORTEST_HATCHING: f64 = 3.2;
/// A corner that strays from the straight by fewer pens is none.
const STRAIGHT: f64 = 0.03;

/// The two ends of each of some lines, until that line is taken.
struct Ends {
    points: Vec<Vec2>,
    bins: Bins,
    is_taken: Vec<bool>,
}

impl Ends {
    fn new(points: Vec<Vec2>, paper: Bounds) -> Self {
        let side = (paper.size().element_product() / (points.len() + 1) as f64).sqrt();
        let bins = Bins::new(paper.grown(1.0), side, points.iter().map(|&point| Bounds::new(point, point)));
        Self { is_taken: vec![false; points.len() / 2], bins, points }
    }

    /// Takes the line that has the cheapest end within `reach`, and returns that end. The other is its number `^ 1`.
    fn take(&mut self, point: Vec2, reach: f64, cost: impl Fn(usize, &[Vec2]) -> f64) -> Option<usize> {
        let mut best = (f64::INFINITY, None);
        self.bins.search(&Bounds::around(point, Vec2::splat(reach)), |end| {
            if !self.is_taken[end / 2] && self.points[end].distance_squared(point) <= reach * reach {
                let cost = self.points[end].distance(point) + cost(end, &self.points);
                best = if cost < best.0 { (cost, Some(end)) } else { best };
            }
        });
        best.1.inspect(|end| self.is_taken[end / 2] = true)
    }
}

pub fn strokes(lines: &[Line], paper: Bounds, pen: f64) -> Vec<Vec<Vec2>> {
    let mut ends = Ends::new(lines.iter().flat_map(|line| [line.segment.from, line.segment.to]).collect(), paper);
    let mut strokes = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        if std::mem::replace(&mut ends.is_taken[index], true) {
            continue;
        }
        let [reach, shortest] =
            if line.rank == Rank::Hatching { [REACH_OF_HATCHING, SHORTEST_HATCHING] } else { [REACH, SHORTEST] }
                .map(|pens| pens * pen);
        let mut stroke = vec![line.segment.from, line.segment.to];
        for _ in 0..2 {
            extend(&mut stroke, &mut ends, reach, pen);
            stroke.reverse();
        }
        let length: f64 = Segment::along(&stroke).map(Segment::length).sum();
        if length > 4.0 * reach && stroke[0].distance(stroke[stroke.len() - 1]) < reach {
            stroke.push(stroke[0]);
        }
        if length > shortest {
            strokes.push(stroke);
        }
    }
    ordered(strokes, paper, pen)
}

/// From its last point, for as long as another line starts near. It goes straight on where it can.
fn extend(stroke: &mut Vec<Vec2>, ends: &mut Ends, reach: f64, pen: f64) {
    while let [.., before, last] = stroke[..] {
        let so_far = Segment::new(before, last);
        let cost = |end: usize, points: &[Vec2]| {
            let next = Segment::new(points[end], points[end ^ 1]);
            let turn = 0.3 * pen * (1.0 - so_far.direction().dot(next.direction()));
            joint(so_far, next, reach, pen).map_or(f64::INFINITY, |_| turn)
        };
        let Some(end) = ends.take(last, reach, cost) else { return };
        let next = Segment::new(ends.points[end], ends.points[end ^ 1]);
        stroke.pop();
        stroke.extend(joint(so_far, next, reach, pen));
        push(stroke, next.to, pen);
    }
}

/// Where two lines meet if both are drawn on, or cut back, by no more than `reach`. Bridging the gap would make a hook.
fn joint(one: Segment, next: Segment, reach: f64, pen: f64) -> Option<Vec2> {
    let (heading, onward, gap) = (one.direction(), next.direction(), next.from - one.to);
    let sine = heading.perp_dot(onward);
    if gap.length() < TOUCHING * pen {
        return Some(one.to);
    }
    if sine.abs() < 0.3 {
        let is_in_line = heading.dot(onward) > 0.0 && heading.perp_dot(gap).abs() < 0.7 * pen;
        return (is_in_line && heading.dot(next.to - one.to) > 0.0).then_some(if one.length() > next.length() {
            one.to
        } else {
            next.from
        });
    }
    let corner = one.to + heading * (gap.perp_dot(onward) / sine);
    let is_near = corner.distance(one.to).max(corner.distance(next.from)) < reach;
    (is_near && heading.dot(corner - one.from) > 0.0 && onward.dot(next.to - corner) > 0.0).then_some(corner)
}

/// Adds a point, in place of the last one if that lies on the way.
fn push(stroke: &mut Vec<Vec2>, point: Vec2, pen: f64) {
    if let [.., before, last] = stroke[..] {
        let chord = point - before;
        let is_on_the_way = chord.perp_dot(last - before).abs() < STRAIGHT * pen * chord.length()
            && ((last - before).dot(point - last) >= 0.0 || last.distance(point) < STRAIGHT * pen);
        if is_on_the_way {
            stroke.pop();
        }
    }
    stroke.push(point);
}

/// From the corner of the paper, always to the nearest end of any that is left.
fn ordered(mut strokes: Vec<Vec<Vec2>>, paper: Bounds, pen: f64) -> Vec<Vec<Vec2>> {
    let mut ends = Ends::new(strokes.iter().flat_map(|stroke| [stroke[0], stroke[stroke.len() - 1]]).collect(), paper);
    let mut place = paper.min;
    let next = || {
        let reaches =
            std::iter::successors(Some(6.0 * pen), |reach| (*reach < paper.size().length()).then_some(reach * 3.0));
        let end = reaches.into_iter().find_map(|reach| ends.take(place, reach, |_, _| 0.0))?;
        let mut stroke = std::mem::take(&mut strokes[end / 2]);
        if end % 2 == 1 {
            stroke.reverse();
        }
        place = ends.points[end ^ 1];
        Some(stroke)
    };
    std::iter::from_fn(next).collect()
}
