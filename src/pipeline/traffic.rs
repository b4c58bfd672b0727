//! What a viewer needs to move cars over a picture that has none: the cars, and where they may show.

use serde::Serialize;

use super::board_cache::{BoardCache, workshop};
use super::framing;
use super::picture::view;
use crate::export::svg;
use crate::geom::{Bounds, Detail, Rgb, Vec2, direction};
use crate::grid::{CAR, Civic, Lot, Patch, Spot, Thing};
use crate::recipe::{Error, Recipe};
use crate::render;
use crate::render::{Backdrop, Camera, View};
use crate::scene::Chunk;

const HEADINGS: i32 = 16;
const LIVERIES: i32 = 8;
/// The side of one car's square, in cell widths. It keeps each car out of the next one's headlights.
const PITCH: f64 = 1.0;
const CELL_WIDTH: f64 = 128.0;

/// Cars in a grid of squares, each standing in the middle of its own. Headings go across, from `x` toward `y`.
#[derive(Serialize)]
pub struct CarSheet {
    svg: String,
    headings: i32,
    liveries: i32,
    /// The side of a square and the width of a cell, in pixels.
    side: f64,
    px: f64,
}

pub fn car_sheet(recipe: &Recipe) -> CarSheet {
    let (side, grid) = (PITCH * CELL_WIDTH, Patch::of(0..HEADINGS, 0..LIVERIES));
    let camera = Camera::centred(recipe.azimuth, grid.size().as_dvec2() * side, CELL_WIDTH);
    let car = |square: Spot| Lot {
        thing: Thing::Civic(Civic::Car { number: square.y as u32, gradient: 0.0 }),
        centre: camera.projection.sea_level((square.as_dvec2() + 0.5) * side),
        front: direction(360.0 * f64::from(square.x) / f64::from(HEADINGS)),
        size: CAR,
        base: 0.0,
    };
    let cars = workshop(&recipe.world(), Detail::Mid).loose(&Vec::from_iter(grid.spots().map(car)));
    let view =
        View { backdrop: Backdrop::Clear, ..view(recipe, camera, Detail::Mid, Bounds::around(Vec2::ZERO, Vec2::ONE)) };
    let drawing = render::draw(&[&cars], &view);
    CarSheet {
        svg: svg::uncaptioned(&drawing, recipe.svg_workarounds()),
        headings: HEADINGS,
        liveries: LIVERIES,
        side,
        px: CELL_WIDTH,
    }
}

/// The recipe's picture as SVG: white where a car on one of the city's roads would be seen, and black elsewhere.
pub fn open_roads(recipe: &Recipe) -> Result<String, Error> {
    let cache = BoardCache::of(recipe);
    let camera = framing::camera(recipe, &cache)?;
    let mut visible = framing::visible_boards(&cache, &camera, Detail::Far);
    visible.retain(|&position| recipe.city().is_some_and(|city| city.region().contains(position)));
    // What only the higher levels add is too small to hide a car.
    let town = cache.model(&visible, Detail::Far);
    let workshop = workshop(&cache.world, Detail::Far);
    let lanes: Vec<Chunk> = visible.iter().map(|&position| workshop.lanes(cache.board(position))).collect();
    let chunks: Vec<&Chunk> = lanes.iter().chain(&town).collect();
    let drawing =
        render::draw_flat(&chunks, &camera, |chunk, _, _| if chunk < lanes.len() { Rgb::WHITE } else { Rgb::BLACK });
    Ok(svg::uncaptioned(&drawing, recipe.svg_workarounds()))
}
