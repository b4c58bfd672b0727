//! Times whole processes side by side: `cargo bench`, or `cargo bench -- PART`, where the parts are single,
//! series, pen, film, batch, world, poster, city, viewer and package.
//!
//! The baseline is the stock `resvg` program turning harbour's default SVG into a PNG. It needs `resvg`,
//! `rsvg-convert` and GNU `time` on the path. To add a row, add a [`Case`] to one of the parts.

mod viewer;

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};

const SEEDS: [&str; 5] = ["harbour", "foo", "bar", "1", "2"];
const BASELINE: Case = Case::new("resvg: SVG to PNG (baseline)", "resvg {seed}-{time}.svg out.png");

#[derive(Clone, Copy)]
struct Case {
    name: &'static str,
    command: &'static str,
    /// How many pictures one run makes. Times are per picture.
    pictures: u32,
    /// The most that it should take, as a share of the baseline.
    target: Option<f64>,
}

impl Case {
    const fn new(name: &'static str, command: &'static str) -> Self {
        Self { name, command, pictures: 1, target: None }
    }

    fn of(self, pictures: u32) -> Self {
        Self { pictures, ..self }
    }

    fn within(self, target: f64) -> Self {
        Self { target: Some(target), ..self }
    }

    fn words(&self, seed: &str, time: &str) -> Vec<String> {
        let line = self.command.replace("{seed}", seed).replace("{time}", time);
        let mut words: Vec<String> = line.split(' ').map(str::to_owned).collect();
        if words[0] == "harbour" {
            words[0] = env!("CARGO_BIN_EXE_harbour").into();
        }
        words
    }
}

#[derive(Clone, Copy)]
struct Measure {
    milliseconds: f64,
    megabytes: f64,
}

fn single(folder: &Path) -> Result<()> {
    let cases = [
        Case::new("rsvg-convert: SVG to PNG", "rsvg-convert {seed}-{time}.svg -o out.png"),
        Case::new("seed to SVG", "harbour render --seed {seed} --time {time} out.svg").within(0.1),
        Case::new("seed to PNG, two threads", "harbour render --seed {seed} --time {time} --jobs 2 out.png")
            .within(0.36),
        Case::new("seed to PNG, one thread", "harbour render --seed {seed} --time {time} --jobs 1 out.png"),
    ];
    ["afternoon", "night"].into_iter().try_for_each(|time| table(folder, &cases, &SEEDS, time, 5).map(drop))
}

/// It needs `npm run build` to have been run.
fn package(folder: &Path) -> Result<()> {
    let case = Case::new("seed to SVG, one thread", "harbour render --seed {seed} --jobs 1 out.svg");
    let native = table(folder, &[case], &SEEDS, "afternoon", 5)?[0].milliseconds;
    let mut means = [0.0; 2];
    for seed in SEEDS {
        let output =
            Command::new("node").args([concat!(env!("CARGO_MANIFEST_DIR"), "/benches/package.js"), seed]).output()?;
        ensure!(output.status.success(), "run `npm run build` first: {}", String::from_utf8_lossy(&output.stderr));
        for (mean, time) in means.iter_mut().zip(String::from_utf8(output.stdout)?.split_whitespace()) {
            *mean += time.parse::<f64>()? / SEEDS.len() as f64;
        }
    }
    let [first, warm] = means;
    println!("\nIn Node it takes {warm:.0} ms, which is {:.2} times as long (target: at most 2.5).", warm / native);
    println!("The first call, which also loads and compiles the WebAssembly, takes {first:.0} ms.");
    Ok(())
}

fn series(folder: &Path) -> Result<()> {
    let cases = [
        Case::new("series 1, SVG", "harbour batch --range 1-60 --no-index a").of(60),
        Case::new("series 2, SVG", "harbour batch --range 1-60 --series 2 --no-index b").of(60),
        Case::new("series 1, PNG", "harbour batch --range 1-60 --format png --no-index c").of(60),
        Case::new("series 2, PNG", "harbour batch --range 1-60 --series 2 --format png --no-index d").of(60),
    ];
    let measures = table(folder, &cases, &SEEDS[..1], "afternoon", 3)?;
    let [svg, png] = [0, 2].map(|case| measures[case + 1].milliseconds / measures[case].milliseconds);
    println!("\nSeries 2 takes {svg:.2} times as long as series 1 as SVG, and {png:.2} as PNG (target: at most 1.3).");
    Ok(())
}

fn pen(folder: &Path) -> Result<()> {
    let cases = [
        Case::new("A3 SVG in colour", "harbour render --seed {seed} --size a3 out.svg"),
        Case::new("A3 SVG, line", "harbour render --seed {seed} --size a3 --style line out.svg"),
        Case::new("A3 SVG, hatch", "harbour render --seed {seed} --size a3 --style hatch out.svg"),
        Case::new("A3 SVG in layers", "harbour render --seed {seed} --size a3 --layers out.svg"),
        Case::new("A0 SVG, finest hatch", "harbour render --seed {seed} --size a0 --style hatch --pen 0.05 out.svg"),
    ];
    let measures = table(folder, &cases, &SEEDS, "afternoon", 5)?;
    let [line, hatch] = [1, 2].map(|case| measures[case].milliseconds / measures[0].milliseconds);
    println!("\nLine takes {line:.2} times as long as colour (target: at most 2), and hatch {hatch:.2} (at most 4).");
    Ok(())
}

fn film(folder: &Path) -> Result<()> {
    let cases = [
        Case::new("a still of 800 x 600", "harbour render --seed {seed} --size 800 out.png"),
        Case::new("the same at near", "harbour render --seed {seed} --size 800 --lod near out.png"),
        Case::new("life, GIF", "harbour animate --seed {seed} out.gif").of(120),
        Case::new("life, APNG", "harbour animate --seed {seed} out.png").of(120),
        Case::new("turn, GIF", "harbour animate --seed {seed} --motion turn out.gif").of(120),
    ];
    let measures = table(folder, &cases, &SEEDS[..3], "afternoon", 3)?;
    let [usual, near] = [0, 1].map(|still| 120.0 * measures[2].milliseconds / measures[still].milliseconds);
    println!(
        "\nA GIF of life takes as long as {usual:.0} stills (target: at most 70), or {near:.0} at its own detail."
    );
    Ok(())
}

fn batch(folder: &Path) -> Result<()> {
    let cases = [
        Case::new("gallery of 200, one job", "harbour batch --range 1-200 --lod far --jobs 1 a").of(200),
        Case::new("gallery of 200, two jobs", "harbour batch --range 1-200 --lod far --jobs 2 b").of(200),
        Case::new("gallery of 2,000, two jobs", "harbour batch --range 1-2000 --lod far --jobs 2 c").of(2000),
        Case::new("far SVG within a batch", "harbour batch --range 1-200 --lod far --no-index d").of(200).within(0.016),
        Case::new("gallery of 60, default size", "harbour batch --range 1-60 e").of(60),
        Case::new("the same with --no-index", "harbour batch --range 1-60 --no-index f").of(60),
    ];
    let measures = table(folder, &cases, &SEEDS[..1], "afternoon", 3)?;
    let (speed, memory) =
        (measures[0].milliseconds / measures[1].milliseconds, measures[2].megabytes / measures[1].megabytes);
    println!("\nTwo jobs make {speed:.2} times the pictures a second of one (target: at least 1.7).");
    println!("2,000 pictures take {memory:.2} times the memory of 200 (target: at most 1.5).");
    let page = measures[4].milliseconds / measures[5].milliseconds;
    println!("At the default size a gallery takes {page:.2} times as long with its page (target: at most 1.6).");
    let sizes = std::fs::read_dir(folder.join("e/thumbs"))?.map(|file| Ok(file?.metadata()?.len()));
    println!("A thumbnail has {} KB on average (target: at most 35).", sizes.sum::<Result<u64>>()? / 60 / 1000);

    // It is stopped soon after its first pictures.
    let start = "--quiet --format=%M --output=peak timeout 15";
    let words = Case::new("", "harbour batch --range 1-1000000 --lod far g").words("", "");
    Command::new("time").args(start.split(' ')).args(words).current_dir(folder).status()?;
    ensure!(std::fs::read_dir(folder.join("g"))?.count() > 2, "the batch of a million hadn't begun");
    println!("A batch of 1,000,000 starts in {:.0} MB (target: at most 150).", megabytes_measured(folder)?);
    Ok(())
}

fn world(folder: &Path) -> Result<()> {
    let cases = [
        Case::new("10 boards at far", "harbour render --seed {seed} --boards -2,0:2,1 --lod far out.svg"),
        Case::new("100 boards at far", "harbour render --seed {seed} --boards -5,-1:4,8 --lod far out.svg"),
        Case::new(
            "256 boards (target: 1,000 MB)",
            "harbour render --seed {seed} --boards -8,-2:7,13 --size 8000 out.png",
        ),
        Case::new(
            "256 boards at near (target: 400 MB)",
            "harbour render --seed {seed} --boards -8,-2:7,13 --lod near out.png",
        ),
    ];
    let measures = table(folder, &cases, &SEEDS[..2], "afternoon", 3)?;
    println!(
        "\n100 boards cost {:.1} times what 10 do (target: at most 12).",
        measures[1].milliseconds / measures[0].milliseconds
    );
    Ok(())
}

fn poster(folder: &Path) -> Result<()> {
    let case = Case::new("16,000 x 12,000 PNG (target: 200 MB)", "harbour render --seed {seed} --size 16000 out.png");
    table(folder, &[case], &SEEDS[..1], "afternoon", 1).map(drop)
}

fn city(folder: &Path) -> Result<()> {
    [2, 4].into_iter().try_for_each(|boards| fill_city(folder, boards))?;
    let cases = [
        Case::new("1,000 ticks of a full 2 x 2 city", "harbour city run 2.json --ticks 1000").within(1.0),
        Case::new("1,000 ticks of a full 4 x 4 city", "harbour city run 4.json --ticks 1000"),
    ];
    let measures = table(folder, &cases, &SEEDS[..1], "afternoon", 5)?;
    let growth = measures[1].milliseconds / measures[0].milliseconds;
    println!("\nFour times the tiles take {growth:.2} times as long (target: at most 4).");
    Ok(())
}

/// A square city in which every tile is a road, a utility or a zone, left to grow up.
fn fill_city(folder: &Path, boards: usize) -> Result<()> {
    let (save, last) = (format!("{boards}.json"), boards * 18 - 1);
    let mut plan = Vec::new();
    for (x, y) in (3..last).step_by(12).flat_map(|x| (5..last).step_by(10).map(move |y| (x, y))) {
        plan.push(format!("power {x},{y}\nwater {},{y}", x + 1));
    }
    plan.extend((2..last).step_by(5).map(|y| format!("road 0,{y} {last},{y}")));
    let strips = [("residential", 0, 16), ("commercial", 4, 5), ("industrial", 12, 13), ("road", 17, 17)];
    for (left, (tool, from, to)) in (0..last).step_by(18).flat_map(|left| strips.map(|strip| (left, strip))) {
        plan.push(format!("{tool} {},0 {},{last}", left + from, left + to));
    }
    std::fs::write(folder.join("plan.txt"), plan.join("\n"))?;

    let harbour = |arguments: String| {
        let words = [env!("CARGO_BIN_EXE_harbour")].into_iter().chain(arguments.split(' '));
        run(folder, &words.map(String::from).collect::<Vec<_>>()).map(drop)
    };
    harbour(format!("city new {save} --flat --boards 0,0:{0},{0}", boards - 1))?;
    let enriched = std::fs::read_to_string(folder.join(&save))?.replace("\"money\": 100000", "\"money\": 9000000");
    std::fs::write(folder.join(&save), enriched)?;
    harbour(format!("city build {save} --plan plan.txt"))?;
    harbour(format!("city run {save} --ticks 3000"))
}

/// Prints and returns each case's time, a mean over the seeds of the median of the rounds, and its peak memory.
fn table(folder: &Path, cases: &[Case], seeds: &[&str], time: &str, rounds: usize) -> Result<Vec<Measure>> {
    let cases = [&[BASELINE], cases].concat();
    let mut measures = vec![Measure { milliseconds: 0.0, megabytes: 0.0 }; cases.len()];
    for seed in seeds {
        run(folder, &Case::new("", "harbour render --seed {seed} --time {time} {seed}-{time}.svg").words(seed, time))?;
        // Memory is measured in a run of its own, which also warms the caches.
        for (case, measure) in cases.iter().zip(&mut measures) {
            measure.megabytes = measure.megabytes.max(peak_megabytes(folder, &case.words(seed, time))?);
        }
        // The cases take turns, so that a busy moment falls on all alike.
        let mut samples = vec![Vec::new(); cases.len()];
        for (index, case) in cases.iter().enumerate().cycle().take(rounds * cases.len()) {
            samples[index].push(run(folder, &case.words(seed, time))? / f64::from(case.pictures));
        }
        for (mut samples, measure) in samples.into_iter().zip(&mut measures) {
            samples.sort_by(f64::total_cmp);
            measure.milliseconds += samples[rounds / 2] / seeds.len() as f64;
        }
    }

    println!("\n| At {time} | ms a picture | of baseline | target | peak MB |\n|---|--:|--:|--:|--:|");
    for (case, Measure { milliseconds, megabytes }) in cases.iter().zip(&measures) {
        let share = milliseconds / measures[0].milliseconds;
        println!(
            "| {} | {milliseconds:.1} | {share:.3} | {} | {megabytes:.0} |",
            case.name,
            verdict(share, case.target)
        );
    }
    Ok(measures.split_off(1))
}

fn verdict(share: f64, target: Option<f64>) -> String {
    target.map(|target| format!("{target} {}", if share <= target { "met" } else { "missed" })).unwrap_or_default()
}

/// How long a process takes, in milliseconds.
fn run(folder: &Path, words: &[String]) -> Result<f64> {
    let start = Instant::now();
    let output = Command::new(&words[0]).args(&words[1..]).current_dir(folder).stdout(Stdio::null()).output();
    let output = output.with_context(|| format!("can't run {}: is it installed?", words[0]))?;
    ensure!(output.status.success(), "{} failed: {}", words.join(" "), String::from_utf8_lossy(&output.stderr));
    Ok(start.elapsed().as_secs_f64() * 1e3)
}

fn peak_megabytes(folder: &Path, words: &[String]) -> Result<f64> {
    run(folder, &[&["time", "--format=%M", "--output=peak"].map(String::from), words].concat())?;
    megabytes_measured(folder)
}

fn megabytes_measured(folder: &Path) -> Result<f64> {
    let kibibytes: f64 = std::fs::read_to_string(folder.join("peak"))?.trim().parse()?;
    Ok(kibibytes * 1024.0 / 1e6)
}

fn main() -> Result<()> {
    let wanted: Vec<String> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let parts = [
        ("single", single as fn(&Path) -> Result<()>),
        ("series", series),
        ("pen", pen),
        ("film", film),
        ("batch", batch),
        ("world", world),
        ("poster", poster),
        ("city", city),
        ("viewer", viewer::measure),
        ("package", package),
    ];
    ensure!(
        wanted.iter().all(|word| parts.iter().any(|(name, _)| name == word)),
        "the parts are single, series, pen, film, batch, world, poster, city, viewer and package"
    );
    let folder = tempfile::tempdir()?;
    for (_, part) in parts.into_iter().filter(|(name, _)| wanted.is_empty() || wanted.iter().any(|word| word == name)) {
        part(folder.path())?;
    }
    Ok(())
}
