//! The proof of the paint order: painted with one colour for each face, it agrees with a z-buffer.
//!
//! Golden files can't show this, since they would freeze a wrong order as readily as a right one.

use rayon::prelude::*;

use super::zbuffer::{self, Surface, Verdict};
use super::{grown_city, in_motion, pixels, town};
use crate::geom::{Detail, Rgb};
use crate::grid::{Region, spot};
use crate::pipeline::{BoardCache, framing};
use crate::recipe::{Focus, Recipe, Size};
use crate::render;
use crate::render::Camera;
use crate::scene::Chunk;
use crate::themes::Series;

/// The least share of a picture's painted pixels that must be held to the one right answer.
const LEAST_CONFIRMED: f64 = 0.6;
/// Where several faces of rock meet in a point, one pixel is very rarely wrong. Only a long form has so many pictures.
const PICTURES_TO_A_STRAY_PIXEL: usize = 500;

fn view(seed: &str, azimuth: f64) -> Recipe {
    Recipe { azimuth, size: Size::Pixels([1400, 1050]), ..town(seed) }
}

/// Has `paint` make a picture of labels, and judges it.
fn trial(recipe: &Recipe, paint: fn(&[&Chunk], &Camera, &[Surface]) -> Vec<u32>) -> Verdict {
    let cache = BoardCache::of(recipe);
    let camera = framing::camera(recipe, &cache).unwrap();
    let chunks = cache.model(&recipe.boards.boards().collect::<Vec<_>>(), recipe.detail.unwrap_or(Detail::Near));
    let chunks: Vec<&Chunk> = chunks.iter().collect();
    let surfaces = zbuffer::surfaces(&chunks, &camera);
    zbuffer::judge(&paint(&chunks, &camera, &surfaces), &surfaces, camera.size)
}

fn in_paint_order(chunks: &[&Chunk], camera: &Camera, _: &[Surface]) -> Vec<u32> {
    let drawing = render::draw_flat(chunks, camera, |chunk, part, face| Rgb(zbuffer::label(chunks, chunk, part, face)));
    pixels(&drawing).into_iter().map(|pixel| pixel.0).collect()
}

/// The usual isometric order, given its best chance: the ground goes first.
fn by_centre_key(_: &[&Chunk], camera: &Camera, surfaces: &[Surface]) -> Vec<u32> {
    let mut order: Vec<&Surface> = surfaces.iter().collect();
    order.sort_by(|a, b| match (a.is_floor, b.is_floor) {
        (false, false) => a.centre_key.total_cmp(&b.centre_key),
        (one, other) => other.cmp(&one),
    });
    let mut labels = vec![0; camera.size.element_product() as usize];
    for surface in order {
        let covered = surface.pixels(camera.size).filter(|&(_, pixel)| surface.covers(pixel, 0.0));
        covered.for_each(|(index, _)| labels[index] = surface.label);
    }
    labels
}

fn assert_exact(recipes: impl IntoIterator<Item = Recipe>) {
    let fault = |recipe: &Recipe| {
        let Verdict { painted, confirmed, wrong } = trial(recipe, in_paint_order);
        let case = format!("seed {} at {}° and zoom {}", recipe.seed, recipe.azimuth, recipe.zoom);
        assert!(
            confirmed as f64 > LEAST_CONFIRMED * painted as f64,
            "{case}: compared {confirmed} of {painted} pixels"
        );
        let (pixel, shown, due) = wrong.first()?;
        Some((wrong.len(), format!("{case}: {} wrong pixels; {pixel} shows face {shown}, not {due}", wrong.len())))
    };
    let recipes = Vec::from_iter(recipes);
    let (counts, faults): (Vec<usize>, Vec<String>) = recipes.par_iter().filter_map(fault).unzip();
    assert!(counts.iter().sum::<usize>() <= recipes.len() / PICTURES_TO_A_STRAY_PIXEL, "{}", faults.join("\n"));
}

#[test]
fn the_paint_order_is_exact_from_the_four_main_sides() {
    assert_exact(
        (0..10).flat_map(|seed| [0.0, 90.0, 180.0, 270.0].map(|azimuth| view(&format!("square {seed}"), azimuth))),
    );
}

#[test]
fn the_paint_order_is_exact_at_odd_azimuths() {
    // At 45° walls are seen square on or edge on, and just past it they are slivers.
    let azimuths = [0.3, 17.0, 45.0, 45.2, 73.5, 112.0, 135.0, 161.8, 199.0, 225.0, 251.3, 289.0, 314.9, 338.0];
    assert_exact(azimuths.map(|azimuth| view(&format!("odd {azimuth}"), azimuth)));
}

#[test]
fn the_paint_order_is_exact_close_up() {
    let close = |(kind, azimuth): (&str, f64)| Recipe {
        zoom: 6.0,
        focus: Some(Focus::Object(kind.into())),
        ..view(&format!("close to a {kind}"), azimuth)
    };
    let subjects = ["crane", "lighthouse", "market", "boat", "house", "tree"];
    assert_exact(subjects.into_iter().zip([180.0, 23.0, 90.0, 204.0, 270.0, 0.0]).map(close));
}

#[test]
fn the_paint_order_is_exact_with_less_detail() {
    let levels = [(Detail::Far, 180.0), (Detail::Far, 61.0), (Detail::Mid, 0.0), (Detail::Mid, 238.0)];
    assert_exact(levels.map(|(detail, azimuth)| Recipe { detail: Some(detail), ..view("less detail", azimuth) }));
}

#[test]
fn the_paint_order_is_exact_across_boards() {
    let regions = [
        (spot(-1, -1), 180.0),
        (spot(-1, -1), 33.0),
        (spot(-1, 0), 270.0),
        (spot(-3, 0), 148.0),
        (spot(999_999, 0), 200.0),
    ];
    assert_exact(regions.map(|(first, azimuth)| Recipe {
        boards: Region { first, last: first + 1 },
        size: Size::Pixels([2000, 1500]),
        ..view("four boards", azimuth)
    }));
}

#[test]
fn the_paint_order_is_exact_in_the_second_series() {
    let count = std::env::var("TOWNS").map_or(28, |count| count.parse().unwrap());
    let azimuth = |seed: u32| f64::from(if seed.is_multiple_of(2) { seed * 45 } else { seed * 67 } % 360);
    assert_exact((0..count).map(|seed| Recipe { series: Series::Two, ..view(&format!("real {seed}"), azimuth(seed)) }));
}

#[test]
fn the_paint_order_is_exact_in_motion() {
    let count = std::env::var("TOWNS").map_or(16, |count| count.parse().unwrap());
    let recipe = |seed: u32| {
        let series = if seed.is_multiple_of(2) { Series::One } else { Series::Two };
        let focus = (seed % 4 > 1).then(|| Focus::Object("boat".into()));
        let zoom = if focus.is_some() { 3.0 } else { 1.0 };
        in_motion(Recipe { series, focus, zoom, ..view(&format!("moving {seed}"), f64::from((180 + seed * 67) % 360)) })
    };
    assert_exact((0..count).map(recipe).chain([in_motion(Recipe { detail: Some(Detail::Near), ..grown_city() })]));
}

#[test]
fn the_paint_order_is_exact_in_a_city() {
    let city = grown_city();
    assert_exact([180.0, 33.0].map(|azimuth| Recipe { azimuth, detail: Some(Detail::Near), ..city.clone() }));
}

#[test]
fn the_same_comparison_finds_the_centre_key_wrong() {
    for (seed, azimuth) in [("north", 0.0), ("east", 90.0), ("south", 180.0), ("askew", 251.3)] {
        let Verdict { painted, wrong, .. } = trial(&view(seed, azimuth), by_centre_key);
        assert!(wrong.len() > painted / 200, "seed {seed}: only {} of {painted} pixels are wrong", wrong.len());
    }
}
