//! The kinds of file that a recipe can be made into.

use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Format {
    Svg,
    Png,
    Json,
    Glb,
    Html,
}

impl Format {
    pub const ALL: [Self; 5] = [Self::Svg, Self::Png, Self::Json, Self::Glb, Self::Html];

    pub fn extension(self) -> &'static str {
        match self {
            Self::Svg => "svg",
            Self::Png => "png",
            Self::Json => "json",
            Self::Glb => "glb",
            Self::Html => "html",
        }
    }

    pub fn is_binary(self) -> bool {
        matches!(self, Self::Png | Self::Glb)
    }

    /// Whether it shows the town and carries its recipe, as an export doesn't.
    pub fn is_picture(self) -> bool {
        matches!(self, Self::Svg | Self::Png)
    }

    pub fn from_extension(extension: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|format| format.extension().eq_ignore_ascii_case(extension))
    }

    /// The format that a file's extension names.
    pub fn of(path: &Path) -> Option<Self> {
        Self::from_extension(path.extension()?.to_str()?)
    }

    pub fn list() -> String {
        Self::ALL.map(Self::extension).join(", ")
    }
}
