//! Reading a PDF's recipe. Harbour doesn't rasterise PDF, so two of them are compared by their bytes.

use anyhow::{Context, Result, ensure};
use memchr::memmem;

use crate::export::pdf::RECIPE_ELEMENT;

pub const SIGNATURE: &[u8] = b"%PDF-";

/// XMP is left uncompressed by custom, so that it can be found like this, wherever another program has put it.
pub fn recipe(file: &[u8]) -> Result<Option<String>> {
    let opening = format!("<{RECIPE_ELEMENT}>");
    let Some(start) = memmem::find(file, opening.as_bytes()) else { return Ok(None) };
    let rest = &file[start + opening.len()..];
    let text =
        memchr::memchr(b'<', rest).and_then(|end| quick_xml::escape::unescape(str::from_utf8(&rest[..end]).ok()?).ok());
    Ok(Some(text.context("its recipe is damaged")?.into_owned()))
}

pub fn ensure_whole(file: &[u8]) -> Result<()> {
    ensure!(file.trim_ascii_end().ends_with(b"%%EOF"), "it is cut short");
    Ok(())
}
