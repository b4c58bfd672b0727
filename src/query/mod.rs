//! Questions about a recipe's town, whose answers are facts and not pictures.

pub mod chart;
pub mod command;
pub mod inspection;
pub mod picking;
pub mod traits;
pub mod unseen;
