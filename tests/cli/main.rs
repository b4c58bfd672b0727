//! Drives the binary as a user or a script would.

mod batch;
mod check;
mod diff;
#[cfg(unix)]
mod examples;
mod formats;
mod lists;
mod render;
mod sandbox;
mod untrusted;
