//! `harbour city`: the city builder.

mod report;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use clap::{ArgGroup, Args, Subcommand};

use super::console::{self, Console};
use super::options::{self, RecipeFlags, Suggest};
use super::output::{Destination, Force};
use super::{doubts, input, text};
use crate::city::{City, MOST_TICKS, Order, Start};
use crate::files::SaveFile;
use crate::pipeline::founding;
use crate::query::unseen::unseen;
use crate::recipe::{Recipe, Setting};

const EXAMPLES: &str = "\
Examples:
  harbour city new town.json --seed foo
  harbour city run town.json --ticks 2000 --auto
  harbour render --city town.json --time dusk town.png";

const NEW_EXAMPLES: &str = "\
Examples:
  harbour city new town.json --seed foo
  harbour city new old.json --seed foo --from-district --boards 0,0
  harbour city new sandbox.json --flat --force";

const BUILD_EXAMPLES: &str = "\
Examples:
  harbour city build town.json road 4,20 16,20
  harbour city build town.json residential 4,21 16,22
  harbour city build town.json power 10,24
  harbour city build town.json --plan suburb.txt";

const RUN_EXAMPLES: &str = "\
Examples:
  harbour city run town.json --ticks 100
  harbour city run town.json --ticks 2000 --auto --stats growth.csv";

const STATUS_EXAMPLES: &str = "\
Examples:
  harbour city status town.json
  harbour city status town.json --json | jq .demand";

const TOOLS_EXAMPLES: &str = "\
Examples:
  harbour city tools
  harbour city tools --json";

#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Start a city
    New(Box<New>),
    /// Paint roads, zones and utilities
    Build(Build),
    /// Let time pass
    Run(Run),
    /// Show money, people, demand and buildings
    #[command(after_help = STATUS_EXAMPLES)]
    Status {
        /// The city's file
        save: PathBuf,
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// List the tools and their costs
    #[command(after_help = TOOLS_EXAMPLES)]
    Tools {
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
}

#[derive(Args)]
#[command(after_help = NEW_EXAMPLES)]
struct New {
    /// The file to keep the city in
    save: PathBuf,
    /// Any text: it decides the coast [default: harbour]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    seed: Option<String>,
    #[arg(long, help = Setting::Theme.help(), value_parser = Suggest(Setting::Theme), hide_possible_values = true)]
    theme: Option<String>,
    /// The boards to build on, at most 16: X,Y or X0,Y0:X1,Y1 [default: 0,0:1,1]
    #[arg(long, value_name = "REGION", allow_hyphen_values = true)]
    boards: Option<String>,
    /// Start from the generated town
    #[arg(long, conflicts_with = "flat")]
    from_district: bool,
    /// Start from level grass with nothing on it
    #[arg(long)]
    flat: bool,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    traits: RecipeFlags<options::Traits>,
}

#[derive(Args)]
#[command(after_help = BUILD_EXAMPLES, group(ArgGroup::new("orders").required(true).args(["tool", "plan"])))]
struct Build {
    /// The city's file
    save: PathBuf,
    /// One of those that `harbour city tools` lists
    tool: Option<String>,
    /// A cell
    #[arg(value_name = "X,Y", allow_hyphen_values = true)]
    from: Option<String>,
    /// A second cell: the end of a road, or the far corner of a rectangle of anything else
    #[arg(value_name = "X,Y", allow_hyphen_values = true)]
    to: Option<String>,
    /// A file of such orders, one a line, or - for standard input: all of them are carried out, or none
    #[arg(long, value_name = "FILE")]
    plan: Option<PathBuf>,
}

#[derive(Args)]
#[command(after_help = RUN_EXAMPLES)]
struct Run {
    /// The city's file
    save: PathBuf,
    /// How many days, up to 1000000
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = clap::value_parser!(u32).range(0..=i64::from(MOST_TICKS)))]
    ticks: u32,
    /// Have the built-in planner spend the money
    #[arg(long)]
    auto: bool,
    /// Write a row of figures for each tick, or - for standard output
    #[arg(long, value_name = "FILE.csv")]
    stats: Option<PathBuf>,
    #[command(flatten)]
    force: Force,
}

pub fn run(arguments: &Arguments, console: Console) -> Result<()> {
    match &arguments.command {
        Command::New(new) => new.run(console),
        Command::Build(build) => build.run(console),
        Command::Run(run) => run.run(console),
        Command::Status { save, json } => console::print(report::status(&SaveFile::read(save)?, *json)),
        Command::Tools { json } => console::print(report::tools(*json)),
    }
}

impl New {
    fn run(&self, console: Console) -> Result<()> {
        ensure!(self.save != Path::new("-"), "a city can't be kept in standard output; name a file, such as town.json");
        let flags = [(Setting::Seed, &self.seed), (Setting::Theme, &self.theme), (Setting::Boards, &self.boards)];
        let recipe =
            options::with(Recipe { boards: City::USUAL_BOARDS, ..self.traits.recipe_before_font(console)? }, flags)?;
        doubts::note(flags.into_iter().filter_map(|(setting, value)| Some((setting, value.as_deref()?))), console);
        let city = founding::found(&recipe, Start::chosen(self.from_district, self.flat))?;
        unseen(&recipe).into_iter().for_each(|sentence| console.note(sentence));
        SaveFile::create(&self.save, &city, self.force)?;
        console.note(report::founded(&city));
        Ok(())
    }
}

impl Build {
    fn run(&self, console: Console) -> Result<()> {
        // A plan is read before the save is locked, since standard input may be slow to come.
        let plan = self.plan.as_deref().map(read_plan).transpose()?;
        let (file, mut city) = SaveFile::open(&self.save)?;
        let quote = match plan {
            Some((name, plan)) => city.apply_plan(&plan).with_context(|| format!("nothing in {name} was built"))?,
            None => {
                let words: Vec<&str> =
                    [&self.tool, &self.from, &self.to].into_iter().flatten().map(|word| &**word).collect();
                city.apply(&words.join(" ").parse::<Order>()?)?
            }
        };
        if !quote.cells.is_empty() {
            file.write(&city)?;
        }
        console.note(report::built(&city, &quote));
        Ok(())
    }
}

/// Its name, and its text.
fn read_plan(path: &Path) -> Result<(String, String)> {
    let (name, bytes) = match path == Path::new("-") {
        true => ("standard input".into(), input::read_stream(io::stdin(), input::LARGEST_LIST)?),
        false => (path.display().to_string(), input::read(path, input::LARGEST_LIST)?),
    };
    let text = text::decode(&bytes).with_context(|| format!("can't read {name}"))?;
    Ok((name, text.content))
}

impl Run {
    fn run(&self, console: Console) -> Result<()> {
        let stats = self.stats.as_deref().map(|path| self.stats_destination(path)).transpose()?;
        let (file, mut city) = SaveFile::open(&self.save)?;
        let progress = console.progress(self.ticks as usize, "ticks");
        let mut rows = Vec::from(report::STATS_HEADING);
        for _ in 0..self.ticks {
            if self.auto {
                city.tick_planned()
            } else {
                city.tick()
            }
            if stats.is_some() {
                writeln!(rows, "{}", report::stats_row(&city.status()))?;
            }
            progress.inc(1);
        }
        progress.finish_and_clear();
        // The figures go first, so that a run that fails has not moved the city on.
        if let Some(destination) = stats {
            destination.write(|out| out.write_all(&rows))?;
        }
        file.write(&city)?;
        console.note(report::summary(&city.status()));
        Ok(())
    }

    fn stats_destination(&self, path: &Path) -> Result<Destination> {
        if same_file::is_same_file(path, &self.save).unwrap_or(false) {
            bail!("--stats {} is the city's own file; name another, such as stats.csv", path.display());
        }
        Destination::find(path, self.force).map_err(|error| anyhow!("invalid --stats: {error:#}"))
    }
}
