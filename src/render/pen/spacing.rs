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

/// `paper` holds all the lines.
pub fn thin(mut lines: Vec<Line>, paper: Bounds, pen: f64) -> Vec<Line> {
    lines.sort_by(|a, b| a.rank.cmp(&b.rank).then(b.weight.total_cmp(&a.weight)));
    let bins = Bins::new(paper.grown(pen), BIN * pen, lines.iter().map(|line| line.segment.bounds()));
    let directions = Vec::from_iter(lines.iter().map(|line| line.segment.direction()));
    // Those kept of each line start here.
    let (mut kept, mut starts) = (Lines::new(pen), vec![0]);
    for (index, &Line { segment, rank, weight }) in lines.iter().enumerate() {
        let (clearance, mut clear) = (rank.clearance() * pen, Stretches::from(Segment::WHOLE));
        bins.search_before(index, &segment.bounds().grown(clearance), |other| {
            let along = directions[other];
            if along.perp_dot(directions[index]).abs() > ALONGSIDE {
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
