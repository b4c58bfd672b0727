//! Where the cells' edges really lie.
//!
//! Between built cells they are straight. Where wild ground changes height, corners are drawn in and edges wander,
//! and both lean out toward the lower side. Each point depends only on the cells round it and on its height, so the
//! floors above and below meet the cliff between them, across boards too.

use smallvec::{SmallVec, smallvec};

use crate::geom::{Vec2, vec2};
use crate::grid::{BOARD, Cell, Side, Site, Spot, Way, spot};
use crate::random::Seed;

/// How far a sharp corner is drawn in, along each axis.
const ROUNDING: f64 = 0.21;
const WANDER: f64 = 0.085;
/// How far a cliff's foot stands out from its top.
const BATTER: f64 = 0.3;

pub struct Lattice<'a> {
    pub site: &'a Site<'a>,
    pub seed: Seed,
    wander: Seed,
    corners: Vec<Post>,
}

/// A leaning line: where a point of the lattice lies at each height.
#[derive(Clone, Copy)]
pub struct Post {
    foot: Vec2,
    lean: Vec2,
}

impl Post {
    fn upright(foot: Vec2) -> Self {
        Self { foot, lean: Vec2::ZERO }
    }

    /// Passing through `middle` half way between two heights, and leaning toward `out` as it goes down.
    fn leaning(middle: Vec2, out: Vec2, low: f64, high: f64) -> Self {
        let lean = -out * (BATTER / (high - low));
        Self { foot: middle - lean * ((low + high) / 2.0), lean }
    }

    pub fn at(self, height: f64) -> Vec2 {
        self.foot + self.lean * height
    }
}

/// The height of the solid ground at a point of a cell: under a bridge, and under a flight of stairs.
pub fn bedrock(cell: &Cell, within: Vec2) -> f64 {
    match cell.way {
        _ if cell.is_water() => 0.0,
        Way::Stairs => Cell { climb: None, ..*cell }.height(),
        _ => cell.height_at(within),
    }
}

impl<'a> Lattice<'a> {
    pub fn new(site: &'a Site<'a>, seed: Seed) -> Self {
        let mut lattice = Self { site, seed, wander: seed.derive("lattice"), corners: Vec::new() };
        let corners = crate::grid::Patch::new(Spot::ZERO, Spot::splat(BOARD + 1));
        lattice.corners = corners.spots().map(|corner| lattice.find_corner(corner)).collect();
        lattice
    }

    /// The seed of a cell, which is the same whichever board asks.
    pub fn seed_at(&self, at: Spot) -> Seed {
        let global = self.site.board.origin() + at;
        self.seed.at(global.x, global.y)
    }

    fn jitter(&self, at: Spot, variant: i32) -> Vec2 {
        let global = self.site.board.origin() + at;
        let seed = self.wander.at(global.x, global.y);
        vec2(seed.at(variant, 0).fraction(), seed.at(variant, 1).fraction()) * 2.0 - 1.0
    }

    pub fn corner(&self, corner: Spot) -> Post {
        self.corners[(corner.y * (BOARD + 1) + corner.x) as usize]
    }

    fn find_corner(&self, corner: Spot) -> Post {
        let offsets = [spot(-1, -1), spot(0, -1), spot(0, 0), spot(-1, 0)];
        let cells = offsets.map(|offset| self.site.cell(corner + offset));
        if cells.iter().all(|cell| cell.level == cells[0].level) {
            return Post::upright(corner.as_dvec2());
        }
        let heights = cells.map(Cell::height);
        let toward = offsets.map(|offset| offset.as_dvec2() * 2.0 + 1.0);
        if cells.iter().any(|cell| cell.is_built()) {
            // Two cliffs that meet before something built lean there too, or they would leave a cleft.
            let is_a_bay = |&i: &usize| {
                let back = (i + 2) % 4;
                heights[i] < heights[back]
                    && cells[back].climb.is_none()
                    && (0..4).all(|j| {
                        self.site.shows(corner + offsets[j])
                            && (j == back || !cells[j].is_built())
                            && (j == i || heights[j] == heights[back])
                    })
            };
            return (0..4).find(is_a_bay).map_or(Post::upright(corner.as_dvec2()), |i| {
                Post::leaning(
                    corner.as_dvec2() + toward[i] * (BATTER * 0.4),
                    toward[i] * 0.8,
                    heights[i],
                    heights[(i + 2) % 4],
                )
            });
        }
        let (low, high) = heights.iter().fold((f64::MAX, f64::MIN), |(low, high), &h| (low.min(h), high.max(h)));
        let mean = heights.iter().sum::<f64>() / 4.0;
        let out = (0..4).map(|i| toward[i] * (mean - heights[i])).sum::<Vec2>().normalize_or_zero();
        let is_alone = |i: usize| (0..4).all(|j| j == i || (heights[j] > mean) != (heights[i] > mean));
        let drawn_in = (0..4).find(|&i| is_alone(i)).map_or(Vec2::ZERO, |i| toward[i] * ROUNDING);

        // On the slab's edge a point may only slide along it.
        let across = |axis: Spot| {
            let spans = |&offset: &Spot| self.site.shows(corner + offset) && self.site.shows(corner + offset + axis);
            f64::from(u8::from(offsets.iter().filter(|offset| offset.dot(axis) < 0).any(spans)))
        };
        let freedom = vec2(across(Spot::X), across(Spot::Y));
        Post::leaning(
            corner.as_dvec2() + (drawn_in + self.jitter(corner, 0) * WANDER) * freedom,
            out * freedom,
            low,
            high,
        )
    }

    /// Whether the ground changes height along a cell's side, with nothing built on either hand.
    pub fn is_wild_edge(&self, at: Spot, side: Side) -> bool {
        let (cell, next) = (self.site.cell(at), self.site.cell(at + side.step()));
        cell.level != next.level && !cell.is_built() && !next.is_built() && self.site.shows(at + side.step())
    }

    /// The points along a cell's side, from its start to its end.
    pub fn edge(&self, at: Spot, side: Side) -> SmallVec<[Post; 4]> {
        let [start, end] = side.corners().map(|corner| self.corner(at + corner));
        if !self.is_wild_edge(at, side) {
            return smallvec![start, end];
        }
        let (here, there) = (self.site.cell(at).height(), self.site.cell(at + side.step()).height());
        let (upper, downhill) = if here > there { (at, side) } else { (at + side.step(), side.opposite()) };
        let (low, high) = (here.min(there), here.max(there));
        let middle = (low + high) / 2.0;
        let between = |third: i32| {
            let number = if here > there { third } else { 3 - third };
            let wander = self.jitter(upper, 1 + downhill as i32 * 2 + number) * WANDER;
            // Along the edge it would pinch a facet to a sliver, which looks like a crack.
            let wander = downhill.vector() * wander.dot(downhill.vector()) * (high - low).clamp(0.45, 1.0);
            let straight = start.at(middle).lerp(end.at(middle), f64::from(third) / 3.0);
            // Half way back to the cell's own edge, which turns a row of cut corners into a curve.
            let [from, _] = side.corners().map(|corner| (at + corner).as_dvec2());
            let bowed = straight + side.vector() * ((from - straight).dot(side.vector()) * 0.45);
            Post::leaning(bowed + wander, downhill.vector(), low, high)
        };
        smallvec![start, between(1), between(2), end]
    }
}
