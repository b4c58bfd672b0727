//! Circles a lighthouse at dusk, as frames for an animation: `cargo run --release --example turntable -- frames`

use std::fs::{self, File};
use std::path::Path;

use anyhow::{Context, Result};
use harbour::{Picture, Recipe};

fn turntable(folder: &Path, frames: u32) -> Result<()> {
    let subject = Recipe::builder("foo").option("focus", "lighthouse").option("turntable", "yes").zoom(4.0);
    fs::create_dir_all(folder)?;
    for frame in 0..frames {
        let share = f64::from(frame) / f64::from(frames);
        let recipe = subject
            .clone()
            .azimuth(360.0 * share)
            .option("phase", &share.to_string())
            .time(19, 20)
            .size(640, 480)
            .build()?;
        Picture::new(&recipe)?.write_png(File::create(folder.join(format!("{frame:03}.png")))?)?;
    }
    Ok(())
}

fn main() -> Result<()> {
    let folder = std::env::args_os().nth(1).context("name a folder for the frames")?;
    turntable(folder.as_ref(), 72)
}

#[test]
fn each_frame_is_a_png_from_its_own_side() {
    let folder = tempfile::tempdir().unwrap();
    turntable(folder.path(), 2).unwrap();
    let [front, back] = ["000.png", "001.png"].map(|frame| fs::read(folder.path().join(frame)).unwrap());
    assert!(front.starts_with(b"\x89PNG") && front != back);
}
