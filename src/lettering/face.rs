//! A font, which shapes words.

use std::sync::Arc;

use harfrust::{Buffer, Direction, Feature, ShapeOptions, ShaperFont, Tag};
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::DrawSettings;
use skrifa::{FontRef, MetadataProvider};

use super::outlines::{self, Outlines, Shaped, UNITS_PER_EM};
use super::pen::Pen;
use crate::geom::{Vec2, vec2};

/// Vollkorn Bold, under the licence beside it.
const BUILT_IN: &[u8] = include_bytes!("font/Vollkorn-Bold.ttf");
/// In all the words of a picture. A hundred times what a usual title has.
const MOST_POINTS: usize = 200_000;

#[derive(Clone)]
pub struct Face(Arc<dyn AsRef<[u8]> + Send + Sync>);

#[derive(Debug, thiserror::Error)]
pub enum FontError {
    #[error("it isn't a TrueType or OpenType font with outlines; give a .ttf, .otf or .ttc file, and unpack a .woff")]
    NotAFont,
    #[error("the face has no {0:?} (U+{code:04X}); give --font a file that has it", code = u32::from(*.0))]
    Lacks(char),
    #[error("the face is damaged, or has over {MOST_POINTS} points in these words; give another --font")]
    Unusable,
}

impl Face {
    pub fn built_in() -> Self {
        Self(Arc::new(BUILT_IN))
    }

    /// Of a collection, the first face.
    pub fn new(file: Vec<u8>) -> Result<Self, FontError> {
        let has_outlines = FontRef::from_index(&file, 0).is_ok_and(|font| font.outline_glyphs().format().is_some());
        has_outlines.then(|| Self(Arc::new(file))).ok_or(FontError::NotAFont)
    }

    /// Adds the words of a text.
    pub fn shape(&self, text: &str, outlines: &mut Outlines) -> Result<(), FontError> {
        let font = harfrust::Font::new(Arc::clone(&self.0), 0).ok_or(FontError::Unusable)?;
        let glyphs = FontRef::from_index((*self.0).as_ref(), 0).map_err(|_| FontError::Unusable)?;
        let shaper = Shaper {
            font: ShaperFont::new(&font),
            glyphs,
            scale: UNITS_PER_EM / f64::from(font.units_per_em().max(16)),
        };
        let usual_space = UNITS_PER_EM as u16 / 4;
        outlines.space = shaper.word(" ").ok().and_then(|space| space.width.try_into().ok()).unwrap_or(usual_space);
        for (word, ..) in outlines::split(text) {
            outlines.words.insert(word.into(), shaper.word(word)?);
            if outlines.words.values().flat_map(|word| &word.contours).map(Vec::len).sum::<usize>() > MOST_POINTS {
                return Err(FontError::Unusable);
            }
        }
        Ok(())
    }
}

impl std::fmt::Debug for Face {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.debug_struct("Face").finish_non_exhaustive()
    }
}

struct Shaper<'a> {
    font: ShaperFont<'a, 'a>,
    glyphs: FontRef<'a>,
    scale: f64,
}

impl Shaper<'_> {
    fn word(&self, word: &str) -> Result<Shaped, FontError> {
        let mut buffer = Buffer::new();
        buffer.push_str(word);
        buffer.guess_segment_properties();
        // With old-style figures, "2.0" would read as "2.o".
        let lining_figures = [Feature::new(Tag::new(b"lnum"), 1, ..)];
        harfrust::shape(&self.font, &mut buffer, ShapeOptions::new().features(&lining_figures))
            .map_err(|_| FontError::Unusable)?;
        let (mut pen, mut advance) = (Pen { origin: Vec2::ZERO, scale: self.scale, contours: Vec::new() }, 0.0);
        for (glyph, position) in buffer.glyph_infos().iter().zip(buffer.glyph_positions()) {
            let outline = self.glyphs.outline_glyphs().get(glyph.glyph_id.into()).filter(|_| glyph.glyph_id != 0);
            let outline = outline.ok_or_else(|| self.lacks(word.get(glyph.cluster as usize..).unwrap_or(word)))?;
            pen.origin = vec2(advance + f64::from(position.x_offset), position.y_offset.into());
            let drawn = outline.draw(DrawSettings::unhinted(Size::unscaled(), LocationRef::default()), &mut pen);
            if drawn.is_err() || pen.contours.iter().map(Vec::len).sum::<usize>() > MOST_POINTS {
                return Err(FontError::Unusable);
            }
            advance += f64::from(position.x_advance);
        }
        // An accent may hang out before a capital, and would touch the word before.
        let overhang = -pen.contours.iter().flatten().map(|point| point.x).fold(0.0, f64::min);
        let stepped = |contour: &Vec<Vec2>| {
            let points = contour.iter().map(|point| (point + Vec2::X * overhang).round().as_ivec2());
            points
                .scan(glam::IVec2::ZERO, |last, point| Some(point.wrapping_sub(std::mem::replace(last, point)).into()))
                .collect()
        };
        Ok(Shaped {
            width: (advance * self.scale + overhang).round() as u32,
            is_right_to_left: buffer.direction() == Direction::RightToLeft,
            contours: pen.contours.iter().map(stepped).collect(),
        })
    }

    /// Of a cluster that has no glyph, the character that is at fault.
    fn lacks(&self, cluster: &str) -> FontError {
        let missing = cluster.chars().find(|&letter| self.glyphs.charmap().map(letter).is_none());
        missing.or(cluster.chars().next()).map_or(FontError::Unusable, FontError::Lacks)
    }
}
