//! Straight lines, and the stretches of them that lie within something.

use smallvec::{SmallVec, smallvec};

use super::polygon::{self, Linear};
use super::{Bounds, Vec2};

#[derive(Clone, Copy, Debug)]
pub struct Segment {
    pub from: Vec2,
    pub to: Vec2,
}

/// A start and an end, as shares of a segment's length. It is empty unless the end is the greater.
pub type Stretch = [f64; 2];

/// In order, apart, and none of them empty.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stretches(SmallVec<[Stretch; 2]>);

impl Segment {
    pub const WHOLE: Stretch = [0.0, 1.0];

    pub fn new(from: Vec2, to: Vec2) -> Self {
        Self { from, to }
    }

    /// The sides of a closed outline.
    pub fn round(outline: &[Vec2]) -> impl Iterator<Item = Self> {
        polygon::edges(outline).filter(|(from, to)| from != to).map(|(from, to)| Self { from, to })
    }

    /// The pieces of an open line.
    pub fn along(line: &[Vec2]) -> impl Iterator<Item = Self> {
        line.windows(2).map(|pair| Self::new(pair[0], pair[1]))
    }

    pub fn length(self) -> f64 {
        self.from.distance(self.to)
    }

    pub fn direction(self) -> Vec2 {
        (self.to - self.from).normalize_or_zero()
    }

    pub fn bounds(self) -> Bounds {
        Bounds::new(self.from.min(self.to), self.from.max(self.to))
    }

    pub fn part(self, stretch: Stretch) -> Self {
        let [from, to] = stretch.map(|share| self.from.lerp(self.to, share));
        Self { from, to }
    }

    /// Moved sideways: outward, if it is a side of an outline.
    pub fn beside(self, by: f64) -> Self {
        let shift = -self.direction().perp() * by;
        Self::new(self.from + shift, self.to + shift)
    }

    /// The part of a `stretch` where a function is above some `level`.
    #[inline]
    pub fn above(self, function: Linear, level: f64, [start, end]: Stretch) -> Stretch {
        let (first, last) = (function.at(self.from) - level, function.at(self.to) - level);
        match (first > 0.0, last > 0.0) {
            (true, true) => [start, end],
            (false, false) => [1.0, 0.0],
            (true, false) => [start, end.min(first / (first - last))],
            (false, true) => [start.max(first / (first - last)), end],
        }
    }

    /// The part of a `stretch` within a convex outline, or within about `slack` of it.
    #[inline]
    pub fn within_convex(self, outline: &[Vec2], slack: f64, mut stretch: Stretch) -> Stretch {
        for (from, to) in polygon::edges(outline).filter(|(from, to)| from != to) {
            stretch = self.above(Linear::inside_of(from, to), -slack * (to - from).abs().element_sum(), stretch);
            if stretch[0] >= stretch[1] {
                break;
            }
        }
        stretch
    }

    /// Within any outlines, by the non-zero rule.
    pub fn within<'a>(self, outlines: impl IntoIterator<Item = &'a [Vec2]>) -> Stretches {
        let (side, along) = (Linear::inside_of(self.from, self.to), self.to - self.from);
        let mut crossings: SmallVec<[(f64, i32); 16]> = SmallVec::new();
        for (from, to) in outlines.into_iter().flat_map(polygon::edges) {
            let (before, after) = (side.at(from), side.at(to));
            if (before > 0.0) != (after > 0.0) {
                let point = from.lerp(to, before / (before - after));
                crossings
                    .push(((point - self.from).dot(along) / along.length_squared(), if after > 0.0 { 1 } else { -1 }));
            }
        }
        crossings.sort_by(|a, b| a.0.total_cmp(&b.0));
        let (mut inside, mut winding) = (Stretches::default(), 0);
        for pair in crossings.windows(2) {
            winding += pair[0].1;
            if winding != 0 {
                inside.add([pair[0].0.max(0.0), pair[1].0.min(1.0)]);
            }
        }
        inside
    }
}

impl From<Stretch> for Stretches {
    fn from([start, end]: Stretch) -> Self {
        Self(if start < end { smallvec![[start, end]] } else { SmallVec::new() })
    }
}

impl Stretches {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = Stretch> + Clone {
        self.0.iter().copied()
    }

    /// Those that it touches become one with it.
    pub fn add(&mut self, [mut start, mut end]: Stretch) {
        if start < end {
            let (first, last) =
                (self.0.partition_point(|own| own[1] < start), self.0.partition_point(|own| own[0] <= end));
            for own in self.0.drain(first..last) {
                (start, end) = (start.min(own[0]), end.max(own[1]));
            }
            self.0.insert(first, [start, end]);
        }
    }

    #[inline]
    pub fn remove(&mut self, [start, end]: Stretch) {
        if start >= end {
            return;
        }
        let (first, last) = (self.0.partition_point(|own| own[1] <= start), self.0.partition_point(|own| own[0] < end));
        if first < last {
            let left = [[self.0[first][0], start], [end, self.0[last - 1][1]]];
            self.0.drain(first..last);
            self.0.insert_many(first, left.into_iter().filter(|[start, end]| start < end));
        }
    }

    pub fn without(mut self, other: &Self) -> Self {
        other.iter().for_each(|stretch| self.remove(stretch));
        self
    }

    pub fn shared_with(&self, other: &Self) -> Self {
        self.clone().without(&self.clone().without(other))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn stretches_hold_what_a_row_of_flags_would(steps in proptest::collection::vec((any::<bool>(), 0..=16usize, 0..=16usize), 0..12)) {
            let (mut stretches, mut flags) = (Stretches::default(), [false; 16]);
            for (is_added, start, end) in steps {
                let stretch = [start, end].map(|at| at as f64 / 16.0);
                if is_added { stretches.add(stretch) } else { stretches.remove(stretch) }
                (start..end).for_each(|at| flags[at] = is_added);
            }
            let held: [bool; 16] = std::array::from_fn(|at| stretches.iter().any(|[start, end]| (start..end).contains(&((at as f64 + 0.5) / 16.0))));
            assert_eq!(held, flags);
            assert_eq!(stretches.iter().count(), flags.chunk_by(|a, b| a == b).filter(|run| run[0]).count());
        }
    }
}
