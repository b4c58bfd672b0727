//! `harbour view`: the viewer, in a browser.

use std::path::Path;

use anyhow::{Context, Result};

use super::console::{self, Console};
use super::options::{self, RecipeFlags};
use crate::query::command::Source;
use crate::recipe::{Recipe, Setting};
use crate::server::{DEFAULT_PORT, Server};

const EXAMPLES: &str = "\
Examples:
  harbour view --seed foo
  harbour view --seed foo --focus lighthouse --zoom 3 --time dusk
  harbour view --city town.json
  harbour view --like town.png --port 0 --no-open";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(help = format!("The port to listen on; 0 picks a free one [default: {DEFAULT_PORT} if it is free]"))]
    port: Option<u16>,
    /// Only print the address, and open no browser
    #[arg(long)]
    no_open: bool,
    #[command(flatten)]
    picture: RecipeFlags<options::Picture>,
}

pub fn run(arguments: &Arguments, console: Console) -> Result<()> {
    let recipe = arguments.picture.recipe(console)?;
    if recipe.size != Recipe::default().size {
        console.note("the viewer's pictures take the size of the browser's window");
    }
    if recipe.differences(&recipe.without_layout()).any(|setting| setting != Setting::Size) {
        console.note("the viewer shows no frame or title; `harbour render` does");
    }
    let server = Server::new(&recipe, source(&arguments.picture, &recipe)?, arguments.port)?;
    let url = server.url();
    console::print(format!("{url}\n"))?;
    console.note("press Ctrl-C to stop");
    if !arguments.no_open {
        // Some openers return only when the browser closes.
        std::thread::spawn(move || {
            if open::that(&url).is_err() {
                console.warn(format_args!("can't open a browser: go to {url} yourself"));
            }
        });
    }
    server.run()
}

/// With a whole path, so that a copied command works from any folder.
fn source(options: &RecipeFlags<options::Picture>, recipe: &Recipe) -> Result<Source> {
    let whole = |path: &Path| {
        let whole = std::path::absolute(path).ok().and_then(|whole| whole.into_os_string().into_string().ok());
        whole.with_context(|| format!("the path of {} isn't valid Unicode: move or rename it", path.display()))
    };
    Ok(match (&options.city, &options.like) {
        (Some(save), _) => Source::City(whole(save)?),
        (None, Some(picture)) if recipe.city().is_some() => Source::Picture(whole(picture)?),
        (None, _) => Source::Seed,
    })
}
