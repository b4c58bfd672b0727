//! What a picture of many boards builds, and how its boards bear on each other.

use super::town;
use crate::export::raster;
use crate::geom::{Detail, Rgb};
use crate::grid::{Region, Spot, spot};
use crate::pipeline::{self, BoardCache, framing};
use crate::recipe::{Recipe, Size};
use crate::render;
use crate::render::{Backdrop, Drawing, View};
use crate::scene::Chunk;

fn coast(side: i32) -> Recipe {
    Recipe { boards: Region { first: spot(0, 0), last: spot(side - 1, side - 1) }, ..town("coast") }
}

#[test]
fn boards_far_off_screen_are_never_planned() {
    let recipe = Recipe { zoom: 24.0, ..coast(16) };
    let cache = BoardCache::of(&recipe);
    let camera = framing::camera(&recipe, &cache).unwrap();
    let visible = framing::visible_boards(&cache, &camera, Detail::Far);
    cache.model(&visible, Detail::Far);
    assert!((1..=9).contains(&visible.len()), "{visible:?}");
    // Their neighbours are planned too, for the cells along the edges.
    let is_needed = |at: &Spot| visible.iter().any(|&seen| (seen - at).abs().max_element() <= 1);
    assert_eq!(cache.planned(), recipe.boards.boards().filter(is_needed).count());
}

#[test]
fn auto_detail_follows_the_scale() {
    let detail =
        |recipe: Recipe| framing::detail(&recipe, &framing::camera(&recipe, &BoardCache::of(&recipe)).unwrap());
    let levels = [coast(1), coast(3), coast(10), Recipe { zoom: 10.0, ..coast(10) }].map(detail);
    assert_eq!(levels, [Detail::Near, Detail::Mid, Detail::Far, Detail::Near]);
}

#[test]
fn a_low_sun_throws_the_towns_shadow_on_the_board_behind_it() {
    let recipe = Recipe {
        boards: Region { first: spot(0, 0), last: spot(0, 1) },
        blank: true,
        azimuth: 0.0,
        size: Size::Pixels([800, 600]),
        ..town("shade")
    };
    let cache = BoardCache::of(&recipe);
    let camera = framing::camera(&recipe, &cache).unwrap();
    let chunks = cache.model(&[spot(0, 1), spot(0, 0)], Detail::Mid);
    let pixels = |drawing: Drawing| raster::rasterise(&drawing, 0..drawing.height).pixels().to_vec();
    let view = pipeline::view(&recipe, camera, Detail::Mid, recipe.boards.extent());
    let view = View { minute: 18 * 60, backdrop: Backdrop::Clear, ..view };

    let both: Vec<&Chunk> = chunks.iter().collect();
    let lawn =
        pixels(render::draw_flat(&both, &camera, |chunk, _, _| if chunk == 0 { Rgb::WHITE } else { Rgb::BLACK }));
    let (alone, beside) = (pixels(render::draw(&both[..1], &view)), pixels(render::draw(&both, &view)));
    let shaded =
        (0..lawn.len()).filter(|&at| lawn[at].red() > 0 && beside[at].red().saturating_add(25) < alone[at].red());
    assert!(shaded.count() > 2000);
}
