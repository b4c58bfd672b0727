//! Seed lists from spreadsheets, with any usual delimiter and whatever stands above the header.

use std::cmp::Reverse;
use std::io::Read;
use std::sync::Arc;

use anyhow::{Result, anyhow, bail, ensure};

use super::row::{Cell, Field, Row, within_limit};
use crate::cli::console::{Console, FewNotes};
use crate::cli::doubts;
use crate::recipe::{Setting, Shape, quoted};

const DELIMITERS: [u8; 4] = *b",;\t|";
/// How many rows of titles and remarks may come before the header.
const HEADER_WITHIN: usize = 50;
/// In MiB. A row is parsed into many times its size.
pub const LONGEST_ROW: usize = 1;
/// As many as a spreadsheet has.
const MOST_COLUMNS: usize = 16_384;
const MAY_BREAK: [Field; 2] = [Field::Setting(Setting::Title), Field::Setting(Setting::Subtitle)];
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
            let sheet =
                move |Record { line, values, .. }| Self { text, delimiter, header_line: line, headings: values };
            records(text, delimiter).map_while(Result::ok).take(HEADER_WITHIN).map(sheet)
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
        let (mut rows, mut long_cells) = (Vec::new(), FewNotes::new(console));
        for record in records(self.text, self.delimiter) {
            let Record { line, values, spanning } = record.map_err(|error| anyhow!("{name}, {error}"))?;
            if let Some(Spanning { column, is_closed, lines }) = spanning.filter(|_| line >= self.header_line) {
                let place = format!("{name}, line {line}, column {column}");
                ensure!(is_closed, "{place}: a quote opens here and swallows the rows below; close its quotes");
                if values[column - 1].lines().skip(1).any(|line| line.contains(char::from(self.delimiter))) {
                    long_cells.note(format_args!(
                        "{place}: the quotes make {lines} lines one cell; if those are rows, close the quotes sooner"
                    ));
                }
            }
            // Lists that were joined repeat their header, and one copied from Markdown ends in a fence.
            if line <= self.header_line || values == self.headings || values == ["```"] {
                continue;
            }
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
                    Some(Some(field)) if value.contains('\n') && !MAY_BREAK.contains(field) => {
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
        long_cells.finish("cells run over several lines");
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
        "font" => Some(Field::Font),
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

struct Record {
    /// The first of its lines.
    line: usize,
    /// Trimmed. A row with nothing in it has none.
    values: Vec<String>,
    spanning: Option<Spanning>,
}

/// A cell that runs over several lines.
struct Spanning {
    column: usize,
    lines: usize,
    /// Its quotes end where the cell does. The reader would take any later quote, or the end of the file, for that.
    is_closed: bool,
}

/// An error starts with its line.
fn records(text: &str, delimiter: u8) -> impl Iterator<Item = Result<Record>> {
    let source = text.as_bytes().take(0);
    let mut reader =
        csv::ReaderBuilder::new().delimiter(delimiter).has_headers(false).flexible(true).from_reader(source);
    let mut cells = csv::StringRecord::new();
    std::iter::from_fn(move || {
        let start = reader.position().clone();
        // The position is from before any empty lines, which are skipped.
        let from = start.byte() as usize;
        let skipped = text.as_bytes()[from..].iter().take_while(|&&byte| byte == b'\n').count();
        let line = start.line() as usize + skipped;
        // Enough to show that a row is too long, and no more.
        reader.get_mut().set_limit((skipped + (LONGEST_ROW << 20) + 2) as u64);
        let is_read = reader.read_record(&mut cells);
        let Some(raw) = text
            .get(from + skipped..reader.position().byte() as usize)
            .filter(|raw| raw.len() <= (LONGEST_ROW << 20) + 1)
        else {
            return Some(Err(anyhow!("line {line}: the row is over the limit of {LONGEST_ROW} MiB; close its quotes")));
        };
        if cells.len() > MOST_COLUMNS {
            return Some(Err(anyhow!("line {line}: the row is past the limit of {MOST_COLUMNS} columns")));
        }
        let values = if cells.as_slice().is_empty() { Vec::new() } else { cells.iter().map(tidy).collect() };
        let spanning = raw.trim_end().contains('\n').then(|| spanning(&cells, raw)).flatten();
        is_read.expect("whole text, in rows of any length").then_some(Ok(Record { line, values, spanning }))
    })
}

/// The first such cell that isn't closed, or else the first of all.
fn spanning(cells: &csv::StringRecord, raw: &str) -> Option<Spanning> {
    // A cell was quoted as it should be if quoting it again gives what was there.
    let is_quoted = |cell: &str| raw.contains(&format!("\"{}\"", cell.replace('"', "\"\"")));
    let spanning = cells.iter().zip(1..).filter(|(cell, _)| cell.contains('\n')).map(|(cell, column)| Spanning {
        column,
        lines: cell.lines().count(),
        is_closed: is_quoted(cell) || is_quoted(cell.trim_end_matches(' ')),
    });
    spanning.min_by_key(|cell| cell.is_closed)
}

/// The reader leaves quotes alone if a space comes before them.
fn tidy(value: &str) -> String {
    let trimmed = if doubts::is_blank(value) { "" } else { value.trim() };
    let unquoted = trimmed.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).filter(|_| value.starts_with(' '));
    unquoted.map_or_else(|| trimmed.to_owned(), |inner| inner.replace("\"\"", "\""))
}
