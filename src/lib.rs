//! Turns a seed into an isometric harbour town, as SVG, PNG, JPEG or PDF.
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
//! here reads a file, the system's fonts, the clock or the network.
//!
//! Galleries, comparisons, the exports and a city's saves belong to the `harbour` program.
//!
//! The default feature, `cli`, is that program. With `default-features = false` there is only this library, with no
//! argument parser or server among its dependencies.

#![warn(missing_docs)]
// The core also serves the program, with more than the library shows.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

#[cfg(feature = "cli")]
mod animation;
mod api;
mod city;
#[cfg(feature = "cli")]
mod cli;
mod export;
#[cfg(feature = "cli")]
mod files;
mod geom;
mod grid;
mod lettering;
mod models;
mod phase;
mod pipeline;
#[cfg(any(feature = "cli", feature = "web"))]
mod query;
mod random;
mod recipe;
mod render;
#[cfg(any(feature = "cli", feature = "web"))]
mod rendered;
mod scene;
#[cfg(feature = "cli")]
mod server;
mod themes;
#[cfg(any(feature = "cli", feature = "web"))]
mod viewer;
#[cfg(feature = "web")]
mod wasm;
mod weather;
mod world;

/// Tests of the whole system that need more than the library shows.
#[cfg(all(test, feature = "cli"))]
#[path = "../tests/internal/mod.rs"]
mod internal;

pub use api::{City, Error, Picture, Recipe, RecipeBuilder};
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::run;
pub use geom::Detail;
pub use recipe::EDITION;
pub use themes::Theme;
