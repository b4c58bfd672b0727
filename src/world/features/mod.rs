//! What is built both in towns and in the country. Each adds one kind of thing to a plan.

pub mod beach;
pub mod crowd;
pub mod farmland;
pub mod greenery;
pub mod housing;
pub mod lanes;
pub mod shipping;
pub mod street_life;
