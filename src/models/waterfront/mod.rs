//! What is built in the water or at its edge.

pub mod beacon;
pub mod boathouse;
pub mod breakwater;
pub mod crane;
pub mod derrick;
mod light_towers;
pub mod lighthouse;
pub mod pleasure_pier;
pub mod sea_fort;
pub mod sea_gate;
pub mod stilts;
pub mod swing_bridge;
pub mod wheel;
