//! The one place where a picture file is opened and understood, by its content and whatever its name.
//!
//! The file may be anyone's: no link in it is followed, and nothing unbounded is begun.

mod canvas;
mod gif;
mod jpeg;
mod pdf;
mod png;
mod svg;

use std::borrow::Cow;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, bail};
use flate2::read::MultiGzDecoder;
use tiny_skia::Pixmap;

pub use self::png::encode as encode_png;
use super::input::{self, LARGEST_PICTURE};
use super::text;
use crate::animation::{RECORD_FORMAT, Record};
use crate::export::Format;
use crate::export::png::{RECIPE_KEYWORD, SIGNATURE};
use crate::recipe::{self, FIRST_EDITION, Recipe, Stored};

/// The most that a gzipped picture may unpack to, in MiB.
const LARGEST_UNPACKED: u64 = 256;
const NO_PICTURE: &str = "it is neither SVG nor PNG, nor JPEG or PDF";

pub enum PictureFile<'a> {
    Png(Cow<'a, [u8]>),
    Jpeg(Cow<'a, [u8]>),
    Pdf(Cow<'a, [u8]>),
    /// An SVG, if it is a picture at all.
    Text(String),
    /// An SVG that was damaged somewhere, or no picture.
    Binary(Cow<'a, [u8]>),
    /// Nothing can be had from it, for this reason.
    Spoilt(String),
}

impl<'a> PictureFile<'a> {
    pub fn open(file: &'a [u8]) -> Self {
        const GZIP: &[u8] = b"\x1f\x8b";
        let bytes =
            match file.starts_with(GZIP).then(|| input::read_stream(MultiGzDecoder::new(file), LARGEST_UNPACKED)) {
                Some(Ok(unpacked)) => Cow::Owned(unpacked),
                Some(Err(error)) => return Self::Spoilt(format!("it is gzipped, and can't be unpacked: {error}")),
                None => Cow::Borrowed(file),
            };
        if bytes.starts_with(SIGNATURE) {
            return Self::Png(bytes);
        }
        if bytes.starts_with(jpeg::SIGNATURE) {
            return Self::Jpeg(bytes);
        }
        if bytes.starts_with(pdf::SIGNATURE) {
            return Self::Pdf(bytes);
        }
        // The rest of the signature is line ends, put there to show just this.
        if bytes.starts_with(&SIGNATURE[..4]) && matches!(bytes.get(4), Some(b'\r' | b'\n')) && bytes.len() > 8 {
            let cure = "put `*.png binary` in .gitattributes, and restore it or draw it again";
            return Self::Spoilt(format!("it is a PNG that was damaged by the conversion of line ends; {cure}"));
        }
        // A browser reads an SVG as Windows-1252 only if an XML declaration says so.
        let text = text::decode(&bytes).ok().filter(|text| !text.is_legacy || text.content.starts_with("<?xml"));
        text.map_or(Self::Binary(bytes), |text| Self::Text(text.content))
    }

    /// What it is, unzipped, if it is a picture.
    pub fn format(&self) -> Format {
        match self {
            Self::Png(_) => Format::Png,
            Self::Jpeg(_) => Format::Jpeg,
            Self::Pdf(_) => Format::Pdf,
            Self::Text(_) | Self::Binary(_) | Self::Spoilt(_) => Format::Svg,
        }
    }

    /// The recipe that it carries, if harbour made it.
    pub fn recipe(&self) -> Result<Option<Stored>> {
        let text = match self {
            Self::Png(bytes) => png::text(bytes, RECIPE_KEYWORD)?,
            Self::Jpeg(bytes) => jpeg::recipe(bytes)?,
            Self::Pdf(bytes) => pdf::recipe(bytes)?,
            Self::Text(text) => svg::recipe(text),
            Self::Binary(bytes) => bytes.utf8_chunks().next().and_then(|sound| svg::recipe(sound.valid())),
            Self::Spoilt(why) => bail!("{why}"),
        };
        Ok(text.map(|text| Stored::from_json(&text)).transpose()?.flatten())
    }

    /// What it carries if it is a film that harbour made.
    pub fn record(&self) -> Result<Option<Record>> {
        let text = match self {
            Self::Png(bytes) => png::text(bytes, RECORD_FORMAT)?,
            Self::Binary(bytes) => gif::comments(bytes).find(|comment| comment.contains(RECORD_FORMAT)),
            _ => None,
        };
        Ok(text.map(|text| Record::from_json(&text)).transpose()?.flatten())
    }

    /// Finds, without drawing it, whether it is a picture from its first byte to its last.
    pub fn ensure_whole(&self) -> Result<()> {
        match self {
            Self::Png(bytes) => png::ensure_whole(bytes),
            Self::Jpeg(bytes) => jpeg::ensure_whole(bytes),
            Self::Pdf(bytes) => pdf::ensure_whole(bytes),
            _ => svg::ensure_whole(self.text()?),
        }
    }

    /// And also of a kind that is safe to draw.
    pub fn ensure_drawable(&self) -> Result<()> {
        if let Self::Text(text) = self { svg::ensure_drawable(text) } else { self.ensure_whole() }
    }

    /// Premultiplied. The error says why it can't be drawn.
    pub fn pixels(&self) -> Result<Pixmap> {
        match self {
            Self::Png(bytes) => png::pixels(bytes),
            Self::Jpeg(bytes) => jpeg::pixels(bytes),
            Self::Pdf(_) => bail!("it is a PDF, which is compared by its bytes alone"),
            _ => {
                let recipe = self.recipe().ok().flatten().map(|stored| stored.recipe);
                svg::pixels(self.text()?, recipe.and_then(|recipe| recipe.size.dpi(recipe.dpi)))
            }
        }
    }

    /// Of an SVG.
    fn text(&self) -> Result<&str> {
        match self {
            Self::Text(text) => Ok(text),
            Self::Binary(bytes) if bytes.starts_with(b"<svg") => {
                bail!("it is a damaged SVG (part of it isn't Unicode text)")
            }
            Self::Spoilt(why) => bail!("{why}"),
            _ => bail!(NO_PICTURE),
        }
    }

    /// Whether two files are equal, but for their edition, and for line ends, encoding and gzip.
    pub fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Png(one), Self::Png(other)) => one == other || png_parts(one) == png_parts(other),
            (Self::Text(one), Self::Text(other)) => round_edition(one) == round_edition(other),
            (Self::Binary(one), Self::Binary(other))
            | (Self::Jpeg(one), Self::Jpeg(other))
            | (Self::Pdf(one), Self::Pdf(other)) => one == other,
            _ => false,
        }
    }
}

/// What comes before the edition's number, and what comes after.
fn round_edition(text: &str) -> [&str; 2] {
    let parts = text.split_once(r#""edition":"#);
    parts.map_or([text, ""], |(before, after)| [before, after.trim_start().trim_start_matches(char::is_numeric)])
}

/// All but the edition's number, and the length and the checksum that go with it.
fn png_parts(file: &[u8]) -> [&[u8]; 4] {
    let parts = png::recipe_chunk(file).and_then(|chunk| {
        let [before, after] = round_edition(str::from_utf8(&file[chunk.clone()]).ok()?).map(str::as_bytes);
        Some([&file[..chunk.start - png::BEFORE_DATA], before, after, &file[chunk.end + png::AFTER_DATA..]])
    });
    parts.unwrap_or([file, &[], &[], &[]])
}

/// What a file was made from.
pub enum Origin {
    Still(Stored, Format),
    Film(Record),
}

impl Origin {
    pub fn stored(&self) -> &Stored {
        match self {
            Self::Still(stored, _) | Self::Film(Record { recipe: stored, .. }) => stored,
        }
    }
}

/// Of a file that a user named. It may be a pipe, or of any size.
pub fn origin_of(path: &Path) -> Result<Option<Origin>> {
    let read = || {
        let mut bytes = Vec::new();
        File::open(path)?.take(LARGEST_PICTURE << 20).read_to_end(&mut bytes)?;
        input::refuse_pointer(&bytes)?;
        let picture = PictureFile::open(&bytes);
        match picture.recipe()? {
            Some(stored) => anyhow::Ok(Some(Origin::Still(stored, picture.format()))),
            None => Ok(picture.record()?.map(Origin::Film)),
        }
    };
    read().with_context(|| input::cannot_read(path))
}

/// The same, if it is a still picture.
pub fn recipe_of(path: &Path) -> Result<Option<(Stored, Format)>> {
    Ok(if let Some(Origin::Still(stored, format)) = origin_of(path)? { Some((stored, format)) } else { None })
}

/// The recipe in a file that may be absent or anything at all.
pub fn recipe_at(path: &Path) -> Option<Stored> {
    path.is_file().then(|| recipe_of(path).ok()?)?.map(|(stored, _)| stored)
}

/// Whether it carries a recipe, be that one which this release can't read.
pub fn is_ours(path: &Path) -> bool {
    path.is_file() && recipe_of(path).map_or_else(|error| error.is::<recipe::Error>(), |found| found.is_some())
}

/// A file's recipe and its bytes, if it is a whole picture of this format.
pub fn whole_at(path: &Path, format: Format) -> Option<(Stored, Vec<u8>)> {
    let bytes = path.is_file().then(|| input::read(path, LARGEST_PICTURE).ok())??;
    let picture = PictureFile::open(&bytes);
    let stored =
        picture.recipe().ok()?.filter(|_| picture.format() == format.unpacked() && picture.ensure_whole().is_ok())?;
    Some((stored, bytes))
}

/// The same, if it is also of this recipe. It keeps its edition, unless the recipe asks for one.
pub fn finished(path: &Path, recipe: &Recipe, format: Format) -> Option<(Stored, Vec<u8>)> {
    let (stored, bytes) = whole_at(path, format)?;
    // A crash may leave a sector of zeros, which these two have no checksum to show. A sound file that has one too is
    // only drawn again.
    if matches!(format, Format::Jpeg | Format::Pdf) && memchr::memmem::find(&bytes, &[0; 512]).is_some() {
        return None;
    }
    let edition = stored.edition;
    let suits = |asked| edition <= asked && !recipe.may_be_corrected_since(edition, format);
    (stored.is_of(recipe) && edition >= FIRST_EDITION && recipe.edition.is_none_or(suits)).then_some((stored, bytes))
}
