//! Parts of a picture on their own, for a viewer to lay over one another.

use super::board_cache::BoardCache;
use super::picture::backdrop;
use super::{framing, overlays};
use crate::export::svg;
use crate::geom::{Bounds, Detail, Vec2};
use crate::grid::BOARD;
use crate::recipe::{Error, Recipe};
use crate::render;
use crate::render::{Backdrop, Camera, Overlays, View};

/// The background as SVG. It stays where it is while the town moves.
pub fn sky(recipe: &Recipe) -> Result<String, Error> {
    let camera = framing::camera(&Recipe { zoom: 1.0, focus: None, ..recipe.clone() }, &BoardCache::of(recipe))?;
    // The slab's shadow would stay behind when the slab moved, so it is cast far out of sight.
    let slab = Bounds::around(camera.projection.sea_level(camera.size * -4.0), Vec2::splat(BOARD.into()));
    Ok(without_town(recipe, camera, slab, backdrop(recipe), Overlays::default()))
}

/// The recipe's overlays as SVG, with nothing under them.
pub fn overlays(recipe: &Recipe) -> Result<String, Error> {
    let cache = BoardCache::of(recipe);
    let camera = framing::camera(recipe, &cache)?;
    let overlays = overlays::collect(recipe, &cache, &Vec::from_iter(cache.region.boards()), &camera);
    Ok(without_town(recipe, camera, cache.region.extent(), Backdrop::Clear, overlays))
}

fn without_town(recipe: &Recipe, camera: Camera, slab: Bounds, backdrop: Backdrop, overlays: Overlays) -> String {
    let view = View { camera, slab, minute: recipe.minute, detail: Detail::Near, backdrop, overlays };
    svg::uncaptioned(&render::draw(&[], &view), recipe.svg_workarounds())
}
