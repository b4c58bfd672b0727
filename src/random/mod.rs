//! Seeds, the streams keyed by them, and noise.

mod deal;
mod noise;
mod seed;
mod stream;

pub use deal::deal;
pub use noise::Noise;
pub use seed::{LONGEST_SEED, Seed, fnv1a, scramble};
pub use stream::Stream;
