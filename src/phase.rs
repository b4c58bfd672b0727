//! One moment of a loop. Whatever follows it comes round a whole number of times, so the loop has no seam.

use crate::geom::direction;

/// From 0 to 1. A still picture has none, and in it every motion here is exactly nil.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Phase(pub Option<f64>);

impl Phase {
    pub const STILL: Self = Self(None);

    pub fn moves(self) -> bool {
        self.0.is_some()
    }

    /// From 0 to 1, for what happens so many `times` a loop. `lead` is its head start, as a share of one time.
    pub fn age(self, times: u32, lead: f64) -> Option<f64> {
        self.0.map(|phase| (phase * f64::from(times) + lead).rem_euclid(1.0))
    }

    /// From -1 to 1 and back.
    pub fn wave(self, times: u32, lead: f64) -> f64 {
        self.age(times, lead).map_or(0.0, |age| direction(360.0 * age).y)
    }

    /// How far something has turned that goes round once.
    pub fn degrees(self) -> f64 {
        360.0 * self.0.unwrap_or(0.0)
    }
}

/// From 0 at birth to 1 in middle age, and to 0 again: how much shows of what comes and goes.
pub fn rise_and_fall(age: f64) -> f64 {
    4.0 * age * (1.0 - age)
}
