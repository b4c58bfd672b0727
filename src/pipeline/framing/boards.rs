//! Which boards a camera needs.

use crate::geom::{Bounds, Detail, Vec2, Vec3, polygon};
use crate::grid::{BOARD, Patch, Region, Spot};
use crate::pipeline::board_cache::BoardCache;
use crate::recipe::{Error, Frame, MOST_BOARDS, Recipe, Setting};
use crate::render::Camera;
use crate::scene::SLAB_DEPTH;

/// Nothing in the world stands higher above the sea, in cells.
pub const CEILING: f64 = 7.8;
/// And nothing in a city, whose towers are taller.
const CITY_CEILING: f64 = 9.4;
/// How much higher the ground of a fjord or a caldera may be.
const LANDFORM_RISE: f64 = 2.5;
/// The longest shadow that is worth a board's building, in cells.
const SHADOW_REACH: f64 = 9.0;

pub fn corners(area: Bounds, heights: [f64; 2]) -> impl Iterator<Item = Vec3> {
    heights.into_iter().flat_map(move |z| area.corners().map(|corner| corner.extend(z)))
}

pub fn ceiling(cache: &BoardCache) -> f64 {
    let hills = if cache.world.routes.home_layout.landform().is_some() { LANDFORM_RISE } else { 0.0 };
    hills + if cache.has_city { CITY_CEILING } else { CEILING }
}

/// The boards that may show in the picture, or throw a shadow or a light into it.
pub fn visible_boards(cache: &BoardCache, camera: &Camera, detail: Detail) -> Vec<Spot> {
    let reach = if detail == Detail::Far { 2.0 } else { SHADOW_REACH };
    let shows = |position: &Spot| {
        let area = Patch::BOARD.shifted(position * BOARD - camera.origin).bounds().grown(reach);
        let mut outline: Vec<Vec2> =
            corners(area, [-SLAB_DEPTH, ceiling(cache)]).map(|corner| camera.projection.point(corner)).collect();
        polygon::overlap(&polygon::hull(&mut outline), &camera.frame().corners(), 0.0)
    };
    cache.region.boards().filter(shows).collect()
}

/// Enough boards that no edge of the world shows. `origin` is where the camera's points count from, in global cells.
pub fn boards_round(camera: &Camera, origin: Vec2) -> Region {
    let nearer = camera.projection.toward.truncate() / camera.projection.toward.z;
    let corners = camera.frame().corners().map(|pixel| camera.projection.sea_level(pixel));
    let seen: Bounds = corners.into_iter().flat_map(|at| [-SLAB_DEPTH, CEILING].map(|z| at + nearer * z)).collect();
    let seen = seen.grown(SHADOW_REACH);
    let [first, last] = [seen.min, seen.max].map(|at| ((at + origin) / f64::from(BOARD)).floor().as_ivec2());
    Region { first, last }
}

/// The boards that are drawn, and the camera over them. A filled frame has more than it was framed by.
pub fn widened(recipe: &Recipe, cache: BoardCache, camera: Camera) -> Result<(BoardCache, Camera), Error> {
    if recipe.frame != Frame::Fill {
        return Ok((cache, camera));
    }
    let region = boards_round(&camera, camera.origin.as_dvec2());
    let count = (region.last - region.first + 1).as_dvec2().element_product();
    if count > MOST_BOARDS.into() {
        let advice =
            format!("it would take {count} boards, and the limit is {MOST_BOARDS}; come closer with --zoom or --scale");
        return Err(Setting::Frame.refuse("fill", advice));
    }
    Ok((cache.over(region, recipe.city()), camera.counting_from(region.origin())))
}
