//! The outlines of a title's words inside a recipe, so that its picture can be made again without the font.

use std::sync::Arc;

use super::packing;
use super::syntax::{Parsed, Shape, Syntax};
use crate::lettering::Outlines;

/// In bytes, as JSON.
const LARGEST: usize = 4 << 20;

#[derive(Debug, PartialEq)]
pub struct EmbeddedFont {
    pub outlines: Outlines,
    /// The same, packed. One that was read is kept as it came.
    text: String,
}

impl EmbeddedFont {
    pub fn pack(outlines: Outlines) -> Self {
        Self { text: packing::pack(&serde_json::to_string(&outlines).expect("plain data")), outlines }
    }
}

pub struct PackedOutlines;

impl Syntax for PackedOutlines {
    type Value = Option<Arc<EmbeddedFont>>;
    const SHAPE: Shape = Shape::Text;

    fn parse(text: &str) -> Parsed<Self::Value> {
        let outlines = serde_json::from_str(&packing::unpack(text, LARGEST)?).map_err(|error| error.to_string())?;
        Ok(Some(EmbeddedFont { outlines, text: text.into() }.into()))
    }

    fn spell(font: &Self::Value) -> String {
        font.as_ref().map_or("built-in".into(), |font| font.text.clone())
    }
}
