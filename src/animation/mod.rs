//! Films: the recipe of each frame, and the files that hold them all.

pub mod apng;
mod changes;
mod film;
pub mod frames;
pub mod gif;
mod palette;
mod record;
mod repainting;

pub use film::{Film, Motion, Script};
pub use record::{FORMAT as RECORD_FORMAT, Record};
#[cfg(test)]
pub use repainting::KeyFrame;
