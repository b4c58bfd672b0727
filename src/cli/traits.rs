//! `harbour traits`: what a seed picks, and users may pick instead.

use anyhow::Result;

use super::console;
use super::text::table;
use crate::query::traits::Traits;
use crate::recipe::canonical_json;

const EXAMPLES: &str = "\
Examples:
  harbour traits
  harbour traits --json | jq -r '.harbour[]'";

const WORDS_TO_A_LINE: usize = 6;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let choices = Traits::choices();
    if arguments.json {
        return console::print(canonical_json(&choices) + "\n");
    }
    let mut rows = Vec::new();
    for (setting, words) in &choices.0 {
        let flags = std::iter::once(format!("--{}", setting.name())).chain(std::iter::repeat(String::new()));
        rows.extend(flags.zip(words.chunks(WORDS_TO_A_LINE)).map(|(flag, some)| [flag, some.join(", ")]));
    }
    rows.push(["--name".into(), "any text".into()]);
    console::print(format!("Each is auto unless it is given. `harbour inspect` shows a town's own.\n\n{}", table(rows)))
}
