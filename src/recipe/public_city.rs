//! The city, as the library's users see it.

use super::{Error, Recipe, RecipeBuilder};
use crate::city::{self, Start};

/// A town that is built and grown, rather than generated.
///
/// ```
/// use harbour::{City, Picture};
///
/// let mut city = City::new("foo")?;
/// city.run_auto(200);
/// assert!(city.population() > 100);
/// assert_eq!(City::from_json(&city.to_json())?, city);
/// assert!(city.build("road 0,-5").is_err());
///
/// let picture = Picture::new(&city.recipe().size(400, 300).build()?)?;
/// # Ok::<(), harbour::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct City(city::City);

fn refusal(cause: impl ToString) -> Error {
    Error::City(cause.to_string())
}

impl City {
    /// Two by two boards of the seed's coast, bare but for the main roads and one house.
    pub fn new(seed: &str) -> Result<Self, Error> {
        let seed = Recipe::builder(seed).build()?.seed;
        city::City::found(&seed, None, city::City::USUAL_BOARDS, Start::Bare).map(Self).map_err(refusal)
    }

    /// Reads the text of a save.
    pub fn from_json(save: &str) -> Result<Self, Error> {
        city::City::from_json(save).map(Self).map_err(|damage| refusal(format_args!("can't load the city: {damage}")))
    }

    /// The text of a save, the same as the command line writes.
    pub fn to_json(&self) -> String {
        self.0.to_json()
    }

    /// Carries out orders such as `road 4,20 16,20`, one to a line: all of them, or none.
    pub fn build(&mut self, plan: &str) -> Result<(), Error> {
        self.0.apply_plan(plan).map(drop).map_err(refusal)
    }

    /// Lets so many days pass.
    pub fn run(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.0.tick());
    }

    /// As [`run`](Self::run), while the built-in planner spends the money.
    pub fn run_auto(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.0.tick_planned());
    }

    /// How many people live in it.
    pub fn population(&self) -> u32 {
        self.0.status().population
    }

    /// Starts the recipe for a picture of the city as it is now.
    pub fn recipe(&self) -> RecipeBuilder {
        let mut recipe = Recipe::default();
        recipe.set_city(self.0.clone());
        RecipeBuilder(Ok(recipe))
    }
}
