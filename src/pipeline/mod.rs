//! From a recipe to a picture or an export. `picture.rs` is the whole way, in one function.

mod board_cache;
mod exports;
pub mod framing;
pub mod layers;
pub mod lookup;
pub mod overlays;
mod picture;
pub mod traffic;
mod window;

pub use board_cache::BoardCache;
pub use exports::{Heading, Scene};
pub use picture::Picture;
pub use window::Window;
