//! The ground from above, as data for the viewer's minimap and brush.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::geom::lerp;
use crate::grid::{Lot, Patch, Spot};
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
    /// The cells of a city that have one utility, under the name of the other.
    lacking: BTreeMap<&'static str, Vec<[i32; 2]>>,
}

#[derive(Serialize)]
struct Footprint {
    /// Two corners, in cells from the chart's origin.
    area: [f32; 4],
    /// About the height of its roof.
    top: f32,
    colour: u32,
}

pub fn chart(recipe: &Recipe) -> Chart {
    let cache = BoardCache::of(recipe);
    let (mut tiles, buildings) = overlays::minimap(&cache);
    let size: Spot = cache.region.extent().max.as_ivec2();
    tiles.sort_by_key(|tile| (tile.area.min.y as i32, tile.area.min.x as i32));
    let building = |(tile, lot): (&render::MapTile, &Lot)| Footprint {
        area: [tile.area.min.x, tile.area.min.y, tile.area.max.x, tile.area.max.y].map(hundredths),
        top: hundredths(lerp(lot.base, lot.top(), 0.75)),
        colour: tile.colour.0,
    };
    let marked = cache.boards().flat_map(|board| &board.lots).filter(|lot| lot.describe().map_mark.is_some());
    Chart {
        origin: cache.region.origin().into(),
        size: size.into(),
        colours: tiles.iter().map(|tile| tile.colour.0).collect(),
        heights: tiles.iter().map(|tile| hundredths(tile.height)).collect(),
        buildings: buildings.iter().zip(marked).map(building).collect(),
        lacking: lacking(recipe, &cache),
    }
}

fn lacking(recipe: &Recipe, cache: &BoardCache) -> BTreeMap<&'static str, Vec<[i32; 2]>> {
    let mut cells: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for (city, board) in recipe.city().into_iter().flat_map(|city| cache.boards().map(move |board| (city, board))) {
        for at in Patch::BOARD.spots().filter(|&at| board.cells[at].is_land()).map(|at| board.origin() + at) {
            if let [utility] = city.lacking_at(at)[..] {
                cells.entry(utility).or_default().push(at.into());
            }
        }
    }
    cells
}

fn hundredths(length: f64) -> f32 {
    (length * 100.0).round() as f32 / 100.0
}
