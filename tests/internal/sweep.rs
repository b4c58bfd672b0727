//! No recipe panics, hangs, or gives a NaN or an ill-formed file.
//!
//! `SWEEP=20000 cargo test --lib sweep` is the long form. Each fault comes with the options that make it again.

use std::collections::BTreeSet;
use std::io::Cursor;
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, OnceLock, mpsc};
use std::time::Duration;

use glam::IVec2;

use super::town;
use crate::cli::picture::PictureFile;
use crate::export::{Format, json};
use crate::geom::{Vec3, vec2};
use crate::grid::BOARD;
use crate::lettering::Face;
use crate::pipeline::{BoardCache, Picture, Scene, framing};
use crate::random::Stream;
use crate::recipe::{Focus, LONGEST_SIDE, Recipe, SHORTEST_SIDE, Setting, Stored};
use crate::render::{Drawing, Spread, UNITS_PER_PIXEL};
use crate::scene::{Chunk, Shape};

const SHORT_FORM: u32 = 48;
/// In the long form, a recipe that takes longer than this has hung. The slowest take a few seconds.
const PATIENCE: Duration = Duration::from_secs(300);
/// Only one recipe in this many is also made in the other formats, which costs more than all the rest.
const OTHER_FORMATS_EVERY: u32 = 5;
const LARGEST_PNG: u32 = 1_000_000;

fn recipe(number: u32) -> Recipe {
    let random = &mut Stream::from_state(number);
    let seed = format!("{}{number}", random.pick(&["", "sweep ", "Å港🚢", "<&\"'\\\u{7}]]>"]));
    let mut recipe = town(&seed);
    let options = [
        (Setting::Boards, boards(random)),
        (Setting::Az, azimuth(random).to_string()),
        (Setting::Time, format!("{}:{:02}", random.int(0, 23), random.int(0, 59))),
        (Setting::Zoom, zoom(random).to_string()),
        (Setting::Size, format!("{}x{}", side(random), side(random))),
        (Setting::Lod, random.pick(&["auto", "auto", "far", "mid", "near"]).into()),
    ];
    for (setting, value) in options {
        recipe.set(setting, &value).unwrap();
    }
    for setting in [Setting::Theme, Setting::Background, Setting::Overlay, Setting::Style] {
        if random.chance(0.2) {
            recipe.set(setting, random.pick(&setting.keywords())).unwrap();
        }
    }
    recipe.set(Setting::Series, random.pick(&["1", "2"])).unwrap();
    recipe.blank = random.chance(0.03);
    recipe.focus = random.chance(0.5).then(|| focus(&recipe, random));
    if random.chance(0.4) { asked_for(&recipe, random) } else { recipe }
}

/// With some of the options that a town may refuse. Those that it does are left out.
fn asked_for(plain: &Recipe, random: &mut Stream) -> Recipe {
    let titles = ["A", "{name}", "Ωμέγα <&\">\nand a second line", &"Overlong ".repeat(22)];
    let mut options = vec![
        (Setting::Title, random.pick(&titles)),
        (Setting::Subtitle, random.pick(&titles)),
        (Setting::Pen, random.pick(&["0.05", "1", "5"])),
        (Setting::Name, random.pick(&["A", "<Ærø> & {seed}"])),
        (Setting::Dpi, random.pick(&["36", "72", "300"])),
        (Setting::Palette, random.pick(&["#000,#fff", "#111,#112", "f00 0f0 00f ff0 0ff f0f 123 456 789 abc def fed"])),
        (Setting::Layers, "yes"),
        (Setting::Phase, random.pick(&["0", "0.25", "0.618034", "0.999999"])),
        (Setting::Turntable, "yes"),
        (Setting::Scale, random.pick(&["1", "37.5", "8192"])),
    ];
    let chosen_by_word = |setting: &Setting| !setting.is_always_stored() && !setting.keywords().is_empty();
    options.extend(Setting::typed().filter(chosen_by_word).map(|setting| (setting, random.pick(&setting.keywords()))));
    let has_a_font = random.chance(0.3);
    let mut recipe =
        options.into_iter().filter(|_| random.chance(0.3)).fold(plain.clone(), |recipe, (setting, value)| {
            let mut asked = recipe.clone();
            asked.set(setting, value).unwrap();
            if framing::check(&asked).is_ok() { asked } else { recipe }
        });
    if has_a_font {
        recipe.set_font(&Face::built_in()).unwrap();
    }
    recipe
}

/// Mostly one board, since time goes with their number, and mostly on the coast, where there is most to go wrong.
fn boards(random: &mut Stream) -> String {
    let (anywhere, nearby) = (random.int(-999_990, 999_990), random.int(-12, 12));
    let x = random.pick(&[0, 0, 0, 0, nearby, nearby, anywhere, -1_000_000, 999_997]);
    let y = random.pick(&[0, 0, 0, 0, 0, 0, 0, -1, -1, 1, 2, nearby, anywhere]);
    let most = if random.chance(0.02) { 3 } else { i32::from(random.chance(0.2)) };
    format!("{x},{y}:{},{}", x + random.int(0, most), y + random.int(0, most))
}

/// Faces are edge-on at the eighths of a turn, and all but so beside them.
fn azimuth(random: &mut Stream) -> f64 {
    let (eighth, any) = (f64::from(random.int(0, 7)) * 45.0, random.range(0.0, 360.0));
    random.pick(&[eighth, eighth, eighth + 1e-6, eighth - 1e-6, any, any, any, any])
}

fn zoom(random: &mut Stream) -> f64 {
    let any = libm::exp2(random.range(-2.0, 6.0));
    random.pick(&[0.25, 1.0, 1.0, 64.0, any, any, any])
}

fn side(random: &mut Stream) -> u32 {
    let (usual, any) = (random.int(100, 2000) as u32, libm::exp2(random.range(4.0, 15.0)) as u32);
    random.pick(&[SHORTEST_SIDE, LONGEST_SIDE, any, any, usual, usual, usual, usual, usual, usual])
}

/// An object's id, a kind, or any point that is allowed.
fn focus(recipe: &Recipe, random: &mut Stream) -> Focus {
    let cache = BoardCache::of(recipe);
    let board = cache.board(random.pick(&Vec::from_iter(recipe.boards.boards())));
    let lot = (!board.lots.is_empty()).then(|| random.int(0, board.lots.len() as i32 - 1) as usize);
    let reach = recipe.boards.extent().grown(random.pick(&[0, BOARD]).into());
    let point = reach.min + reach.size() * vec2(random.float(), random.float());
    let point = (point * 4.0).round() / 4.0 + recipe.boards.origin().as_dvec2();
    match (random.int(0, 2), lot) {
        (0, Some(lot)) => Focus::Object(board.ids().swap_remove(lot)),
        (1, Some(lot)) => Focus::Object(board.lots[lot].thing.kind().into()),
        _ => Focus::Point(point, lot.filter(|lot| lot % 3 == 0).map(|lot| (lot % 33) as f64)),
    }
}

/// A NaN never reaches the file as such: the shape that has it vanishes. So it is looked for before that.
fn assert_finite_scene(recipe: &Recipe) {
    let cache = BoardCache::of(recipe);
    let camera = framing::camera(recipe, &cache).unwrap();
    assert!(camera.scale > 0.0 && camera.projection.point(Vec3::ONE).is_finite(), "{camera:?}");
    let detail = framing::detail(recipe, &camera);
    cache.model(&framing::visible_boards(&cache, &camera, detail), detail).iter().for_each(assert_finite_chunk);
}

fn assert_finite_chunk(chunk: &Chunk) {
    let are_finite = |span| chunk.points(span).all(Vec3::is_finite);
    for face in &chunk.faces {
        assert!(are_finite(face.points) && face.normal.is_finite(), "{face:?}");
    }
    for decal in &chunk.decals {
        assert!(are_finite(decal.points), "{decal:?}");
    }
    for part in &chunk.parts {
        let is_finite = match part.shape {
            Shape::Solid { corners, .. } => are_finite(corners),
            Shape::Ball { centre, radius, .. } => (centre + radius).is_finite(),
            Shape::Rod { ends, radius, .. } => (ends[0] + ends[1] + radius).is_finite(),
        };
        assert!(is_finite, "{part:?}");
    }
    for lamp in &chunk.lamps {
        assert!((lamp.position + lamp.beam.unwrap_or_default() + lamp.reach + lamp.halo).is_finite(), "{lamp:?}");
    }
    assert!(chunk.seabed.iter().flat_map(|seabed| &seabed.soundings).all(|sounding| sounding.is_finite()));
}

/// Outlines are trimmed to the picture and its overscan, and a NaN or an infinity is rounded to far outside that.
fn assert_finite_drawing(drawing: &Drawing) {
    let margin = (16 + drawing.pen as i32) * UNITS_PER_PIXEL;
    let end = IVec2::new(drawing.width as i32, drawing.height as i32) * UNITS_PER_PIXEL + margin;
    for outline in drawing.paths.iter().flat_map(|path| drawing.outlines(path)) {
        assert!(outline.min.min_element() >= -margin && outline.max.cmple(end).all(), "{outline:?}");
    }
    for gradient in &drawing.gradients {
        let sum = match gradient.spread {
            Spread::Linear { from, to } => from + to,
            Spread::Radial { centre, axes } => centre + axes[0] + axes[1],
        };
        assert!(sum.is_finite(), "{gradient:?}");
    }
}

fn assert_carries(file: &[u8], recipe: &Recipe) {
    assert!(PictureFile::open(file).recipe().unwrap().expect("a recipe").is_of(recipe));
}

fn assert_well_formed_svg(svg: &str, recipe: &Recipe) {
    let document = roxmltree::Document::parse(svg).unwrap();
    let [width, height] = recipe.pixels().map(|side| side as i32 * UNITS_PER_PIXEL);
    assert_eq!(document.root_element().attribute("viewBox").unwrap(), format!("0 0 {width} {height}"));
    let ids: BTreeSet<&str> = document.descendants().filter_map(|node| node.attribute("id")).collect();
    for attribute in document.descendants().flat_map(|node| node.attributes()) {
        let value = attribute.value();
        let is_sound = match (attribute.name(), value.strip_prefix("url(#")) {
            ("d", _) => value.starts_with('m') && value.bytes().all(|byte| b"0123456789 -mz".contains(&byte)),
            ("id" | "label", _) => true,
            ("href", _) => ids.contains(&value[1..]),
            (_, Some(link)) => ids.contains(link.trim_end_matches(')')),
            _ => !value.contains("NaN") && !value.contains("inf"),
        };
        assert!(is_sound, "{attribute:?}");
    }
    assert_carries(svg.as_bytes(), recipe);
}

fn assert_well_formed_png(picture: &Picture, recipe: &Recipe) {
    let mut file = Vec::new();
    picture.write(Format::Png, &mut file).unwrap();
    let mut decoder = png::Decoder::new(Cursor::new(&file));
    decoder.ignore_checksums(false);
    let mut reader = decoder.read_info().unwrap();
    let frame = reader.next_frame(&mut vec![0; reader.output_buffer_size().unwrap()]).unwrap();
    reader.finish().unwrap();
    assert_eq!([frame.width, frame.height], recipe.pixels());
    assert_carries(&file, recipe);
}

fn assert_well_formed_json(recipe: &Recipe) {
    let mut file = Vec::new();
    Scene::new(recipe).unwrap().write(json::write, &mut file).unwrap();
    serde_json::from_slice::<serde_json::Value>(&file).unwrap();
    assert!(!str::from_utf8(&file).unwrap().contains("null"), "JSON spells a NaN as null");
}

fn try_out(number: u32, recipe: &Recipe) {
    assert_finite_scene(recipe);
    let picture = Picture::new(recipe).unwrap();
    assert_finite_drawing(&picture.drawing);
    assert_well_formed_svg(&picture.svg(), recipe);
    if number.is_multiple_of(OTHER_FORMATS_EVERY) {
        assert_well_formed_json(recipe);
        if recipe.pixels()[0] * recipe.pixels()[1] <= LARGEST_PNG {
            assert_well_formed_png(&picture, recipe);
            for format in [Format::Jpeg, Format::Pdf] {
                let mut file = Vec::new();
                picture.write(format, &mut file).unwrap();
                PictureFile::open(&file).ensure_whole().unwrap();
                assert_carries(&file, recipe);
            }
        }
    }
}

/// Takes numbers until there are none left, and returns the faults. A pool of one thread keeps each recipe to itself.
fn work(next: &AtomicU32, count: u32, patience: Duration) -> Vec<String> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    let mut faults = Vec::new();
    for number in std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed)).take_while(|&number| number < count) {
        // Picking a focus plans a board, which may itself be what fails.
        let picked = Arc::new(OnceLock::new());
        let (slot, (report, outcome)) = (picked.clone(), mpsc::channel());
        pool.spawn(move || {
            let trial = || try_out(number, slot.get_or_init(|| recipe(number)));
            // If the watchdog has given up, nobody is listening.
            let _ = report.send(panic::catch_unwind(AssertUnwindSafe(trial)).is_ok());
        });
        let describe =
            || picked.get().map_or("in planning".into(), |recipe| Stored::new(recipe.edition(), recipe).to_json());
        match outcome.recv_timeout(patience) {
            Ok(true) => {}
            Ok(false) => faults.push(format!("recipe {number} failed: {}", describe())),
            Err(_) => {
                faults.push(format!("recipe {number} hung: {}", describe()));
                break;
            }
        }
    }
    faults
}

#[test]
fn a_sweep_of_random_recipes_gives_well_formed_files() {
    let (count, patience) = match std::env::var("SWEEP") {
        Ok(count) => (count.parse().expect("SWEEP is a number of recipes"), PATIENCE),
        Err(_) => (SHORT_FORM, Duration::MAX),
    };
    let next = AtomicU32::new(0);
    let faults: Vec<String> = std::thread::scope(|scope| {
        let workers = (0..rayon::current_num_threads()).map(|_| scope.spawn(|| work(&next, count, patience)));
        Vec::from_iter(workers).into_iter().flat_map(|worker| worker.join().unwrap()).collect()
    });
    assert!(faults.is_empty(), "{} of {count}:\n{}", faults.len(), faults.join("\n"));
}
