//! A recipe's world as data rather than as a picture: JSON and glTF.

use std::io::{self, Write};

use serde::Serialize;

use super::survey::Survey;
use super::{Error, FIRST_EDITION, Recipe, canonical_json, framing};
use crate::export::{gltf, json};
use crate::grid::Board;
use crate::render::Camera;
use crate::scene::Detail;

/// A recipe's boards, ready to be exported.
pub struct Scene {
    survey: Survey,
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

    /// This fails only if the focus isn't on the boards.
    pub fn new(recipe: &Recipe) -> Result<Self, Error> {
        let survey = recipe.survey();
        let camera = framing::camera(recipe, &survey)?;
        Ok(Self { heading: Heading::new(recipe, &survey), detail: framing::detail(recipe, &camera), survey, camera })
    }

    /// Writes the cells, the objects with their dossiers, and the view, as JSON.
    pub fn write_json(&self, out: &mut dyn Write) -> io::Result<()> {
        let Survey { world, region, .. } = &self.survey;
        let boards = self.survey.plan_all().into_iter();
        let places: Vec<_> = boards.map(|board| json::Place { board, name: world.name(board.position) }).collect();
        json::write(&canonical_json(&self.heading), *region, &places, |board| world.dossiers(board), &self.camera, out)
    }

    /// Writes the geometry, at the recipe's level of detail, as binary glTF 2.0.
    pub fn write_glb(&self, out: &mut dyn Write) -> io::Result<()> {
        let model = |board: &Board| self.survey.model(&[board.position], self.detail);
        gltf::write(&self.heading.name, &self.survey.plan_all(), self.survey.region.origin(), model, out)
    }
}

impl Heading {
    pub fn of(recipe: &Recipe) -> Self {
        Self::new(recipe, &recipe.survey())
    }

    pub(super) fn new(recipe: &Recipe, survey: &Survey) -> Self {
        Self {
            edition: Scene::EDITION,
            seed: recipe.seed.clone(),
            name: recipe.place_name(),
            theme: recipe.theme_name(),
            description: survey.description(),
        }
    }
}
