//! One difference, as the report shows it.

use std::io::{self, Write};

use serde::Serialize;

use crate::cli::pages::{escape, url};
use crate::cli::text::count;

const MOST_CROPS: usize = 3;
/// In pixels of the picture.
const NARROWEST_CROP: u32 = 48;

pub struct Section<'a> {
    pub file: &'a str,
    pub status: &'a str,
    pub is_resolved: bool,
    pub seed: Option<&'a str>,
    pub sentences: Vec<String>,
    pub areas: &'a [Area],
    pub images: &'a Images,
    pub steps: &'a [Step],
}

/// Paths within the report.
#[derive(Default)]
pub struct Images {
    pub before: Option<String>,
    pub after: Option<String>,
    pub difference: Option<String>,
    /// Of all three, if there is a difference.
    pub size: [u32; 2],
    /// A picture that has nothing to be compared with, and its caption.
    pub lone: Option<(String, String)>,
}

/// A box round some changed pixels.
#[derive(Clone, Copy, Serialize)]
pub struct Area {
    pub x: u32,
    pub y: u32,
    pub width: u32,
    pub height: u32,
    pub pixels: usize,
}

/// What the reader could do next.
pub struct Step {
    words: String,
    command: Option<String>,
}

impl Step {
    pub fn say(words: impl Into<String>) -> Self {
        Self { words: words.into(), command: None }
    }

    pub fn run(words: &str, command: String) -> Self {
        Self { words: words.into(), command: Some(command) }
    }
}

impl Area {
    pub fn with(self, other: Self) -> Self {
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        let right = (self.x + self.width).max(other.x + other.width);
        let bottom = (self.y + self.height).max(other.y + other.height);
        Self { x, y, width: right - x, height: bottom - y, pixels: self.pixels + other.pixels }
    }

    /// Whether it could be overlooked in a picture of this size.
    fn is_small(self, [width, height]: [u32; 2]) -> bool {
        self.width <= width.div_ceil(3) && self.height <= height.div_ceil(3)
    }

    /// It and its surroundings, at 4:3 as far as the picture allows.
    fn crop(self, size: [u32; 2]) -> Self {
        let width = (2 * self.width).max(3 * self.height).max(NARROWEST_CROP).min(size[0]);
        let height = (width * 3 / 4).max(self.height).min(size[1]);
        let x = (self.x + self.width / 2).saturating_sub(width / 2).min(size[0] - width);
        let y = (self.y + self.height / 2).saturating_sub(height / 2).min(size[1] - height);
        Self { x, y, width, height, ..self }
    }

    /// Its place within another, as CSS.
    fn within(self, frame: Self) -> String {
        let percent = |length: f64, whole: u32| 100.0 * length / f64::from(whole);
        let left = percent(f64::from(self.x) - f64::from(frame.x), frame.width);
        let top = percent(f64::from(self.y) - f64::from(frame.y), frame.height);
        let (width, height) = (percent(self.width.into(), frame.width), percent(self.height.into(), frame.height));
        format!("left:{left:.3}%;top:{top:.3}%;width:{width:.3}%;height:{height:.3}%")
    }
}

impl Section<'_> {
    /// `sides` is what the earlier and the later picture are called.
    pub(super) fn write(&self, out: &mut dyn Write, sides: [&str; 2]) -> io::Result<()> {
        let (class, outcome) = if self.is_resolved { ("status resolved", ", put right") } else { ("status", "") };
        writeln!(
            out,
            r#"<section><h2><span class="{class}">{}{outcome}</span>{}</h2>"#,
            self.status,
            escape(self.file)
        )?;
        if let Some(seed) = self.seed {
            writeln!(out, r#"<p class="seed">Seed <code dir="auto">{}</code></p>"#, escape(seed))?;
        }
        writeln!(out, "<ul>")?;
        self.sentences.iter().try_for_each(|sentence| writeln!(out, "<li>{}</li>", escape(sentence)))?;
        writeln!(out, "</ul>")?;
        for Step { words, command } in self.steps {
            let command =
                command.as_ref().map_or(String::new(), |command| format!(" <code>{}</code>", escape(command)));
            writeln!(out, r#"<p class="step">{}{command}</p>"#, escape(words))?;
        }
        self.write_pictures(out, sides)?;
        writeln!(out, "</section>")
    }

    fn write_pictures(&self, out: &mut dyn Write, [earlier, later]: [&str; 2]) -> io::Result<()> {
        let Images { before, after, difference, size, lone } = self.images;
        let pair = [(before, earlier), (after, later), (difference, "Difference")];
        let mut pictures =
            Vec::from_iter(pair.into_iter().filter_map(|(path, caption)| Some((path.as_ref()?, caption))));
        pictures.extend(lone.iter().map(|(path, caption)| (path, caption.as_str())));
        let whole = Area { x: 0, y: 0, width: size[0], height: size[1], pixels: 0 };
        let mark = |area: &Area, frame| format!(r#"<span class="box" style="{}"></span>"#, area.within(frame));

        let boxes: String =
            self.areas.iter().filter(|area| area.is_small(*size)).map(|area| mark(area, whole)).collect();
        write_row(out, "views", &pictures, |path, caption| {
            format!(r#"<a class="frame" href="{}">{}{boxes}</a>"#, url(path), image(path, caption, ""))
        })?;
        for area in self.areas.iter().take(MOST_CROPS).filter(|area| area.is_small(*size)) {
            let crop = area.crop(*size);
            writeln!(out, "<h3>Close up: {} at {},{}</h3>", count(area.pixels, "pixel"), area.x, area.y)?;
            write_row(out, "views crops", &pictures, |path, caption| {
                let (shape, image) =
                    (format!("aspect-ratio:{}/{}", crop.width, crop.height), image(path, caption, &whole.within(crop)));
                format!(r#"<div class="frame" style="{shape}">{image}{}</div>"#, mark(area, crop))
            })?;
        }
        if let (Some(before), Some(after), Some(_)) = (before, after, difference) {
            let layers = image(before, earlier, "") + &image(after, later, "");
            writeln!(
                out,
                r#"<figure class="wipe"><div class="layers">{layers}<input type="range" aria-label="Slide between before and after"></div>
<figcaption><span>{earlier}</span><span>{later}</span></figcaption></figure>"#
            )?;
        }
        Ok(())
    }
}

fn write_row(
    out: &mut dyn Write,
    class: &str,
    pictures: &[(&String, &str)],
    view: impl Fn(&str, &str) -> String,
) -> io::Result<()> {
    writeln!(out, r#"<div class="{class}">"#)?;
    for (path, caption) in pictures {
        writeln!(out, "<figure>{}<figcaption>{}</figcaption></figure>", view(path, caption), escape(caption))?;
    }
    writeln!(out, "</div>")
}

fn image(path: &str, caption: &str, style: &str) -> String {
    format!(r#"<img src="{}" alt="{}" style="{style}" loading="lazy">"#, url(path), escape(caption))
}
