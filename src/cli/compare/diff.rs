//! `harbour diff`: what differs between two pictures, or two folders of them.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow, ensure};

use super::examiner::Examiner;
use super::finding::{Finding, Status};
use super::folder;
use super::outcome::Telling;
use super::overlay::Tolerance;
use crate::cli::console::Console;
use crate::cli::input::{self, LARGEST_PICTURE};
use crate::cli::{manifest, workers};
use crate::export::pixels;

const EXAMPLES: &str = "\
Examples:
  harbour diff old.svg new.svg
  harbour diff old-gallery new-gallery --report report
  harbour diff town.svg town.png --tolerance 8,0.5% --json

Exit status: 0 the same, 1 differences found, 2 any error.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// The earlier SVG, PNG or folder
    a: PathBuf,
    /// The later one
    b: PathBuf,
    /// Judge by pixels alone, and allow this much: levels out of 255 (8), a share of the pixels (0.5%), or both (8,0.5%)
    #[arg(long, value_parser = Tolerance::parse, allow_hyphen_values = true)]
    tolerance: Option<Tolerance>,
    #[command(flatten)]
    telling: Telling,
}

pub fn run(arguments: &Arguments, console: Console) -> Result<ExitCode> {
    let Arguments { a, b, tolerance, telling } = arguments;
    let is_folder = |path: &Path| path.metadata().map(|found| found.is_dir()).with_context(|| input::cannot_read(path));
    let are_folders = is_folder(a)?;
    ensure!(
        are_folders == is_folder(b)?,
        "only one of {} and {} is a folder: give two files or two folders",
        a.display(),
        b.display()
    );

    let (report, findings);
    if are_folders {
        let files = Vec::from_iter(contents(a)?.union(&contents(b)?).cloned());
        ensure!(
            !files.is_empty(),
            "neither {} nor {} holds a picture: give folders of SVG or PNG files",
            a.display(),
            b.display()
        );
        report = telling.begin_report(&[a, b])?;
        let examiner = Examiner { tolerance: *tolerance, report: report.as_ref() };
        findings =
            workers::map(&files, console.progress(files.len(), "pictures"), |file| in_folders(examiner, a, b, file))?;
    } else {
        let (before, after) = (picture(a)?, picture(b)?);
        report = telling.begin_report(&[a, b])?;
        let examiner = Examiner { tolerance: *tolerance, report: report.as_ref() };
        findings = vec![examiner.compare(&b.to_string_lossy(), &before, &after)?];
    }
    telling.tell(&format!("harbour diff {} {}", a.display(), b.display()), &findings, report.as_ref())
}

fn picture(path: &Path) -> Result<Vec<u8>> {
    let bytes = input::read(path, LARGEST_PICTURE)?;
    pixels::screen(&bytes)
        .map_err(|why| anyhow!("can't compare {}: {why}; give a plain SVG or PNG", path.display()))?;
    Ok(bytes)
}

/// The pictures, and any exports that the manifest lists.
fn contents(root: &Path) -> Result<BTreeSet<String>> {
    let mut files = folder::pictures(root)?;
    let listed = manifest::read(root)?.into_iter().flatten().filter(|entry| !entry.format.is_picture());
    for entry in listed {
        if input::inside(root, &entry.file)?.exists() {
            files.insert(entry.file);
        }
    }
    Ok(files)
}

fn in_folders(examiner: Examiner, a: &Path, b: &Path, file: &str) -> Result<Finding> {
    let only_in = |folder: &Path| format!("it is only in {}", folder.display());
    match (input::read_inside(a, file)?, input::read_inside(b, file)?) {
        (Some(before), Some(after)) => examiner.compare(file, &before, &after),
        (None, Some(after)) => examiner.lone(file, Status::Added, &only_in(b), || Some(after)),
        (before, None) => examiner.lone(file, Status::Missing, &only_in(a), || before),
    }
}
