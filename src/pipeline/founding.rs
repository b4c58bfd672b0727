//! A new city on a recipe's boards, with its seed and its traits.

use super::checks;
use crate::city::{City, Start};
use crate::recipe::{Error, Recipe, Setting};

pub fn found(recipe: &Recipe, start: Start) -> Result<City, Error> {
    checks::check(recipe, &recipe.world())?;
    if start == Start::Flat && (recipe.harbour, recipe.landmark, recipe.lighthouse, recipe.fleet) != Default::default()
    {
        return Err(Error::NoHarbour);
    }
    City::found(&recipe.seed, recipe.wishes(), recipe.boards, start)
        .map_err(|fault| Setting::Boards.refuse(recipe.spell(Setting::Boards), fault.to_string()))
}
