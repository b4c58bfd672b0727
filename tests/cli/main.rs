//! Drives the binary as a user or a script would.

mod batch;
mod check;
mod diff;
#[cfg(unix)]
mod docs;
#[cfg(unix)]
mod editions;
mod examples;
mod formats;
mod lists;
#[cfg(target_os = "linux")]
mod progress;
mod render;
mod sandbox;
mod untrusted;
