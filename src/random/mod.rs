//! Seeds, the streams keyed by them, and noise.

mod noise;
mod seed;
mod stream;

pub use noise::Noise;
pub use seed::{LONGEST_SEED, Seed, fnv1a};
pub use stream::Stream;
