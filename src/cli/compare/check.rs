//! `harbour check`: do the saved pictures still come out the same?

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};

use super::examiner::Examiner;
use super::finding::{Finding, Status};
use super::folder;
use super::outcome::Telling;
use crate::cli::console::Console;
use crate::cli::manifest::{self, Entry};
use crate::cli::pages::{INDEX, gallery};
use crate::cli::{input, options, output, workers};
use crate::export::Format;
use crate::recipe::{Recipe, Setting, Stored};

const EXAMPLES: &str = "\
Examples:
  harbour check snapshots
  harbour check snapshots --report report
  harbour check snapshots --update --prune
  harbour check snapshots --edition 2 --update

Exit status: 0 all as saved or put right, 1 differences found, 2 any error or nothing to check.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// A gallery, or any folder of pictures that harbour made
    dir: PathBuf,
    /// Write the changed and the missing pictures anew
    #[arg(long)]
    update: bool,
    /// Remove the pictures that the manifest doesn't list, if harbour made them
    #[arg(long)]
    prune: bool,
    /// Hold every picture to this edition [default: each to its own]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    edition: Option<String>,
    #[command(flatten)]
    telling: Telling,
}

pub fn run(arguments: &Arguments, console: Console) -> Result<ExitCode> {
    let dir = &arguments.dir;
    ensure!(!dir.is_file(), "{} is a file: give the folder that holds it", dir.display());
    let edition = options::with(Recipe::default(), [(Setting::Edition, &arguments.edition)])?.edition;
    let present = folder::pictures(dir)?;
    let listed = manifest::read(dir)?;
    let has_manifest = listed.is_some();
    let mut entries = listed.map_or_else(|| from_pictures(dir, &present), Ok)?;
    ensure!(
        !entries.is_empty(),
        "there is nothing to check in {}: make pictures there with `harbour batch`",
        dir.display()
    );
    entries.iter().try_for_each(|entry| input::inside(dir, &entry.file).map(drop))?;

    let report = arguments.telling.begin_report(&[dir])?;
    let examiner = Examiner { tolerance: None, report: report.as_ref() };
    output::tidy_when_interrupted();
    let progress = console.progress(entries.len(), "pictures");
    let checked = workers::map(&entries, progress, |entry| arguments.check(entry, edition, examiner))?;
    let mut findings = Vec::new();
    for (entry, (finding, renewed)) in entries.iter_mut().zip(checked) {
        if let Some(renewed) = renewed {
            *entry = renewed;
        }
        findings.push(finding);
    }
    if has_manifest && findings.iter().any(|finding| finding.resolved) {
        manifest::write(dir, &entries)?;
        if dir.join(INDEX).exists() && output::ensure_ours(&dir.join(INDEX), gallery::MARK).is_ok() {
            gallery::write(dir, &entries)?;
        }
    }

    let known: BTreeSet<&String> = entries.iter().map(|entry| &entry.file).collect();
    for file in present.iter().filter(|file| !known.contains(file)) {
        findings.push(arguments.orphan(file, examiner)?);
    }
    arguments.telling.tell(&format!("harbour check {}", dir.display()), &findings, report.as_ref())
}

/// Without a manifest, each picture's own recipe says what it should be.
fn from_pictures(dir: &Path, files: &BTreeSet<String>) -> Result<Vec<Entry>> {
    let mut entries = Vec::new();
    for file in files {
        let Some((bytes, format)) = input::read_inside(dir, file)?.zip(Format::of(file.as_ref())) else { continue };
        if let Some(stored) = input::recipe_in(&bytes[..]).with_context(|| input::cannot_read(&dir.join(file)))? {
            entries.push(Entry { file: file.clone(), format, stored, sha256: manifest::sha256(bytes) });
        }
    }
    Ok(entries)
}

/// The viewer in a page changes from one release to the next, so a page is held to its hash and not drawn again.
fn is_listed_page(entry: &Entry, saved: Option<&[u8]>) -> bool {
    let page = saved.filter(|_| entry.format == Format::Html).and_then(|page| str::from_utf8(page).ok());
    page.is_some_and(|page| manifest::sha256(page.replace("\r\n", "\n")) == entry.sha256)
}

/// The entry's recipe, with the edition that the picture itself states if it is of that recipe.
fn own_edition(entry: &Entry, saved: Option<&[u8]>) -> Stored {
    let carried = saved.filter(|_| entry.format.is_picture()).and_then(|saved| input::recipe_in(saved).ok()?);
    carried.filter(|carried| carried.recipe == entry.stored.recipe).unwrap_or_else(|| entry.stored.clone())
}

impl Arguments {
    /// Also gives the file's new entry, if it was written anew.
    fn check(&self, entry: &Entry, edition: Option<u32>, examiner: Examiner) -> Result<(Finding, Option<Entry>)> {
        let Entry { file, format, stored, .. } = entry;
        let saved = input::read_inside(&self.dir, file)?;
        if edition.is_none_or(|edition| edition == stored.edition) && is_listed_page(entry, saved.as_deref()) {
            return Ok((Finding::new(file, Status::Same), None));
        }
        let cannot = || format!("can't make {file} again");
        let recipe = &match edition {
            Some(_) => Recipe { edition, ..stored.recipe.clone() },
            None => own_edition(entry, saved.as_deref()).pinned().with_context(cannot)?,
        };
        let fresh = format.render(recipe).with_context(cannot)?;
        let (stored, fresh) = (Stored::new(fresh.edition, recipe), fresh.into_bytes()?);
        let finding = match saved {
            Some(saved) => examiner.compare(file, &saved, &fresh)?,
            None => examiner
                .lone(file, Status::Missing, "the manifest lists it, but it isn't there", || Some(fresh.clone()))?,
        };
        if !self.update || finding.status == Status::Same {
            return Ok((finding, None));
        }
        output::save(&self.dir.join(file), &fresh)?;
        let thumbnail = input::inside(&self.dir, &gallery::thumbnail_of(file))?;
        if thumbnail.is_file() {
            output::save(&thumbnail, Format::Png.render(&gallery::thumbnail(recipe))?.into_bytes()?)?;
        }
        Ok((
            Finding { resolved: true, ..finding },
            Some(Entry { stored, sha256: manifest::sha256(fresh), ..entry.clone() }),
        ))
    }

    fn orphan(&self, file: &str, examiner: Examiner) -> Result<Finding> {
        let bytes = input::read_inside(&self.dir, file)?;
        let is_ours = bytes.as_deref().is_some_and(|bytes| matches!(input::recipe_in(bytes), Ok(Some(_))));
        let note = if is_ours { "the manifest doesn't list it" } else { "it carries no recipe, so --prune leaves it" };
        let mut finding = examiner.lone(file, Status::Orphaned, note, || bytes)?;
        if self.prune && is_ours {
            let path = self.dir.join(file);
            fs::remove_file(&path).with_context(|| format!("can't remove {}", path.display()))?;
            finding.resolved = true;
        }
        Ok(finding)
    }
}
