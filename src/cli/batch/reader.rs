//! A row's recipe: the flags', with its own cells over them.

use std::collections::HashMap;

use anyhow::Result;

use super::names;
use super::row::{Field, Row};
use super::rows::Rows;
use crate::cli::options::read_face;
use crate::export::Format;
use crate::lettering::Face;
use crate::recipe::{Recipe, Setting};

pub struct RowReader {
    pub base: Recipe,
    /// That of `--font`.
    face: Option<Face>,
    /// Those that rows name, by their paths.
    faces: HashMap<String, Face>,
}

impl RowReader {
    pub fn new(base: Recipe, face: Option<Face>, rows: &Rows) -> Result<Self> {
        let mut faces = HashMap::new();
        for row in rows.iter() {
            if let Some(cell) = row.cell(Field::Font).filter(|cell| !faces.contains_key(&cell.value)) {
                let face =
                    read_face(cell.value.as_ref()).map_err(|why| row.blame(Some(cell), format_args!("{why:#}")))?;
                faces.insert(cell.value.clone(), face);
            }
        }
        Ok(Self { base, face, faces })
    }

    pub fn read(&self, row: &Row) -> Result<(Recipe, Option<Format>)> {
        let (mut recipe, mut format, mut face) = (self.base.clone(), None, self.face.as_ref());
        for cell in &row.cells {
            match cell.field {
                Field::Setting(setting) => {
                    recipe.set(setting, &cell.value).map_err(|error| row.blame(Some(cell), error))?
                }
                Field::Format => {
                    format = Some(Format::named(&cell.value).map_err(|error| row.blame(Some(cell), error))?)
                }
                Field::Font => face = self.faces.get(&*cell.value),
            }
        }
        if let Some(face) = face {
            recipe.set_font(face).map_err(|error| row.blame(row.cell(Field::Setting(Setting::Title)), error))?;
        }
        Ok((recipe, format))
    }

    /// The outlines of `--font` differ with each row's words, and yet are no option of that row's own.
    pub fn stem(&self, row: &Row, recipe: &Recipe) -> String {
        match recipe.font.is_some() && row.cell(Field::Font).is_none() {
            true => names::stem(recipe, &Recipe { font: recipe.font.clone(), ..self.base.clone() }),
            false => names::stem(recipe, &self.base),
        }
    }
}
