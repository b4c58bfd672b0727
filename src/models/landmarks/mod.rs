//! The buildings that a town is known by.

pub mod breakwater;
pub mod church;
pub mod crane;
pub mod fort;
pub mod lighthouse;
pub mod market;
pub mod tower;
pub mod town_hall;
pub mod windmill;
