//! Telling what was found: in words or JSON, in a report, and by the exit status.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use serde::Serialize;
use serde_json::Map;

use super::finding::{Finding, Status};
use super::overlay::Tolerance;
use crate::cli::console::{self, Console, printable};
use crate::cli::pages::INDEX;
use crate::cli::pages::report::{Heading, Report, Section};
use crate::cli::text::count;

#[derive(clap::Args)]
pub struct Telling {
    /// Judge by pixels alone, and allow this much: levels out of 255 (8), a share of the pixels (0.5%), or both (8,0.5%)
    #[arg(long, value_parser = Tolerance::parse, allow_hyphen_values = true)]
    pub tolerance: Option<Tolerance>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    /// Write a page to this folder, with each picture before and after, and their difference
    #[arg(long, value_name = "DIR")]
    report: Option<PathBuf>,
}

impl Telling {
    pub fn begin_report(&self, compared: &[&Path], console: Console) -> Result<Option<Report>> {
        self.report.as_deref().map(|folder| Report::begin(folder, compared, console)).transpose()
    }

    /// `command` is the one that was run, less its flags. `sides` is what it calls the two pictures of a pair.
    pub fn tell(
        &self,
        command: &str,
        sides: [&str; 2],
        findings: &[Finding],
        report: Option<Report>,
    ) -> Result<ExitCode> {
        let tally = Status::ALL
            .map(|status| (status.into(), findings.iter().filter(|finding| finding.status == status).count()));
        let parts = tally
            .iter()
            .filter(|(_, number)| *number > 0)
            .map(|(status, number): &(&str, _)| format!("{number} {status}"));
        let summary = format!("{}: {}", count(findings.len(), "picture"), parts.collect::<Vec<_>>().join(", "));
        let differences = || findings.iter().filter(|finding| finding.status != Status::Same);
        let sections = || {
            differences().map(|finding| Section {
                file: &finding.file,
                status: finding.status.into(),
                sentences: finding.sentences(),
                is_resolved: finding.resolved,
                seed: finding.seed.as_deref(),
                areas: &finding.areas,
                images: &finding.images,
                steps: if finding.resolved { &[] } else { &finding.steps },
            })
        };
        let ok = differences().all(|finding| finding.resolved);
        let reported = report.map_or(Ok(()), |report| {
            let title = match (ok, differences().next()) {
                (true, None) => "No differences",
                (true, Some(_)) => "All put right",
                (false, _) => "Pictures differ",
            };
            let heading = Heading { title, summary: &summary, command, rule: &self.rule(), sides };
            report.finish(&heading, sections())
        });
        // What was removed must be told, even if the report has failed.
        console::print(if self.json { json(ok, &tally, findings)? } else { self.words(sections(), &summary) })?;
        reported.map(|()| if ok { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }

    fn rule(&self) -> String {
        let Some(tolerance @ Tolerance { levels, percent }) = self.tolerance else {
            return "No tolerance: every byte counts.".into();
        };
        let share = if percent == 0.0 { "no pixel".into() } else { format!("{percent}% of the pixels") };
        format!("Tolerance {tolerance}: {share} may be off by more than {levels} of 255 levels.")
    }

    fn words<'a>(&self, sections: impl Iterator<Item = Section<'a>>, summary: &str) -> String {
        let mut lines = Vec::new();
        for section in sections {
            lines.push(format!("{}: {}", section.status, section.file));
            lines.extend(section.sentences.iter().map(|sentence| format!("  {sentence}")));
        }
        lines.push(summary.to_owned());
        lines.extend(self.report.iter().map(|folder| format!("Report: {}", folder.join(INDEX).display())));
        lines.iter().map(|line| printable(line) + "\n").collect()
    }
}

fn json(ok: bool, tally: &[(&str, usize)], pictures: &[Finding]) -> Result<String> {
    #[derive(Serialize)]
    struct Document<'a> {
        format: &'a str,
        version: u32,
        ok: bool,
        counts: Map<String, serde_json::Value>,
        pictures: &'a [Finding],
    }
    let counts = tally.iter().map(|&(status, number)| (status.to_owned(), number.into())).collect();
    Ok(serde_json::to_string_pretty(&Document { format: "harbour-comparison", version: 1, ok, counts, pictures })?
        + "\n")
}
