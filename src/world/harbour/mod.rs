//! The ground of a port: a layout's sketch becomes a shore, and then terraces.

pub mod landforms;
pub mod layouts;
pub mod levels;
pub mod port;
mod shore;
pub mod terraces;
