//! From rows and lists of options to the files to make. Every value is checked here, before any file is written.

use std::collections::{BTreeSet, HashMap};

use anyhow::{Result, ensure};
use rayon::prelude::*;
use smallvec::SmallVec;

use super::names;
use super::reader::RowReader;
use super::row::{Field, Row, within_limit};
use crate::cli::console::{Console, FewNotes};
use crate::cli::doubts;
use crate::cli::options::{PICTURE, Suggest};
use crate::cli::shard::Shard;
use crate::export::Format;
use crate::pipeline::framing;
use crate::query::unseen::unseen;
use crate::recipe::{Error, Recipe, Setting, quoted};

/// The options that take lists. Every combination is made.
#[derive(clap::Args)]
#[command(next_help_heading = PICTURE, next_display_order = 0)]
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
pub struct Job {
    pub file: String,
    pub recipe: Recipe,
    pub format: Format,
    /// It is the first of its recipe's formats, and so makes the thumbnail.
    pub leads: bool,
    /// The edition that the gallery has this very picture in.
    pub listed_edition: Option<u32>,
}

impl Variations {
    pub fn plan(&self, reader: &RowReader, rows: &[Row], shard: Shard, console: Console) -> Result<Vec<Job>> {
        let base = reader.base;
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
        within_limit(rows.iter().map(pictures).fold(0, usize::saturating_add))?;

        let mut plan = Plan { reader, shard, files: 0, jobs: Vec::new(), stems: HashMap::new() };
        let (mut repeats, mut doubtful, mut own_rows) = (FewNotes::new(console), FewNotes::new(console), Vec::new());
        for row in rows {
            let ((recipe, format), files, jobs) = (reader.read(row)?, plan.files, plan.jobs.len());
            note_doubts(row, &mut doubtful);
            let is_set = |setting| row.cell(Field::Setting(setting)).is_some();
            for &azimuth in if is_set(Setting::Az) { std::slice::from_ref(&recipe.azimuth) } else { &az } {
                for &minute in if is_set(Setting::Time) { std::slice::from_ref(&recipe.minute) } else { &time } {
                    let formats = if format.is_some() { format.as_slice() } else { &self.format };
                    plan.add(row, &Recipe { azimuth, minute, ..recipe.clone() }, formats)?;
                }
            }
            if plan.files == files {
                let seed = quoted(&recipe.seed);
                repeats.note(row.blame(None, format_args!("the seed {seed} is repeated, and is made once")));
            }
            own_rows.extend((plan.jobs.len() > jobs).then_some((row, jobs)));
        }
        repeats.finish("are repeated");
        doubtful.finish("values may not be read as they were meant");

        let unseen = BTreeSet::from_iter(plan.jobs.iter().flat_map(|job| unseen(&job.recipe)));
        unseen.into_iter().for_each(|sentence| console.note(format_args!("in some pictures {sentence}")));

        // A focus or a wish is looked for in the town itself, which is too slow to do for another shard's rows.
        let fault = own_rows.par_iter().find_map_first(|&(row, job)| check(row, &plan.jobs[job].recipe).err());
        fault.map_or(Ok(plan.jobs), Err)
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

/// Every shard names all the files, so that they agree on which are repeats, but keeps the recipes of its own alone.
struct Plan<'a> {
    reader: &'a RowReader<'a>,
    shard: Shard,
    /// How many the whole batch has so far.
    files: usize,
    jobs: Vec<Job>,
    /// For each file name less its extension, the first row that has it, and its formats.
    stems: HashMap<String, (&'a Row, SmallVec<[Format; 8]>)>,
}

impl<'a> Plan<'a> {
    /// Adds the files that aren't planned yet.
    fn add(&mut self, row: &'a Row, recipe: &Recipe, formats: &[Format]) -> Result<()> {
        let stem = self.reader.stem(row, recipe);
        let (first, planned) = self.stems.entry(stem.clone()).or_insert((row, SmallVec::new()));
        if !planned.is_empty() {
            let other = Recipe { azimuth: recipe.azimuth, minute: recipe.minute, ..self.reader.read(first)?.0 };
            let (one, another) = (quoted(&other.seed), quoted(&recipe.seed));
            ensure!(
                other == *recipe,
                "the seeds {one} and {another} would share the name {stem}: put them in separate folders"
            );
        }
        for &format in formats {
            if planned.contains(&format) {
                continue;
            }
            if self.shard.has(self.files) {
                let (file, leads) = (names::file(&stem, format), planned.is_empty());
                self.jobs.push(Job { file, recipe: recipe.clone(), format, leads, listed_edition: None });
            }
            planned.push(format);
            self.files += 1;
        }
        Ok(())
    }
}
