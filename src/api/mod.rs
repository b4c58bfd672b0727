//! All that the library shows. Each type wraps one that is free to change.
//!
//! Nothing here can ever be taken back, so add only what an example in `examples/` needs.

mod city;
mod error;
mod picture;
mod recipe;

pub use city::City;
pub use error::Error;
pub use picture::Picture;
pub use recipe::{Recipe, RecipeBuilder};
