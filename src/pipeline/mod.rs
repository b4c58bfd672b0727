//! From a recipe to a picture or an export. `picture.rs` is the whole way, in one function.

mod board_cache;
pub mod checks;
mod exports;
pub mod founding;
pub mod framing;
pub mod lookup;
mod model_cache;
pub mod overlays;
mod picture;
mod selection;
pub mod traffic;
pub mod viewer_layers;
mod window;

pub use board_cache::{BoardCache, workshop};
pub use exports::{Heading, Scene};
pub use model_cache::ModelCache;
pub use picture::Picture;
#[cfg(test)]
pub use picture::view;
pub use window::Window;
