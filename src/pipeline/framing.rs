//! Where the camera stands, how much detail it needs, and which boards it sees.

use super::board_cache::BoardCache;
use super::lookup;
use crate::geom::{Bounds, Detail, Vec2, Vec3, polygon, vec2};
use crate::grid::{BOARD, Lot, Patch, Spot};
use crate::recipe::{Error, Focus, Recipe, Setting};
use crate::render::Camera;
use crate::scene::SLAB_DEPTH;

/// Nothing in the world stands higher above the sea, in cells.
pub const CEILING: f64 = 7.8;
/// And nothing in a city, whose towers are taller.
const CITY_CEILING: f64 = 9.4;
/// The longest shadow that is worth a board's building, in cells.
pub const SHADOW_REACH: f64 = 9.0;
/// The least width of a cell, in pixels, at which `auto` picks each level.
const NEAR_FROM: f64 = 44.0;
const MID_FROM: f64 = 18.0;

fn corners(area: Bounds, heights: [f64; 2]) -> impl Iterator<Item = Vec3> {
    heights.into_iter().flat_map(move |z| area.corners().map(|corner| corner.extend(z)))
}

fn ceiling(cache: &BoardCache) -> f64 {
    if cache.has_city { CITY_CEILING } else { CEILING }
}

pub fn camera(recipe: &Recipe, cache: &BoardCache) -> Result<Camera, Error> {
    let region = cache.region;
    // A single board is framed by what stands on it. A region leaves room for anything, so no board need be planned.
    let subject: Vec<Vec3> = if region.first == region.last {
        let board = cache.board(region.first);
        let ground = Patch::BOARD
            .spots()
            .flat_map(|at| corners(Patch::single(at).bounds(), [-SLAB_DEPTH, board.cells[at].height()]));
        // A long thing, such as a church, may be tallest at either end.
        let ends = |lot: &Lot| {
            [-1.0, 1.0]
                .map(|hand| (lot.centre + lot.right() * hand * (lot.size.x / 2.0 - 1.0).max(0.0)).extend(lot.top()))
        };
        ground.chain(board.lots.iter().flat_map(ends)).collect()
    } else {
        corners(region.extent(), [-SLAB_DEPTH, ceiling(cache)]).collect()
    };
    let size = vec2(recipe.size[0].into(), recipe.size[1].into());
    let focus = recipe.focus.as_ref().map(|focus| locate(focus, cache)).transpose()?;
    Ok(Camera::fit(region.origin(), recipe.azimuth, size, &subject).zoomed(recipe.zoom, focus))
}

/// Finds, without drawing, the one fault of a recipe that depends on the town.
pub fn check_focus(recipe: &Recipe) -> Result<(), Error> {
    match recipe.focus {
        Some(_) => camera(recipe, &BoardCache::of(recipe)).map(drop),
        None => Ok(()),
    }
}

/// A focus as a point, counted from the region's origin.
fn locate(focus: &Focus, cache: &BoardCache) -> Result<Vec3, Error> {
    let origin = cache.region.origin();
    match focus {
        Focus::Point(point) => {
            let near = cache.region.extent().grown(BOARD.into());
            let local = point - origin.as_dvec2();
            if local.cmplt(near.min).any() || local.cmpgt(near.max).any() {
                let end = origin + cache.region.extent().max.as_ivec2();
                let advice = format!(
                    "that is off the boards; give a cell from {},{} to {},{}",
                    origin.x, origin.y, end.x, end.y
                );
                return Err(Setting::Focus.refuse(format!("{},{}", point.x, point.y), advice));
            }
            Ok(local.extend(cache.height_at(*point)))
        }
        Focus::Object(name) => {
            let refusal = |advice| Setting::Focus.refuse(name, format!("nothing here is called that; {advice}"));
            let (board, lot) = lookup::find(cache, name).map_err(refusal)?;
            let lot = &board.lots[lot];
            let stature = ((lot.top() - lot.base) * 0.4).min(lot.size.max_element() * 1.2);
            Ok(((board.origin() - origin).as_dvec2() + lot.centre).extend(lot.base + stature))
        }
    }
}

pub fn detail(recipe: &Recipe, camera: &Camera) -> Detail {
    recipe.detail.unwrap_or(match camera.pixels_per_cell() {
        NEAR_FROM.. => Detail::Near,
        MID_FROM.. => Detail::Mid,
        _ => Detail::Far,
    })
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
