//! `harbour batch`: many pictures, with a manifest and a page to browse them.

mod adding;
mod making;
mod names;
mod plan;
mod reader;
mod row;
mod rows;
mod seeds;
mod sheet;

use std::path::PathBuf;

use anyhow::{Result, ensure};

use super::console::{self, Console};
use super::manifest::{self, Entry};
use super::options::{self, RecipeFlags};
use super::output::{self, Force};
use super::pages::{self, gallery};
use super::shard::Shard;
use super::text::count;
use super::{cards, workers};
use crate::files::write::sweep;
use making::{Deed, Maker};
use plan::{Job, Plan, Slot, Variations};
use reader::RowReader;
use seeds::Sources;

const EXAMPLES: &str = "\
Examples:
  harbour batch --range 1-100 --prefix town- gallery
  harbour batch --seed foo --seed bar --az 0,90,180,270 --time noon,night --format svg,png gallery
  harbour batch --seeds towns.csv --resume gallery
  harbour batch --range 101-200 --prefix town- --add gallery
  parallel harbour batch --range 1-9000 --shard {}/3 gallery ::: 1 2 3";

const NO_SEEDS: &str = "there are no seeds: give --seed TEXT, --range 1-100 or --seeds FILE";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// The folder to fill
    dir: PathBuf,
    /// Keep all that the gallery has, and take back the pictures that its manifest no longer lists
    #[arg(long)]
    add: bool,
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
    force: Force,
    #[command(flatten)]
    sources: Sources,
    #[command(flatten)]
    flags: RecipeFlags<options::Batch>,
    #[command(flatten)]
    variations: Variations,
}

pub fn run(arguments: &Arguments, console: Console) -> Result<()> {
    let &Arguments { ref dir, add, resume, no_index, force, .. } = arguments;
    let plan = arguments.plan(console)?;
    let is_whole = arguments.shard.is_none();
    let wants_index = is_whole && !no_index;

    output::make_folder(dir)?;
    // Shards work side by side, since they write no file that another does.
    let _turn = is_whole.then(|| output::take_turn(dir, console));
    if wants_index {
        output::ensure_ours(&dir.join(pages::INDEX), gallery::MARK)?;
    }
    if is_whole {
        output::ensure_ours(&dir.join(manifest::FILE), manifest::FORMAT)?;
        sweep(dir);
        sweep(&dir.join(cards::THUMBNAILS));
    }
    let mut earlier = match (add, is_whole) {
        (true, _) => manifest::read(dir)?.unwrap_or_default(),
        // Running the batch again is the cure for a damaged manifest.
        (false, true) => manifest::read(dir).ok().flatten().unwrap_or_default(),
        (false, false) => Vec::new(),
    };
    // Only to be fitted into a gallery must all the jobs be held at once.
    let mut placed = Vec::new();
    if add {
        placed = plan.slots.iter().map(|&slot| arguments.job(&plan, slot)).collect::<Result<_>>()?;
        adding::place(dir, &earlier, &mut placed);
        if is_whole {
            earlier.extend(adding::take_back(dir, &earlier, &placed, console)?);
            ensure!(!placed.is_empty() || !earlier.is_empty(), NO_SEEDS);
        }
    }

    let recipes = earlier.iter().map(|entry| (&*entry.file, &entry.stored)).collect();
    let maker = Maker { dir, keeps: resume || add, makes_thumbnails: !no_index, force, earlier: recipes };
    let job = |number: usize| placed.get(number).cloned().map_or_else(|| arguments.job(&plan, plan.slots[number]), Ok);
    let numbers = Vec::from_iter(0..plan.slots.len());
    numbers.iter().try_for_each(|&number| maker.look_ahead(&job(number)?))?;
    let done =
        workers::map(&numbers, console.progress(numbers.len(), "pictures"), |&number| maker.make(&job(number)?))?;
    let (mut entries, deeds): (Vec<Entry>, Vec<Deed>) = done.into_iter().unzip();
    note_replaced(&entries, &deeds, console);
    if is_whole {
        if add {
            entries = adding::merge(earlier, entries);
        } else {
            arguments.note_unlisted(adding::unlisted(dir, &earlier, &entries), console);
        }
        arguments.list(&entries, console)?;
    }

    if console.is_quiet() {
        return Ok(());
    }
    let made = deeds.iter().filter(|&&deed| deed != Deed::Kept).count();
    let also = if made == entries.len() { String::new() } else { format!(" and kept {}", entries.len() - made) };
    let place = if wants_index { &dir.join(pages::INDEX) } else { dir };
    console::print(format!("Made {}{also}: {}\n", count(made, "picture"), place.display()))
}

fn note_replaced(entries: &[Entry], deeds: &[Deed], console: Console) {
    let replaced = Vec::from_iter(entries.iter().zip(deeds).filter(|(_, deed)| **deed == Deed::Replaced));
    if let Some((first, _)) = replaced.first() {
        console.note(format_args!(
            "replaced {} of the same name and other options, such as {}; --add keeps both",
            count(replaced.len(), "picture"),
            first.file
        ));
    }
}

impl Arguments {
    /// Every file that this run is to make, checked.
    pub fn plan(&self, console: Console) -> Result<Plan> {
        let base = self.flags.recipe_before_font(console)?;
        let rows = self.sources.rows(self.flags.like.is_some().then_some(&base.seed), console)?;
        // With no seeds, `--add` only takes pictures back.
        ensure!(!rows.is_empty() || (self.add && self.dir.is_dir()), NO_SEEDS);
        let reader = RowReader::new(base, self.flags.face()?, &rows)?;
        self.variations.plan(reader, rows, self.shard.unwrap_or(Shard::WHOLE), console)
    }

    fn job(&self, plan: &Plan, slot: Slot) -> Result<Job> {
        let mut job = plan.job(slot);
        self.flags.keep_edition(&mut job.recipe, job.format).map(|()| job)
    }

    fn note_unlisted(&self, unlisted: usize, console: Console) {
        if unlisted > 0 {
            console.note(format_args!(
                "the manifest lists only this batch, and leaves out {} that {} still holds; \
                 --add keeps what is there, and `{}` takes pictures back",
                count(unlisted, "picture"),
                self.dir.display(),
                gallery::take_back_command(&self.dir, !self.no_index)
            ));
        }
    }

    /// Writes the manifest and the index.
    fn list(&self, entries: &[Entry], console: Console) -> Result<()> {
        manifest::write(&self.dir, entries)?;
        let cards = cards::of(&self.dir, entries);
        if self.no_index {
            gallery::note_if_stale(&self.dir, &cards, console);
            return Ok(());
        }
        if self.add {
            cards::mend_thumbnails(&self.dir, &cards, console)?;
        }
        gallery::write(&self.dir, &cards)
    }
}
