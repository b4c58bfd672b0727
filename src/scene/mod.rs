//! Real 3D geometry, which knows nothing of the camera or the hour.
//!
//! Lengths are in cells on all three axes, and `z` is 0 at sea level.

mod chunk;
mod material;
mod seabed;

pub use chunk::{Chunk, Decal, Face, FaceId, Lamp, Owner, Part, Role, Shape, Span};
pub use material::{Coat, Finish, Material};
pub use seabed::Seabed;

/// The height of a z unit, in cells. Exports give heights in z units.
pub const Z_UNIT: f64 = 0.6;

/// How far below sea level the slab is cut.
pub const SLAB_DEPTH: f64 = 1.45;
