use crate::geom::{Rgb, Vec2};

/// How far out to sea each point of a board lies. The shore is where that is zero, and below zero is sand.
#[derive(Clone, Debug)]
pub struct Seabed {
    /// The board's side, in cells.
    pub side: usize,
    /// One for each cell's centre, row by row, reaching [`Self::APRON`] cells past every edge.
    pub soundings: Vec<f64>,
    pub sand: Rgb,
    /// The water's colours, from the shore outward.
    pub waters: [Rgb; 6],
}

impl Seabed {
    pub const APRON: usize = 2;
    /// The distance from the shore at which the water has its deepest colour.
    pub const OPEN_SEA: f64 = 5.0;

    /// The distance from the shore at a point of the board, in cells. A cubic B-spline rounds off the cells' corners.
    pub fn shore_distance(&self, point: Vec2) -> f64 {
        let ((column, across), (row, down)) = (self.weights(point.x), self.weights(point.y));
        self.blend(column, &across, row, &down)
    }

    /// The first of the four soundings that bear on a coordinate, and how much each counts.
    pub fn weights(&self, coordinate: f64) -> (usize, [f64; 4]) {
        let position = coordinate.clamp(0.0, self.side as f64) + Self::APRON as f64 - 0.5;
        let cell = position as usize;
        let (t, u) = (position - cell as f64, 1.0 - (position - cell as f64));
        let inner = |t: f64| 4.0 + t * t * (3.0 * t - 6.0);
        (cell - 1, [u * u * u, inner(t), inner(u), t * t * t].map(|weight| weight / 6.0))
    }

    pub fn blend(&self, column: usize, across: &[f64; 4], row: usize, down: &[f64; 4]) -> f64 {
        let stride = self.side + 2 * Self::APRON;
        let along_row = |row: usize| -> f64 {
            self.soundings[row * stride + column..][..4].iter().zip(across).map(|(value, weight)| value * weight).sum()
        };
        down.iter().enumerate().map(|(i, weight)| along_row(row + i) * weight).sum()
    }

    /// The water's own colour at a distance from the shore.
    pub fn water(&self, shore_distance: f64) -> Rgb {
        // The colours change fastest in the shallows.
        let position =
            libm::pow((shore_distance / Self::OPEN_SEA).clamp(0.0, 1.0), 0.62) * (self.waters.len() - 1) as f64;
        let shallower = (position as usize).min(self.waters.len() - 2);
        self.waters[shallower].mix(self.waters[shallower + 1], position - shallower as f64)
    }
}
