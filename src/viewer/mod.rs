//! The town in a browser: served by `harbour view`, or packed into one file.
//!
//! Both have the front end in `web/`, which only shows pictures and sends input.

mod api;
mod city_api;
mod game;
mod guard;
mod link;
mod packed;
mod page;
mod place;
mod refusal;
mod server;
mod studio;

pub use packed::single_file;
pub use server::{DEFAULT_PORT, Server};
