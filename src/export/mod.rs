//! Drawings and scenes as files.

pub mod embedded;
mod format;
pub mod gltf;
pub mod json;
mod numbers;
pub mod pixels;
pub mod png;
pub mod svg;

pub use format::Format;

/// The words that a picture carries.
pub struct Caption {
    pub title: String,
    pub description: String,
    /// The recipe, as JSON in which every character is safe for XML.
    pub recipe: String,
    /// Starts every id, so that pictures inlined in one page don't clash.
    pub id_prefix: String,
}
