//! What every stage of planning works with: the board in hand, its view from the sea, and the choice among candidates.

pub mod choose;
mod composition;
pub mod plan;
pub mod silhouette;
mod views;
