//! Making one file of a batch, or keeping the one that is there.

use std::collections::HashMap;
use std::path::Path;

use anyhow::Result;

use super::plan::Job;
use crate::cli::manifest::{self, Entry};
use crate::cli::output::{Destination, Force};
use crate::cli::{cards, picture};
use crate::export::Format;
use crate::recipe::{Recipe, Stored};

pub struct Maker<'a> {
    pub dir: &'a Path,
    /// Whole pictures that carry the wanted recipe are kept.
    pub keeps: bool,
    pub makes_thumbnails: bool,
    pub force: Force,
    /// What the manifest said of each file, which for an export is all that is known.
    pub earlier: HashMap<&'a str, &'a Stored>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Deed {
    Made,
    Kept,
    /// It was made, in the place of a file with another recipe.
    Replaced,
}

impl Maker<'_> {
    /// Finds, before any file is written, whether one is in the way.
    pub fn look_ahead(&self, job: &Job) -> Result<()> {
        let (path, is_doomed) = (self.dir.join(&job.file), !(self.keeps && job.format.is_picture()));
        if is_doomed && path.is_file() { Destination::find(&path, self.force).map(drop) } else { Ok(()) }
    }

    pub fn make(&self, job: &Job) -> Result<(Entry, Deed)> {
        let path = self.dir.join(&job.file);
        let thumbnail = (job.leads && self.makes_thumbnails)
            .then(|| self.dir.join(cards::thumbnail_of(self.dir, cards::stem(&job.file), &job.recipe)));
        let entry = |stored, sha256| Entry { file: job.file.clone(), format: job.format, stored, sha256 };

        if let Some((stored, bytes)) = self.finished(&path, &job.recipe, job.format) {
            let small = cards::thumbnail(&job.recipe);
            if let Some(path) = thumbnail.filter(|path| self.finished(path, &small, cards::format_of(path)).is_none()) {
                cards::write_thumbnail(&path, &in_edition(job, Some(stored.edition)))?;
            }
            return Ok((entry(stored, manifest::sha256(bytes)), Deed::Kept));
        }

        let recipe = in_edition(job, job.listed_edition.filter(|_| job.format.is_picture()));
        // It goes first, so that a picture that is kept never has an older one's thumbnail.
        let small = cards::thumbnail(&recipe);
        let is_due =
            |path: &&Path| job.format.is_picture() || self.finished(path, &small, cards::format_of(path)).is_none();
        if let Some(path) = thumbnail.as_deref().filter(is_due) {
            cards::write_thumbnail(path, &recipe)?;
        }
        let replaces = match job.format.is_picture() {
            true => picture::recipe_at(&path).is_some_and(|old| !old.is_of(&recipe)),
            false => self.earlier.get(&*job.file).is_some_and(|old| !old.is_of(&recipe) && path.exists()),
        };
        let rendered = job.format.render(&recipe)?;
        let destination = Destination::find(&path, self.force)?;
        let sha256 = manifest::write_hashed(destination, |out| rendered.write(out, &|_| ()))?;
        Ok((entry(Stored::new(rendered.edition, &recipe), sha256), if replaces { Deed::Replaced } else { Deed::Made }))
    }

    fn finished(&self, path: &Path, recipe: &Recipe, format: Format) -> Option<(Stored, Vec<u8>)> {
        (self.keeps && format.is_picture()).then(|| picture::finished(path, recipe, format))?
    }
}

/// The job's recipe, in a stored picture's edition unless another was asked for.
fn in_edition(job: &Job, stored: Option<u32>) -> Recipe {
    let edition = stored.filter(|_| job.recipe.edition.is_none());
    edition.and_then(|edition| Stored::new(edition, &job.recipe).pinned().ok()).unwrap_or_else(|| job.recipe.clone())
}
