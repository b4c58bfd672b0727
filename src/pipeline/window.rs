//! A view as someone who pans and zooms thinks of it, and the recipe that shows it.

use serde::Serialize;

use super::board_cache::BoardCache;
use super::framing;
use crate::geom::Vec2;
use crate::grid::{BOARD, LEVEL, Region};
use crate::recipe::syntax::NARROWEST_CELL;
use crate::recipe::{Error, Frame, Recipe, Setting};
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
        let mut recipe = unzoomed(recipe);
        let size = Vec2::from(recipe.pixels().map(f64::from));
        let camera =
            Camera::centred(recipe.azimuth, size, self.px).placed(size, framing::focal_pixel(&recipe) - size / 2.0);
        let Region { first, last } = framing::boards_round(&camera, self.at.into());
        recipe.set(Setting::Boards, &format!("{},{}:{},{}", first.x, first.y, last.x, last.y))?;
        Ok(recipe)
    }

    /// `recipe`, framed to show the window: by a zoom and a cell if those can, and else by a scale or a height.
    pub fn frame(self, recipe: &Recipe) -> Result<Recipe, Error> {
        let mut recipe = unzoomed(recipe);
        let cache = BoardCache::of(&recipe);
        let fitted = framing::camera(&recipe, &cache)?;
        if recipe.set(Setting::Zoom, &format!("{:.4}", self.px / fitted.pixels_per_cell())).is_err() {
            recipe.set(Setting::Scale, &format!("{:.4}", self.px.max(NARROWEST_CELL)))?;
        }
        recipe.set(Setting::Focus, &self.focus(&cache, &fitted))?;
        Ok(recipe)
    }

    /// The ground that is in the middle. Where that is a wall or a slope, it is the point at sea level behind it.
    fn focus(self, cache: &BoardCache, camera: &Camera) -> String {
        const STEP: f64 = LEVEL / 2.0;
        let (origin, reach) = (cache.region.origin().as_dvec2(), cache.region.extent().grown(f64::from(BOARD - 1)));
        let sighted = |height: f64| {
            let point = (Vec2::from(self.at) + nearer(camera) * height).clamp(origin + reach.min, origin + reach.max);
            (point * 1e3).round() / 1e3
        };
        let mut heights = (0..(framing::CEILING / STEP) as i32).map(|step| f64::from(step) * STEP);
        let ground = heights.find(|&height| (cache.height_at(sighted(height)) - height).abs() < 1e-6);
        let point = sighted(ground.unwrap_or(0.0));
        format!("{:.3},{:.3}{}", point.x, point.y, if ground.is_some() { "" } else { ",0" })
    }
}

fn unzoomed(recipe: &Recipe) -> Recipe {
    Recipe { zoom: 1.0, scale: None, focus: None, frame: Frame::Fit, ..recipe.clone() }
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
    fn among_walls_and_ramps_and_at_any_scale_it_does_too() {
        let mut random = crate::random::Seed::from_text("windows").stream("windows");
        for number in 0..200 {
            let px = random.pick(&[4.0, 20.0, 480.0, 3000.0]);
            let window = Window { at: [random.range(0.0, 20.0), random.range(0.0, 20.0)], px };
            let recipe =
                Recipe { seed: format!("{}", number % 8), azimuth: random.range(0.0, 360.0), ..Recipe::default() };
            let shown = Window::of(&window.frame(&recipe).unwrap()).unwrap();
            assert!(Vec2::from(shown.at).distance(window.at.into()) < 0.002, "{shown:?} for {window:?}");
            assert!((shown.px - px).abs() < 0.01, "{shown:?} for {window:?}");
        }
    }

    #[test]
    fn a_window_on_too_much_of_the_world_meets_the_limit_on_boards() {
        let refusal = Window { at: [0.0, 0.0], px: 2.0 }.surround(&Recipe::default()).unwrap_err();
        assert!(refusal.to_string().contains("the limit is 256"), "{refusal}");
    }
}
