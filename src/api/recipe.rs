use super::Error;
use crate::grid::Theme;
use crate::recipe::{self, Setting, quoted};
use crate::scene::Detail;

/// All that decides a picture's bytes. Recipes are equal however their options were spelt.
///
/// ```
/// use harbour::Recipe;
///
/// let west = Recipe::builder("foo").azimuth(-90.0).build()?;
/// assert_eq!(west, Recipe::builder(" foo ").option("az", "270").build()?);
/// # Ok::<(), harbour::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Recipe(pub(super) recipe::Recipe);

/// Makes a [`Recipe`]. An option that isn't set has the command line's default.
#[derive(Clone, Debug)]
#[must_use]
pub struct RecipeBuilder(pub(super) Result<recipe::Recipe, Error>);

impl Recipe {
    /// Starts a recipe. The seed is any text of up to 4,096 bytes that isn't blank.
    pub fn builder(seed: &str) -> RecipeBuilder {
        RecipeBuilder(Ok(recipe::Recipe::default())).set(Setting::Seed, seed)
    }
}

impl RecipeBuilder {
    /// The building tradition. Without this, the seed picks one.
    pub fn theme(self, theme: Theme) -> Self {
        self.set(Setting::Theme, theme.name())
    }

    /// Where the town is seen from, in degrees. The default, 180, is from the sea.
    pub fn azimuth(self, degrees: f64) -> Self {
        self.set(Setting::Az, &degrees.to_string())
    }

    /// The time of day, on the 24-hour clock. The default is 15:00.
    pub fn time(self, hour: u8, minute: u8) -> Self {
        self.set(Setting::Time, &format!("{hour}:{minute:02}"))
    }

    /// From 0.25 to 64. At the default, 1, the whole scene fits.
    pub fn zoom(self, zoom: f64) -> Self {
        self.set(Setting::Zoom, &zoom.to_string())
    }

    /// How much is drawn. Without this, it follows the scale.
    pub fn detail(self, detail: Detail) -> Self {
        Self(self.0.map(|recipe| recipe::Recipe { detail: Some(detail), ..recipe }))
    }

    /// In pixels, from 16 to 32,768 a side. The default is 1600 by 1200.
    pub fn size(self, width: u32, height: u32) -> Self {
        self.set(Setting::Size, &format!("{width}x{height}"))
    }

    /// Draws without the corrections of later editions. The default is the latest, [`EDITION`](crate::EDITION).
    ///
    /// ```
    /// use harbour::{Picture, Recipe};
    ///
    /// let night = Recipe::builder("foo").time(23, 0).size(160, 120);
    /// assert!(Picture::new(&night.clone().edition(1).build()?)?.svg().contains(r#""edition":1"#));
    /// assert!(night.edition(harbour::EDITION + 1).build().is_err());
    /// # Ok::<(), harbour::Error>(())
    /// ```
    pub fn edition(self, edition: u32) -> Self {
        self.set(Setting::Edition, &edition.to_string())
    }

    /// Any option, named and spelt as on the command line: `seed`, `theme`, `boards`, `blank`, `az`, `time`, `zoom`,
    /// `focus`, `lod`, `size`, `background`, `overlay`, `style` or `edition`.
    ///
    /// ```
    /// use harbour::Recipe;
    ///
    /// assert!(Recipe::builder("foo").option("boards", "-1,0:1,1").option("time", "6:30pm").build().is_ok());
    /// assert!(Recipe::builder("foo").option("fog", "thick").build().is_err());
    /// ```
    pub fn option(self, name: &str, value: &str) -> Self {
        let Some(setting) = Setting::named(name) else {
            let (name, known) = (quoted(name), Setting::ALL.map(Setting::name).join(", "));
            return Self(self.0.and(Err(Error::new(format_args!("there is no option {name}: use one of {known}")))));
        };
        self.set(setting, value)
    }

    /// The recipe.
    ///
    /// # Errors
    ///
    /// The first option that was unknown or out of range.
    ///
    /// ```
    /// let error = harbour::Recipe::builder("foo").time(25, 0).size(1, 1).build().unwrap_err();
    /// assert!(error.to_string().contains("25:00"));
    /// ```
    pub fn build(self) -> Result<Recipe, Error> {
        self.0.map(Recipe)
    }

    fn set(self, setting: Setting, value: &str) -> Self {
        Self(self.0.and_then(|mut recipe| recipe.set(setting, value).map(|()| recipe).map_err(Error::new)))
    }
}
