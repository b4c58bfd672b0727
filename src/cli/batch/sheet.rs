//! Seed lists from spreadsheets, with any usual delimiter and whatever stands above the header.

use std::cmp::Reverse;
use std::sync::Arc;

use anyhow::{Result, bail};

use super::row::{Cell, Field, Row, within_limit};
use crate::cli::console::Console;
use crate::recipe::{Setting, Shape, quoted};

const DELIMITERS: [u8; 4] = *b",;\t|";
/// How many rows of titles and remarks may come before the header.
const HEADER_WITHIN: usize = 50;
const SEED: Field = Field::Setting(Setting::Seed);

pub struct Sheet<'a> {
    text: &'a str,
    delimiter: u8,
    header_line: usize,
    headings: Vec<String>,
}

impl<'a> Sheet<'a> {
    /// The header is the row that names the most options, a seed among them.
    pub fn find(text: &'a str) -> Option<Self> {
        let candidates = DELIMITERS.into_iter().flat_map(|delimiter| {
            let sheet = move |(header_line, headings)| Self { text, delimiter, header_line, headings };
            records(text, delimiter).take(HEADER_WITHIN).map(sheet)
        });
        let with_seed = candidates.filter(|sheet| sheet.fields().any(|field| field == SEED));
        with_seed.min_by_key(|sheet| (Reverse(sheet.fields().count()), sheet.header_line))
    }

    /// Whether no plain list would have such a line.
    pub fn is_unmistakable(&self) -> bool {
        self.headings.iter().filter(|heading| !heading.is_empty()).count() > 1
            && (self.fields().count() > 1 || self.header_line == 1)
    }

    fn fields(&self) -> impl Iterator<Item = Field> {
        self.headings.iter().filter_map(|heading| field(heading))
    }

    pub fn rows(&self, name: &Arc<str>, console: Console) -> Result<Vec<Row>> {
        let fields = self.columns(name, console)?;
        let mut rows = Vec::new();
        // Lists that were joined repeat their header, and one copied from Markdown ends in a fence.
        let is_data = |(line, values): &(usize, Vec<String>)| *line > self.header_line && *values != self.headings;
        let is_fence = |values: &[String]| values == ["```"];
        for (line, values) in
            records(self.text, self.delimiter).filter(|record| is_data(record) && !is_fence(&record.1))
        {
            let mut row = Row { origin: Some((name.clone(), line)), cells: Vec::new() };
            for (index, value) in values.into_iter().enumerate().filter(|(_, value)| !value.is_empty()) {
                let place = || format!("{name}, line {line}, column {}", index + 1);
                match fields.get(index) {
                    None => bail!(
                        "{}: {} is under no heading; put quotes round a value that holds {:?}",
                        place(),
                        quoted(&value),
                        char::from(self.delimiter)
                    ),
                    Some(Some(_)) if value.contains('\n') => {
                        bail!("{}: {} runs over several lines; close its quotes", place(), quoted(&value))
                    }
                    Some(&Some(field)) => {
                        row.cells.push(Cell { field, column: Some(index + 1), value: plain(field, value) })
                    }
                    Some(None) => {}
                }
            }
            if row.cell(SEED).is_some() {
                rows.push(row);
            } else if !row.cells.is_empty() {
                let column = fields.iter().take_while(|field| **field != Some(SEED)).count() + 1;
                bail!("{name}, line {line}, column {column}: the seed is empty; fill it in, or remove the row");
            }
            within_limit(rows.len())?;
        }
        if let Some(last) = rows.last()
            && let Some(seed) = last.cell(SEED).filter(|seed| seed.value.eq_ignore_ascii_case("total"))
        {
            console.note(last.blame(Some(seed), "\"Total\" is taken as a seed; if this is a row of sums, remove it"));
        }
        Ok(rows)
    }

    fn columns(&self, name: &str, console: Console) -> Result<Vec<Option<Field>>> {
        let mut fields = Vec::new();
        for (heading, column) in self.headings.iter().zip(1..) {
            let place = format!("{name}, line {}, column {column}", self.header_line);
            match field(heading) {
                Some(field) if fields.contains(&Some(field)) => {
                    bail!("{place}: {} repeats an earlier column; remove one of them", quoted(heading))
                }
                None if !heading.is_empty() => {
                    console.note(format_args!("{place}: {} is no option, and is ignored", quoted(heading)))
                }
                _ => {}
            }
            fields.push(field(heading));
        }
        Ok(fields)
    }
}

fn field(heading: &str) -> Option<Field> {
    // A heading may be written as its flag, or be followed by its unit.
    let word = heading.split(['(', '[']).next()?.trim_matches(['-', '#', ':', ' ']).to_ascii_lowercase();
    match word.as_str() {
        "format" => Some(Field::Format),
        "seeds" => Some(SEED),
        "azimuth" => Some(Field::Setting(Setting::Az)),
        name => Setting::named(name).map(Field::Setting),
    }
}

/// A value without its spreadsheet's habits: decimal commas, and `="007"` to keep the zeros.
fn plain(field: Field, value: String) -> String {
    match (field, value.strip_prefix("=\"").and_then(|rest| rest.strip_suffix('"'))) {
        (_, Some(literal)) => literal.to_owned(),
        (Field::Setting(setting), _) if setting.shape() == Shape::Number => value.replace(',', "."),
        _ => value,
    }
}

/// Each record's first line, and its trimmed values.
fn records(text: &str, delimiter: u8) -> impl Iterator<Item = (usize, Vec<String>)> {
    let reader =
        csv::ReaderBuilder::new().delimiter(delimiter).has_headers(false).flexible(true).from_reader(text.as_bytes());
    reader.into_records().map(|record| {
        let record = record.expect("text in memory, in rows of any length");
        let start = record.position().expect("a record that was read has a position");
        // The position is from before any empty lines that were skipped.
        let skipped = text.as_bytes()[start.byte() as usize..].iter().take_while(|&&byte| byte == b'\n').count();
        (start.line() as usize + skipped, record.iter().map(tidy).collect())
    })
}

/// The reader leaves quotes alone if a space comes before them.
fn tidy(value: &str) -> String {
    let trimmed = value.trim();
    let unquoted = trimmed.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).filter(|_| value.starts_with(' '));
    unquoted.map_or_else(|| trimmed.to_owned(), |inner| inner.replace("\"\"", "\""))
}
