//! Draws a film's frames on all threads, a few at a time, and hands them on in order.

use std::io;

use rayon::prelude::*;
use tiny_skia::Pixmap;

use super::film::Film;
use super::repainting::KeyFrame;
use crate::pipeline::Picture;
use crate::recipe::{self, Recipe};
use crate::render::Drawing;

/// At most so many frames are in hand for each thread, and so many pixels in all.
const FRAMES_A_THREAD: usize = 6;
const PIXELS_IN_HAND: usize = 40_000_000;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("can't draw frame {0}: {1}")]
    Frame(usize, recipe::Error),
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// A frame, with the one before it.
pub struct DrawnFrame<'a> {
    pub number: usize,
    pub before: Option<&'a Pixmap>,
    pub pixels: &'a Pixmap,
}

/// Has each of some frames `encode`d on any thread, and then `write`s the results in order.
pub fn each<T: Send>(
    film: &Film,
    numbers: impl Iterator<Item = usize>,
    encode: impl Fn(DrawnFrame) -> T + Sync,
    mut write: impl FnMut(T) -> io::Result<()>,
) -> Result<(), Error> {
    let [width, height] = film.recipe.pixels().map(|side| side as usize);
    let at_a_time = (PIXELS_IN_HAND / (width * height)).clamp(1, FRAMES_A_THREAD * rayon::current_num_threads());
    let (mut recipes, mut last) = (film.recipes(numbers).peekable(), None);
    let key = KeyFrame::new(&draw(0, &film.recipe)?);
    while recipes.peek().is_some() {
        let some = Vec::from_iter(recipes.by_ref().take(at_a_time));
        let drawn = some.par_iter().with_max_len(1).map(|(number, recipe)| Ok(key.repaint(&draw(*number, recipe)?)));
        let mut frames = drawn.collect::<Vec<_>>().into_iter().collect::<Result<Vec<Pixmap>, Error>>()?;
        let frame = |index: usize| {
            let before = index.checked_sub(1).map_or(last.as_ref(), |before| frames.get(before));
            encode(DrawnFrame { number: some[index].0, before, pixels: &frames[index] })
        };
        (0..some.len()).into_par_iter().map(frame).collect::<Vec<T>>().into_iter().try_for_each(&mut write)?;
        last = frames.pop();
    }
    Ok(())
}

fn draw(number: usize, recipe: &Recipe) -> Result<Drawing, Error> {
    Ok(Picture::new(recipe).map_err(|error| Error::Frame(number, error))?.drawing)
}
