//! Drawings and scenes as files, and the table of formats.

pub mod deflate;
mod gltf;
pub mod jpeg;
pub mod json;
mod numbers;
pub mod pdf;
pub mod png;
pub mod raster;
mod skia;
mod sources;
pub mod svg;
pub mod tiles;

pub use sources::{Captioned, SceneData, Workarounds};

use std::io::{self, Write};
use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Format {
    Svg,
    Png,
    Json,
    Glb,
    Html,
    Jpeg,
    Pdf,
    Svgz,
}

/// Its last argument is told how many rows are done, if the writing takes long.
pub type PictureWriter = fn(&Captioned, &mut dyn Write, &dyn Fn(u32)) -> io::Result<()>;
pub type SceneWriter = fn(&SceneData, &mut dyn Write) -> io::Result<()>;

/// What a format is made from.
#[derive(Clone, Copy)]
pub enum Writer {
    Picture(PictureWriter),
    Scene(SceneWriter),
    /// The viewer packs itself.
    Viewer,
}

#[derive(PartialEq)]
enum Encoding {
    Text,
    Binary,
}

impl Format {
    pub const ALL: &[Self] =
        &[Self::Svg, Self::Png, Self::Jpeg, Self::Pdf, Self::Svgz, Self::Json, Self::Glb, Self::Html];

    fn row(self) -> (&'static str, Encoding, Writer, &'static str) {
        match self {
            Self::Svg => ("svg", Encoding::Text, Writer::Picture(svg::write), "image/svg+xml"),
            Self::Png => ("png", Encoding::Binary, Writer::Picture(png::write), "image/png"),
            Self::Jpeg => ("jpg", Encoding::Binary, Writer::Picture(jpeg::write), "image/jpeg"),
            Self::Pdf => ("pdf", Encoding::Binary, Writer::Picture(pdf::write), "application/pdf"),
            Self::Svgz => ("svgz", Encoding::Binary, Writer::Picture(svg::write_gzipped), "application/gzip"),
            Self::Json => ("json", Encoding::Text, Writer::Scene(json::write), "application/json"),
            Self::Glb => ("glb", Encoding::Binary, Writer::Scene(gltf::write), "model/gltf-binary"),
            Self::Html => ("html", Encoding::Text, Writer::Viewer, "text/html"),
        }
    }

    pub fn extension(self) -> &'static str {
        self.row().0
    }

    pub fn is_binary(self) -> bool {
        self.row().1 == Encoding::Binary
    }

    pub fn writer(self) -> Writer {
        self.row().2
    }

    pub fn media_type(self) -> &'static str {
        self.row().3
    }

    /// Whether it shows the town and carries its recipe, as an export doesn't.
    pub fn is_picture(self) -> bool {
        matches!(self.writer(), Writer::Picture(_))
    }

    pub fn is_svg(self) -> bool {
        self.unpacked() == Self::Svg
    }

    /// What it is once it is unzipped.
    pub fn unpacked(self) -> Self {
        if self == Self::Svgz { Self::Svg } else { self }
    }

    /// Whether a page's `<img>` can show it, with no server.
    pub fn suits_a_page(self) -> bool {
        matches!(self, Self::Svg | Self::Png | Self::Jpeg)
    }

    pub fn from_extension(extension: &str) -> Option<Self> {
        let extension = if extension.eq_ignore_ascii_case("jpeg") { "jpg" } else { extension };
        Self::ALL.iter().copied().find(|format| format.extension().eq_ignore_ascii_case(extension))
    }

    /// The format that a file's extension names.
    pub fn of(path: &Path) -> Option<Self> {
        Self::from_extension(path.extension()?.to_str()?)
    }

    pub fn list() -> String {
        Vec::from_iter(Self::ALL.iter().map(|format| format.extension())).join(", ")
    }
}
