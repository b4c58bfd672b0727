//! The page that shows what `check` or `diff` found.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use tiny_skia::Pixmap;

use super::{INDEX, Page, escape, url};
use crate::cli::manifest::sha256;
use crate::cli::output;
use crate::cli::text::slug;
use crate::export::pixels;

const MARK: &str = "harbour-report";
/// A name that nobody else would use, since it is emptied for each report.
const IMAGES: &str = "harbour-images";

pub struct Report {
    folder: PathBuf,
}

/// One difference.
pub struct Section<'a> {
    pub file: &'a str,
    pub status: &'a str,
    pub sentences: Vec<String>,
    pub images: &'a Images,
}

/// Paths within the report.
#[derive(Default)]
pub struct Images {
    pub before: Option<String>,
    pub after: Option<String>,
    pub difference: Option<String>,
}

impl Report {
    /// Readies a folder, which must lie outside those that are being compared.
    pub fn begin(folder: &Path, compared: &[&Path]) -> Result<Self> {
        let real = real_path(folder)?;
        for other in compared {
            let is_within = other
                .canonicalize()
                .is_ok_and(|other| real.starts_with(&other) || other.starts_with(real.join(IMAGES)));
            ensure!(!is_within, "the report {} would overlap {}: put it elsewhere", folder.display(), other.display());
        }
        output::ensure_ours(&folder.join(INDEX), MARK)?;
        output::make_folder(folder)?;
        // At worst, the last report's images stay.
        let _ = fs::remove_dir_all(folder.join(IMAGES));
        Ok(Self { folder: folder.to_owned() })
    }

    /// Pictures are drawn anew and never copied, so that the report holds nothing of an untrusted file but pixels.
    pub fn add_image(&self, file: &str, role: &str, pixmap: &Pixmap) -> Result<String> {
        let path = format!("{IMAGES}/{}_{}-{role}.png", slug(file), &sha256(file)[..12]);
        output::replace(&self.folder.join(&path), |out| pixels::encode(pixmap, out))?;
        Ok(path)
    }

    pub fn finish<'a>(&self, subject: &str, summary: &str, sections: impl Iterator<Item = Section<'a>>) -> Result<()> {
        let mut sections = sections.peekable();
        let title = if sections.peek().is_some() { "Pictures differ" } else { "No differences" };
        let page = Page { mark: MARK, title, style: include_str!("report.css"), script: include_str!("report.js") };
        page.write(&self.folder, |out| {
            let (subject, summary) = (escape(subject), escape(summary));
            writeln!(out, "<header><h1>{title}</h1><p>{summary}</p><p><code>{subject}</code></p></header>\n<main>")?;
            sections.try_for_each(|section| section.write(out))?;
            writeln!(out, "</main>")
        })
    }
}

/// Where a folder is, or would be once made.
fn real_path(folder: &Path) -> io::Result<PathBuf> {
    let mut real = PathBuf::new();
    for part in std::path::absolute(folder)?.components() {
        if part == std::path::Component::ParentDir {
            real.pop();
        } else {
            real.push(part);
            real = real.canonicalize().unwrap_or(real);
        }
    }
    Ok(real)
}

impl Section<'_> {
    fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, r#"<section><h2><span class="status">{}</span>{}</h2><ul>"#, self.status, escape(self.file))?;
        self.sentences.iter().try_for_each(|sentence| writeln!(out, "<li>{}</li>", escape(sentence)))?;
        writeln!(out, r#"</ul><div class="views">"#)?;
        let Images { before, after, difference } = self.images;
        let image = |path: &str, label: &str| format!(r#"<img src="{}" alt="{label}" loading="lazy">"#, url(path));
        for (path, label) in [(before, "Before"), (after, "After"), (difference, "Difference")] {
            if let Some(path) = path {
                let (link, image) = (url(path), image(path, label));
                writeln!(out, r#"<figure><a href="{link}">{image}</a><figcaption>{label}</figcaption></figure>"#)?;
            }
        }
        if let (Some(before), Some(after), Some(_)) = (before, after, difference) {
            let layers = image(before, "Before") + &image(after, "After");
            writeln!(
                out,
                r#"<figure class="wipe"><div class="layers">{layers}<input type="range" aria-label="Slide between before and after"></div>
<figcaption><span>Before</span><span>After</span></figcaption></figure>"#
            )?;
        }
        writeln!(out, "</div></section>")
    }
}
