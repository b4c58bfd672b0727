//! The formats that `ffmpeg` writes. Their bytes depend on its version.

use std::fs::File;
use std::io::{self, ErrorKind, Read, Seek, Write};
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, anyhow, bail};

use crate::animation::Film;
use crate::animation::frames::{self, DrawnFrame};
use crate::cli::output::Destination;
use crate::files::Temporary;

/// Sides are cut to even lengths, and the colours are tagged, or players would each guess.
const FOR_PLAYERS: &str = "-vf crop=trunc(iw/2)*2:trunc(ih/2)*2:0:0,scale=out_color_matrix=bt709 \
                           -colorspace bt709 -color_primaries bt709 -color_trc bt709";

#[derive(Clone, Copy, PartialEq)]
pub enum Video {
    Mp4,
    Webm,
    Webp,
}

impl Video {
    fn arguments(self, is_transparent: bool) -> String {
        let pixels = if is_transparent { "yuva420p" } else { "yuv420p" };
        match self {
            Self::Mp4 => format!("{FOR_PLAYERS} -c:v libx264 -crf 17 -pix_fmt yuv420p -movflags +faststart -f mp4"),
            Self::Webm => format!("{FOR_PLAYERS} -c:v libvpx-vp9 -crf 24 -b:v 0 -cpu-used 4 -pix_fmt {pixels} -f webm"),
            Self::Webp => "-c:v libwebp_anim -quality 88 -loop 0 -pix_fmt bgra -f webp".into(),
        }
    }
}

/// ffmpeg writes a scratch file, which is copied once it is whole. So it never sees a name of the user's.
pub fn write(film: &Film, video: Video, destination: Destination, progress: &dyn Fn()) -> Result<()> {
    let scratch =
        || anyhow::Ok((tempfile::Builder::new().prefix("harbour-").tempfile()?.keep()?.1, tempfile::tempfile()?));
    let (path, mut log) =
        scratch().context("can't make a scratch file: set TMPDIR to a folder that you can write to")?;
    let _removed = Temporary::new(path.clone());
    let mut ffmpeg = command(film, video, &path).stderr(log.try_clone()?).spawn().map_err(not_started)?;

    let mut input = ffmpeg.stdin.take().expect("it was piped");
    let fed = frames::each(
        film,
        0..film.script.frames(),
        |frame| raw(frame, video),
        |bytes| {
            progress();
            input.write_all(&bytes)
        },
    );
    drop(input);
    let status = ffmpeg.wait()?;
    match fed {
        Err(error @ frames::Error::Frame(..)) => Err(error.into()),
        Ok(()) if status.success() && path.metadata()?.len() > 0 => {
            destination.write(|out| io::copy(&mut File::open(&path)?, out).map(drop))
        }
        _ => {
            let mut said = Vec::new();
            log.rewind()?;
            log.take(600).read_to_end(&mut said)?;
            let said = Vec::from_iter(String::from_utf8_lossy(&said).lines().map(String::from)).join("; ");
            bail!(
                "ffmpeg made no film ({status}), so nothing was written: {}",
                if said.is_empty() { "it gave no reason" } else { &said }
            )
        }
    }
}

fn command(film: &Film, video: Video, out: &Path) -> Command {
    let ([width, height], fps) = (film.recipe.pixels(), film.script.fps);
    let from = format!("-v error -y -f rawvideo -pix_fmt rgba -s {width}x{height} -r {fps} -i pipe:0");
    let mut command = Command::new("ffmpeg");
    command.args(from.split(' ')).args(video.arguments(film.recipe.is_transparent()).split(' ')).arg(out);
    command.stdin(Stdio::piped()).stdout(Stdio::null());
    command
}

/// An MP4 has no transparency, so there a clear background is white, as in a JPEG.
fn raw(DrawnFrame { pixels, .. }: DrawnFrame, video: Video) -> Vec<u8> {
    if video != Video::Mp4 {
        return pixels.clone().take_demultiplied();
    }
    pixels.data().as_chunks::<4>().0.iter().flat_map(|pixel| pixel.map(|level| level + (u8::MAX - pixel[3]))).collect()
}

fn not_started(error: io::Error) -> anyhow::Error {
    let cause = if error.kind() == ErrorKind::NotFound { "it isn't on the path".into() } else { error.to_string() };
    anyhow!("this format needs ffmpeg, and {cause}: install it, or write a .gif, a .png or numbered frames")
}
