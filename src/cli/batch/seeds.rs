//! Where a batch's seeds come from: flags, ranges, files and standard input.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};
use serde::de::IgnoredAny;

use super::row::{Row, within_limit};
use super::rows::Rows;
use super::sheet::{LONGEST_ROW, Sheet};
use crate::cli::console::Console;
use crate::cli::input::{self, LARGEST_LIST};
use crate::cli::{doubts, text};

#[derive(clap::Args)]
#[command(next_help_heading = "Seeds")]
pub struct Sources {
    /// One seed; repeat the flag for more
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    seed: Vec<String>,
    /// Whole numbers, both ends included: 1-100, or 001-100 to keep the zeros
    #[arg(long, value_name = "FIRST-LAST", allow_hyphen_values = true, value_parser = Range::parse)]
    range: Vec<Range>,
    /// Put before each number of a range
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, requires = "range")]
    prefix: Option<String>,
    /// A list with one seed a line, a .csv or .tsv with a seed column, or - for standard input
    #[arg(long, value_name = "FILE")]
    seeds: Vec<PathBuf>,
}

#[derive(Clone, Copy)]
struct Range {
    first: i64,
    last: i64,
    digits: usize,
}

impl Range {
    fn parse(text: &str) -> Result<Self, &'static str> {
        // The first hyphen may be a sign.
        let ends =
            text.match_indices('-').find(|&(at, _)| at > 0).map(|(at, _)| (text[..at].trim(), text[at + 1..].trim()));
        let (from, to) = ends.unwrap_or_default();
        let numbers = from.parse().ok().zip(to.parse().ok()).filter(|(first, last)| first <= last);
        let (first, last) = numbers.ok_or("give two whole numbers, the lower first, such as 1-100")?;
        Ok(Self { first, last, digits: if from.starts_with('0') { from.len().min(20) } else { 0 } })
    }
}

impl Sources {
    /// Flags first, then ranges, then files. `fallback` is the seed to use if none of those is given.
    pub fn rows(&self, fallback: Option<&String>, console: Console) -> Result<Rows> {
        let mut rows = Rows::default();
        rows.add_listed(self.seed.iter().map(|seed| Row::of_seed(seed.clone(), None)).collect());
        for &Range { first, last, digits } in &self.range {
            let count = usize::try_from(last.abs_diff(first)).unwrap_or(usize::MAX).saturating_add(1);
            within_limit(count.saturating_add(rows.len()))?;
            let prefix = self.prefix.clone().unwrap_or_default();
            rows.add_counted(count, move |place| format!("{prefix}{:0digits$}", first + place as i64));
        }
        for path in &self.seeds {
            rows.add_listed(read(path, console)?);
        }
        if rows.is_empty() {
            rows.add_listed(fallback.iter().map(|&seed| Row::of_seed(seed.clone(), None)).collect());
        }
        Ok(rows)
    }
}

fn read(path: &Path, console: Console) -> Result<Vec<Row>> {
    let (name, bytes): (Arc<str>, _) = if path == Path::new("-") {
        let bytes = input::read_stream(std::io::stdin().lock(), LARGEST_LIST);
        ("standard input".into(), bytes.context("can't read standard input")?)
    } else {
        (path.to_string_lossy().into(), input::read(path, LARGEST_LIST)?)
    };
    let text = text::decode(&bytes).with_context(|| format!("can't read {name}"))?;
    if let Some(kind) = other_kind(&text.content) {
        bail!(
            "{name} is {kind}, and not a list of seeds: save it as plain text, with one seed on each line, or as CSV"
        );
    }
    if let Some(index) = text.content.lines().position(|line| line.len() > LONGEST_ROW << 20) {
        bail!("{name}, line {}: it is over the limit of {LONGEST_ROW} MiB; put one seed on each line", index + 1);
    }
    if text.is_legacy {
        console.note(format_args!(
            "{name} isn't Unicode, so it is read as Windows-1252; if that is wrong, save it as UTF-8"
        ));
    }

    let extension = path.extension().unwrap_or_default();
    let is_spreadsheet = ["csv", "tsv"].iter().any(|known| extension.eq_ignore_ascii_case(known));
    let rows = match Sheet::find(&text.content) {
        // Excel's "Unicode text" is a table in a .txt, and standard input has no extension at all.
        Some(sheet) if is_spreadsheet || sheet.is_unmistakable() => sheet.rows(&name, console)?,
        _ => {
            ensure!(!is_spreadsheet, "{name} has no column headed \"seed\": add a header, or name a plain list .txt");
            list(&text.content, &name, console)?
        }
    };
    ensure!(!rows.is_empty(), "{name} holds no seeds: put one on each line");
    Ok(rows)
}

/// What a text is, if its lines would only be nonsense as seeds.
fn other_kind(text: &str) -> Option<&'static str> {
    const DOCUMENTS: [(&str, &str); 7] = [
        ("{\\rtf", "a word processor's file (RTF)"),
        ("mime-version:", "a word processor's web archive"),
        ("%pdf-", "a PDF"),
        ("<!doctype ", "a web page"),
        ("<html", "a web page"),
        ("<?xml", "an XML document"),
        ("<svg ", "an SVG"),
    ];
    let text = text.trim();
    let opens_with = |mark: &str| text.get(..mark.len()).is_some_and(|opening| opening.eq_ignore_ascii_case(mark));
    // A program's list may have single quotes or a last comma, which JSON doesn't allow. `[draft]` is a seed.
    let is_json = |inside: &str| {
        inside.trim_start().starts_with(['"', '\'']) && text.ends_with([']', '}'])
            || serde_json::Deserializer::from_str(text).into_iter::<IgnoredAny>().all(|value| value.is_ok())
    };
    let document = DOCUMENTS.iter().find(|(mark, _)| opens_with(mark)).map(|(_, kind)| *kind);
    document.or_else(|| text.strip_prefix(['[', '{']).is_some_and(is_json).then_some("JSON"))
}

fn list(text: &str, name: &Arc<str>, console: Console) -> Result<Vec<Row>> {
    let lines = || text.lines().zip(1..).filter(|(line, _)| !doubts::is_blank(line));
    within_limit(lines().count())?;
    if lines().next().is_some_and(|(first, _)| first.trim().eq_ignore_ascii_case("seed")) {
        console.note(format_args!("\"seed\" in {name} is taken as a seed; if it is a header, name the file .csv"));
    }
    Ok(lines().map(|(seed, line)| Row::of_seed(seed.to_owned(), Some((name.clone(), line)))).collect())
}
