//! The land before anything is built: a function of each cell, so it carries on across the edges of boards.

pub mod land;
mod offshore;
pub mod routes;
