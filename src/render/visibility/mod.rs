//! What shows: the scene as flat facets on screen, in paint order, less all that is hidden.

pub mod ball;
pub mod facet;
mod movers;
pub mod occlusion;
pub mod order;
pub mod stage;
