use std::fmt;
use std::sync::Arc;

use anyhow::{Result, ensure};

use crate::recipe::Setting;

const MOST_PICTURES: usize = 1_000_000;

/// One seed of a batch, with whatever else its line of a spreadsheet says. Nothing has been checked yet.
#[derive(Clone)]
pub struct Row {
    /// The file and the line, unless it is from a flag.
    pub origin: Option<(Arc<str>, usize)>,
    pub cells: Vec<Cell>,
}

#[derive(Clone)]
pub struct Cell {
    pub field: Field,
    /// From 1, in a spreadsheet.
    pub column: Option<usize>,
    pub value: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Field {
    Setting(Setting),
    Format,
    /// The path of a file.
    Font,
}

impl Row {
    pub fn of_seed(seed: String, origin: Option<(Arc<str>, usize)>) -> Self {
        Self { origin, cells: vec![Cell { field: Field::Setting(Setting::Seed), column: None, value: seed }] }
    }

    pub fn cell(&self, field: Field) -> Option<&Cell> {
        self.cells.iter().find(|cell| cell.field == field)
    }

    /// An error with the place where it can be mended.
    pub fn blame(&self, cell: Option<&Cell>, error: impl fmt::Display) -> anyhow::Error {
        match (&self.origin, cell.and_then(|cell| cell.column)) {
            (Some((file, line)), Some(column)) => anyhow::anyhow!("{file}, line {line}, column {column}: {error}"),
            (Some((file, line)), None) => anyhow::anyhow!("{file}, line {line}: {error}"),
            (None, _) => anyhow::anyhow!("{error}"),
        }
    }
}

pub fn within_limit(pictures: usize) -> Result<()> {
    ensure!(
        pictures <= MOST_PICTURES,
        "the batch is past the limit of {MOST_PICTURES} pictures: split it into several"
    );
    Ok(())
}
