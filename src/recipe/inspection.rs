//! What `harbour inspect` reports: a region's summary, or one object.

use std::collections::BTreeMap;

use serde::Serialize;

use super::exports::Heading;
use super::{Error, Recipe, lookup};
use crate::export::json;
use crate::world::{Dossier, Fact};

const SUMMARY_VERSION: u32 = 1;

pub type Object = json::Object<Dossier>;

#[derive(Serialize)]
pub struct Summary {
    format: &'static str,
    version: u32,
    #[serde(flatten)]
    pub heading: Heading,
    pub residents: i32,
    pub counts: BTreeMap<&'static str, usize>,
    pub boards: Vec<Locality>,
    pub objects: Vec<Entry>,
}

#[derive(Serialize)]
pub struct Locality {
    pub x: i32,
    pub y: i32,
    name: String,
    pub description: String,
}

#[derive(Serialize)]
pub struct Entry {
    pub id: String,
    pub kind: &'static str,
    pub name: String,
    /// Only things with a history have a use worth listing.
    #[serde(skip)]
    pub purpose: Option<String>,
}

pub fn summary(recipe: &Recipe) -> Summary {
    let survey = recipe.survey();
    let (mut residents, mut counts, mut boards, mut objects) = (0, BTreeMap::new(), Vec::new(), Vec::new());
    for board in survey.plan_all() {
        let (name, description) = (survey.world.name(board.position), survey.world.describe_board(board));
        boards.push(Locality { x: board.position.x, y: board.position.y, name, description });
        for Object { id, kind, dossier, .. } in json::objects(board, survey.world.dossiers(board)) {
            if let Some(Fact::Number(count)) = dossier.get("residents") {
                residents += count;
            }
            *counts.entry(kind).or_default() += 1;
            let purpose = dossier.get("history").and(dossier.get("use")).map(Fact::to_string);
            objects.push(Entry { id, kind, name: dossier.name().to_string(), purpose });
        }
    }
    let heading = Heading::new(recipe, &survey);
    Summary { format: "harbour-summary", version: SUMMARY_VERSION, heading, residents, counts, boards, objects }
}

/// `name` is an id or a kind.
pub fn object(recipe: &Recipe, name: &str) -> Result<Object, Error> {
    let survey = recipe.survey();
    let (board, lot) =
        lookup::find(&survey, name).map_err(|advice| Error::UnknownObject { name: name.into(), advice })?;
    Ok(json::objects(board, survey.world.dossiers(board)).nth(lot).expect("each lot is an object"))
}
