//! Score the candidates, and keep the best. Released towns depend on which of two equals is kept.

pub trait Choose: Iterator + Sized {
    /// The first of those that cost least.
    fn cheapest<C: Into<f64>>(self, cost: impl Fn(&Self::Item) -> C) -> Option<Self::Item> {
        let costed = self.map(|candidate| (cost(&candidate).into(), candidate));
        costed.min_by(|a: &(f64, _), b| a.0.total_cmp(&b.0)).map(|(_, candidate)| candidate)
    }

    /// The last of those that are worth most. One that has no worth is ruled out.
    fn best<W: Into<f64>>(self, worth: impl Fn(&Self::Item) -> Option<W>) -> Option<Self::Item> {
        let valued = self.filter_map(|candidate| Some((worth(&candidate)?.into(), candidate)));
        valued.max_by(|a: &(f64, _), b| a.0.total_cmp(&b.0)).map(|(_, candidate)| candidate)
    }

    /// Tries to place each in turn, and stops at the first that finds room. Returns whether one did.
    fn place_one(self, mut place: impl FnMut(Self::Item) -> bool) -> bool {
        for candidate in self {
            if place(candidate) {
                return true;
            }
        }
        false
    }
}

impl<I: Iterator> Choose for I {}

/// A weight, if what it is for holds.
pub fn when<W: Default>(holds: bool, weight: W) -> W {
    if holds { weight } else { W::default() }
}
