//! Houses and warehouses, composed from their parameters, and the parts that landmarks share with them.

pub mod bandstand;
pub mod barn;
mod dressing;
pub mod facade;
pub mod gables;
pub mod house;
pub mod market;
pub mod roofs;
pub mod rooftop;
pub mod shop;
pub mod warehouse;
