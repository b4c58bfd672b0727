//! A boat that is home with a full hold: flags to say so, the net hoisted, and gulls.

use crate::geom::{Rgb, vec3};
use crate::models::buildings::rooftop::flag;
use crate::models::kit::Kit;
use crate::models::props::animals;
use crate::random::Seed;

/// Of her flags, and of the boxes that the catch is landed in.
pub const ORANGE: Rgb = Rgb(0xf86820);
pub const YELLOW: Rgb = Rgb(0xf8b020);
pub const SILVER: Rgb = Rgb(0xd4e8f8);

pub fn dress(kit: &mut Kit, length: f64, seed: Seed) {
    let (mut random, y) = (seed.stream("homecoming"), -0.3 * length);
    flag(kit, vec3(0.0, y, 0.1), 1.45, 0.55, ORANGE);
    flag(kit, vec3(0.0, y, 0.1), 1.15, 0.42, YELLOW);
    kit.foliage(vec3(0.0, y + 0.14, 0.5), 0.17, SILVER);
    animals::flock(kit, vec3(0.0, 0.0, 2.2), [0.4, 1.7], 2, &mut random);
}
