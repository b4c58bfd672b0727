//! A film as numbered pictures, each with its own recipe.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use crate::animation::Film;
use crate::cli::console::Console;
use crate::cli::output::{self, Destination, Force};
use crate::cli::shard::Shard;
use crate::cli::{picture, workers};
use crate::export::Format;
use crate::files::write::{folder_of, sweep};
use crate::recipe::Recipe;

/// How many recipes are in hand for each thread. Each may hold a city.
const RECIPES_A_THREAD: usize = 16;
const MOST_DIGITS: usize = 9;

/// A file's name with `%d` or `%04d` in it, as ffmpeg reads them. Any other `%` is itself.
pub struct Pattern {
    folder: PathBuf,
    before: String,
    digits: usize,
    after: String,
    format: Format,
}

pub struct Run {
    pub shard: Shard,
    pub resume: bool,
    pub force: Force,
}

impl Pattern {
    pub fn find(path: &Path) -> Result<Option<Self>> {
        let name = path.file_name().and_then(|name| name.to_str()).unwrap_or_default();
        let mut places = name.match_indices('%').filter_map(|(at, _)| {
            let (width, after) = name[at + 1..].split_once('d')?;
            width.bytes().all(|byte| byte.is_ascii_digit()).then_some((&name[..at], width, after))
        });
        let Some((before, width, after)) = places.next() else { return Ok(None) };
        ensure!(places.next().is_none(), "{name} has two places for a frame's number: leave one");
        let digits = if width.is_empty() { 1 } else { width.parse().unwrap_or(usize::MAX) };
        ensure!(digits <= MOST_DIGITS, "{name} asks for over {MOST_DIGITS} digits: write %04d");
        let Some(format) = Format::of(path).filter(|format| format.is_picture()) else {
            bail!("{name} names no format for a frame: end it with .png, .svg, .jpg, .pdf or .svgz");
        };
        Ok(Some(Self { folder: folder_of(path).into(), before: before.into(), digits, after: after.into(), format }))
    }

    fn path(&self, number: usize) -> PathBuf {
        self.folder.join(format!("{}{number:0digits$}{}", self.before, self.after, digits = self.digits))
    }
}

pub fn write(film: &Film, pattern: &Pattern, run: Run, console: Console) -> Result<()> {
    let count = film.script.frames();
    let needed = (count - 1).to_string().len();
    if pattern.digits < needed {
        console.note(format_args!("these names won't sort into frame order, as they would with %0{needed}d"));
    }
    output::make_folder(&pattern.folder)?;
    sweep(&pattern.folder);

    let numbers = (0..count).filter(|&number| run.shard.has(number));
    let progress = console.progress(numbers.clone().count(), "frames");
    let mut recipes = film.recipes(numbers).peekable();
    while recipes.peek().is_some() {
        let some = Vec::from_iter(recipes.by_ref().take(RECIPES_A_THREAD * rayon::current_num_threads()));
        workers::map(&some, progress.clone(), |(number, recipe)| {
            run.make(&pattern.path(*number), recipe, pattern.format)
                .with_context(|| format!("can't make frame {number}"))
        })?;
    }
    drop(progress);
    if pattern.path(count).exists() {
        let stray = pattern.path(count);
        console.warn(format_args!("{} and any after it are of a longer film: remove them", stray.display()));
    }
    Ok(())
}

impl Run {
    fn make(&self, path: &Path, recipe: &Recipe, format: Format) -> Result<()> {
        if self.resume && picture::finished(path, recipe, format).is_some() {
            return Ok(());
        }
        let (destination, rendered) = (Destination::find(path, self.force)?, format.render(recipe)?);
        destination.write(|out| rendered.write(out, &|_| ()))
    }
}
