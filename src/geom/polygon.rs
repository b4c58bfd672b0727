//! Flat polygons. Unless a function says otherwise, it expects and returns outlines of positive [`area`].

use smallvec::SmallVec;

use super::Vec2;

/// With room for eight corners it would be too large to move without a call.
pub type Polygon = SmallVec<[Vec2; 7]>;

/// A function that is linear over the plane. Where it is positive is one side of a line.
#[derive(Clone, Copy, Debug)]
pub struct Linear {
    pub slope: Vec2,
    pub offset: f64,
}

impl Linear {
    /// Positive on the inner side of the edge from `from` to `to`.
    #[inline]
    pub fn inside_of(from: Vec2, to: Vec2) -> Self {
        let slope = (to - from).perp();
        Self { slope, offset: -slope.dot(from) }
    }

    #[inline]
    pub fn at(&self, point: Vec2) -> f64 {
        self.slope.dot(point) + self.offset
    }

    /// The least and greatest values at `points`.
    #[inline]
    pub fn range(&self, points: &[Vec2]) -> (f64, f64) {
        points.iter().map(|&point| self.at(point)).fold((f64::INFINITY, f64::NEG_INFINITY), |(low, high), value| {
            (if value < low { value } else { low }, if value > high { value } else { high })
        })
    }
}

impl std::ops::Neg for Linear {
    type Output = Self;

    fn neg(self) -> Self {
        Self { slope: -self.slope, offset: -self.offset }
    }
}

impl std::ops::Sub for Linear {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { slope: self.slope - other.slope, offset: self.offset - other.offset }
    }
}

/// Each side of a closed outline, as its two ends. The first is the one that closes it.
#[inline]
pub fn edges<T: Copy>(outline: &[T]) -> impl Iterator<Item = (T, T)> + Clone {
    let mut previous = outline.last().copied();
    outline.iter().map(move |&point| (previous.replace(point).unwrap_or(point), point))
}

/// Signed: it changes sign with the outline's direction.
#[inline]
pub fn area(outline: &[Vec2]) -> f64 {
    let Some(&first) = outline.first() else { return 0.0 };
    outline[1..].windows(2).map(|pair| (pair[0] - first).perp_dot(pair[1] - first)).sum::<f64>() / 2.0
}

/// Turns any outline so that its area is positive, and returns that area.
#[inline]
pub fn orient(outline: &mut [Vec2]) -> f64 {
    let signed = area(outline);
    if signed < 0.0 {
        outline.reverse();
    }
    signed.abs()
}

/// The mean of the corners, which lies inside a convex outline.
pub fn centre(outline: &[Vec2]) -> Vec2 {
    outline.iter().sum::<Vec2>() / outline.len() as f64
}

/// A cut through a corner can leave an edge shorter than this, whose direction is only rounding error.
const SHORTEST_EDGE: f64 = 1e-6;

/// Close to a sliver's width, and about half that of a square.
pub fn thickness(outline: &[Vec2]) -> f64 {
    let perimeter: f64 = edges(outline).map(|(from, to)| from.distance(to)).sum();
    if perimeter > 0.0 { 2.0 * area(outline) / perimeter } else { 0.0 }
}

#[inline]
pub fn contains(convex: &[Vec2], point: Vec2) -> bool {
    edges(convex).all(|(from, to)| (to - from).perp_dot(point - from) >= -1e-9)
}

pub fn encloses(convex: &[Vec2], other: &[Vec2]) -> bool {
    other.iter().all(|&point| contains(convex, point))
}

/// Whether two convex outlines reach more than about `slack` into each other.
#[inline]
pub fn overlap(one: &[Vec2], other: &[Vec2], slack: f64) -> bool {
    let beyond_an_edge = |convex: &[Vec2], points: &[Vec2]| {
        edges(convex).any(|(from, to)| {
            let along = to - from;
            let length = along.abs().element_sum();
            let limit = along.perp_dot(from) + slack * length;
            length > SHORTEST_EDGE && points.iter().all(|&point| along.perp_dot(point) <= limit)
        })
    };
    !beyond_an_edge(one, other) && !beyond_an_edge(other, one)
}

/// The part of `outline` where `side` is positive. The outline need not be convex.
#[inline]
pub fn keep(outline: &[Vec2], side: Linear) -> Polygon {
    let mut kept = Polygon::new();
    keep_in(&mut kept, outline, side);
    kept
}

/// Fills a polygon that is at hand, so that a run of cuts can take turns with two.
fn keep_in(kept: &mut Polygon, outline: &[Vec2], side: Linear) {
    kept.clear();
    let Some(&(mut from)) = outline.last() else { return };
    let mut before = side.at(from);
    for &to in outline {
        let after = side.at(to);
        if (before > 0.0 && after < 0.0) || (before < 0.0 && after > 0.0) {
            kept.push(from + (to - from) * (before / (before - after)));
        }
        if after >= 0.0 {
            kept.push(to);
        }
        (from, before) = (to, after);
    }
    if kept.len() < 3 {
        kept.clear();
    }
}

/// The part of `outline` within `convex`. The outline need not be convex.
pub fn clip(outline: &[Vec2], convex: &[Vec2]) -> Polygon {
    let (mut kept, mut spare, mut is_cut) = (&mut Polygon::new(), &mut Polygon::new(), false);
    for (from, to) in edges(convex) {
        let (side, rest) = (Linear::inside_of(from, to), if is_cut { &kept[..] } else { outline });
        match side.range(rest) {
            (low, _) if low >= 0.0 => continue,
            (_, high) if high <= 0.0 => return Polygon::new(),
            _ => keep_in(spare, rest, side),
        }
        (kept, spare, is_cut) = (spare, kept, true);
    }
    if is_cut { std::mem::take(kept) } else { Polygon::from_slice(outline) }
}

/// Adds to `pieces` what is left of `outline` outside the convex `hole`, less any thinner than `sliver`.
/// Where two pieces meet, one reaches `lap` into the other.
pub fn subtract(outline: &[Vec2], hole: &[Vec2], sliver: f64, lap: f64, pieces: &mut Vec<Polygon>) {
    if !overlap(hole, outline, sliver) && is_convex(outline) {
        return pieces.push(Polygon::from_slice(outline));
    }
    let (mut rest, mut spare) = (&mut Polygon::from_slice(outline), &mut Polygon::new());
    let mut sides: SmallVec<[Linear; 8]> = edges(hole)
        .filter(|(from, to)| from.distance(*to) > SHORTEST_EDGE)
        .map(|(from, to)| Linear::inside_of(from, to))
        .map(|side| Linear { slope: side.slope.normalize(), offset: side.offset / side.slope.length() })
        .collect();
    // The side that cuts off most goes first, which leaves few and plump pieces.
    while let Some((deepest, reach)) =
        sides.iter().map(|side| side.range(rest).0).enumerate().min_by(|a, b| a.1.total_cmp(&b.1))
    {
        if reach > -sliver {
            break;
        }
        let side = sides.swap_remove(deepest);
        pieces.push(keep(rest, -side));
        keep_in(spare, rest, Linear { offset: side.offset + lap, ..side });
        (rest, spare) = (spare, rest);
    }
}

pub fn is_convex(outline: &[Vec2]) -> bool {
    let count = outline.len();
    edges(outline).enumerate().all(|(i, (from, to))| (to - from).perp_dot(outline[(i + 1) % count] - to) >= -1e-9)
}

/// Moves every edge outward by `by`. Sharp corners are held back, so that they don't spike.
pub fn grow(outline: &[Vec2], by: f64) -> Polygon {
    /// To hold back a corner this sharp would hold back its edges too, so it is cut off square.
    const NEEDLE: f64 = 0.06;
    let outward = |from: Vec2, to: Vec2| -(to - from).perp().normalize_or_zero();
    let mut grown = Polygon::with_capacity(outline.len());
    let Some(&last) = outline.last() else { return grown };
    let mut before = outward(last, outline[0]);
    for (i, &point) in outline.iter().enumerate() {
        let after = outward(point, outline[if i + 1 == outline.len() { 0 } else { i + 1 }]);
        let bluntness = 1.0 + before.dot(after);
        if bluntness < NEEDLE && by > 0.0 && before.perp_dot(after) > 0.0 {
            grown.extend([point + before * by, point + after * by]);
        } else {
            grown.push(point + (before + after) * (by / bluntness.max(0.4)));
        }
        before = after;
    }
    grown
}

/// The convex outline round `points`.
pub fn hull(points: &mut [Vec2]) -> Polygon {
    points.sort_unstable_by(|a, b| a.x.total_cmp(&b.x).then(a.y.total_cmp(&b.y)));
    // It has more corners on the way than in the end.
    let mut hull = SmallVec::new();
    add_half_hull(&mut hull, points.iter());
    add_half_hull(&mut hull, points.iter().rev());
    Polygon::from_slice(&hull)
}

fn add_half_hull<'a>(hull: &mut SmallVec<[Vec2; 24]>, points: impl Iterator<Item = &'a Vec2>) {
    let start = hull.len();
    for &point in points {
        while let [.., a, b] = hull[start..]
            && (b - a).perp_dot(point - b) <= 1e-12
        {
            hull.pop();
        }
        hull.push(point);
    }
    hull.pop();
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn any_convex() -> impl Strategy<Value = Polygon> {
        proptest::array::uniform6((0.0..10.0, 0.0..10.0)).prop_map(|points| hull(&mut points.map(Vec2::from)))
    }

    #[test]
    fn a_doubled_corner_keeps_nothing_apart() {
        let square = [(0.0, 0.0), (4.0, 0.0), (4.0, 4.0), (0.0, 4.0)].map(Vec2::from);
        let doubled = [square[0], square[1], square[1] - Vec2::X * 1e-13, square[2], square[3]];
        assert!(overlap(&doubled, &square.map(|corner| corner + 1.0), 0.02));
    }

    #[test]
    fn a_sliver_grows_along_its_whole_length() {
        let grown = grow(&[(0.0, 0.0), (100.0, 0.0), (50.0, 4.0)].map(Vec2::from), 0.4);
        assert!([1.0, 50.0, 99.0].into_iter().all(|x| contains(&grown, Vec2::new(x, -0.39))));
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn clipping_and_subtracting_share_out_the_whole_area(outline in any_convex(), hole in any_convex()) {
            let mut pieces = Vec::new();
            subtract(&outline, &hole, 1e-9, 0.0, &mut pieces);
            let (inside, outside) = (area(&clip(&outline, &hole)), pieces.iter().map(|piece| area(piece)).sum::<f64>());
            assert!((inside + outside - area(&outline)).abs() < 1e-6);
            assert_eq!(overlap(&outline, &hole, 0.0), inside > 0.0);
        }
    }
}
