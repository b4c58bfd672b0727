//! What the planner asks of the view from the sea, and what it asks to be kept in view.

use super::plan::Plan;
use super::silhouette::Silhouette;
use crate::grid::{LEVEL, Lot, Patch, Spot};

impl Plan {
    /// The outline of walls `eaves` tall on a patch, under a roof.
    pub fn massing(&self, patch: Patch, eaves: f64) -> Silhouette {
        let base = self.board.cells[patch.min].height();
        Silhouette::block(patch, [base, base + eaves, base + eaves + 0.5])
    }

    /// Whether something low in a cell would show.
    pub fn is_in_view(&self, at: Spot) -> bool {
        let silhouette = self.massing(Patch::single(at), 0.0);
        self.composition.screening(&silhouette) + silhouette.sunken(&self.board.cells) < 0.4
    }

    /// Adds a landmark, of which nothing later may hide more than the share `tolerance`.
    pub fn show(&mut self, lot: Lot, tolerance: f64) {
        Silhouette::of(&lot).into_iter().for_each(|silhouette| self.composition.keep_in_view(silhouette, tolerance));
        self.add(lot);
    }

    /// Nothing later may hide much of the ground of a cell, be it level or a flight of stairs.
    pub fn show_ground(&mut self, at: Spot) {
        let cell = self.board.cells[at];
        let [middle, top] = [cell.height(), f64::from(cell.level + cell.climb.map_or(0, |climb| climb.rise)) * LEVEL];
        self.composition.keep_in_view(Silhouette::block(Patch::single(at), [middle, middle, top]), 0.25);
    }
}
