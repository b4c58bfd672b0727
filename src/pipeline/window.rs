//! A view as someone who pans and zooms thinks of it, and the recipe that shows it.

use serde::Serialize;

use super::board_cache::BoardCache;
use super::framing;
use crate::geom::Vec2;
use crate::grid::{BOARD, LEVEL, Region};
use crate::recipe::{Error, Recipe, Setting};
use crate::render::Camera;

/// Unlike a zoom and a focus, this means the same whatever the boards and the picture's size.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Window {
    /// The point at sea level that shows in the middle, in global cells.
    pub at: [f64; 2],
    /// The width of a cell's rhombus, in pixels.
    pub px: f64,
}

impl Window {
    /// What a recipe shows.
    pub fn of(recipe: &Recipe) -> Result<Self, Error> {
        let camera = framing::camera(recipe, &BoardCache::of(recipe))?;
        let centre = camera.projection.sea_level(camera.size / 2.0) + camera.origin.as_dvec2();
        Ok(Self { at: centre.into(), px: camera.pixels_per_cell() })
    }

    /// `recipe`, with boards all round the window, so that no edge of the world shows.
    pub fn surround(self, recipe: &Recipe) -> Result<Recipe, Error> {
        let camera = Camera::centred(recipe.azimuth, recipe.pixels().map(f64::from).into(), self.px);
        let Region { first, last } = framing::boards_round(&camera, self.at.into());
        let mut recipe = recipe.clone();
        recipe.set(Setting::Boards, &format!("{},{}:{},{}", first.x, first.y, last.x, last.y))?;
        Ok(recipe)
    }

    /// `recipe`, with the zoom and the focus that come nearest to the window.
    pub fn frame(self, recipe: &Recipe) -> Result<Recipe, Error> {
        let mut recipe = Recipe { zoom: 1.0, focus: None, ..recipe.without_layout() };
        let cache = BoardCache::of(&recipe);
        let fitted = framing::camera(&recipe, &cache)?;
        let zoom = (self.px / fitted.pixels_per_cell()).clamp(0.25, 64.0);
        let focus = self.ground(&cache, &fitted);
        recipe.set(Setting::Zoom, &format!("{zoom:.4}"))?;
        recipe.set(Setting::Focus, &format!("{:.3},{:.3}", focus.x, focus.y))?;
        Ok(recipe)
    }

    /// A focus lies on the ground. If a wall is in the middle, this is its foot or its top, whichever is nearer.
    fn ground(self, cache: &BoardCache, camera: &Camera) -> Vec2 {
        const STEP: f64 = LEVEL / 2.0;
        let (origin, reach) = (cache.region.origin().as_dvec2(), cache.region.extent().grown(f64::from(BOARD - 1)));
        let sightline = (0..(framing::CEILING / STEP) as i32).map(|step| {
            let height = f64::from(step) * STEP;
            let point = (Vec2::from(self.at) + nearer(camera) * height).clamp(origin + reach.min, origin + reach.max);
            let point = (point * 1e3).round() / 1e3;
            (point, (cache.height_at(point) - height).abs())
        });
        sightline.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(self.at.into(), |(point, _)| point)
    }
}

/// How far a line of sight moves over the map for each cell that it rises.
fn nearer(camera: &Camera) -> Vec2 {
    camera.projection.toward.truncate() / camera.projection.toward.z
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn on_level_ground_a_recipe_shows_just_the_window_that_it_was_made_for() {
        let window = Window { at: [-9_000_123.25, 4_077.5], px: 75.0 };
        for azimuth in [0.0, 37.0, 180.0, 299.5] {
            let plain = Recipe { azimuth, blank: true, ..Recipe::default() };
            let shown = Window::of(&window.frame(&window.surround(&plain).unwrap()).unwrap()).unwrap();
            assert!(Vec2::from(shown.at).distance(window.at.into()) < 0.002, "{shown:?} at {azimuth}");
            assert!((shown.px - window.px).abs() < 0.01, "{shown:?} at {azimuth}");
        }
    }

    #[test]
    fn a_window_on_too_much_of_the_world_meets_the_limit_on_boards() {
        let refusal = Window { at: [0.0, 0.0], px: 2.0 }.surround(&Recipe::default()).unwrap_err();
        assert!(refusal.to_string().contains("the limit is 256"), "{refusal}");
    }
}
