//! From rows and lists of options to the files to make. Every value is checked here, before any file is written.

use std::collections::{BTreeSet, HashMap};

use anyhow::{Result, ensure};
use rayon::prelude::*;
use sha2::{Digest, Sha256};

use super::names;
use super::reader::RowReader;
use super::row::{Field, Row, within_limit};
use super::rows::Rows;
use crate::cli::console::{Console, FewNotes};
use crate::cli::doubts;
use crate::cli::options::{COMMON, Suggest};
use crate::cli::shard::Shard;
use crate::export::Format;
use crate::pipeline::framing;
use crate::query::unseen::unseen;
use crate::recipe::{Error, Recipe, Setting, quoted};

/// The options that take lists. Every combination is made.
#[derive(clap::Args)]
#[command(next_help_heading = COMMON, next_display_order = 0)]
pub struct Variations {
    /// Where each town is seen from: a comma list of degrees [default: 180]
    #[arg(long, value_name = "LIST", value_delimiter = ',', allow_hyphen_values = true)]
    az: Vec<String>,
    /// A comma list of times, such as dawn,13:30,night [default: afternoon]
    #[arg(long, value_name = "LIST", value_delimiter = ',', allow_negative_numbers = true)]
    #[arg(value_parser = Suggest(Setting::Time), hide_possible_values = true)]
    time: Vec<String>,
    /// A comma list of formats
    #[arg(long, value_name = "LIST", value_delimiter = ',', ignore_case = true, default_value = "svg")]
    format: Vec<Format>,
}

/// One file to make.
#[derive(Clone)]
pub struct Job {
    pub file: String,
    pub recipe: Recipe,
    pub format: Format,
    /// It is the first of its recipe's formats, and so makes the thumbnail.
    pub leads: bool,
    /// The edition that the gallery has this very picture in.
    pub listed_edition: Option<u32>,
}

/// The files to make. Each job is worked out when it is wanted, since a million of them would fill the memory.
pub struct Plan {
    reader: RowReader,
    rows: Rows,
    pub slots: Vec<Slot>,
}

/// What tells one job from another.
#[derive(Clone, Copy)]
pub struct Slot {
    row: u32,
    azimuth: f64,
    minute: u16,
    format: Format,
    leads: bool,
}

impl Plan {
    pub fn job(&self, Slot { row, azimuth, minute, format, leads }: Slot) -> Job {
        let row = self.rows.get(row as usize);
        let recipe = Recipe { azimuth, minute, ..self.reader.read(&row).expect("it was read when it was planned").0 };
        Job { file: names::file(&self.reader.stem(&row, &recipe), format), recipe, format, leads, listed_edition: None }
    }
}

impl Variations {
    pub fn plan(&self, reader: RowReader, rows: Rows, shard: Shard, console: Console) -> Result<Plan> {
        let base = &reader.base;
        let az = choices(base, Setting::Az, &self.az, |recipe| recipe.azimuth)?;
        let time = choices(base, Setting::Time, &self.time, |recipe| recipe.minute)?;
        doubts::note(self.time.iter().map(|time| (Setting::Time, time.as_str())), console);
        let lists = [
            (Field::Setting(Setting::Az), az.len()),
            (Field::Setting(Setting::Time), time.len()),
            (Field::Format, self.format.len()),
        ];
        let pictures = |row: &Row| {
            lists
                .iter()
                .filter(|(field, _)| row.cell(*field).is_none())
                .fold(1, |all: usize, list| all.saturating_mul(list.1))
        };
        let total = rows.iter().map(|row| pictures(&row)).fold(0, usize::saturating_add);
        within_limit(total)?;

        let mut planner = Planner {
            reader: &reader,
            rows: &rows,
            shard,
            files: 0,
            slots: Vec::new(),
            stems: HashMap::with_capacity(total),
        };
        let (mut repeats, mut doubtful, mut unshown) =
            (FewNotes::new(console), FewNotes::new(console), BTreeSet::new());
        for (number, row) in (0..).zip(rows.iter()) {
            let ((recipe, format), files) = (reader.read(&row)?, planner.files);
            note_doubts(&row, &mut doubtful);
            let is_set = |setting| row.cell(Field::Setting(setting)).is_some();
            for &azimuth in if is_set(Setting::Az) { std::slice::from_ref(&recipe.azimuth) } else { &az } {
                for &minute in if is_set(Setting::Time) { std::slice::from_ref(&recipe.minute) } else { &time } {
                    let formats = if format.is_some() { format.as_slice() } else { &self.format };
                    let (recipe, slots) = (Recipe { azimuth, minute, ..recipe.clone() }, planner.slots.len());
                    planner.add((number, &row), &recipe, formats)?;
                    if planner.slots.len() > slots {
                        unshown.extend(unseen(&recipe));
                    }
                }
            }
            if planner.files == files {
                let seed = quoted(&recipe.seed);
                repeats.note(row.blame(None, format_args!("the seed {seed} is repeated, and is made once")));
            }
        }
        repeats.finish("are repeated");
        doubtful.finish("values may not be read as they were meant");
        unshown.into_iter().for_each(|sentence| console.note(format_args!("in some pictures {sentence}")));

        let plan = Plan { slots: planner.slots, reader, rows };
        // A focus or a wish is looked for in the town itself, which is too slow to do for another shard's rows.
        let firsts = plan.slots.par_chunk_by(|a, b| a.row == b.row).map(|slots| slots[0]);
        let fault =
            firsts.find_map_first(|slot| check(&plan.rows.get(slot.row as usize), &plan.job(slot).recipe).err());
        fault.map_or(Ok(plan), Err)
    }
}

/// What each value of a list comes to; for an empty list, what `base` has.
fn choices<T>(base: &Recipe, setting: Setting, list: &[String], get: fn(&Recipe) -> T) -> Result<Vec<T>> {
    let mut recipe = base.clone();
    match list {
        [] => Ok(vec![get(base)]),
        _ => list.iter().map(|value| Ok(recipe.set(setting, value).map(|()| get(&recipe))?)).collect(),
    }
}

fn note_doubts(row: &Row, notes: &mut FewNotes) {
    for cell in &row.cells {
        if let Field::Setting(setting) = cell.field
            && let Some(doubt) = doubts::about(setting, &cell.value)
        {
            notes.note(row.blame(Some(cell), doubt));
        }
    }
}

fn check(row: &Row, recipe: &Recipe) -> Result<()> {
    framing::check(recipe).map_err(|error| {
        let setting = if let Error::Invalid { option, .. } = error { Setting::named(option) } else { None };
        let cell = setting.and_then(|setting| row.cell(Field::Setting(setting)));
        row.blame(cell, format_args!("with the seed {}: {error}", quoted(&recipe.seed)))
    })
}

/// Every shard names all the files, so that they agree on which are repeats, but keeps only its own.
struct Planner<'a> {
    reader: &'a RowReader,
    rows: &'a Rows,
    slots: Vec<Slot>,
    shard: Shard,
    /// How many the whole batch has so far.
    files: usize,
    /// For a hash of each file name less its extension, the first row that has it, and a bit for each of its formats.
    stems: HashMap<[u8; 12], (u32, u16)>,
}

impl Planner<'_> {
    /// Adds the files that aren't planned yet.
    fn add(&mut self, (number, row): (u32, &Row), recipe: &Recipe, formats: &[Format]) -> Result<()> {
        let &Recipe { azimuth, minute, .. } = recipe;
        let stem = self.reader.stem(row, recipe);
        let hash = Sha256::digest(&stem);
        let (first, planned) = self.stems.entry(std::array::from_fn(|byte| hash[byte])).or_insert((number, 0));
        if *planned != 0 {
            let other = Recipe { azimuth, minute, ..self.reader.read(&self.rows.get(*first as usize))?.0 };
            let (one, another) = (quoted(&other.seed), quoted(&recipe.seed));
            ensure!(
                other == *recipe,
                "the seeds {one} and {another} would share the name {stem}: put them in separate folders"
            );
        }
        for &format in formats {
            let bit = 1 << format as u16;
            if *planned & bit != 0 {
                continue;
            }
            if self.shard.has(self.files) {
                self.slots.push(Slot { row: number, azimuth, minute, format, leads: *planned == 0 });
            }
            *planned |= bit;
            self.files += 1;
        }
        Ok(())
    }
}
