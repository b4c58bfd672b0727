//! The sun, the moon, lamps and shadows, and the colour that they give a surface.

mod grading;
pub mod hours;
pub mod lamps;
pub mod light;
pub mod shadow;
pub mod weather;
