//! What `harbour inspect` reports: a region's summary, or one object.

use std::collections::BTreeMap;

use serde::Serialize;

use super::traits::Traits;
use crate::export::json::{self, Object};
use crate::pipeline::{BoardCache, Heading, checks, lookup};
use crate::recipe::{Error, Recipe};
use crate::world::Fact;

const SUMMARY_VERSION: u32 = 1;

#[derive(Serialize)]
pub struct Summary {
    format: &'static str,
    version: u32,
    #[serde(flatten)]
    pub heading: Heading,
    /// The home town's.
    pub traits: Traits,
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

pub fn summary(recipe: &Recipe) -> Result<Summary, Error> {
    let cache = BoardCache::of(recipe);
    checks::check(recipe, &cache.world)?;
    let (mut residents, mut counts, mut boards, mut objects) = (0, BTreeMap::new(), Vec::new(), Vec::new());
    for board in cache.plan_all() {
        let (name, description) = (cache.world.name(board.position), cache.world.describe_board(board));
        boards.push(Locality { x: board.position.x, y: board.position.y, name, description });
        for Object { id, kind, dossier, .. } in json::objects(board, &cache.world) {
            if let Some(Fact::Number(count)) = dossier.get("residents") {
                residents += count;
            }
            *counts.entry(kind).or_default() += 1;
            let purpose = dossier.get("history").and(dossier.get("use")).map(Fact::to_string);
            objects.push(Entry { id, kind, name: dossier.name().to_string(), purpose });
        }
    }
    let heading = Heading::new(recipe, &cache);
    let traits = Traits::of(&cache.world);
    Ok(Summary {
        format: "harbour-summary",
        version: SUMMARY_VERSION,
        heading,
        traits,
        residents,
        counts,
        boards,
        objects,
    })
}

/// `name` is an id or a kind.
pub fn object(recipe: &Recipe, name: &str) -> Result<Object, Error> {
    let cache = BoardCache::of(recipe);
    checks::check(recipe, &cache.world)?;
    let (board, lot) =
        lookup::find(&cache, name).map_err(|advice| Error::UnknownObject { name: name.into(), advice })?;
    Ok(json::objects(board, &cache.world).nth(lot).expect("each lot is an object"))
}
