use super::Error;
use crate::geom::Detail;
use crate::lettering::Face;
use crate::recipe;
use crate::recipe::syntax::{Degrees, Edition, PixelsOrPaper, TimeOfDay, Zoom};
use crate::recipe::{Setting, quoted};
use crate::themes::Theme;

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
pub struct RecipeBuilder(Result<recipe::Recipe, Error>, Option<Face>);

impl Recipe {
    /// Starts a recipe. The seed is any text of up to 4,096 bytes that isn't blank.
    pub fn builder(seed: &str) -> RecipeBuilder {
        RecipeBuilder::of(recipe::Recipe::default()).set(Setting::Seed, seed)
    }
}

impl RecipeBuilder {
    pub(super) fn of(recipe: recipe::Recipe) -> Self {
        Self(Ok(recipe), None)
    }

    /// The building tradition. Without this, the seed picks one.
    pub fn theme(self, theme: Theme) -> Self {
        self.change(|recipe| Ok(recipe::Recipe { theme: Some(theme), ..recipe }))
    }

    /// Where the town is seen from, in degrees. The default, 180, is from the sea.
    pub fn azimuth(self, degrees: f64) -> Self {
        let azimuth = Degrees::check(degrees).map_err(|advice| Setting::Az.refuse(degrees, advice));
        self.change(|recipe| Ok(recipe::Recipe { azimuth: azimuth?, ..recipe }))
    }

    /// The time of day, on the 24-hour clock. The default is 15:00.
    pub fn time(self, hour: u8, minute: u8) -> Self {
        let refuse = |advice| Setting::Time.refuse(format!("{hour}:{minute:02}"), advice);
        self.change(|recipe| Ok(recipe::Recipe { minute: TimeOfDay::check(hour, minute).map_err(refuse)?, ..recipe }))
    }

    /// From 0.25 to 64. At the default, 1, the whole scene fits.
    pub fn zoom(self, zoom: f64) -> Self {
        let zoom = Zoom::check(zoom).map_err(|advice| Setting::Zoom.refuse(zoom, advice));
        self.change(|recipe| Ok(recipe::Recipe { zoom: zoom?, ..recipe }))
    }

    /// How much is drawn. Without this, it follows the scale.
    pub fn detail(self, detail: Detail) -> Self {
        self.change(|recipe| Ok(recipe::Recipe { detail: Some(detail), ..recipe }))
    }

    /// In pixels, from 16 to 32,768 a side. The default is 1600 by 1200.
    pub fn size(self, width: u32, height: u32) -> Self {
        let refuse = |advice| Setting::Size.refuse(format!("{width}x{height}"), advice);
        self.change(|recipe| {
            Ok(recipe::Recipe { size: PixelsOrPaper::check([width, height]).map_err(refuse)?, ..recipe })
        })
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
        let edition = Edition::check(edition).map_err(|advice| Setting::Edition.refuse(edition, advice));
        self.change(|recipe| Ok(recipe::Recipe { edition: edition?, ..recipe }))
    }

    /// Sets the title and the subtitle in a face of your own: the bytes of a `.ttf`, `.otf` or `.ttc` file.
    ///
    /// ```
    /// let card = harbour::Recipe::builder("foo").option("title", "{name}");
    /// assert!(card.font(b"no font").build().is_err());
    /// ```
    pub fn font(self, file: &[u8]) -> Self {
        match Face::new(file.into()) {
            Ok(face) => Self(self.0, Some(face)),
            Err(fault) => Self(self.0.and(Err(Error::new(format_args!("invalid font: {fault}")))), None),
        }
    }

    /// Any option that `harbour render --help` lists, named and spelt as it is there.
    ///
    /// ```
    /// use harbour::Recipe;
    ///
    /// assert!(Recipe::builder("foo").option("boards", "-1,0:1,1").option("time", "6:30pm").build().is_ok());
    /// assert!(Recipe::builder("foo").option("fog", "thick").build().is_err());
    /// ```
    pub fn option(self, name: &str, value: &str) -> Self {
        let Some(setting) = Setting::named(name) else {
            let (name, known) = (quoted(name), Vec::from_iter(Setting::typed().map(Setting::name)).join(", "));
            return Self(
                self.0.and(Err(Error::new(format_args!("there is no option {name}: use one of {known}")))),
                None,
            );
        };
        self.set(setting, value)
    }

    /// The recipe.
    ///
    /// # Errors
    ///
    /// The first option that was unknown or out of range, or a character that the font lacks.
    ///
    /// ```
    /// let error = harbour::Recipe::builder("foo").time(25, 0).size(1, 1).build().unwrap_err();
    /// assert!(error.to_string().contains("25:00"));
    /// ```
    pub fn build(self) -> Result<Recipe, Error> {
        let mut recipe = self.0?;
        self.1.map_or(Ok(()), |face| recipe.set_font(&face)).map_err(Error::new)?;
        Ok(Recipe(recipe))
    }

    fn set(self, setting: Setting, value: &str) -> Self {
        self.change(|mut recipe| recipe.set(setting, value).map(|()| recipe))
    }

    fn change(self, change: impl FnOnce(recipe::Recipe) -> Result<recipe::Recipe, recipe::Error>) -> Self {
        Self(self.0.and_then(|recipe| change(recipe).map_err(Error::new)), self.1)
    }
}
