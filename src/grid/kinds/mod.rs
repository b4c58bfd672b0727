//! What may stand on a lot. All that is known of a kind, but for its model, is here.

pub mod boats;
pub mod civic;
pub mod description;
pub mod landmarks;
pub mod lore;
pub mod things;
pub mod trees;
