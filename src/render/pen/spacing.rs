//! No line is drawn twice, nor so near another that the two would run together.

use crate::geom::polygon::Linear;
use crate::geom::{Bins, Bounds, Segment, Stretches};

/// Lines that meet at less than the angle of this sine run alongside each other.
const ALONGSIDE: f64 = 0.36;
/// What clipping leaves of a line is dropped if it has fewer pens than this.
const SHORTEST_REMNANT: f64 = 0.3;
const SHORTEST_SCRAP: f64 = 3.5;
/// The side of a bin, in pens.
const BIN: f64 = 12.0;

/// Where two would run together, the earlier in this list is kept.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    Outline,
    Crease,
    Mark,
    Hatching,
}

impl Rank {
    /// How near the middle of a line that is kept it may come, in pens.
    fn clearance(self) -> f64 {
        match self {
            Self::Outline => 1.25,
            Self::Crease => 1.7,
            Self::Mark | Self::Hatching => 1.9,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Line {
    pub segment: Segment,
    pub rank: Rank,
    /// Within a rank, the heavier is kept.
    pub weight: f64,
}

pub struct Lines {
    pub all: Vec<Line>,
    pen: f64,
}

impl Lines {
    pub fn new(pen: f64) -> Self {
        Self { all: Vec::new(), pen }
    }

    pub fn add(&mut self, segment: Segment, stretches: &Stretches, rank: Rank, weight: f64) {
        for stretch in stretches.iter() {
            let segment = segment.part(stretch);
            // A short one that is nearly whole is a piece of a curve.
            if stretch[1] - stretch[0] > 0.5 || segment.length() > SHORTEST_REMNANT * self.pen {
                self.all.push(Line { segment, rank, weight });
            }
        }
    }
}

/// Finds the lines that pass near another. A slanted one is binned in pieces, or it would fill all the bins of its bounds.
struct Neighbours<'a> {
    lines: &'a [Line],
    side: f64,
    bins: Bins,
    /// The line of each piece.
    owners: Vec<u32>,
}

impl<'a> Neighbours<'a> {
    fn new(lines: &'a [Line], area: Bounds, side: f64) -> Self {
        let side = Bins::side(area, side);
        let pieces = lines.iter().zip(0..).flat_map(|(line, owner)| pieces(line, side).map(move |at| (at, owner)));
        let bins = Bins::new(area, side, pieces.clone().map(|(bounds, _)| bounds));
        Self { lines, side, bins, owners: pieces.map(|(_, owner)| owner).collect() }
    }

    /// Calls `found` at least once with each earlier line within `reach`.
    fn search_before(&self, index: usize, reach: f64, mut found: impl FnMut(usize)) {
        let end = self.owners.partition_point(|&owner| (owner as usize) < index);
        for piece in pieces(&self.lines[index], self.side) {
            self.bins.search_before(end, &piece.grown(reach), |other| found(self.owners[other] as usize));
        }
    }
}

/// The bounds of each piece, whose shorter side is at most `side`. So a level or upright line stays whole.
fn pieces(line: &Line, side: f64) -> impl Iterator<Item = Bounds> + Clone + use<> {
    let segment = line.segment;
    let count = (segment.bounds().size().min_element() / side) as u32 + 1;
    (0..count).map(move |at| segment.part([at, at + 1].map(|end| f64::from(end) / f64::from(count))).bounds())
}

/// `paper` holds all the lines.
pub fn thin(mut lines: Vec<Line>, paper: Bounds, pen: f64) -> Vec<Line> {
    lines.sort_by(|a, b| a.rank.cmp(&b.rank).then(b.weight.total_cmp(&a.weight)));
    let neighbours = Neighbours::new(&lines, paper.grown(pen), BIN * pen);
    let directions = Vec::from_iter(lines.iter().map(|line| line.segment.direction()));
    // Those kept of each line start here.
    let (mut kept, mut starts) = (Lines::new(pen), vec![0]);
    let mut last_met_by = vec![usize::MAX; lines.len()];
    for (index, &Line { segment, rank, weight }) in lines.iter().enumerate() {
        let (clearance, mut clear) = (rank.clearance() * pen, Stretches::from(Segment::WHOLE));
        neighbours.search_before(index, clearance, |other| {
            let (along, is_met) = (directions[other], std::mem::replace(&mut last_met_by[other], index) == index);
            if is_met || along.perp_dot(directions[index]).abs() > ALONGSIDE {
                return;
            }
            for Line { segment: Segment { from, to }, .. } in &kept.all[starts[other]..starts[other + 1]] {
                let sides = [(along, along.dot(*from)), (-along, -along.dot(*to))]
                    .into_iter()
                    .chain([along.perp(), -along.perp()].map(|across| (across, across.dot(*from) - clearance)));
                let near = |stretch, (slope, level)| segment.above(Linear { slope, offset: 0.0 }, level, stretch);
                clear.remove(sides.fold(Segment::WHOLE, near));
            }
        });
        for stretch @ [start, end] in clear.iter() {
            // A scrap of a lesser line would be a whisker on the one that won.
            if rank == Rank::Outline || end - start > 0.7 || (end - start) * segment.length() > SHORTEST_SCRAP * pen {
                kept.add(segment, &stretch.into(), rank, weight);
            }
        }
        starts.push(kept.all.len());
    }
    kept.all
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geom::{Vec2, direction};

    #[test]
    fn a_long_line_gives_way_just_where_another_runs_beside_it() {
        let paper = Bounds::new(Vec2::ZERO, Vec2::splat(30_000.0));
        for degrees in (0..180).step_by(9) {
            let along = direction(degrees.into());
            let line = |rank, aside: f64, ends: [f64; 2]| {
                let [from, to] = ends.map(|end| paper.size() / 2.0 + along * end + along.perp() * aside);
                Line { segment: Segment::new(from, to), rank, weight: 0.0 }
            };
            let lines = vec![
                line(Rank::Hatching, 0.0, [-14_000.0, 14_000.0]),
                line(Rank::Outline, 1.8, [-9000.0, -8990.0]),
                line(Rank::Outline, 2.0, [-5000.0, 0.0]),
                line(Rank::Outline, -1.8, [3000.0, 13_000.0]),
            ];
            let kept = thin(lines, paper, 1.0);
            let lengths = Vec::from_iter(kept[3..].iter().map(|line| line.segment.length().round()));
            assert_eq!(lengths, [5000.0, 11_990.0, 1000.0], "{degrees}");
        }
    }

    #[test]
    fn only_lines_that_pass_near_are_compared() {
        let along = direction(55.0);
        let ruled = |number: i32| {
            let middle = Vec2::splat(2000.0) + along.perp() * 3.0 * f64::from(number);
            let segment = Segment::new(middle - along * 1200.0, middle + along * 1200.0);
            Line { segment, rank: Rank::Hatching, weight: 0.0 }
        };
        let lines = Vec::from_iter((-200..200).map(ruled));
        let mut found = Vec::new();
        Neighbours::new(&lines, Bounds::new(Vec2::ZERO, Vec2::splat(4000.0)), BIN)
            .search_before(399, 3.5, |other| found.push(other));
        assert!(found.contains(&398) && found.iter().all(|other| (390..399).contains(other)), "{found:?}");
    }
}
