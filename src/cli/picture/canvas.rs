//! Room for the pixels of a picture that may claim any size.

use anyhow::{Context, Result};
use tiny_skia::Pixmap;

const MOST_PIXELS: u64 = 64_000_000;

pub fn blank(width: u32, height: u32) -> Result<Pixmap> {
    let fits = u64::from(width) * u64::from(height) <= MOST_PIXELS;
    fits.then(|| Pixmap::new(width, height))
        .flatten()
        .with_context(|| format!("it is {width}x{height}, and the limit is {} million pixels", MOST_PIXELS / 1_000_000))
}
