use super::setting::detail_name;
use super::{Error, Recipe, Setting};
use crate::grid::Theme;
use crate::scene::Detail;

/// Makes a [`Recipe`]. The first option that is out of range is reported by [`build`](Self::build).
///
/// ```
/// use harbour::Recipe;
///
/// let west = Recipe::builder("foo").azimuth(-90.0).build()?;
/// assert_eq!(west, Recipe::builder("foo").option("az", "270").build()?);
/// assert!(Recipe::builder("foo").time(25, 0).build().is_err());
/// # Ok::<(), harbour::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct RecipeBuilder(pub(super) Result<Recipe, Error>);

impl Recipe {
    /// Starts a recipe with the command line's defaults. The seed is any text that isn't blank.
    pub fn builder(seed: &str) -> RecipeBuilder {
        RecipeBuilder(Ok(Self::default())).set(Setting::Seed, seed)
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

    /// The time of day, on the 24-hour clock.
    pub fn time(self, hour: u8, minute: u8) -> Self {
        self.set(Setting::Time, &format!("{hour}:{minute:02}"))
    }

    /// From 0.25 to 64. At 1 the whole scene fits.
    pub fn zoom(self, zoom: f64) -> Self {
        self.set(Setting::Zoom, &zoom.to_string())
    }

    /// How much is drawn. Without this, it follows the scale.
    pub fn detail(self, detail: Detail) -> Self {
        self.set(Setting::Lod, detail_name(Some(detail)))
    }

    /// In pixels, from 16 to 32,768 a side.
    pub fn size(self, width: u32, height: u32) -> Self {
        self.set(Setting::Size, &format!("{width}x{height}"))
    }

    /// Any world or picture option, named and spelt as on the command line: `option("focus", "lighthouse")`.
    pub fn option(self, name: &str, value: &str) -> Self {
        match Setting::named(name) {
            Some(setting) => self.set(setting, value),
            None => Self(self.0.and(Err(Error::UnknownOption(name.to_owned())))),
        }
    }

    /// The recipe, or the first thing that was wrong with it.
    pub fn build(self) -> Result<Recipe, Error> {
        self.0
    }

    fn set(self, setting: Setting, value: &str) -> Self {
        Self(self.0.and_then(|mut recipe| recipe.set(setting, value).map(|()| recipe)))
    }
}
