//! Text as outlines: a face shapes each word, and the words are set in lines that fit their room.

mod face;
mod outlines;
mod pen;
mod typesetting;

pub use face::Face;
pub use outlines::{Outlines, Word};
pub use typesetting::{Justify, TextBlock, length};
