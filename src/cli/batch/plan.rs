//! From rows and lists of options to the files to make. Every value is checked here, before any file is written.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use rayon::prelude::*;

use super::names;
use super::row::{Field, Row, within_limit};
use crate::cli::console::Console;
use crate::cli::options::{PICTURE, Suggest};
use crate::export::Format;
use crate::pipeline::framing;
use crate::recipe::{Recipe, Setting, quoted};

/// After this many notes on repeated seeds, the rest are only counted.
const MOST_NOTES: usize = 5;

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
}

impl Variations {
    pub fn plan(&self, base: &Recipe, rows: &[Row], console: Console) -> Result<Vec<Job>> {
        let az = choices(base, Setting::Az, &self.az, |recipe| recipe.azimuth)?;
        let time = choices(base, Setting::Time, &self.time, |recipe| recipe.minute)?;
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

        let checked: Vec<_> = rows.par_iter().map(|row| check(base, row)).collect();
        let (mut plan, mut repeats) = (Plan::default(), 0);
        for (row, checked) in rows.iter().zip(checked) {
            let ((recipe, format), planned) = (checked?, plan.jobs.len());
            let is_set = |setting| row.cell(Field::Setting(setting)).is_some();
            for &azimuth in if is_set(Setting::Az) { std::slice::from_ref(&recipe.azimuth) } else { &az } {
                for &minute in if is_set(Setting::Time) { std::slice::from_ref(&recipe.minute) } else { &time } {
                    let formats = if format.is_some() { format.as_slice() } else { &self.format };
                    plan.add(&Recipe { azimuth, minute, ..recipe.clone() }, base, formats)?;
                }
            }
            if plan.jobs.len() == planned {
                repeats += 1;
                if repeats <= MOST_NOTES {
                    console.note(
                        row.blame(
                            None,
                            format_args!("the seed {} is repeated, and is made once", quoted(&recipe.seed)),
                        ),
                    );
                }
            }
        }
        if repeats > MOST_NOTES {
            console.note(format_args!("{} more are repeated", repeats - MOST_NOTES));
        }
        Ok(plan.jobs)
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

fn check(base: &Recipe, row: &Row) -> Result<(Recipe, Option<Format>)> {
    let (mut recipe, mut format) = (base.clone(), None);
    for cell in &row.cells {
        match cell.field {
            Field::Setting(setting) => {
                recipe.set(setting, &cell.value).map_err(|error| row.blame(Some(cell), error))?
            }
            Field::Format => format = Some(Format::named(&cell.value).map_err(|error| row.blame(Some(cell), error))?),
        }
    }
    framing::check_focus(&recipe).map_err(|error| {
        row.blame(
            row.cell(Field::Setting(Setting::Focus)),
            format_args!("with the seed {}: {error}", quoted(&recipe.seed)),
        )
    })?;
    Ok((recipe, format))
}

#[derive(Default)]
struct Plan {
    jobs: Vec<Job>,
    /// For each file name less its extension, the jobs that have it.
    stems: BTreeMap<String, Vec<usize>>,
}

impl Plan {
    /// Adds the files that aren't planned yet.
    fn add(&mut self, recipe: &Recipe, base: &Recipe, formats: &[Format]) -> Result<()> {
        let stem = names::stem(recipe, base);
        let namesakes = self.stems.entry(stem.clone()).or_default();
        if let Some(other) = namesakes.first().map(|&job| &self.jobs[job].recipe) {
            let (one, another) = (quoted(&other.seed), quoted(&recipe.seed));
            ensure!(
                other == recipe,
                "the seeds {one} and {another} would share the name {stem}: put them in separate folders"
            );
        }
        for &format in formats {
            if namesakes.iter().all(|&job| self.jobs[job].format != format) {
                let file = format!("{stem}.{}", format.extension());
                self.jobs.push(Job { file, recipe: recipe.clone(), format, leads: namesakes.is_empty() });
                namesakes.push(self.jobs.len() - 1);
            }
        }
        Ok(())
    }
}
