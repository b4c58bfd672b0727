//! What is built in the water or at its edge.

pub mod beacon;
pub mod breakwater;
pub mod crane;
mod light_towers;
pub mod lighthouse;
pub mod pleasure_pier;
pub mod sea_fort;
pub mod swing_bridge;
pub mod wheel;
