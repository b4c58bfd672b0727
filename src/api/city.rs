use super::{Error, Recipe, RecipeBuilder};
use crate::city::{self, Start};
use crate::recipe;

/// A town that grows by the rules of `harbour city`, rather than being generated.
///
/// ```
/// use harbour::{City, Picture};
///
/// let mut city = City::new("foo")?;
/// city.run_auto(200);
/// assert!(city.population() > 100);
///
/// let picture = Picture::new(&city.recipe().size(400, 300).build()?)?;
/// assert!(picture.svg().contains(r#""city":"#));
/// # Ok::<(), harbour::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct City(city::City);

impl City {
    /// Two by two boards of the seed's coast, bare but for the main roads and one house.
    ///
    /// # Errors
    ///
    /// If the seed is one that [`Recipe::builder`] refuses.
    pub fn new(seed: &str) -> Result<Self, Error> {
        let seed = Recipe::builder(seed).build()?.0.seed;
        city::City::found(&seed, Default::default(), city::City::USUAL_BOARDS, Start::Bare)
            .map(Self)
            .map_err(Error::new)
    }

    /// Lets so many days pass, while the built-in planner spends the money.
    pub fn run_auto(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.0.tick_planned());
    }

    /// How many people live in it.
    #[must_use]
    pub fn population(&self) -> u32 {
        self.0.status().population
    }

    /// Starts the recipe for a picture of the city as it is now.
    pub fn recipe(&self) -> RecipeBuilder {
        RecipeBuilder::of(recipe::Recipe::of_city(self.0.clone()))
    }
}
