//! `harbour animate`: a film, in one file or as numbered frames.

mod numbered;
mod script;
mod video;

use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use clap::ValueEnum;

use super::console::Console;
use super::options::{self, RecipeFlags};
use super::output::{Destination, Force};
use super::shard::Shard;
use crate::animation::{Film, Record, apng, frames, gif};
use crate::export::Format;
use crate::pipeline::framing;
use numbered::Pattern;
use script::ScriptFlags;
use video::Video;

const EXAMPLES: &str = "\
Examples:
  harbour animate --seed foo --time dusk harbour.gif
  harbour animate --seed foo --motion life,turn --seconds 12 --size 1920x1080 turn.mp4
  harbour animate --city town.json --motion grow --ticks 2000 --auto growth.webm
  parallel harbour animate --seed foo --motion day --seconds 60 --shard {}/3 frames/%04d.png ::: 1 2 3";

/// A film in one file holds whole frames in memory, so their sides have a lower limit than a picture's.
const LONGEST_SIDE: u32 = 8192;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_arg("size", |size| size.help("WxH in pixels, W for 4:3, or paper [default: 800x600]")))]
#[command(mut_arg("phase", |phase| phase.help("The moment of life that it starts at, from 0 to 1 [default: 0]")))]
pub struct Arguments {
    /// A .gif, .png, .mp4, .webm or .webp; numbered frames, such as frames/%04d.png; or - for standard output
    out: PathBuf,
    #[command(flatten)]
    script: ScriptFlags,
    /// [default: from OUT's extension, and gif for -]
    #[arg(long, ignore_case = true)]
    format: Option<Container>,
    /// Of numbered frames, make only the Ith of N shares
    #[arg(long, value_name = "I/N", value_parser = Shard::parse)]
    shard: Option<Shard>,
    /// Keep the numbered frames that are whole and already carry the wanted recipe
    #[arg(long)]
    resume: bool,
    #[command(flatten)]
    force: Force,
    #[command(flatten)]
    picture: RecipeFlags<options::Film>,
}

/// The files that hold a whole film.
#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Container {
    Gif,
    #[value(alias = "apng")]
    Png,
    Mp4,
    Webm,
    Webp,
}

pub fn run(arguments: &Arguments, console: Console) -> Result<()> {
    let film = arguments.film(console)?;
    let Some(pattern) = Pattern::find(&arguments.out)? else { return arguments.write(&film, console) };
    ensure!(arguments.format.is_none(), "numbered frames take their format from their name: leave out --format");
    let shard = arguments.shard.unwrap_or(Shard::WHOLE);
    numbered::write(&film, &pattern, numbered::Run { shard, resume: arguments.resume, force: arguments.force }, console)
}

impl Arguments {
    fn film(&self, console: Console) -> Result<Film> {
        let recipe = self.picture.recipe(console)?;
        let liked = self.picture.liked_film();
        let script = self.script.script(liked.map(|record| record.script.clone()).unwrap_or_default(), &recipe)?;
        let mut film = Film::new(recipe, script);
        // The very same film keeps its edition, as a picture does.
        if let Some(Record { script, recipe }) = liked
            && (script, &recipe.recipe) == (&film.script, &film.recipe)
        {
            film.recipe = recipe.pinned()?;
        }
        framing::check(&film.recipe)?;
        Ok(film)
    }

    fn write(&self, film: &Film, console: Console) -> Result<()> {
        const NUMBERED: &str = "name numbered frames, such as frames/%04d.png";
        ensure!(self.shard.is_none() && !self.resume, "--shard and --resume can't share one file: {NUMBERED}");
        let destination = Destination::find(&self.out, self.force)?;
        let container = match (self.format.or_else(|| Container::of(&self.out)), &destination) {
            (Some(container), _) => container,
            (None, Destination::File(_)) => bail!("{}", no_container(&self.out)),
            (None, _) => Container::Gif,
        };
        ensure!(
            !destination.is_terminal(),
            "a film is binary and the output is a terminal: redirect it, or name a file"
        );
        let [width, height] = film.recipe.pixels();
        ensure!(
            width.max(height) <= LONGEST_SIDE,
            "{width}x{height} is too large for a film in one file, whose sides have at most {LONGEST_SIDE} pixels: \
             give a smaller --size, or {NUMBERED}"
        );
        ensure!(
            container != Container::Gif || film.script.fps <= gif::MOST_FPS,
            "browsers slow down a GIF of over {} frames a second: give a lower --fps, or write a .png or .mp4",
            gif::MOST_FPS
        );

        let progress = console.progress(film.script.frames(), "frames");
        let count = || progress.inc(1);
        let write = match container {
            Container::Gif => gif::write,
            Container::Png => apng::write,
            Container::Mp4 => return video::write(film, Video::Mp4, destination, &count),
            Container::Webm => return video::write(film, Video::Webm, destination, &count),
            Container::Webp => return video::write(film, Video::Webp, destination, &count),
        };
        // A frame that can't be drawn is no fault of the file's.
        let mut fault = None;
        let written = destination.write(|out| match write(film, out, &count) {
            Ok(()) => Ok(()),
            Err(frames::Error::Io(error)) => Err(error),
            Err(error) => Err(io::Error::other(fault.insert(error).to_string())),
        });
        fault.map_or(written, |fault| Err(fault).context("the film is unfinished"))
    }
}

impl Container {
    fn of(path: &Path) -> Option<Self> {
        Self::from_str(path.extension()?.to_str()?, true).ok()
    }
}

fn no_container(path: &Path) -> String {
    match Format::of(path).filter(|format| format.is_picture()).map(Format::extension) {
        Some(still) => format!("one {still} file can't hold a film: name numbered frames, such as frames/%04d.{still}"),
        None => format!(
            "the extension of {} names no format for a film: use gif, png, mp4, webm or webp, or give --format",
            path.display()
        ),
    }
}
