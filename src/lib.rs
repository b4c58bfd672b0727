//! Turns a seed into an isometric harbour town, as one SVG or PNG.
//!
//! ```
//! use harbour::{Picture, Recipe};
//!
//! let recipe = Recipe::builder("foo").azimuth(90.0).time(19, 20).size(400, 300).build()?;
//! let svg = Picture::new(&recipe)?.svg();
//! assert!(svg.starts_with("<svg"));
//! # Ok::<(), harbour::Error>(())
//! ```
//!
//! Within one [`EDITION`], equal recipes give equal bytes: on any machine, with any number of threads, and from the
//! library as from the command line. Work is shared over the current `rayon` thread pool. Nothing here reads a file,
//! a font, the clock or the network.

mod city;
mod cli;
mod export;
mod geom;
mod grid;
mod models;
mod random;
mod recipe;
mod render;
mod scene;
mod shell;
mod viewer;
mod world;

#[doc(hidden)]
pub use cli::run;
pub use grid::Theme;
pub use recipe::{City, EDITION, Error, Picture, Recipe, RecipeBuilder, Scene};
pub use scene::Detail;
