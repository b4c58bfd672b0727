//! Outlines of the region where a sampled field passes a level, by marching squares.

use rustc_hash::FxHashMap;

use super::{Vec2, vec2};

/// Samples on a square lattice, row by row.
pub struct Field {
    pub side: usize,
    pub samples: Vec<f64>,
}

/// A lattice point. Those one step off the lattice count as outside, which closes every outline.
type Node = (i32, i32);

impl Field {
    pub fn sample(side: usize, value: impl Fn(usize, usize) -> f64) -> Self {
        Self { side, samples: (0..side * side).map(|index| value(index % side, index / side)).collect() }
    }

    fn at(&self, (x, y): Node) -> Option<f64> {
        let side = self.side as u32;
        ((x as u32) < side && (y as u32) < side).then(|| self.samples[y as usize * self.side + x as usize])
    }

    /// The closed outlines round the samples that `is_inside` puts on one side of `level`, in lattice steps.
    /// Holes run the other way round.
    pub fn outlines(&self, level: f64, is_inside: impl Fn(f64) -> bool) -> Vec<Vec<Vec2>> {
        // Two rows at a time, each with a node outside at both ends.
        let (mut above, mut below) = (vec![false; self.side + 2], vec![false; self.side + 2]);
        // Each lattice edge that the outline crosses, as its inner and outer end, with the next such edge.
        let mut onward: FxHashMap<(Node, Node), (Node, Node)> = FxHashMap::default();
        let mut starts = Vec::new();
        for y in -1..self.side as i32 {
            std::mem::swap(&mut above, &mut below);
            match self.samples.chunks(self.side).nth((y + 1) as usize) {
                Some(row) => below[1..].iter_mut().zip(row).for_each(|(node, &sample)| *node = is_inside(sample)),
                None => below.fill(false),
            }
            for (x, (above, below)) in (-1..).zip(above.windows(2).zip(below.windows(2))) {
                let within = [above[0], above[1], below[1], below[0]];
                if within == [within[0]; 4] {
                    continue;
                }
                let corners = [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)];
                for leave in (0..4).filter(|&i| within[i] && !within[(i + 1) % 4]) {
                    let enter = (leave + 1..).find(|&i| within[(i + 1) % 4]).unwrap_or(leave);
                    let from = (corners[leave], corners[(leave + 1) % 4]);
                    onward.insert(from, (corners[(enter + 1) % 4], corners[enter % 4]));
                    starts.push(from);
                }
            }
        }

        let mut outlines = Vec::new();
        for mut edge in starts {
            let mut outline = Vec::new();
            while let Some(next) = onward.remove(&edge) {
                push_corner(&mut outline, self.crossing(edge, level));
                edge = next;
            }
            if outline.len() > 2 {
                outlines.push(outline);
            }
        }
        outlines
    }

    fn crossing(&self, (inner, outer): (Node, Node), level: f64) -> Vec2 {
        let point = |(x, y): Node| vec2(x.into(), y.into());
        match (self.at(inner), self.at(outer)) {
            (Some(low), Some(high)) => point(inner).lerp(point(outer), (level - low) / (high - low)),
            _ => point(inner),
        }
    }
}

/// Adds a point, in place of the last one if that lies on the way.
fn push_corner(outline: &mut Vec<Vec2>, point: Vec2) {
    if let [.., a, b] = outline[..]
        && (b - a).perp_dot(point - b) == 0.0
    {
        outline.pop();
    }
    outline.push(point);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geom::polygon::area;

    #[test]
    fn a_pond_is_a_hole_in_the_outline_round_it() {
        let field = Field::sample(41, |x, y| -vec2(x as f64, y as f64).distance(Vec2::splat(20.0)));
        let areas: Vec<f64> =
            field.outlines(-10.5, |sample| sample < -10.5).iter().map(|outline| area(outline)).collect();
        assert_eq!(areas.len(), 2);
        assert_eq!(areas[0], 1600.0);
        assert!((areas[1] + std::f64::consts::PI * 10.5 * 10.5).abs() < 1.0);
    }
}
