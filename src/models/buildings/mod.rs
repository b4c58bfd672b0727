//! Houses and warehouses, composed from their parameters, and the parts that landmarks share with them.

pub mod bandstand;
pub mod barn;
pub mod cubic;
mod dressing;
pub mod eaved;
pub mod facade;
pub mod gables;
pub mod galleried;
pub mod house;
mod manners;
pub mod market;
pub mod roofs;
pub mod rooftop;
pub mod shop;
pub mod tiled;
pub mod warehouse;
