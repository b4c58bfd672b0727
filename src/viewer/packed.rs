//! The viewer as one file, with every picture that it can show drawn beforehand.

use anyhow::{Result, anyhow, bail};
use base64::prelude::{BASE64_STANDARD, Engine};
use rayon::prelude::*;
use serde::Serialize;

use super::page;
use super::place::Place;
use crate::recipe::pointing::{self, Picked};
use crate::recipe::{Background, Picture, Recipe, Setting, Window, layers};
use crate::scene::Detail;

const MOST_BYTES: usize = 6_000_000;
const TIMES: [&str; 3] = ["afternoon", "golden", "night"];
/// Each level, and how wide a cell is drawn at it, in pixels. An SVG's points are rounded to a tenth of one.
const LEVELS: [(Detail, f64); 3] = [(Detail::Far, 18.0), (Detail::Mid, 44.0), (Detail::Near, 110.0)];
/// Which of them a file holds: the first choice that fits.
const CHOICES: [&[usize]; 4] = [&[0, 1, 2], &[0, 2], &[0, 1], &[0]];

/// `Pack` in `web/types.js`.
#[derive(Serialize)]
struct Pack<'a> {
    place: &'a Place,
    chart: &'a layers::Chart,
    /// Deflated JSON.
    objects: &'a str,
    sheets: Vec<&'a Sheet>,
}

#[derive(Serialize)]
struct Sheet {
    /// `sky`, `grid`, `mask`, or a level of detail.
    layer: String,
    az: f64,
    /// Only for what the light changes.
    minute: Option<u16>,
    window: Window,
    size: [u32; 2],
    /// Deflated.
    svg: String,
}

pub fn single_file(recipe: &Recipe) -> Result<String> {
    let place = Place::of(recipe)?;
    let whole = Recipe { zoom: 1.0, focus: None, grid: false, minimap: false, ..recipe.clone() };
    let turns: Vec<Recipe> = (0..4)
        .map(|turn| Recipe { azimuth: (whole.azimuth + 90.0 * f64::from(turn)) % 360.0, ..whole.clone() })
        .collect();
    let views = at_every_time(&turns)?;

    let skies = draw(&views, |view| sheet("sky", view, Some(view.minute), &layers::sky(view)?))?;
    let grids = draw(&turns, |turn| {
        let gridded = Recipe { grid: true, ..sized(turn, LEVELS[2].1)? };
        sheet("grid", &gridded, None, &layers::overlays(&gridded)?)
    })?;
    let objects: Vec<Picked> = pointing::all(&whole);
    let (chart, objects) = (layers::chart(&whole), deflated(&serde_json::to_string(&objects)?)?);

    let mut levels: [Option<Vec<Sheet>>; 3] = Default::default();
    for choice in CHOICES.map(|choice| permitted(choice, recipe.detail)) {
        for &level in &choice {
            if levels[level].is_none() {
                levels[level] = Some(draw_level(&views, LEVELS[level])?);
            }
        }
        let (detail, cell_width) = LEVELS[choice[choice.len() - 1]];
        let masks = draw(&turns, |turn| {
            let mask = Recipe { mask: true, detail: Some(detail.min(Detail::Mid)), ..sized(turn, cell_width / 2.0)? };
            sheet("mask", &mask, None, &Picture::new(&mask)?.svg())
        })?;
        let towns = choice.iter().flat_map(|&level| levels[level].iter().flatten());
        let sheets = skies.iter().chain(&grids).chain(&masks).chain(towns).collect();
        let pack = Pack { place: &place, chart: &chart, objects: &objects, sheets };
        let document = page::document(recipe, &std::collections::BTreeMap::from([("pack", pack)]));
        if document.len() <= MOST_BYTES {
            return Ok(document);
        }
    }
    bail!(
        "--boards {} makes a page of over {} MB, which is the limit: take fewer boards or less detail, or use `harbour view`",
        recipe.spell(Setting::Boards),
        MOST_BYTES / 1_000_000
    )
}

/// A level that was asked for is the only one.
fn permitted(choice: &[usize], wanted: Option<Detail>) -> Vec<usize> {
    LEVELS.iter().position(|&(detail, _)| Some(detail) == wanted).map_or(choice.into(), |level| vec![level])
}

/// At the recipe's own time, and at each of [`TIMES`].
fn at_every_time(turns: &[Recipe]) -> Result<Vec<Recipe>> {
    let mut views = turns.to_vec();
    for (turn, time) in turns.iter().flat_map(|turn| TIMES.map(|time| (turn, time))) {
        let mut view = turn.clone();
        view.set(Setting::Time, time)?;
        if view.minute != turn.minute {
            views.push(view);
        }
    }
    Ok(views)
}

fn draw(recipes: &[Recipe], one: impl Fn(&Recipe) -> Result<Sheet> + Sync + Send) -> Result<Vec<Sheet>> {
    recipes.par_iter().map(one).collect()
}

fn draw_level(views: &[Recipe], (detail, cell_width): (Detail, f64)) -> Result<Vec<Sheet>> {
    draw(views, |view| {
        let town = Recipe { detail: Some(detail), background: Background::None, ..sized(view, cell_width)? };
        sheet(&town.spell(Setting::Lod), &town, Some(town.minute), &Picture::new(&town)?.svg())
    })
}

/// The whole scene, in a picture just large enough for cells of this width.
fn sized(recipe: &Recipe, cell_width: f64) -> Result<Recipe> {
    let mut recipe = Recipe { size: Recipe::default().size, ..recipe.clone() };
    let width = f64::from(recipe.size[0]) * cell_width / Window::of(&recipe)?.px;
    recipe.set(Setting::Size, &(width as u32).min(crate::recipe::LONGEST_SIDE).to_string())?;
    Ok(recipe)
}

fn sheet(layer: &str, recipe: &Recipe, minute: Option<u16>, svg: &str) -> Result<Sheet> {
    let (az, size) = (recipe.azimuth, recipe.size);
    Ok(Sheet { layer: layer.into(), az, minute, window: Window::of(recipe)?, size, svg: deflated(svg)? })
}

/// As zlib in Base64, which a browser can undo by itself.
fn deflated(text: &str) -> Result<String> {
    const LEVEL: i32 = 7;
    let mut room = vec![0; zlib_rs::compress_bound(text.len())];
    match zlib_rs::compress_slice(&mut room, text.as_bytes(), zlib_rs::DeflateConfig::new(LEVEL)) {
        (bytes, zlib_rs::ReturnCode::Ok) => Ok(BASE64_STANDARD.encode(bytes)),
        (_, code) => Err(anyhow!("can't compress a picture: {code:?}")),
    }
}
