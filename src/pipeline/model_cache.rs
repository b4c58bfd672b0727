//! The models of the boards that were drawn last, so that a viewer that pans or turns needn't make them again.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rayon::prelude::*;

use super::board_cache::BoardCache;
use crate::geom::Detail;
use crate::grid::{Region, Spot};
use crate::models::Model;
use crate::recipe::Recipe;

/// Each takes about a megabyte at `near`.
const MOST_MODELS: usize = 64;

/// The latest is last.
#[derive(Default)]
pub struct ModelCache(Mutex<VecDeque<(Key, Arc<Model>)>>);

/// All that decides a board's model.
#[derive(PartialEq)]
struct Key {
    position: Spot,
    detail: Detail,
    /// The part of the region that touches it.
    surroundings: Region,
    town: Arc<Recipe>,
}

impl ModelCache {
    pub fn models(&self, recipe: &Recipe, boards: &BoardCache, positions: &[Spot], detail: Detail) -> Vec<Arc<Model>> {
        // Any option that isn't known to move only the camera is taken to matter.
        let Recipe { azimuth, zoom, scale, focus, size, boards: home, .. } = Recipe::default();
        let town = Arc::new(Recipe { azimuth, zoom, scale, focus, size, boards: home, ..recipe.clone() });
        let model = |&position: &Spot| {
            let Region { first, last } = boards.region;
            let surroundings = Region { first: first.max(position - 1), last: last.min(position + 1) };
            let key = Key { position, detail, surroundings, town: Arc::clone(&town) };
            let known = self.kept().iter().find(|(known, _)| *known == key).map(|(_, model)| Arc::clone(model));
            let model = known.unwrap_or_else(|| boards.model_one(position, detail, boards.phase).into());
            let mut kept = self.kept();
            kept.retain(|(known, _)| *known != key);
            kept.push_back((key, Arc::clone(&model)));
            if kept.len() > MOST_MODELS {
                kept.pop_front();
            }
            model
        };
        positions.par_iter().map(model).collect()
    }

    fn kept(&self) -> MutexGuard<'_, VecDeque<(Key, Arc<Model>)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
