//! What makes a town read as a picture: its sights stay in view, and tall things stand apart.

use super::silhouette::Silhouette;
use crate::grid::{Lot, Patch, Spot, Thing};

/// What has been planned so far, as it is seen from the sea.
#[derive(Clone, Default)]
pub struct Composition {
    figures: Vec<Silhouette>,
    /// Each with the share of it that any one thing may hide.
    vistas: Vec<(Silhouette, f64)>,
}

impl Composition {
    /// Trees don't count, since they come last.
    pub fn note(&mut self, lot: &Lot) {
        if !matches!(lot.thing, Thing::Tree(_)) {
            self.figures.extend(Silhouette::of(lot));
        }
    }

    pub fn note_bridge(&mut self, at: Spot, deck: f64) {
        self.figures.push(Silhouette::block(Patch::single(at), [0.0, deck, deck]));
    }

    pub fn keep_in_view(&mut self, vista: Silhouette, tolerance: f64) {
        self.vistas.push((vista, tolerance));
    }

    /// Whether something would hide too much of a sight.
    pub fn is_spoilt_by(&self, silhouette: &Silhouette) -> bool {
        self.vistas.iter().any(|(vista, tolerance)| silhouette.hides(vista) > *tolerance)
    }

    pub fn admits(&self, lot: &Lot) -> bool {
        self.vistas.is_empty() || Silhouette::of(lot).is_none_or(|silhouette| !self.is_spoilt_by(&silhouette))
    }

    /// How much something would overlap all else, in front or behind. It is 1 for one thing wholly covered.
    pub fn tangle(&self, silhouette: &Silhouette) -> f64 {
        self.figures.iter().map(|figure| figure.tangle(silhouette)).sum()
    }

    /// The share of something that would be hidden, counting twice what two things hide.
    pub fn screening(&self, silhouette: &Silhouette) -> f64 {
        self.figures.iter().map(|figure| figure.hides(silhouette)).sum()
    }

    /// The greatest share of any one thing that something would hide.
    pub fn eclipse(&self, silhouette: &Silhouette) -> f64 {
        self.figures.iter().map(|figure| silhouette.hides(figure)).fold(0.0, f64::max)
    }
}
