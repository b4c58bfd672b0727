//! Drives the binary as a user or a script would.

mod adding;
mod animate;
mod asking;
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
mod misreading;
mod overwriting;
mod paper;
mod parts;
mod pens;
#[cfg(target_os = "linux")]
mod processes;
#[cfg(target_os = "linux")]
mod progress;
mod render;
mod resaved;
mod sandbox;
mod untrusted;
mod verdicts;
