//! The command line: arguments, files, galleries and snapshots.

mod animate;
mod batch;
mod cards;
mod city;
mod compare;
mod console;
mod doubts;
mod folder;
mod format;
#[cfg(any(test, fuzzing))]
#[path = "../../tests/fuzz/mod.rs"]
mod fuzz;
mod input;
mod inspect;
mod manifest;
mod options;
mod output;
mod pages;
pub(crate) mod picture;
mod render;
mod shard;
mod swallowed;
mod text;
mod traits;
mod view;
mod workers;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand};

use crate::recipe::EDITION;
use console::Console;

const EXAMPLES: &str = "\
Examples:
  harbour render --seed foo town.svg
  harbour render --seed foo --az 90 --time dusk town.png
  harbour animate --seed foo harbour.gif
  harbour batch --range 1-100 gallery
  harbour check gallery

Exit status: 0 fine, 1 differences found, 2 any error.";

const COMPLETIONS_EXAMPLES: &str = "\
Examples:
  harbour completions bash > ~/.local/share/bash-completion/completions/harbour
  harbour completions fish > ~/.config/fish/completions/harbour.fish";

const MAN_EXAMPLES: &str = "\
Examples:
  harbour man ~/.local/share/man/man1";

/// Turns a seed into an isometric harbour town, as SVG, PNG, JPEG or PDF
#[derive(Parser)]
#[command(name = "harbour", version = version(), after_help = EXAMPLES, args_override_self = true)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// How many threads to use, which never changes a byte [default: all cores]
    #[arg(short, long, global = true, value_name = "N", help_heading = "General options")]
    #[arg(allow_negative_numbers = true, value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
    /// Print no progress, notes or warnings
    #[arg(short, long, global = true, help_heading = "General options")]
    quiet: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Make one picture or export
    Render(render::Arguments),
    /// Make a film: the harbour alive, a turn, a day, or a city growing
    Animate(animate::Arguments),
    /// Print the town's summary, or one object's dossier
    Inspect(inspect::Arguments),
    /// List what you can ask of a town
    Traits(traits::Arguments),
    /// Make a gallery of many seeds
    Batch(batch::Arguments),
    /// Find out whether saved pictures still come out the same
    Check(compare::check::Arguments),
    /// Show what differs between two pictures or two galleries
    Diff(compare::diff::Arguments),
    /// Build a city, and watch it grow
    City(city::Arguments),
    /// Explore a town, or build a city, in a browser
    View(view::Arguments),
    /// Print a completion script for a shell
    #[command(after_help = COMPLETIONS_EXAMPLES)]
    Completions {
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },
    /// Write a man page for each command
    #[command(after_help = MAN_EXAMPLES)]
    Man {
        /// The folder to write them to
        dir: PathBuf,
    },
}

fn version() -> String {
    format!("{} (edition {EDITION})", env!("CARGO_PKG_VERSION"))
}

/// The whole program.
pub fn run() -> ExitCode {
    const FAILURE: u8 = 2;
    let words = Vec::from_iter(std::env::args_os());
    match swallowed::refuse(Arguments::command(), &words).and_then(|()| dispatch(Arguments::parse_from(&words))) {
        Ok(status) => status,
        Err(error) => {
            console::error(&error);
            ExitCode::from(FAILURE)
        }
    }
}

fn dispatch(arguments: Arguments) -> Result<ExitCode> {
    let threads = arguments.jobs.map_or(0, usize::from);
    rayon::ThreadPoolBuilder::new().num_threads(threads).use_current_thread().build_global()?;
    let console = Console::new(arguments.quiet);
    match arguments.command {
        Command::Render(arguments) => render::run(&arguments, console)?,
        Command::Animate(arguments) => animate::run(&arguments, console)?,
        Command::Inspect(arguments) => inspect::run(&arguments, console)?,
        Command::Traits(arguments) => traits::run(&arguments)?,
        Command::Batch(arguments) => batch::run(&arguments, console)?,
        Command::Check(arguments) => return compare::check::run(&arguments, console),
        Command::Diff(arguments) => return compare::diff::run(&arguments, console),
        Command::City(arguments) => city::run(&arguments, console)?,
        Command::View(arguments) => view::run(&arguments, console)?,
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "harbour", &mut script);
            console::print(script)?;
        }
        Command::Man { dir } => {
            let mut program = Arguments::command().disable_help_subcommand(true);
            program.build();
            write_man_pages(program, &dir)?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn write_man_pages(command: clap::Command, dir: &Path) -> Result<()> {
    command.get_subcommands().try_for_each(|inner| write_man_pages(inner.clone(), dir))?;
    let page = clap_mangen::Man::new(command);
    output::replace(&dir.join(page.get_filename()), |out| page.render(out))
}
