//! Telling what was found: in words or JSON, in a report, and by the exit status.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use serde::Serialize;
use serde_json::Map;

use super::finding::{Finding, Status};
use crate::cli::console::{self, printable};
use crate::cli::pages::INDEX;
use crate::cli::pages::report::{Report, Section};
use crate::cli::text::count;

#[derive(clap::Args)]
pub struct Telling {
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    /// Write a page to this folder, with each picture before and after, and their difference
    #[arg(long, value_name = "DIR")]
    report: Option<PathBuf>,
}

impl Telling {
    pub fn begin_report(&self, compared: &[&Path]) -> Result<Option<Report>> {
        self.report.as_deref().map(|folder| Report::begin(folder, compared)).transpose()
    }

    /// `subject` heads the report.
    pub fn tell(&self, subject: &str, findings: &[Finding], report: Option<&Report>) -> Result<ExitCode> {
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
                images: &finding.images,
            })
        };
        if let Some(report) = report {
            report.finish(subject, &summary, sections())?;
        }

        let ok = differences().all(|finding| finding.resolved);
        console::print(if self.json { json(ok, &tally, findings)? } else { self.words(sections(), &summary) })?;
        Ok(if ok { ExitCode::SUCCESS } else { ExitCode::FAILURE })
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
