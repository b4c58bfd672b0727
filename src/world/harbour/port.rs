//! The ground of a port, and the places in it that the town is planned round.

use super::layouts::{Layout, Sketch};
use super::terraces::{self, Summit};
use super::{landforms, shore};
use crate::grid::{BOARD, Cell, Cells, Landmark, Spot, spot};
use crate::random::Seed;
use crate::themes::Locale;

pub struct Port {
    /// Terrain, levels and bridges, without the roads.
    pub cells: Cells<Cell>,
    /// Where the coast road and the inland road meet.
    pub crossing: Spot,
    pub sketch: Sketch,
    pub summit: Summit,
    /// The site of a second landmark.
    pub outlier: Option<Summit>,
}

impl Port {
    /// `seed` is the board's own.
    pub fn new(seed: Seed, layout: Layout, crossing: Spot, locale: &Locale, wish: Option<Landmark>) -> Self {
        let sketch = layout.sketch(crossing, &mut seed.stream("harbour"));
        let mut cells = shore::cells(seed, &sketch, crossing);
        landforms::shape(&mut cells, seed, &sketch, crossing);
        let (summit, outlier) = terraces::raise(&mut cells, seed, &sketch, crossing, locale, wish);
        landforms::turf_the_heights(&mut cells, crossing);
        shore::raise_islet(&mut cells, seed, &sketch);
        Self { cells, crossing, sketch, summit, outlier }
    }

    /// The `y` of the mainland's shore in one column of cells.
    pub fn shore_at(&self, x: i32) -> f64 {
        f64::from((0..BOARD).rfind(|&y| self.cells[spot(x, y)].is_water()).map_or(1, |y| y + 1))
    }
}
