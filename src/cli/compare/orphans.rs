//! Pictures that no manifest lists. `--prune` removes only those that a command can bring back.

use std::collections::HashSet;
use std::fs;

use anyhow::Result;

use super::baselines::Baselines;
use super::examiner::Examiner;
use super::finding::{Finding, Status};
use crate::cli::console::Console;
use crate::cli::pages::gallery;
use crate::cli::pages::report::Step;
use crate::cli::picture::PictureFile;
use crate::cli::text::{count, shell_word};
use crate::cli::{cards, input, workers};
use crate::export::Format;
use crate::query::command::{Source, render_command};
use crate::recipe::Stored;

const UNLISTED: &str = "the manifest doesn't list it";

struct Orphan<'a> {
    file: &'a str,
    finding: Finding,
    stored: Option<Stored>,
    /// What draws it again, if it is to be removed.
    command: Option<String>,
}

pub fn find(folders: &[Baselines], prune: bool, examiner: Examiner, console: Console) -> Result<Vec<Finding>> {
    let mut examined = Vec::new();
    for folder in folders {
        let files = Vec::from_iter(&folder.orphans);
        let progress = console.progress(files.len(), "unlisted pictures");
        examined.push(workers::map(&files, progress, |&file| examine(folder, file, prune, examiner))?);
    }
    // Nothing is removed until nothing is left that can fail, so that each command is printed.
    let mut findings = Vec::new();
    for (folder, mut orphans) in folders.iter().zip(examined) {
        orphans.iter_mut().for_each(|orphan| remove(folder, orphan));
        remove_thumbnails(folder, &orphans);
        let ours = orphans.iter().filter(|orphan| orphan.stored.is_some()).count();
        if ours > 0 && !prune {
            console.note(format_args!(
                "the manifest leaves out {} that harbour made; `{}` takes such pictures back, \
                 and --prune removes them",
                count(ours, "picture"),
                take_back(folder)
            ));
        }
        findings.extend(orphans.into_iter().map(|orphan| orphan.finding));
    }
    Ok(findings)
}

fn examine<'a>(folder: &Baselines, file: &'a str, prune: bool, examiner: Examiner) -> Result<Orphan<'a>> {
    let bytes = input::read_inside(&folder.dir, file)?.unwrap_or_default();
    let picture = PictureFile::open(&bytes);
    let (stored, dir) = (picture.recipe(), shell_word(&folder.dir));
    let verdict = match &stored {
        Err(why) => Err(why.to_string()),
        Ok(None) => Err("it carries no recipe".into()),
        Ok(Some(stored)) => prune.then(|| command(folder, file, stored, &bytes).map_err(String::from)).transpose(),
    };
    let (note, steps) = match &verdict {
        Err(why) => (
            format!("{why}, so --prune leaves it"),
            vec![Step::say("If it is yours, move it out of the folder. If not, delete it.")],
        ),
        Ok(_) => (
            UNLISTED.into(),
            vec![
                Step::run("To list it:", take_back(folder)),
                Step::run("Or to remove it:", format!("harbour check {dir} --prune")),
            ],
        ),
    };
    let finding = Finding { steps, ..Finding::noted(&format!("{}{file}", folder.prefix), Status::Orphaned, note) };
    let finding = examiner.lone(finding, "Found in the folder, and not in the manifest".into(), &picture)?;
    Ok(Orphan { file, finding, stored: stored.ok().flatten(), command: verdict.ok().flatten() })
}

fn take_back(folder: &Baselines) -> String {
    gallery::take_back_command(&folder.dir, gallery::is_in(&folder.dir))
}

/// The command that draws just these bytes, or why there is none.
fn command(folder: &Baselines, file: &str, stored: &Stored, bytes: &[u8]) -> Result<String, &'static str> {
    if stored.recipe.carries_a_file() {
        return Err("it may hold the only copy of its city, or of its font's outlines");
    }
    let recipe = stored.pinned().map_err(|_| "it is from a later edition")?;
    let draws_it = |format: &Format| {
        format.render(&recipe).is_ok_and(|fresh| fresh.into_bytes().is_ok_and(|fresh| fresh == bytes))
    };
    let format =
        Format::of(file.as_ref()).filter(draws_it).ok_or("it isn't what its recipe draws, and may have been edited")?;
    Ok(render_command(&Source::Seed, &stored.plainest(format), &folder.dir.join(file).to_string_lossy()))
}

fn remove(folder: &Baselines, orphan: &mut Orphan) {
    let Some(command) = orphan.command.take() else { return };
    match fs::remove_file(folder.dir.join(orphan.file)) {
        Ok(()) => (orphan.finding.resolved, orphan.finding.command) = (true, Some(command)),
        Err(error) => orphan.finding.note = Some(format!("{UNLISTED}, and it can't be removed: {error}")),
    }
}

/// A thumbnail goes with the last of its picture's formats.
fn remove_thumbnails(folder: &Baselines, orphans: &[Orphan]) {
    let (removed, left): (Vec<_>, Vec<_>) = orphans.iter().partition(|orphan| orphan.finding.resolved);
    let staying = folder.entries.iter().map(|entry| &*entry.file).chain(left.iter().map(|orphan| orphan.file));
    let staying: HashSet<&str> = staying.map(cards::stem).collect();
    for orphan in removed.iter().filter(|orphan| !staying.contains(cards::stem(orphan.file))) {
        if let Some(stored) = &orphan.stored
            && let thumbnail = cards::thumbnail_of(&folder.dir, cards::stem(orphan.file), &stored.recipe)
            && let Ok(path) = input::inside(&folder.dir, &thumbnail)
            && cards::is_thumbnail(&path, &stored.recipe)
        {
            // One that stays does no harm.
            let _ = fs::remove_file(path);
        }
    }
}
