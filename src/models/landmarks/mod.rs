//! The buildings that a town is known by.

pub mod bandstand;
pub mod basilica;
pub mod beacon;
pub mod breakwater;
pub mod cathedral;
pub mod church;
pub mod crane;
pub mod fort;
pub mod lighthouse;
pub mod market;
pub mod observatory;
pub mod pagoda;
pub mod palace;
pub mod pleasure_pier;
pub mod rotunda;
pub mod swing_bridge;
pub mod tower;
pub mod town_hall;
pub mod wheel;
pub mod windmill;
