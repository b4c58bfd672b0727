//! `harbour check` and `harbour diff`, which find differences between pictures and explain them.

pub mod check;
pub mod diff;
mod examiner;
mod finding;
mod folder;
mod outcome;
mod overlay;
