//! The viewer as one file, with every picture that it can show drawn beforehand.

use std::collections::BTreeMap;

use anyhow::{Result, anyhow};
use base64::prelude::{BASE64_STANDARD, Engine};
use rayon::prelude::*;
use serde::Serialize;

use super::page;
use super::place::Place;
use crate::geom::Detail;
use crate::geom::Detail::{Far, Mid, Near};
use crate::grid::Keyword;
use crate::pipeline::{Picture, Window, viewer_layers};
use crate::query::{chart, picking};
use crate::recipe::{Background, LONGEST_SIDE, Overlay, Recipe, Setting, Size, Style};

const MOST_BYTES: usize = 6_000_000;
const TIMES: [&str; 3] = ["afternoon", "golden", "night"];
/// Which levels a file holds: the first choice that fits.
const CHOICES: [&[Detail]; 6] = [&[Far, Mid, Near], &[Far, Near], &[Near], &[Far, Mid], &[Mid], &[Far]];

/// `Pack` in `web/types.js`.
#[derive(Serialize)]
struct Pack<'a> {
    place: &'a Place,
    chart: &'a chart::Chart,
    /// Deflated JSON.
    objects: &'a str,
    sheets: Vec<&'a Layer>,
}

#[derive(Serialize)]
struct Layer {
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

/// The page, and a note if it had no room for the finest detail.
pub fn single_file(recipe: &Recipe) -> Result<(String, Option<String>)> {
    let recipe = &recipe.without_layout();
    let place = Place::of(recipe)?;
    let mut whole = Recipe { zoom: 1.0, focus: None, ..recipe.clone() };
    whole.overlays.retain(|overlay| !matches!(overlay, Overlay::Grid | Overlay::Minimap));
    let turns: Vec<Recipe> = (0..4)
        .map(|turn| Recipe { azimuth: (whole.azimuth + 90.0 * f64::from(turn)) % 360.0, ..whole.clone() })
        .collect();
    let views = at_every_time(&turns)?;

    let (boards, limit) = (recipe.spell(Setting::Boards), MOST_BYTES / 1_000_000);
    let too_large = || {
        anyhow!(
            "--boards {boards} makes a page of over {limit} MB: take fewer boards or less detail, or use `harbour view`"
        )
    };
    let levels = draw_levels(&views)?;
    let (&finest, _) = levels.last_key_value().ok_or_else(too_large)?;

    let skies = draw(&views, |view| sheet("sky", view, Some(view.minute), &viewer_layers::sky(view)?))?;
    let grids = draw(&turns, |turn| {
        let gridded = Recipe { overlays: [Overlay::Grid].into(), ..sized(turn, Near)? };
        sheet("grid", &gridded, None, &viewer_layers::overlays(&gridded)?)
    })?;
    let masks = draw(&turns, |turn| {
        let mask = Recipe { style: Style::Mask, ..sized(turn, finest.min(Mid))? };
        sheet("mask", &mask, None, &Picture::new(&mask)?.svg())
    })?;
    let (chart, objects) = (chart::chart(&whole), deflated(&serde_json::to_string(&picking::all(&whole))?)?);

    let document = |choice: &[Detail]| {
        let chosen = levels.iter().filter(|(level, _)| recipe.detail.is_some() || choice.contains(level));
        let sheets = skies.iter().chain(&grids).chain(&masks).chain(chosen.flat_map(|(_, sheets)| sheets)).collect();
        let pack = Pack { place: &place, chart: &chart, objects: &objects, sheets };
        page::document(recipe, &BTreeMap::from([("pack", pack)]))
    };
    let is_drawn =
        |choice: &&[Detail]| recipe.detail.is_some() || choice.iter().all(|level| levels.contains_key(level));
    let mut documents = CHOICES.into_iter().filter(is_drawn).map(|choice| (choice, document(choice)));
    let (choice, document) = documents.find(|(_, document)| document.len() <= MOST_BYTES).ok_or_else(too_large)?;
    let held = Vec::from_iter(choice.iter().map(|level| level.word())).join(" and ");
    let note = format!(
        "to stay within {limit} MB the page holds only the detail of --lod {held}; fewer boards leave room for more"
    );
    Ok((document, (recipe.detail.is_none() && !choice.contains(&Near)).then_some(note)))
}

/// The town in every view, at the level that was asked for or else at each. It stops at a level that can't fit, which
/// its first picture shows.
fn draw_levels(views: &[Recipe]) -> Result<BTreeMap<Detail, Vec<Layer>>> {
    let mut levels = BTreeMap::new();
    for level in views[0].detail.map_or(vec![Far, Mid, Near], |wanted| vec![wanted]) {
        let town = |view: &Recipe| {
            let town = Recipe { background: Background::None, ..sized(view, level)? };
            sheet(&town.spell(Setting::Lod), &town, Some(town.minute), &Picture::new(&town)?.svg())
        };
        let first = town(&views[0])?;
        if first.svg.len() * views.len() > MOST_BYTES {
            break;
        }
        levels.insert(level, [first].into_iter().chain(draw(&views[1..], town)?).collect());
    }
    Ok(levels)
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

fn draw(recipes: &[Recipe], one: impl Fn(&Recipe) -> Result<Layer> + Sync + Send) -> Result<Vec<Layer>> {
    recipes.par_iter().map(one).collect()
}

/// The whole scene at a level, in a picture just large enough for it.
fn sized(recipe: &Recipe, level: Detail) -> Result<Recipe> {
    // An SVG's points are rounded to a tenth of a pixel, so each level is drawn as large as it will be seen.
    let cell_width = match level {
        Far => 18.0,
        Mid => 44.0,
        Near => 110.0,
    };
    let recipe = Recipe { size: Recipe::default().size, detail: Some(level), ..recipe.clone() };
    let width = f64::from(recipe.pixels()[0]) * cell_width / Window::of(&recipe)?.px;
    Ok(Recipe { size: Size::four_by_three((width as u32).min(LONGEST_SIDE)), ..recipe })
}

fn sheet(layer: &str, recipe: &Recipe, minute: Option<u16>, svg: &str) -> Result<Layer> {
    let (az, size) = (recipe.azimuth, recipe.pixels());
    Ok(Layer { layer: layer.into(), az, minute, window: Window::of(recipe)?, size, svg: deflated(svg)? })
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
