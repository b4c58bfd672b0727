//! A film as an animated PNG, in full colour.

use std::io::{self, Write};

use png::{AnimationControl, BlendOp, DisposeOp, FrameControl};
use tiny_skia::PremultipliedColorU8;

use super::changes::Cutout;
use super::film::Film;
use super::frames::{self, DrawnFrame, Error};
use super::record::{self, Record};
use crate::export::deflate;
use crate::export::png::{chunk, header};

const CLEAR: [u8; 4] = [0; 4];

/// `progress` is called for each frame.
pub fn write(film: &Film, mut out: &mut dyn Write, progress: &dyn Fn()) -> Result<(), Error> {
    let (recipe, count) = (&film.recipe, film.script.frames());
    let texts = [(record::FORMAT, &*Record::of(film).to_json()), ("Title", &recipe.place_name())];
    header(out, recipe.pixels(), true, recipe.size.dpi(recipe.dpi), texts)?;
    AnimationControl { num_frames: count as u32, num_plays: 0 }.encode(&mut out).map_err(io::Error::from)?;
    frames::each(
        film,
        0..count,
        |frame| encode(film, frame),
        |(control, deflated)| {
            control.encode(&mut out)?;
            progress();
            match control.sequence_number {
                0 => chunk(out, b"IDAT", &[&deflated]),
                number => chunk(out, b"fdAT", &[&(number + 1).to_be_bytes(), &deflated]),
            }
        },
    )?;
    Ok(chunk(out, b"IEND", &[])?)
}

/// The `png` crate would compress it with what isn't pinned, so that is done here.
fn encode(film: &Film, DrawnFrame { number, before, pixels }: DrawnFrame) -> (FrameControl, Vec<u8>) {
    let straight = |pixel: &PremultipliedColorU8| {
        let pixel = pixel.demultiply();
        [pixel.red(), pixel.green(), pixel.blue(), pixel.alpha()]
    };
    let (width, is_transparent) = (pixels.width() as usize, film.recipe.is_transparent());
    let cutout = match before {
        None => Cutout::whole(pixels.pixels().iter().map(straight).collect(), width),
        // Nothing laid over a pixel can clear it, so with no background each frame is drawn afresh.
        Some(before) => {
            let change = |(old, new)| if old == new && !is_transparent { CLEAR } else { straight(new) };
            Cutout::cropped(&Vec::from_iter(before.pixels().iter().zip(pixels.pixels()).map(change)), width, CLEAR)
        }
    };
    let control = FrameControl {
        sequence_number: (2 * number as u32).saturating_sub(1),
        width: cutout.columns.len() as u32,
        height: cutout.rows.len() as u32,
        x_offset: cutout.columns.start as u32,
        y_offset: cutout.rows.start as u32,
        delay_num: 1,
        delay_den: film.script.fps,
        dispose_op: if is_transparent { DisposeOp::Background } else { DisposeOp::None },
        blend_op: if is_transparent { BlendOp::Source } else { BlendOp::Over },
    };
    const NO_FILTER: &[u8] = &[0];
    let lines = cutout.pixels.chunks_exact(cutout.columns.len()).flat_map(|line| [NO_FILTER, line.as_flattened()]);
    (control, deflate::zlib(&Vec::from_iter(lines).concat()))
}
