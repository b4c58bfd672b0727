//! The town in a browser: served by `harbour view`, or packed into one file.
//!
//! Both have the front end in `web/`, which only shows pictures and sends input.

mod api;
mod command;
mod guard;
mod link;
mod packed;
mod page;
mod refusal;
mod server;

pub use packed::single_file;
pub use server::{DEFAULT_PORT, Server};
