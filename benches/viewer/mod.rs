//! The viewer's server, asked for pictures as its page asks for them.

#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/viewer/client.rs"]
mod client;

use std::path::Path;
use std::process::Command;
use std::time::Instant;

use anyhow::{Result, ensure};

use super::{BASELINE, Case, SEEDS, run};
use client::Viewer;

/// A window of 1440 × 900, and the page's margin round it.
const SIZE: &str = "1786x1116";
const VIEWS: [(&str, &str, Option<f64>); 2] =
    [("a new view of the district", "&alone=1", Some(0.25)), ("the same with the world round it", "", Some(0.3))];
const AZIMUTHS: [u32; 5] = [180, 270, 0, 90, 215];
const BOARDS_PANNED: u32 = 500;

pub fn measure(folder: &Path) -> Result<()> {
    let viewer = Viewer::start(&[]);
    let (mut baseline, mut times, mut first) = (0.0, [0.0; VIEWS.len()], 0.0);
    for seed in SEEDS {
        run(folder, &Case::new("", "harbour render --seed {seed} {seed}-{time}.svg").words(seed, "afternoon"))?;
        for azimuth in AZIMUTHS {
            baseline += run(folder, &BASELINE.words(seed, "afternoon"))?;
            for ((_, fields, _), time) in VIEWS.iter().zip(&mut times) {
                let taken = frame(&viewer, &format!("s={seed}&az={azimuth}&at=9,9&px=62&size={SIZE}{fields}"))?;
                *time += taken;
                first += if azimuth == AZIMUTHS[0] && fields.is_empty() { taken } else { 0.0 };
            }
        }
    }
    let count = (SEEDS.len() * AZIMUTHS.len()) as f64;
    println!("\n| In the viewer | ms a picture | of baseline | target |\n|---|--:|--:|--:|");
    println!("| {} | {:.1} | 1.000 | |", BASELINE.name, baseline / count);
    for ((name, _, target), time) in VIEWS.into_iter().zip(times) {
        let share = time / baseline;
        println!("| {name} | {:.1} | {share:.3} | {} |", time / count, super::verdict(share, target));
    }
    let first = first / SEEDS.len() as f64;
    println!(
        "| of those, the first of each town, with no models at hand | {first:.1} | {:.3} | |",
        first * count / baseline
    );

    let mut megabytes = Vec::new();
    for board in 1..=BOARDS_PANNED {
        frame(&viewer, &format!("at={},9&px=62&size=800x600", board * 18))?;
        if board % (BOARDS_PANNED / 5) == 0 {
            megabytes.push(format!("{:.0}", resident_megabytes(&viewer)?));
        }
    }
    println!("\nAfter each fifth of a pan of {BOARDS_PANNED} boards the server holds {} MB.", megabytes.join(", "));
    Ok(())
}

/// From the request to the last byte, in milliseconds.
fn frame(viewer: &Viewer, view: &str) -> Result<f64> {
    let start = Instant::now();
    let reply = viewer.get(&format!("/api/frame?{view}"));
    ensure!(reply.status == 200, "{view} failed: {}", reply.text());
    Ok(start.elapsed().as_secs_f64() * 1e3)
}

fn resident_megabytes(viewer: &Viewer) -> Result<f64> {
    let output = Command::new("ps").args(["-o", "rss=", "-p", &viewer.process.id().to_string()]).output()?;
    Ok(String::from_utf8(output.stdout)?.trim().parse::<f64>()? * 1024.0 / 1e6)
}
