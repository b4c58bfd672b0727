//! Which objects are drawn: `--only` and `--hide`.

use std::collections::BTreeSet;

use crate::grid::Board;
use crate::models::Cast;
use crate::recipe::Recipe;

/// It names a town's chief landmark, whatever its kind.
pub const LANDMARK: &str = "landmark";

pub struct Selection {
    only: BTreeSet<String>,
    hide: BTreeSet<String>,
    /// Whether each may be moved, and so must not count on its neighbours to cover it.
    are_movable: bool,
}

impl Selection {
    pub fn of(recipe: &Recipe) -> Self {
        Self { only: recipe.only.clone(), hide: recipe.hide.clone(), are_movable: recipe.layers }
    }

    pub fn has_ground(&self) -> bool {
        self.only.is_empty()
    }

    pub fn cast(&self, board: &Board) -> Cast {
        let mut lots = vec![true; board.lots.len()];
        if !(self.only.is_empty() && self.hide.is_empty()) {
            let chief = board.chief_landmark();
            for (index, id) in board.ids().iter().enumerate() {
                let is_among = |names: &BTreeSet<String>| {
                    names.contains(id)
                        || names.contains(board.lots[index].thing.kind())
                        || (chief == Some(index) && names.contains(LANDMARK))
                };
                lots[index] = (self.has_ground() || is_among(&self.only)) && !is_among(&self.hide);
            }
        }
        Cast { lots, has_ground: self.has_ground(), are_movable: self.are_movable }
    }
}
