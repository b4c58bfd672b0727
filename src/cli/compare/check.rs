//! `harbour check`: do the saved pictures still come out the same?

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};

use super::baselines::{Baselines, Listed};
use super::examiner::Examiner;
use super::finding::{Finding, Status};
use super::orphans;
use super::outcome::Telling;
use crate::cli::console::Console;
use crate::cli::manifest::{self, Entry};
use crate::cli::output::{Destination, Force};
use crate::cli::pages::report::Step;
use crate::cli::picture::PictureFile;
use crate::cli::text::shell_word;
use crate::cli::{cards, input, options, workers};
use crate::export::Format;
use crate::recipe::{Recipe, Setting, Stored};

const EXAMPLES: &str = "\
Examples:
  harbour check snapshots
  harbour check snapshots --report report
  harbour check snapshots --tolerance 0
  harbour check snapshots --update --prune
  harbour check snapshots --edition 2 --update

Exit status: 0 all as saved or put right, 1 differences found, 2 any error or nothing to check.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// A gallery, or any folder of galleries or of pictures that harbour made
    dir: PathBuf,
    /// Write the changed and the missing pictures anew, and put the manifest and the index right
    #[arg(long)]
    update: bool,
    /// Remove the pictures that the manifest doesn't list, if harbour can draw them again byte for byte
    #[arg(long)]
    prune: bool,
    /// Hold every picture to this edition [default: each to its own]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    edition: Option<String>,
    #[command(flatten)]
    telling: Telling,
    #[command(flatten)]
    force: Force,
}

pub fn run(arguments: &Arguments, console: Console) -> Result<ExitCode> {
    let dir = &arguments.dir;
    ensure!(!dir.is_file(), "{} is a file: give the folder that holds it", dir.display());
    let edition = options::with(Recipe::default(), [(Setting::Edition, &arguments.edition)])?.edition;
    let mut folders = Baselines::under(dir, arguments.update || arguments.prune, console)?;
    let listed = Vec::from_iter(folders.iter().flat_map(Baselines::listed));
    ensure!(
        !listed.is_empty(),
        "there is nothing to check in {}: make pictures there with `harbour batch`",
        dir.display()
    );

    let report = arguments.telling.begin_report(&[dir], console)?;
    let examiner = Examiner { tolerance: arguments.telling.tolerance, report: report.as_ref() };
    let progress = console.progress(listed.len(), "pictures");
    let checked = workers::map(&listed, progress, |listed| arguments.check(listed, edition, examiner))?;
    let (mut findings, renewed): (Vec<_>, Vec<_>) = checked.into_iter().unzip();
    let mut renewed =
        renewed.into_iter().zip(&findings).map(|(entry, finding)| entry.map(|entry| (entry, finding.resolved)));
    for folder in &mut folders {
        folder.settle(&mut renewed, arguments.update, console)?;
    }
    for finding in &mut findings {
        finding.steps = arguments.steps(finding, edition);
    }
    findings.extend(orphans::find(&folders, arguments.prune, examiner, console)?);

    let command = format!("harbour check {}", shell_word(dir));
    arguments.telling.tell(&command, ["Before: as saved", "After: as drawn now"], &findings, report)
}

/// The viewer in a page changes from one release to the next, so a page is held to its hash and not drawn again.
fn is_listed_page(entry: &Entry, saved: Option<&[u8]>) -> bool {
    let page = saved.filter(|_| entry.format == Format::Html).and_then(|page| str::from_utf8(page).ok());
    page.is_some_and(|page| manifest::sha256(page.replace("\r\n", "\n")) == entry.sha256)
}

impl Arguments {
    /// Also gives what the file's entry should be, if that isn't what it is.
    fn check(&self, listed: &Listed, edition: Option<u32>, examiner: Examiner) -> Result<(Finding, Option<Entry>)> {
        let Listed { dir, name, entry, .. } = listed;
        let Entry { file, format, stored, .. } = entry;
        let seed = Some(stored.recipe.seed.clone());
        let bytes = input::read_inside(dir, file)?;
        if edition.is_none_or(|edition| edition == stored.edition) && is_listed_page(entry, bytes.as_deref()) {
            return Ok((Finding { seed, ..Finding::new(name, Status::Same) }, None));
        }
        let saved = bytes.as_deref().map(PictureFile::open);
        // The picture itself knows its edition best, if it is of this recipe.
        let carried = saved.as_ref().filter(|_| format.is_picture()).and_then(|saved| saved.recipe().ok()?);
        let carried = carried.filter(|carried| carried.recipe == stored.recipe);
        let cannot = || format!("can't make {name} again");
        let recipe = &match edition {
            Some(_) => Recipe { edition, ..stored.recipe.clone() },
            None => carried.as_ref().unwrap_or(stored).pinned().with_context(cannot)?,
        };
        let fresh = format.render(recipe).with_context(cannot)?;
        let (drawn, fresh) = (Stored::new(fresh.edition, recipe), fresh.into_bytes()?);
        let finding = match &saved {
            Some(saved) => examiner.compare(name, saved, &PictureFile::open(&fresh))?,
            None => {
                let finding = Finding::noted(name, Status::Missing, "the manifest lists it, but it isn't there");
                examiner.lone(finding, "Missing: this is what its recipe draws".into(), &PictureFile::open(&fresh))?
            }
        };
        let (finding, sha256) = (Finding { seed, ..finding }, manifest::sha256(&fresh));

        if let Some(bytes) = bytes.as_ref().filter(|_| finding.status == Status::Same) {
            // An update that was interrupted leaves new pictures, and their old entries.
            let own = (entry.sha256 != sha256).then(|| manifest::sha256(bytes)).filter(|own| *own != entry.sha256);
            let stored = carried.unwrap_or(drawn);
            return Ok((finding, own.map(|sha256| Entry { stored, sha256, ..(*entry).clone() })));
        }
        if !self.update {
            return Ok((finding, None));
        }
        let destination = Destination::find(&dir.join(file), self.force)?;
        // The thumbnail goes first: once the picture is right, nothing would show that it was still to do.
        let thumbnail = listed.thumbnail.as_ref().map(|thumbnail| input::inside(dir, thumbnail)).transpose()?;
        if let Some(thumbnail) = thumbnail.filter(|thumbnail| thumbnail.is_file()) {
            cards::write_thumbnail(&thumbnail, recipe)?;
        }
        destination.write(|out| out.write_all(&fresh))?;
        Ok((Finding { resolved: true, ..finding }, Some(Entry { stored: drawn, sha256, ..(*entry).clone() })))
    }

    fn steps(&self, finding: &Finding, edition: Option<u32>) -> Vec<Step> {
        let edition = edition.map_or(String::new(), |edition| format!(" --edition {edition}"));
        let check = format!("harbour check {}{edition}", shell_word(&self.dir));
        let tolerance = self.telling.tolerance.map_or(String::new(), |tolerance| format!(" --tolerance {tolerance}"));
        let update = |words| Step::run(words, format!("{check}{tolerance} --update"));
        match finding.status {
            Status::Missing => vec![update("To draw it again:")],
            Status::Changed if finding.looks_the_same() => vec![
                Step::run("If it went through an optimiser, judge by pixels alone:", format!("{check} --tolerance 0")),
                update("Or replace it:"),
            ],
            Status::Changed => vec![update("If the new picture is right, replace the saved one:")],
            _ => Vec::new(),
        }
    }
}
