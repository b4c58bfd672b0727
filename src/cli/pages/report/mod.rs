//! The page that shows what `check` or `diff` found.

mod section;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::{fs, io};

use anyhow::{Context, Result, ensure};
use tiny_skia::Pixmap;

use super::{INDEX, Page, escape};
use crate::cli::console::Console;
use crate::cli::manifest::sha256;
use crate::cli::text::slug;
use crate::cli::{input, output, picture};
use crate::files::{Lock, Temporary};
pub use section::{Area, Images, Section, Step};

const MARK: &str = "harbour-report";
/// A name that nobody else would use, since each report removes from it all that it doesn't show.
const IMAGES: &str = "harbour-images";

/// The last report stays whole until this one's page replaces it, since no image is given the name of another.
pub struct Report {
    folder: PathBuf,
    /// By name. Those that the last report lacks go again if this one is never finished.
    images: Mutex<BTreeMap<String, Option<Temporary>>>,
    _turn: Option<Lock>,
}

pub struct Heading<'a> {
    pub title: &'a str,
    pub summary: &'a str,
    pub command: &'a str,
    /// What counts as a difference.
    pub rule: &'a str,
    /// What the earlier and the later picture of a pair are called.
    pub sides: [&'a str; 2],
}

impl Report {
    /// Readies a folder, which must lie outside those that are being compared.
    pub fn begin(folder: &Path, compared: &[&Path], console: Console) -> Result<Self> {
        let real = real_path(folder)?;
        for other in compared {
            let is_within = other
                .canonicalize()
                .is_ok_and(|other| real.starts_with(&other) || other.starts_with(real.join(IMAGES)));
            ensure!(!is_within, "the report {} would overlap {}: put it elsewhere", folder.display(), other.display());
        }
        output::ensure_ours(&folder.join(INDEX), MARK)?;
        output::make_folder(folder)?;
        input::inside(folder, INDEX)?;
        if folder.join(IMAGES).is_symlink() {
            fs::remove_file(folder.join(IMAGES))
                .with_context(|| format!("can't remove the link {IMAGES} in {}", folder.display()))?;
        }
        Ok(Self { folder: folder.to_owned(), images: Mutex::default(), _turn: output::take_turn(folder, console) })
    }

    /// Pictures are drawn anew and never copied, so that the report holds nothing of an untrusted file but pixels.
    pub fn add_image(&self, file: &str, role: &str, pixmap: &Pixmap) -> Result<String> {
        let mut png = Vec::new();
        picture::encode_png(pixmap, &mut png)?;
        let name = format!("{}_{}-{role}.png", slug(file), &sha256(&png)[..12]);
        let link = format!("{IMAGES}/{name}");
        let path = input::inside(&self.folder, &link)?;
        let mut images = self.images.lock().unwrap_or_else(PoisonError::into_inner);
        images.entry(name).or_insert_with(|| (!path.exists()).then(|| Temporary::new(path.clone())));
        drop(images);
        output::replace(&path, |out| out.write_all(&png)).map(|()| link)
    }

    pub fn finish<'a>(self, heading: &Heading, mut sections: impl Iterator<Item = Section<'a>>) -> Result<()> {
        let mut images = self.images.into_inner().unwrap_or_else(PoisonError::into_inner);
        images.values_mut().filter_map(Option::take).for_each(Temporary::keep);
        let title = heading.title;
        let page = Page { mark: MARK, title, style: include_str!("report.css"), script: include_str!("report.js") };
        page.write(&self.folder, |out| {
            let [summary, rule, command] = [heading.summary, heading.rule, heading.command].map(escape);
            writeln!(
                out,
                "<header><h1>{title}</h1><p>{summary}</p><p>{rule}</p><p><code>{command}</code></p></header>\n<main>"
            )?;
            sections.try_for_each(|section| section.write(out, heading.sides))?;
            writeln!(out, "</main>")
        })?;
        // At worst, the last report's images stay.
        for entry in fs::read_dir(self.folder.join(IMAGES)).into_iter().flatten().flatten() {
            if !entry.file_name().to_str().is_some_and(|name| images.contains_key(name)) {
                let _ = fs::remove_file(entry.path());
            }
        }
        let _ = fs::remove_dir(self.folder.join(IMAGES));
        Ok(())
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
