//! What makes a town read as a picture: its sights stay in view, and tall things stand apart.

use super::outline::{Outline, rightness};
use super::plan::Plan;
use crate::geom::Vec2;
use crate::grid::{LEVEL, Lot, Patch, Spot, Thing};

/// What has been planned so far, as it is seen from the sea.
#[derive(Clone, Default)]
pub struct Composition {
    figures: Vec<Outline>,
    /// Each with the share of it that any one thing may hide.
    vistas: Vec<(Outline, f64)>,
}

impl Composition {
    /// Trees don't count, since they come last.
    pub fn note(&mut self, lot: &Lot) {
        if !matches!(lot.thing, Thing::Tree(_)) {
            self.figures.extend(Outline::of(lot));
        }
    }

    pub fn note_bridge(&mut self, at: Spot, deck: f64) {
        self.figures.push(Outline::block(Patch::single(at), [0.0, deck, deck]));
    }

    pub fn keep_in_view(&mut self, vista: Outline, tolerance: f64) {
        self.vistas.push((vista, tolerance));
    }

    /// Whether something would hide too much of a sight.
    pub fn is_spoilt_by(&self, outline: &Outline) -> bool {
        self.vistas.iter().any(|(vista, tolerance)| outline.hides(vista) > *tolerance)
    }

    pub fn admits(&self, lot: &Lot) -> bool {
        self.vistas.is_empty() || Outline::of(lot).is_none_or(|outline| !self.is_spoilt_by(&outline))
    }

    /// How much something would overlap all else, in front or behind. It is 1 for one thing wholly covered.
    pub fn tangle(&self, outline: &Outline) -> f64 {
        self.figures.iter().map(|figure| figure.tangle(outline)).sum()
    }

    /// The share of something that would be hidden, counting twice what two things hide.
    pub fn screening(&self, outline: &Outline) -> f64 {
        self.figures.iter().map(|figure| figure.hides(outline)).sum()
    }

    /// The greatest share of any one thing that something would hide.
    pub fn eclipse(&self, outline: &Outline) -> f64 {
        self.figures.iter().map(|figure| outline.hides(figure)).fold(0.0, f64::max)
    }
}

impl Plan {
    /// The outline of walls `eaves` tall on a patch, under a roof.
    pub fn massing(&self, patch: Patch, eaves: f64) -> Outline {
        let base = self.board.cells[patch.min].height();
        Outline::block(patch, [base, base + eaves, base + eaves + 0.5])
    }

    /// Whether something low in a cell would show.
    pub fn is_in_view(&self, at: Spot) -> bool {
        let outline = self.massing(Patch::single(at), 0.0);
        self.composition.screening(&outline) + outline.sunken(&self.board.cells) < 0.4
    }

    /// Whether a tree would stand beside a lighthouse or just behind it, and blur its outline.
    pub fn crowds_the_light(&self, tree: Vec2) -> bool {
        let lights = self.board.lots.iter().filter(|lot| matches!(lot.thing, Thing::Lighthouse { .. }));
        lights
            .map(|light| tree - light.centre)
            .any(|gap| gap.length() < if rightness(gap).abs() < 1.2 { 4.5 } else { 2.0 })
    }

    /// Adds a landmark, of which nothing later may hide more than the share `tolerance`.
    pub fn show(&mut self, lot: Lot, tolerance: f64) {
        Outline::of(&lot).into_iter().for_each(|outline| self.composition.keep_in_view(outline, tolerance));
        self.add(lot);
    }

    /// Nothing later may hide much of the ground of a cell, be it level or a flight of stairs.
    pub fn show_ground(&mut self, at: Spot) {
        let cell = self.board.cells[at];
        let [middle, top] = [cell.height(), f64::from(cell.level + cell.climb.map_or(0, |climb| climb.rise)) * LEVEL];
        self.composition.keep_in_view(Outline::block(Patch::single(at), [middle, middle, top]), 0.25);
    }
}
