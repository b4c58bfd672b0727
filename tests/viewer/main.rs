//! The viewer's server and its single file, with no browser. `tests/browser` has the rest.

mod city;
mod client;
mod server;
mod sharing;
mod single_file;
