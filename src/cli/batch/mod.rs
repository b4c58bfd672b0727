//! `harbour batch`: many pictures, with a manifest and a page to browse them.

mod names;
mod plan;
mod row;
mod seeds;
mod sheet;

use std::path::{Path, PathBuf};

use anyhow::Result;
use indicatif::ProgressBar;

use super::console::{self, Console};
use super::manifest::{self, Entry};
use super::options::{self, RecipeFlags};
use super::pages::{self, gallery};
use super::text::count;
use super::{input, output, workers};
use crate::export::Format;
use crate::export::embedded;
use crate::recipe::{FIRST_EDITION, Recipe, Stored};
use plan::{Job, Variations};
use seeds::Sources;

const EXAMPLES: &str = "\
Examples:
  harbour batch --range 1-100 --prefix town- gallery
  harbour batch --seed foo --seed bar --az 0,90,180,270 --time noon,night --format svg,png gallery
  harbour batch --seeds towns.csv --resume gallery
  parallel harbour batch --range 1-9000 --shard {}/3 gallery ::: 1 2 3";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// The folder to fill
    dir: PathBuf,
    /// Keep the whole pictures that already carry the wanted recipe, each in its own edition
    #[arg(long)]
    resume: bool,
    /// Make only the Ith of N shares, and neither index nor manifest; a run with --resume then finishes the folder
    #[arg(long, value_name = "I/N", value_parser = Shard::parse)]
    shard: Option<Shard>,
    /// Make neither index.html nor its thumbnails
    #[arg(long)]
    no_index: bool,
    #[command(flatten)]
    sources: Sources,
    #[command(flatten)]
    flags: RecipeFlags<options::Batch>,
    #[command(flatten)]
    variations: Variations,
}

#[derive(Clone, Copy)]
struct Shard {
    /// From 0.
    index: usize,
    of: usize,
}

impl Shard {
    fn parse(text: &str) -> Result<Self, &'static str> {
        let numbers = text.split_once('/').and_then(|(i, n)| i.trim().parse::<usize>().ok().zip(n.trim().parse().ok()));
        let (number, of) = numbers
            .filter(|&(number, of)| (1..=of).contains(&number))
            .ok_or("give I/N with I from 1 to N, such as 2/3")?;
        Ok(Self { index: number - 1, of })
    }
}

pub fn run(arguments: &Arguments, console: Console) -> Result<()> {
    let Arguments { dir, shard, .. } = arguments;
    let mut jobs = arguments.jobs(console)?;

    let wants_index = shard.is_none() && !arguments.no_index;
    if wants_index {
        output::ensure_ours(&dir.join(pages::INDEX), gallery::MARK)?;
    }
    if let Some(shard) = shard {
        jobs = jobs.into_iter().skip(shard.index).step_by(shard.of).collect();
    } else {
        output::ensure_ours(&dir.join(manifest::FILE), manifest::FORMAT)?;
        // Shards don't sweep, since others may be at work in the same folder.
        output::sweep(dir);
        output::sweep(&dir.join(gallery::THUMBNAILS));
    }
    output::make_folder(dir)?;
    output::tidy_when_interrupted();

    let made = workers::map(&jobs, console.progress(jobs.len(), "pictures"), |job| arguments.make(job))?;
    let kept = made.iter().filter(|made| made.was_kept).count();
    let entry = |(job, made): (Job, Made)| Entry {
        file: job.file,
        format: job.format,
        stored: Stored::new(made.edition, &job.recipe),
        sha256: made.sha256,
    };
    let entries: Vec<Entry> = jobs.into_iter().zip(made).map(entry).collect();
    if shard.is_none() {
        manifest::write(dir, &entries)?;
    }
    if wants_index {
        gallery::write(dir, &entries)?;
    }

    if console.is_quiet() {
        return Ok(());
    }
    let also = if kept == 0 { String::new() } else { format!(" and kept {kept}") };
    let place = if wants_index { &dir.join(pages::INDEX) } else { dir };
    console::print(format!("Made {}{also}: {}\n", count(entries.len() - kept, "picture"), place.display()))
}

struct Made {
    sha256: String,
    edition: u32,
    was_kept: bool,
}

impl Arguments {
    /// Every file of the whole batch, checked.
    pub fn jobs(&self, console: Console) -> Result<Vec<Job>> {
        let base = self.flags.recipe(console)?;
        let rows = self.sources.rows(self.flags.like.is_some().then_some(&base.seed), console)?;
        let mut jobs = self.variations.plan(&base, &rows, console)?;
        jobs.iter_mut().try_for_each(|job| self.flags.keep_edition(&mut job.recipe, job.format))?;
        Ok(jobs)
    }

    fn make(&self, job: &Job) -> Result<Made> {
        if job.leads && !self.no_index {
            let path = self.dir.join(gallery::thumbnail_of(&job.file));
            self.provide(&path, &gallery::thumbnail(&job.recipe), Format::Png)?;
        }
        self.provide(&self.dir.join(&job.file), &job.recipe, job.format)
    }

    fn provide(&self, path: &Path, recipe: &Recipe, format: Format) -> Result<Made> {
        if let Some(kept) = (self.resume && format.is_picture()).then(|| finished(path, recipe, format)).flatten() {
            return Ok(kept);
        }
        let rendered = format.render(recipe)?;
        let sha256 = manifest::write_hashed(path, |out| rendered.write(out, &ProgressBar::hidden()))?;
        Ok(Made { sha256, edition: rendered.edition, was_kept: false })
    }
}

/// The picture at `path`, if it is whole and of this recipe. It keeps its edition, unless the recipe asks for one.
fn finished(path: &Path, recipe: &Recipe, format: Format) -> Option<Made> {
    let bytes = path.is_file().then(|| input::read(path, input::LARGEST_PICTURE).ok())??;
    let stored = input::recipe_in(&bytes[..]).ok()??;
    let edition = stored.edition;
    let suits = |asked| edition <= asked && !recipe.may_be_corrected_since(edition, format);
    let is_wanted = stored.is_of(recipe) && edition >= FIRST_EDITION && recipe.edition.is_none_or(suits);
    (is_wanted && embedded::is_whole(&bytes)).then(|| Made { sha256: manifest::sha256(bytes), edition, was_kept: true })
}
