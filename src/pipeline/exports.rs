//! A recipe's world as data rather than as a picture: JSON and glTF.

use std::io::{self, Write};

use serde::Serialize;

use super::board_cache::BoardCache;
use super::framing;
use crate::export::{SceneData, SceneWriter};
use crate::geom::Detail;
use crate::recipe::{Error, FIRST_EDITION, Recipe, canonical_json};
use crate::render::Camera;

/// A recipe's boards, ready to be exported.
pub struct Scene {
    cache: BoardCache,
    heading: Heading,
    camera: Camera,
    detail: Detail,
}

/// What a scene is, apart from its cells and objects.
#[derive(Serialize)]
pub struct Heading {
    pub edition: u32,
    pub seed: String,
    pub name: String,
    pub theme: &'static str,
    pub description: String,
}

impl Scene {
    /// No correction has touched a scene.
    pub const EDITION: u32 = FIRST_EDITION;

    pub fn new(recipe: &Recipe) -> Result<Self, Error> {
        let cache = BoardCache::of(recipe);
        let camera = framing::camera(recipe, &cache)?;
        Ok(Self { heading: Heading::new(recipe, &cache), detail: framing::detail(recipe, &camera), cache, camera })
    }

    pub fn write(&self, writer: SceneWriter, out: &mut dyn Write) -> io::Result<()> {
        let export = SceneData {
            heading: canonical_json(&self.heading),
            name: &self.heading.name,
            region: self.cache.region,
            camera: &self.camera,
            boards: self.cache.plan_all(),
            world: &self.cache.world,
            lots: &|board| self.cache.selection.cast(board).lots,
            has_ground: self.cache.selection.has_ground(),
            model: &|board| self.cache.model(&[board.position], self.detail),
        };
        writer(&export, out)
    }
}

impl Heading {
    pub fn of(recipe: &Recipe) -> Self {
        Self::new(recipe, &BoardCache::of(recipe))
    }

    pub fn new(recipe: &Recipe, cache: &BoardCache) -> Self {
        Self {
            edition: Scene::EDITION,
            seed: recipe.seed.clone(),
            name: recipe.place_name(),
            theme: recipe.theme_name(),
            description: cache.description(),
        }
    }
}
