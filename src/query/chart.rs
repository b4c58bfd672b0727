//! The ground from above, as data for the viewer's minimap and brush.

use serde::Serialize;

use crate::grid::Spot;
use crate::pipeline::{BoardCache, overlays};
use crate::recipe::Recipe;
use crate::render;

/// The ground from above: what a minimap shows, and how high each cell is.
#[derive(Serialize)]
pub struct Chart {
    /// Its lowest cell, and how many it has along each axis.
    origin: [i32; 2],
    size: [i32; 2],
    /// Row by row, as `0xrrggbb` and in cells.
    colours: Vec<u32>,
    heights: Vec<f32>,
    buildings: Vec<Footprint>,
}

#[derive(Serialize)]
struct Footprint {
    /// Two corners, in cells from the chart's origin.
    area: [f32; 4],
    colour: u32,
}

pub fn chart(recipe: &Recipe) -> Chart {
    let cache = BoardCache::of(recipe);
    let (mut tiles, buildings) = overlays::minimap(&cache);
    let size: Spot = cache.region.extent().max.as_ivec2();
    tiles.sort_by_key(|tile| (tile.area.min.y as i32, tile.area.min.x as i32));
    let building = |tile: &render::MapTile| Footprint {
        area: [tile.area.min.x, tile.area.min.y, tile.area.max.x, tile.area.max.y].map(hundredths),
        colour: tile.colour.0,
    };
    Chart {
        origin: cache.region.origin().into(),
        size: size.into(),
        colours: tiles.iter().map(|tile| tile.colour.0).collect(),
        heights: tiles.iter().map(|tile| hundredths(tile.height)).collect(),
        buildings: buildings.iter().map(building).collect(),
    }
}

fn hundredths(length: f64) -> f32 {
    (length * 100.0).round() as f32 / 100.0
}
