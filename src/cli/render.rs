//! `harbour render`: one picture or export.

use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use indicatif::ProgressBar;

use super::console::Console;
use super::options::{self, COMMON, RecipeFlags};
use super::output::{Destination, Force};
use crate::export::Format;

const EXAMPLES: &str = "\
Examples:
  harbour render --seed foo town.svg
  harbour render --seed foo --az 90 --time dusk --size 3200 town.png
  harbour render --seed foo --focus lighthouse --zoom 4 close.png
  harbour render --like town.png --time night night.png
  harbour render --seed my-post --size 1200x630 --title 'Why our builds got slow' card.jpg
  harbour render --seed octocat --size 1500x500 --frame fill banner.png
  harbour render --seed Margaret --season winter --landmark church --title '{name}' --size a3 gift.pdf";

/// A PNG or JPEG of more pixels than this takes long enough to need a progress bar.
const LONG_RENDER: u32 = 16_000_000;
/// And a region of this many boards takes long enough to draw, in any format.
const MANY_BOARDS: usize = 16;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// The file to write, or - for standard output
    out: PathBuf,
    #[command(flatten)]
    force: Force,
    #[command(flatten)]
    picture: RecipeFlags<options::Picture>,
    /// [default: from OUT's extension, and svg for -]
    #[arg(long, ignore_case = true, help_heading = COMMON)]
    format: Option<Format>,
}

pub fn run(arguments: &Arguments, console: Console) -> Result<()> {
    let mut recipe = arguments.picture.recipe(console)?;
    let destination = Destination::find(&arguments.out, arguments.force)?;
    let format = match (arguments.format.or_else(|| Format::of(&arguments.out)), &destination) {
        (Some(format), _) => format,
        (None, Destination::StandardOutput | Destination::Stream(_)) => Format::Svg,
        (None, Destination::File(_)) => bail!(
            "the extension of {} names no format: use one of {}, or give --format",
            arguments.out.display(),
            Format::list()
        ),
    };
    ensure!(
        !(format.is_binary() && destination.is_terminal()),
        "{} is binary and the output is a terminal: redirect it, or name a file",
        format.extension()
    );

    arguments.picture.keep_edition(&mut recipe, format)?;

    let boards = recipe.boards.boards().count();
    let drawing = (boards >= MANY_BOARDS).then(|| console.busy(format!("drawing {boards} boards")));
    let rendered = format.render(&recipe)?;
    drop(drawing);
    rendered.note.iter().for_each(|note| console.note(note));
    let [width, height] = recipe.pixels();
    let rows = if matches!(format, Format::Png | Format::Jpeg) && width * height > LONG_RENDER {
        console.progress(height as usize, "rows")
    } else {
        ProgressBar::hidden()
    };
    destination.write(|out| rendered.write(out, &|done| rows.set_position(done.into())))
}
