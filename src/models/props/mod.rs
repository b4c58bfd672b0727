//! The small things that bring a town to life.

pub mod animals;
pub mod awning;
pub mod car;
pub mod cargo;
pub mod farm;
pub mod garden;
pub mod people;
pub mod reef;
pub mod rocks;
pub mod seaside;
pub mod spray;
pub mod stacks;
pub mod street;
pub mod trees;
pub mod umbrella;
pub mod waterfall;
