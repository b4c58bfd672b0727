//! A recipe's world as data rather than as a picture: JSON and glTF.

use std::io::{self, Write};

use rayon::prelude::*;
use serde::Serialize;

use super::survey::Survey;
use super::{EDITION, Error, Recipe, canonical_json, framing};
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
    /// This fails only if the focus isn't on the boards.
    pub fn new(recipe: &Recipe) -> Result<Self, Error> {
        let survey = recipe.survey();
        let camera = framing::camera(recipe, &survey)?;
        Ok(Self { heading: heading(recipe, &survey), detail: framing::detail(recipe, &camera), survey, camera })
    }

    /// Writes the cells, the objects with their dossiers, and the view, as JSON.
    pub fn write_json(&self, mut out: impl Write) -> io::Result<()> {
        let Survey { world, region, .. } = &self.survey;
        let boards = all_boards(&self.survey).into_iter();
        let places: Vec<_> = boards.map(|board| json::Place { board, name: world.name(board.position) }).collect();
        json::write(
            &canonical_json(&self.heading),
            *region,
            &places,
            |board| world.dossiers(board),
            &self.camera,
            &mut out,
        )
    }

    /// Writes the geometry, at the recipe's level of detail, as binary glTF 2.0.
    pub fn write_glb(&self, mut out: impl Write) -> io::Result<()> {
        let model = |board: &Board| self.survey.model(&[board.position], self.detail);
        gltf::write(&self.heading.name, &all_boards(&self.survey), self.survey.region.origin(), model, &mut out)
    }
}

impl Heading {
    pub fn of(recipe: &Recipe) -> Self {
        heading(recipe, &recipe.survey())
    }
}

/// Row by row, planned on all threads.
pub(super) fn all_boards(survey: &Survey) -> Vec<&Board> {
    Vec::from_iter(survey.region.boards()).into_par_iter().map(|position| survey.board(position)).collect()
}

pub(super) fn heading(recipe: &Recipe, survey: &Survey) -> Heading {
    Heading {
        edition: EDITION,
        seed: recipe.seed.clone(),
        name: survey.world.region_name(survey.region),
        theme: survey.world.theme.name(),
        description: survey.description(),
    }
}
