//! What is set up for one day.

pub mod catch;
pub mod float;
pub mod slipway;
