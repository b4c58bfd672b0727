//! The town in a browser: the page, and the answers to its requests, whether a server or WebAssembly carries them.
//!
//! The front end in `web/` only shows pictures and sends input.

mod controls;
mod game;
mod link;
mod packed;
pub mod page;
mod place;
mod playing;
mod reply;
mod routes;
mod studio;
mod views;

pub use game::Game;
pub use link::Fields;
pub use packed::single_file;
#[cfg(feature = "web")]
pub use place::file_name;
pub use reply::{Refusal, Reply};
pub use routes::{Effort, ROUTES, Route};
pub use studio::Studio;
