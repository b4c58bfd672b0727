//! These are compiled into the library, as `cargo test --lib`, since they look at its insides.

mod contact;
mod cover;
mod detail;
mod districts;
mod endless;
mod frames;
mod headroom;
mod hidden_lines;
mod merging;
mod motion;
mod paint_order;
mod parts;
mod raster;
mod rays;
mod regions;
mod series;
mod shadows;
mod sights;
mod skies;
mod sweep;
mod wishes;
mod zbuffer;

use crate::city::{City, Start};
use crate::export::raster::rasterise;
use crate::geom::{Detail, Rgb};
use crate::grid::{Board, Spot};
use crate::pipeline::{self, BoardCache, framing};
use crate::random::Seed;
use crate::recipe::{Recipe, Setting};
use crate::render::{Backdrop, Drawing, View};
use crate::scene::Chunk;

fn town(seed: &str) -> Recipe {
    Recipe { seed: seed.into(), ..Recipe::default() }
}

/// Of the second series.
fn real_town(seed: &str) -> Recipe {
    Recipe { series: crate::themes::Series::Two, ..town(seed) }
}

fn with_one(recipe: &Recipe, setting: Setting, value: &str) -> Recipe {
    let mut recipe = recipe.clone();
    recipe.set(setting, value).unwrap();
    recipe
}

/// `options` are words such as `az=90`.
fn with(recipe: Recipe, options: &str) -> Recipe {
    let options = options.split_whitespace().filter_map(|option| option.split_once('='));
    options.fold(recipe, |recipe, (name, value)| with_one(&recipe, Setting::named(name).unwrap(), value))
}

/// The first `count` seeds, in each series.
fn towns(count: u32) -> Vec<Recipe> {
    (0..count).flat_map(|seed| [town(&seed.to_string()), real_town(&seed.to_string())]).collect()
}

/// The same town at a phase that its seed picks.
fn in_motion(recipe: Recipe) -> Recipe {
    Recipe { phase: Some(Seed::from_text(&recipe.seed).derive("test phase").fraction()), ..recipe }
}

/// One that the planner has grown until it has every tier.
fn grown_city() -> Recipe {
    let mut city = City::found("foo", Default::default(), City::USUAL_BOARDS, Start::Bare).unwrap();
    (0..1200).for_each(|_| city.tick_planned());
    Recipe::of_city(city)
}

/// A town's board, and its model without the slab.
fn modelled(recipe: &Recipe, detail: Detail) -> (Board, Chunk) {
    let cache = BoardCache::of(recipe);
    (cache.board(Spot::ZERO).clone(), cache.model(&[Spot::ZERO], detail).swap_remove(0))
}

/// As a recipe frames and lights its boards, on black.
fn view(recipe: &Recipe, detail: Detail) -> View {
    let camera = framing::camera(recipe, &BoardCache::of(recipe)).unwrap();
    View { backdrop: Backdrop::Plain(Rgb::BLACK), ..pipeline::view(recipe, camera, detail, recipe.boards.extent()) }
}

/// Of an opaque drawing, row by row.
fn pixels(drawing: &Drawing) -> Vec<Rgb> {
    let pixmap = rasterise(drawing, 0..drawing.height);
    pixmap.pixels().iter().map(|pixel| Rgb::from_channels([pixel.red(), pixel.green(), pixel.blue()])).collect()
}
