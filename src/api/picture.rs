use std::fmt;
use std::io::{self, Write};

use super::{Error, Recipe};
use crate::export::Format;
use crate::pipeline;

/// A town drawn from a [`Recipe`], ready to be written as SVG, PNG, JPEG or PDF. Each carries its recipe.
///
/// ```
/// use harbour::{Picture, Recipe};
///
/// let picture = Picture::new(&Recipe::builder("foo").size(160, 120).build()?)?;
/// assert!(picture.svg().contains(r#""seed":"foo""#));
///
/// let mut png = Vec::new();
/// picture.write_png(&mut png)?;
/// assert!(png.starts_with(b"\x89PNG"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Picture(pipeline::Picture);

impl Picture {
    /// Plans, builds and draws the town.
    ///
    /// # Errors
    ///
    /// What can't be known until the town is planned: a focus that isn't on its boards, a landmark that finds no room,
    /// or a title that can't be set. Also options that don't go together.
    ///
    /// ```
    /// let recipe = harbour::Recipe::builder("foo").option("focus", "zeppelin").build()?;
    /// assert!(harbour::Picture::new(&recipe).is_err());
    /// # Ok::<(), harbour::Error>(())
    /// ```
    pub fn new(recipe: &Recipe) -> Result<Self, Error> {
        pipeline::Picture::new(&recipe.0).map(Self).map_err(Error::new)
    }

    /// The picture as one self-contained SVG document.
    #[must_use]
    pub fn svg(&self) -> String {
        self.0.svg()
    }

    /// Writes the picture as PNG. It is rasterised a strip at a time, so all its pixels are never in memory at once.
    ///
    /// # Errors
    ///
    /// Those of `out`, which may by then hold part of the file.
    pub fn write_png(&self, out: impl Write) -> io::Result<()> {
        self.0.write(Format::Png, out)
    }

    /// Writes the picture as JPEG, in which a clear background is white.
    ///
    /// # Errors
    ///
    /// Those of `out`, which may by then hold part of the file.
    pub fn write_jpeg(&self, out: impl Write) -> io::Result<()> {
        self.0.write(Format::Jpeg, out)
    }

    /// Writes the picture as one page of vector PDF.
    ///
    /// # Errors
    ///
    /// Those of `out`, which may by then hold part of the file.
    pub fn write_pdf(&self, out: impl Write) -> io::Result<()> {
        self.0.write(Format::Pdf, out)
    }
}

impl fmt::Debug for Picture {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_struct("Picture").finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_buffered_writer_that_fails_at_the_very_end_is_an_error() {
        let picture = Picture::new(&Recipe::builder("foo").size(16, 16).build().unwrap()).unwrap();
        let mut too_small = [0; 8];
        assert!(picture.write_png(io::BufWriter::with_capacity(1 << 20, &mut too_small[..])).is_err());
    }
}
