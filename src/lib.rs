//! Turns a seed into an isometric harbour town, as one SVG or PNG.
//!
//! A [`Recipe`] says which town, from which side and at what hour, and a [`Picture`] draws it. A [`City`] is a town
//! that grows.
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
//! Equal recipes give equal bytes: on any machine, with any number of threads, from the library as from the command
//! line, and in every later release. Only a picture that was wrong is ever corrected, and
//! [`RecipeBuilder::edition`] keeps even that as it was. Work is shared over the current `rayon` thread pool. Nothing
//! here reads a file, a font, the clock or the network.
//!
//! Galleries, comparisons, the exports and a city's saves belong to the `harbour` program.

#![warn(missing_docs)]

mod api;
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
mod viewer;
mod world;

pub use api::{City, Error, Picture, Recipe, RecipeBuilder};
#[doc(hidden)]
pub use cli::run;
pub use grid::Theme;
pub use recipe::EDITION;
pub use scene::Detail;
