//! Drawings and scenes as files, and the table of formats.

mod gltf;
pub mod json;
mod numbers;
pub mod png;
mod sources;
pub mod svg;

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
    pub const ALL: &[Self] = &[Self::Svg, Self::Png, Self::Json, Self::Glb, Self::Html];

    fn row(self) -> (&'static str, Encoding, Writer) {
        match self {
            Self::Svg => ("svg", Encoding::Text, Writer::Picture(svg::write)),
            Self::Png => ("png", Encoding::Binary, Writer::Picture(png::write)),
            Self::Json => ("json", Encoding::Text, Writer::Scene(json::write)),
            Self::Glb => ("glb", Encoding::Binary, Writer::Scene(gltf::write)),
            Self::Html => ("html", Encoding::Text, Writer::Viewer),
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

    /// Whether it shows the town and carries its recipe, as an export doesn't.
    pub fn is_picture(self) -> bool {
        matches!(self.writer(), Writer::Picture(_))
    }

    pub fn from_extension(extension: &str) -> Option<Self> {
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
