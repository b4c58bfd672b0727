//! `harbour check` and `harbour diff`, which find differences between pictures and explain them.

mod baselines;
pub mod check;
pub mod diff;
mod examiner;
mod finding;
mod orphans;
mod outcome;
mod overlay;
