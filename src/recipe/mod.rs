//! The options that decide a picture: their table, their stored form, and the editions.

mod clock;
mod edition;
mod embedded_city;
mod embedded_font;
mod error;
mod options;
mod packing;
mod palettes;
mod size;
mod stored;
pub mod syntax;
mod table;
mod titles;
mod values;

pub use clock::PRESETS as NAMED_TIMES;
pub use edition::{Correction, stamp};
pub use error::{Error, quoted};
pub use options::{Recipe, Setting};
pub use size::{LONGEST_SIDE, SHORTEST_SIDE, Size};
pub use stored::{Stored, canonical_json, versioned_json};
pub use syntax::{MOST_BOARDS, Shape};
pub use table::Group;
pub use values::{Align, Background, Focus, Frame, Overlay, Style};

use crate::city::City;
use crate::export::Format;
use crate::world::{Wishes, World};
use embedded_city::EmbeddedCity;

/// The latest edition, which is drawn unless another is asked for.
///
/// A recipe keeps its bytes in every release, unless its picture was wrong and a later edition corrects it.
pub const EDITION: u32 = 2;
pub const FIRST_EDITION: u32 = 1;

impl Setting {
    /// Those that users give, which is all but the city and the font, whose flags name files.
    pub fn typed() -> impl Iterator<Item = Self> + Clone {
        Self::ALL.iter().copied().filter(|setting| setting.row().group.is_some())
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::typed().find(|setting| setting.name().eq_ignore_ascii_case(name))
    }

    pub fn name(self) -> &'static str {
        self.row().name
    }

    pub fn help(self) -> String {
        let keywords = self.keywords();
        let listed = keywords.split_last().map(|(last, others)| format!("{} or {last}", others.join(", ")));
        self.row().help.replace("{keywords}", &listed.unwrap_or_default())
    }

    /// Whether it decides which town it is, and not how that is shown.
    pub fn picks_the_town(self) -> bool {
        matches!(self.row().group, Some(Group::World | Group::Trait))
    }

    pub fn refuse(self, value: impl ToString, advice: String) -> Error {
        Error::Invalid { option: self.name(), value: value.to_string(), advice }
    }
}

impl Format {
    /// The value of `--format`.
    pub fn named(name: &str) -> Result<Self, Error> {
        let advice = || format!("use one of {}", Self::list());
        Self::from_extension(name.trim()).ok_or_else(|| Error::Invalid {
            option: "format",
            value: name.into(),
            advice: advice(),
        })
    }
}

impl Recipe {
    /// The default picture of a city.
    pub fn of_city(city: City) -> Self {
        let mut recipe = Self::default();
        recipe.set_city(city);
        recipe
    }

    /// Sets one option from any of its spellings. Another seed drops the city, and `only` clears the background
    /// unless one is chosen, before or after.
    pub fn set(&mut self, setting: Setting, value: &str) -> Result<(), Error> {
        self.parse(setting, value).map_err(|advice| setting.refuse(value, advice))?;
        self.city.take_if(|embedded| setting == Setting::Seed && embedded.city.seed() != self.seed);
        self.is_background_chosen.0 |= setting == Setting::Background;
        if setting == Setting::Only && !self.is_background_chosen.0 {
            self.background = self.usual_background();
        }
        Ok(())
    }

    /// The one that it has unless another is chosen.
    pub fn usual_background(&self) -> Background {
        if self.only.is_empty() { Background::Sky } else { Background::None }
    }

    pub fn is_transparent(&self) -> bool {
        self.background == Background::None && self.style != Style::Mask
    }

    /// The width of a stroke. A size in pixels has the web's 96 to the inch.
    pub fn pen_in_pixels(&self) -> f64 {
        self.pen * f64::from(self.size.dpi(self.dpi).unwrap_or(96)) / 25.4
    }

    /// Makes this a picture of a city, with its seed, its traits and its boards.
    pub fn set_city(&mut self, city: City) {
        (self.seed, self.theme, self.boards) = (city.seed().into(), None, city.region());
        (self.season, self.harbour, self.landmark, self.lighthouse, self.fleet, self.sky, self.name) =
            Default::default();
        (self.series, self.weather, self.event) = Default::default();
        self.replace_city(city);
    }

    /// Puts the same city in its place, at another time.
    pub fn replace_city(&mut self, city: City) {
        self.city = Some(EmbeddedCity::pack(city).into());
    }

    pub fn city(&self) -> Option<&City> {
        self.city.as_deref().map(|embedded| &embedded.city)
    }

    /// Whether it holds what no flag can spell, so that only its picture can make it again.
    pub fn carries_a_file(&self) -> bool {
        self.city.is_some() || self.font.is_some()
    }

    pub fn shows(&self, overlay: Overlay) -> bool {
        self.overlays.contains(&overlay)
    }

    /// The options in which two recipes differ.
    pub fn differences(&self, other: &Self) -> impl Iterator<Item = Setting> {
        Setting::ALL.iter().copied().filter(|&setting| self.differs(other, setting))
    }

    /// Those of the options alone.
    pub fn wishes(&self) -> Wishes {
        let Self { series, theme, season, harbour, landmark, lighthouse, fleet, sky, weather, event, .. } = *self;
        Wishes {
            series,
            theme,
            season,
            harbour,
            landmark,
            lighthouse,
            fleet,
            sky,
            weather,
            event,
            name: self.name.clone(),
        }
    }

    pub fn world(&self) -> World {
        let wishes = self.city().map_or_else(|| self.wishes(), |city| self.wishes().or(city.wishes()));
        World::new(&self.seed, wishes, self.blank)
    }

    /// A width and a height.
    pub fn pixels(&self) -> [u32; 2] {
        self.size.pixels(self.dpi)
    }

    /// With no options of [`Group::Layout`], and the same pixels.
    pub fn without_layout(&self) -> Self {
        let Self { frame, align, scale, title, subtitle, dpi, font, only, layers, phase, turntable, .. } =
            Self::default();
        let size = Size::Pixels(self.pixels());
        let background = if self.background == self.usual_background() { Background::Sky } else { self.background };
        Self {
            frame,
            align,
            scale,
            title,
            subtitle,
            dpi,
            font,
            only,
            layers,
            phase,
            turntable,
            size,
            background,
            ..self.clone()
        }
    }

    /// What the town, or the stretch of coast, is called.
    pub fn place_name(&self) -> String {
        self.world().region_name(self.boards)
    }

    /// The theme that is drawn, which for `auto` is the seed's pick.
    pub fn theme_name(&self) -> &'static str {
        self.world().theme.name()
    }
}
