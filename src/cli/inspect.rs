//! `harbour inspect`: the town's summary, or one object's dossier.

use std::cmp::Reverse;

use anyhow::Result;

use super::console::{self, Console, printable};
use super::options::{self, RecipeFlags};
use super::text::table;
use crate::export::json::Object;
use crate::query::inspection::{self, Summary};
use crate::recipe::{Setting, canonical_json};

const EXAMPLES: &str = "\
Examples:
  harbour inspect --seed foo
  harbour inspect --seed foo lighthouse
  harbour inspect --seed foo --boards -2,0:2,1
  harbour inspect --seed foo --json | jq .counts";

const COUNTS_TO_A_LINE: usize = 7;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// An object's id, such as house-4-7, or a kind, such as lighthouse [default: the whole town]
    id: Option<String>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    world: RecipeFlags<options::World>,
}

pub fn run(arguments: &Arguments, console: Console) -> Result<()> {
    let recipe = arguments.world.recipe(console)?;
    let object = arguments.id.as_deref().map(|name| inspection::object(&recipe, name.trim())).transpose()?;
    console::print(match (object, arguments.json) {
        (Some(object), true) => serde_json::to_string(&object)? + "\n",
        (Some(object), false) => dossier_page(&object),
        (None, true) => canonical_json(&inspection::summary(&recipe)?) + "\n",
        (None, false) => summary_page(&inspection::summary(&recipe)?),
    })
}

fn summary_page(summary: &Summary) -> String {
    let heading = &summary.heading;
    let mut counts = Vec::from_iter(&summary.counts);
    counts.sort_by_key(|&(_, count)| Reverse(count));
    let counts: Vec<String> = counts.iter().map(|(kind, count)| format!("{kind} {count}")).collect();
    let mut facts = vec![["seed".into(), printable(&heading.seed)]];
    let traits = summary.traits.0.iter().filter(|(setting, _)| *setting != Setting::Name);
    facts.extend(traits.map(|(setting, value)| [setting.name().into(), value.clone()]));
    facts.push(["residents".into(), summary.residents.to_string()]);
    for (line, some) in counts.chunks(COUNTS_TO_A_LINE).enumerate() {
        facts.push([if line == 0 { "objects" } else { "" }.into(), some.join(", ")]);
    }

    let listing = if summary.boards.len() == 1 {
        let mut notable: Vec<_> =
            summary.objects.iter().filter_map(|entry| Some((entry, entry.purpose.clone()?))).collect();
        notable.sort_by_key(|(entry, _)| (summary.counts[entry.kind], entry.kind));
        table(notable.into_iter().map(|(entry, purpose)| [entry.id.clone(), purpose, entry.name.clone()]).collect())
    } else {
        table(
            summary
                .boards
                .iter()
                .map(|board| [format!("{},{}", board.x, board.y), board.description.clone()])
                .collect(),
        )
    };
    format!("{}\n\n{}\n{listing}", heading.description, table(facts))
}

fn dossier_page(object: &Object) -> String {
    let [x0, y0, x1, y1] = object.footprint;
    let mut facts =
        vec![["id".into(), object.id.clone()], ["footprint".into(), format!("{x0:.2},{y0:.2} to {x1:.2},{y1:.2}")]];
    // The name is the title, and the street and the number are in the address.
    let worth_a_line = object.dossier.facts().iter().filter(|(key, _)| !["name", "street", "number"].contains(key));
    facts.extend(worth_a_line.map(|(key, fact)| [key.to_string(), fact.to_string()]));
    format!("{}\n\n{}", object.dossier.name(), table(facts))
}
