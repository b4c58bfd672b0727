//! `harbour diff`: what differs between two pictures, or two folders of them.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow, ensure};

use super::examiner::Examiner;
use super::finding::{Finding, Status};
use super::outcome::Telling;
use super::overlay::Tolerance;
use crate::cli::console::Console;
use crate::cli::input::{self, LARGEST_PICTURE};
use crate::cli::pages::report::Step;
use crate::cli::picture::PictureFile;
use crate::cli::text::shell_word;
use crate::cli::{folder, manifest, workers};
use crate::export::Format;

const EXAMPLES: &str = "\
Examples:
  harbour diff old.svg new.svg
  harbour diff old-gallery new-gallery --report report
  harbour diff town.svg town.png --tolerance 8,0.5% --json

Exit status: 0 the same, 1 differences found, 2 any error.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// The earlier picture or folder
    a: PathBuf,
    /// The later one
    b: PathBuf,
    #[command(flatten)]
    telling: Telling,
}

pub fn run(arguments: &Arguments, console: Console) -> Result<ExitCode> {
    let Arguments { a, b, telling } = arguments;
    let is_folder = |path: &Path| path.metadata().map(|found| found.is_dir()).with_context(|| input::cannot_read(path));
    let are_folders = is_folder(a)?;
    ensure!(
        are_folders == is_folder(b)?,
        "only one of {} and {} is a folder: give two files or two folders",
        a.display(),
        b.display()
    );

    let (report, mut findings);
    if are_folders {
        let files = Vec::from_iter(contents(a)?.union(&contents(b)?).cloned());
        ensure!(
            !files.is_empty(),
            "neither {} nor {} holds a picture: give folders of pictures",
            a.display(),
            b.display()
        );
        report = telling.begin_report(&[a, b], console)?;
        let examiner = Examiner { tolerance: telling.tolerance, report: report.as_ref() };
        findings =
            workers::map(&files, console.progress(files.len(), "pictures"), |file| in_folders(examiner, a, b, file))?;
    } else {
        let bytes = [input::read(a, LARGEST_PICTURE)?, input::read(b, LARGEST_PICTURE)?];
        let [before, after] = bytes.each_ref().map(|bytes| PictureFile::open(bytes));
        before.ensure_drawable().map_err(|why| incomparable(a, &why))?;
        after.ensure_drawable().map_err(|why| incomparable(b, &why))?;
        report = telling.begin_report(&[a, b], console)?;
        let examiner = Examiner { tolerance: telling.tolerance, report: report.as_ref() };
        findings = vec![examiner.compare(&b.to_string_lossy(), &before, &after)?];
    }
    let command = format!("harbour diff {} {}", shell_word(a), shell_word(b));
    for finding in &mut findings {
        finding.steps = Vec::from_iter(step(finding, &command, a, b, telling.tolerance.unwrap_or_default()));
    }
    telling.tell(&command, ["Before", "After"], &findings, report)
}

fn incomparable(path: &Path, why: &anyhow::Error) -> anyhow::Error {
    anyhow!("can't compare {}, which must be a picture: {why}", path.display())
}

/// The pictures, and any exports that a manifest lists.
fn contents(root: &Path) -> Result<BTreeSet<String>> {
    let mut files = BTreeSet::new();
    for (gallery, mut names) in folder::galleries(root)? {
        let dir = folder::path_of(root, &gallery);
        for entry in manifest::read(&dir)?.into_iter().flatten().filter(|entry| !entry.format.is_picture()) {
            if input::inside(&dir, &entry.file)?.exists() {
                names.insert(entry.file);
            }
        }
        files.extend(names.iter().map(|name| format!("{gallery}{name}")));
    }
    Ok(files)
}

fn in_folders(examiner: Examiner, a: &Path, b: &Path, file: &str) -> Result<Finding> {
    let bytes = [input::read_inside(a, file)?, input::read_inside(b, file)?];
    let only_in = |folder: &Path, status, picture: &PictureFile| {
        let finding = Finding::noted(file, status, format!("it is only in {}", folder.display()));
        examiner.lone(finding, format!("Only in {}", folder.display()), picture)
    };
    match bytes.each_ref().map(|bytes| bytes.as_deref().map(PictureFile::open)) {
        [Some(before), Some(after)] => {
            // Two files that were spoilt in the same way are equal, and say nothing about the pictures.
            if Format::of(file.as_ref()).is_some_and(Format::is_picture)
                && (bytes[0] == bytes[1] || before.is_like(&after))
            {
                before.ensure_whole().map_err(|why| incomparable(&a.join(file), &why))?;
            }
            examiner.compare(file, &before, &after)
        }
        [None, Some(after)] => only_in(b, Status::Added, &after),
        [Some(before), None] => only_in(a, Status::Missing, &before),
        [None, None] => Ok(Finding::noted(file, Status::Missing, "it is a link to nothing")),
    }
}

fn step(finding: &Finding, command: &str, a: &Path, b: &Path, tolerance: Tolerance) -> Option<Step> {
    let copy = |from: &Path, to: &Path| {
        format!("If it should be in both, copy it from {} to {}.", from.display(), to.display())
    };
    let accept = |words: &str, tolerance: Tolerance| Step::run(words, format!("{command} --tolerance {tolerance}"));
    Some(match (finding.status, finding.pixels) {
        (Status::Same | Status::Orphaned, _) => return None,
        (Status::Missing, _) => Step::say(copy(a, b)),
        (Status::Added, _) => Step::say(copy(b, a)),
        _ if finding.looks_the_same() => accept("To judge by pixels alone:", tolerance),
        (_, Some(pixels)) if finding.recipe.is_empty() && pixels.percent() < 1.0 => {
            let percent = ((pixels.percent() * 100.0).floor() + 1.0) / 100.0;
            accept("If a change this small doesn't matter:", Tolerance { percent, ..tolerance })
        }
        _ => Step::say("If the change is meant, keep the later file. If not, restore the earlier one."),
    })
}
