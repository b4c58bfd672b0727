//! Results go to standard output; errors, notes and progress to standard error.

use std::fmt::Display;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::time::Duration;

use anyhow::{Context, Result};
use clap::builder::styling::AnsiColor;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// Says what `--quiet` would silence.
#[derive(Clone, Copy)]
pub struct Console {
    quiet: bool,
}

impl Console {
    pub fn new(quiet: bool) -> Self {
        Self { quiet }
    }

    pub fn is_quiet(self) -> bool {
        self.quiet
    }

    pub fn note(self, message: impl Display) {
        if !self.quiet {
            say("note", AnsiColor::Cyan, message);
        }
    }

    pub fn warn(self, message: impl Display) {
        if !self.quiet {
            say("warning", AnsiColor::Yellow, message);
        }
    }

    /// As [`Self::progress`], for work that can't be counted.
    pub fn busy(self, message: String) -> ProgressBar {
        let style = ProgressStyle::with_template("{spinner} {msg}, {elapsed}").expect("the template is well formed");
        let spinner = self.progress(0, "").with_style(style).with_message(message);
        spinner.tick();
        spinner.enable_steady_tick(Duration::from_millis(100));
        spinner
    }

    /// A bar that shows only on a terminal, and clears itself.
    pub fn progress(self, length: usize, unit: &str) -> ProgressBar {
        if self.quiet || !io::stderr().is_terminal() {
            return ProgressBar::hidden();
        }
        let template = format!("{{wide_bar}} {{human_pos}}/{{human_len}} {unit}, {{eta}} left");
        let style = ProgressStyle::with_template(&template).expect("the template is well formed");
        ProgressBar::new(length as u64).with_style(style).with_finish(ProgressFinish::AndClear)
    }
}

/// Notes of one kind, of which a long list could give a million. After the first few, the rest are only counted.
pub struct FewNotes {
    console: Console,
    count: usize,
}

impl FewNotes {
    const MOST: usize = 5;

    pub fn new(console: Console) -> Self {
        Self { console, count: 0 }
    }

    pub fn note(&mut self, message: impl Display) {
        self.count += 1;
        if self.count <= Self::MOST {
            self.console.note(message);
        }
    }

    /// `rest` follows "3 more".
    pub fn finish(self, rest: &str) {
        if self.count > Self::MOST {
            self.console.note(format_args!("{} more {rest}", self.count - Self::MOST));
        }
    }
}

pub fn error(error: &anyhow::Error) {
    say("error", AnsiColor::Red, format_args!("{error:#}"));
}

fn say(label: &str, colour: AnsiColor, message: impl Display) {
    // The stream drops the colours where they aren't wanted, and switches a Windows console's on.
    let style = colour.on_default().bold();
    // If standard error is closed, there is nowhere left to say so.
    let _ = writeln!(anstream::stderr(), "{style}{label}:{style:#} {}", printable(&message.to_string()));
}

/// With control characters spelt out, since a file's name can hold what a terminal would obey.
pub fn printable(text: &str) -> String {
    let spell = |character: char| match character.is_control() {
        true => character.escape_default().to_string(),
        false => character.to_string(),
    };
    text.chars().map(spell).collect()
}

/// Writes a result. A reader that has gone away is no error, and leaves the exit status as it is.
pub fn print(result: impl AsRef<[u8]>) -> Result<()> {
    let mut out = io::stdout().lock();
    match out.write_all(result.as_ref()).and_then(|()| out.flush()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        written => written.context("can't write to standard output"),
    }
}
