//! Parts of a picture on their own, for a viewer to lay over one another.

use serde::Serialize;

use super::{Error, Recipe, framing, overlays};
use crate::export::svg;
use crate::geom::{Bounds, Vec2};
use crate::grid::{BOARD, Spot};
use crate::render::{self, Backdrop, Camera, Overlays, View};
use crate::scene::Detail;

/// The ground from above: what a minimap shows, and how high each cell is.
#[derive(Serialize)]
pub struct Chart {
    /// Its lowest cell, and how many it has along each axis.
    origin: [i32; 2],
    size: [i32; 2],
    /// Row by row, as `0xrrggbb` and in cells.
    colours: Vec<u32>,
    heights: Vec<f32>,
    buildings: Vec<Building>,
}

#[derive(Serialize)]
struct Building {
    /// Two corners, in cells from the chart's origin.
    area: [f32; 4],
    colour: u32,
}

/// The background as SVG. It stays where it is while the town moves.
pub fn sky(recipe: &Recipe) -> Result<String, Error> {
    let camera = framing::camera(&Recipe { zoom: 1.0, focus: None, ..recipe.clone() }, &recipe.survey())?;
    // The slab's shadow would stay behind when the slab moved, so it is cast far out of sight.
    let slab = Bounds::around(camera.projection.sea_level(camera.size * -4.0), Vec2::splat(BOARD.into()));
    Ok(without_town(recipe, camera, slab, recipe.backdrop(), Overlays::default()))
}

/// The recipe's overlays as SVG, with nothing under them.
pub fn overlays(recipe: &Recipe) -> Result<String, Error> {
    let survey = recipe.survey();
    let camera = framing::camera(recipe, &survey)?;
    let overlays = overlays::collect(recipe, &survey, &Vec::from_iter(survey.region.boards()));
    Ok(without_town(recipe, camera, survey.region.extent(), Backdrop::Clear, overlays))
}

fn without_town(recipe: &Recipe, camera: Camera, slab: Bounds, backdrop: Backdrop, overlays: Overlays) -> String {
    let view = View { camera, slab, minute: recipe.minute, detail: Detail::Near, backdrop, overlays };
    svg::uncaptioned(&render::draw(&[], &view), recipe.svg_workarounds())
}

pub fn chart(recipe: &Recipe) -> Chart {
    let survey = recipe.survey();
    let (mut tiles, buildings) = overlays::minimap(&survey);
    let size: Spot = survey.region.extent().max.as_ivec2();
    tiles.sort_by_key(|tile| (tile.area.min.y as i32, tile.area.min.x as i32));
    let building = |tile: &render::Tile| Building {
        area: [tile.area.min.x, tile.area.min.y, tile.area.max.x, tile.area.max.y].map(hundredths),
        colour: tile.colour.0,
    };
    Chart {
        origin: survey.region.origin().into(),
        size: size.into(),
        colours: tiles.iter().map(|tile| tile.colour.0).collect(),
        heights: tiles.iter().map(|tile| hundredths(tile.height)).collect(),
        buildings: buildings.iter().map(building).collect(),
    }
}

fn hundredths(length: f64) -> f32 {
    (length * 100.0).round() as f32 / 100.0
}
