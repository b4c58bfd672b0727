//! The folders that `check` holds to their manifests, and the upkeep of those manifests and their pages.

use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::cli::console::Console;
use crate::cli::manifest::{self, Entry};
use crate::cli::pages::{INDEX, gallery};
use crate::cli::picture::PictureFile;
use crate::cli::text::{count, shell_word};
use crate::cli::{cards, folder, input, output};
use crate::export::Format;
use crate::files::Lock;

/// One gallery, or the pictures that are in none.
pub struct Baselines {
    pub dir: PathBuf,
    /// Its path from the folder that is being checked: empty, or with a `/` at its end.
    pub prefix: String,
    pub entries: Vec<Entry>,
    /// The pictures that have no entry.
    pub orphans: Vec<String>,
    has_manifest: bool,
    _turn: Option<Lock>,
}

/// A file to be drawn again.
pub struct Listed<'a> {
    pub dir: &'a Path,
    pub entry: &'a Entry,
    /// Its path from the folder that is being checked.
    pub name: String,
    /// If it is this picture that the thumbnail shows.
    pub thumbnail: Option<String>,
}

impl Baselines {
    /// `root`, and each gallery within it. If they may be changed, no batch runs in them until these are dropped.
    pub fn under(root: &Path, may_change: bool, console: Console) -> Result<Vec<Self>> {
        let mut turns = HashMap::new();
        if may_change {
            for prefix in folder::galleries(root)?.into_keys() {
                turns.extend(output::take_turn(&folder::path_of(root, &prefix), console).map(|turn| (prefix, turn)));
            }
        }
        let read = |(prefix, present): (String, BTreeSet<String>)| {
            let dir = folder::path_of(root, &prefix);
            let listed = manifest::read(&dir)?;
            let has_manifest = listed.is_some();
            let entries = listed.map_or_else(|| from_pictures(&dir, &present), Ok)?;
            entries.iter().try_for_each(|entry| input::inside(&dir, &entry.file).map(drop))?;
            let known: BTreeSet<&String> = entries.iter().map(|entry| &entry.file).collect();
            let orphans = present.into_iter().filter(|file| !known.contains(file)).collect();
            Ok(Self { _turn: turns.remove(&prefix), dir, prefix, entries, orphans, has_manifest })
        };
        folder::galleries(root)?.into_iter().map(read).collect()
    }

    /// In the order of its entries.
    pub fn listed(&self) -> Vec<Listed<'_>> {
        let cards = cards::of(&self.dir, &self.entries);
        let thumbnails: HashMap<_, _> =
            cards.iter().filter_map(|card| Some((&card.picture()?.file, &card.thumbnail))).collect();
        let listed = self.entries.iter().map(|entry| {
            let thumbnail = thumbnails.get(&entry.file).map(|&path| path.clone());
            Listed { dir: &self.dir, entry, name: format!("{}{}", self.prefix, entry.file), thumbnail }
        });
        listed.collect()
    }

    /// Puts the manifest and the page right or, without `update`, says that they are stale.
    ///
    /// `renewed` gives, for each entry in turn, any that should replace it, and whether its file was written anew.
    pub fn settle(
        &mut self,
        renewed: &mut impl Iterator<Item = Option<(Entry, bool)>>,
        update: bool,
        console: Console,
    ) -> Result<()> {
        let (mut has_changed, mut stale) = (false, 0);
        for (entry, renewed) in self.entries.iter_mut().zip(renewed) {
            if let Some((renewed, was_written)) = renewed {
                (*entry, has_changed) = (renewed, true);
                stale += usize::from(!was_written);
            }
        }
        if !self.has_manifest {
            return Ok(());
        }
        let (dir, cards) = (&self.dir, cards::of(&self.dir, &self.entries));
        let hashes = format!("the hash of {} in {}", count(stale, "picture"), dir.join(manifest::FILE).display());
        if !update {
            if stale > 0 {
                console.note(format_args!("{hashes} is stale; `harbour check {} --update` mends it", shell_word(dir)));
            }
            gallery::note_if_stale(dir, &cards, console);
            return Ok(());
        }
        if has_changed {
            manifest::write(dir, &self.entries)?;
        }
        if stale > 0 {
            console.note(format_args!("mended {hashes}"));
        }
        if gallery::is_in(dir) {
            let (thumbnails, is_stale) = (cards::mend_thumbnails(dir, &cards, console)?, !gallery::shows(dir, &cards));
            // A thumbnail that is drawn again may have another format.
            if has_changed || is_stale || thumbnails > 0 {
                gallery::write(dir, &cards)?;
            }
            if thumbnails > 0 || (is_stale && !has_changed) {
                console.note(format_args!(
                    "put {} right, and drew {}",
                    dir.join(INDEX).display(),
                    count(thumbnails, "thumbnail")
                ));
            }
        }
        Ok(())
    }
}

/// Without a manifest, each picture's own recipe says what it should be.
fn from_pictures(dir: &Path, files: &BTreeSet<String>) -> Result<Vec<Entry>> {
    let mut entries = Vec::new();
    for file in files {
        let Some((bytes, format)) = input::read_inside(dir, file)?.zip(Format::of(file.as_ref())) else { continue };
        if let Some(stored) = PictureFile::open(&bytes).recipe().with_context(|| input::cannot_read(&dir.join(file)))? {
            entries.push(Entry { file: file.clone(), format, stored, sha256: manifest::sha256(bytes) });
        }
    }
    Ok(entries)
}
