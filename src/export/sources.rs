//! What the writer of a format is given.

use crate::grid::{Board, Region};
use crate::render::{Camera, Drawing};
use crate::scene::Chunk;
use crate::world::World;

/// A drawing, with the words that it carries.
pub struct Captioned<'a> {
    pub drawing: &'a Drawing,
    pub title: String,
    pub description: &'a str,
    /// The recipe, as JSON in which every character is safe for XML.
    pub recipe: String,
    /// Starts every id, so that pictures inlined in one page don't clash.
    pub id_prefix: String,
    pub is_transparent: bool,
    /// If it is for paper: its pixels to the inch, and its sides in thousandths of a millimetre.
    pub dpi: Option<u32>,
    pub microns: Option<[u32; 2]>,
    pub workarounds: Workarounds,
}

/// Other ways to say the same in SVG, for programs that misread the shortest. resvg needs none.
#[derive(Clone, Copy, Default)]
pub struct Workarounds {
    /// Every radial gradient states its circle, which Inkscape doesn't let one inherit.
    pub own_circles: bool,
    /// The sky's gradient is one unit long and scaled, which keeps it within cairo's range.
    pub unit_sky: bool,
}

/// A region before it is drawn.
pub struct SceneData<'a> {
    /// A JSON object, whose fields say what the scene is.
    pub heading: String,
    pub name: &'a str,
    pub region: Region,
    pub camera: &'a Camera,
    /// Row by row.
    pub boards: Vec<&'a Board>,
    pub world: &'a World,
    /// Which of a board's lots are modelled, and whether its ground is.
    pub lots: &'a (dyn Fn(&Board) -> Vec<bool> + Sync),
    pub has_ground: bool,
    /// A board's chunks, the same each time that it is asked.
    pub model: &'a (dyn Fn(&Board) -> Vec<Chunk> + Sync),
}
