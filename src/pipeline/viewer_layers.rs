//! Parts of a picture on their own, for a viewer to lay over one another.

use super::board_cache::BoardCache;
use super::picture::view;
use super::{framing, overlays};
use crate::export::svg;
use crate::geom::{Bounds, Detail, Rgb, Vec2};
use crate::grid::BOARD;
use crate::recipe::{Error, Recipe};
use crate::render;
use crate::render::{Backdrop, View};

/// The background as SVG. It stays where it is while the town moves.
pub fn sky(recipe: &Recipe) -> Result<String, Error> {
    let camera = framing::camera(&Recipe { zoom: 1.0, focus: None, ..recipe.clone() }, &BoardCache::of(recipe))?;
    // The slab's shadow would stay behind when the slab moved, so it is cast far out of sight.
    let slab = Bounds::around(camera.projection.sea_level(camera.size * -4.0), Vec2::splat(BOARD.into()));
    let mut view = view(recipe, camera, Detail::Near, slab);
    if recipe.style.is_for_a_pen() && matches!(view.backdrop, Backdrop::Sky { .. }) {
        view.backdrop = Backdrop::Plain(Rgb::WHITE);
    }
    Ok(without_town(recipe, &view))
}

/// The recipe's overlays as SVG, with nothing under them.
pub fn overlays(recipe: &Recipe) -> Result<String, Error> {
    let cache = BoardCache::of(recipe);
    let camera = framing::camera(recipe, &cache)?;
    let overlays = overlays::collect(recipe, &cache, &Vec::from_iter(cache.region.boards()), &camera);
    let view = view(recipe, camera, Detail::Near, cache.region.extent());
    Ok(without_town(recipe, &View { backdrop: Backdrop::Clear, overlays, ..view }))
}

fn without_town(recipe: &Recipe, view: &View) -> String {
    svg::uncaptioned(&render::draw(&[], view), recipe.svg_workarounds())
}
