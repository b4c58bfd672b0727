//! Flat shapes: gathered in lists, merged into few paths, and handed to the exports. Nothing here is 3D.

pub mod canvas;
pub mod draw_list;
pub mod paths;
pub mod recolouring;
pub mod snap;
