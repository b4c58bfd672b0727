//! A film as a GIF. It has one palette, and a pixel's entry follows from its colour and its place alone, so that what
//! stands still never changes.

use std::io::{self, Write};

use gif::{AnyExtension, DisposalMethod, Encoder, EncodingError, Extension, Frame, Repeat};

use super::changes::Cutout;
use super::film::{Film, Motion};
use super::frames::{self, DrawnFrame, Error};
use super::palette::{CLEAR, Histogram, Palette};
use super::record::Record;

/// Browsers slow down a GIF that asks for more.
pub const MOST_FPS: u16 = 50;
/// How many frames the palette is chosen from, if only life moves and if more does.
const SAMPLES: [usize; 2] = [3, 16];

/// `progress` is called for each frame.
pub fn write(film: &Film, out: &mut dyn Write, progress: &dyn Fn()) -> Result<(), Error> {
    let (count, mut histogram) = (film.script.frames(), Histogram::default());
    let samples = SAMPLES[usize::from(film.script.motion != [Motion::Life].into())].min(count);
    let numbers = (0..samples).map(|sample| sample * count / samples);
    frames::each(
        film,
        numbers,
        |frame| Histogram::of(frame.pixels),
        |some| {
            histogram.add(&some);
            Ok(())
        },
    )?;
    let palette = Palette::new(&histogram);

    let [width, height] = film.recipe.pixels().map(|side| side as u16);
    let mut encoder = Encoder::new(out, width, height, &palette.channels()).map_err(io_error)?;
    encoder.set_repeat(Repeat::Infinite).map_err(io_error)?;
    let record = Record::of(film).to_json();
    encoder.write_raw_extension(AnyExtension::from(Extension::Comment), &[record.as_bytes()]).map_err(io_error)?;
    frames::each(
        film,
        0..count,
        |frame| encode(film, &palette, frame),
        |frame| {
            progress();
            encoder.write_lzw_pre_encoded_frame(&frame).map_err(io_error)
        },
    )?;
    Ok(encoder.into_inner().map(drop).map_err(io_error)?)
}

fn encode(film: &Film, palette: &Palette, DrawnFrame { number, before, pixels }: DrawnFrame) -> Frame<'static> {
    // Nothing laid over a pixel can clear it, so with no background each frame is drawn afresh.
    let (width, is_transparent) = (pixels.width() as usize, film.recipe.is_transparent());
    let before = before.filter(|_| !is_transparent).map(|before| before.pixels());
    let entry = |(place, &new)| {
        let old = before.map(|before| before[place]);
        let index = |pixel| palette.index(pixel, place % width, place / width);
        let changed = (old != Some(new)).then(|| index(new));
        changed.filter(|&entry| old.map(index) != Some(entry)).unwrap_or(CLEAR)
    };
    let entries = Vec::from_iter(pixels.pixels().iter().enumerate().map(entry));
    let cutout = if number == 0 { Cutout::whole(entries, width) } else { Cutout::cropped(&entries, width, CLEAR) };
    // Delays are in whole hundredths of a second, so each frame ends at the one nearest to its time.
    let end_of = |frames: usize| (200 * frames / usize::from(film.script.fps)).div_ceil(2);
    let mut frame = Frame {
        delay: (end_of(number + 1) - end_of(number)) as u16,
        dispose: if is_transparent { DisposalMethod::Background } else { DisposalMethod::Keep },
        transparent: Some(CLEAR),
        left: cutout.columns.start as u16,
        top: cutout.rows.start as u16,
        width: cutout.columns.len() as u16,
        height: cutout.rows.len() as u16,
        buffer: cutout.pixels.into(),
        ..Frame::default()
    };
    frame.make_lzw_pre_encoded();
    frame
}

fn io_error(error: EncodingError) -> io::Error {
    match error {
        EncodingError::Io(error) => error,
        other => io::Error::other(other),
    }
}
