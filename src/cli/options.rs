//! The flags that make up a recipe. They are kept as text, since the recipe does all the reading and refusing.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use anyhow::{Context, Result};
use clap::builder::{PossibleValue, StringValueParser, TypedValueParser};
use clap::{Arg, Args, Command};

use super::console::Console;
use super::format::Format;
use super::input;
use crate::city::SaveFile;
use crate::recipe::{EDITION, FIRST_EDITION, Recipe, Setting, Stored};

const WORLD: &str = "World options";
pub const PICTURE: &str = "Picture options";

/// Which town.
#[derive(Args)]
pub struct WorldOptions {
    /// Any text: the same seed always gives the same town [default: harbour]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, help_heading = WORLD)]
    seed: Option<String>,
    /// A saved city, in place of a seed
    #[arg(long, value_name = "FILE", conflicts_with = "seed", help_heading = WORLD)]
    city: Option<PathBuf>,
    #[command(flatten)]
    land: LandOptions,
}

/// The world options, less the seed.
#[derive(Args)]
pub struct LandOptions {
    /// auto, hanseatic, nordic, cornish or mediterranean [default: auto, where the seed picks]
    #[arg(long, value_parser = Suggest(Setting::Theme), hide_possible_values = true, help_heading = WORLD)]
    theme: Option<String>,
    /// Which boards of the endless coast: X,Y or X0,Y0:X1,Y1 [default: 0,0, or a city's own]
    #[arg(long, value_name = "REGION", allow_hyphen_values = true, help_heading = WORLD)]
    boards: Option<String>,
    /// Make every board outside home plain grass
    #[arg(long, value_name = "yes|no", num_args = 0..=1, require_equals = true, help_heading = WORLD)]
    #[arg(default_missing_value = "yes")]
    blank: Option<String>,
    /// Start from the recipe of an SVG or PNG that harbour made; other flags override it
    #[arg(long, value_name = "PICTURE", help_heading = WORLD)]
    like: Option<PathBuf>,
    /// What that picture carries, and its format. It is read once, since it may be a pipe.
    #[arg(skip)]
    liked: OnceLock<(Stored, Format)>,
}

/// One picture of one town.
#[derive(Args)]
pub struct PictureOptions {
    #[command(flatten)]
    world: WorldOptions,
    /// Where the town is seen from [default: 180, from the sea]
    #[arg(long, value_name = "DEGREES", allow_hyphen_values = true, help_heading = PICTURE)]
    az: Option<String>,
    /// 18:30, 18.5, 6:30pm, or dawn, morning, noon, afternoon, golden, dusk, night [default: afternoon]
    #[arg(long, value_parser = Suggest(Setting::Time), hide_possible_values = true, help_heading = PICTURE)]
    #[arg(allow_negative_numbers = true)]
    time: Option<String>,
    #[command(flatten)]
    frame: FrameOptions,
}

/// The picture options of which a batch, too, takes only one value.
#[derive(Args)]
pub struct FrameOptions {
    /// 0.25 to 64 [default: 1, which fits the whole scene]
    #[arg(long, allow_negative_numbers = true, help_heading = PICTURE)]
    zoom: Option<String>,
    /// What is in the middle: X,Y in cells, an object's id, or a kind such as lighthouse
    #[arg(long, value_parser = Suggest(Setting::Focus), hide_possible_values = true, help_heading = PICTURE)]
    #[arg(allow_hyphen_values = true)]
    focus: Option<String>,
    /// Level of detail: auto, far, mid or near [default: auto, which follows the scale]
    #[arg(long, value_parser = Suggest(Setting::Lod), hide_possible_values = true, help_heading = PICTURE)]
    lod: Option<String>,
    /// In pixels: WxH, or W for 4:3 [default: 1600x1200]
    #[arg(long, allow_negative_numbers = true, help_heading = PICTURE)]
    size: Option<String>,
    /// sky, none, '#rgb' or '#rrggbb' [default: sky]
    #[arg(long, value_parser = Suggest(Setting::Background), hide_possible_values = true, help_heading = PICTURE)]
    background: Option<String>,
    /// A comma list of grid, minimap, zones, coverage and land-value [default: none]
    #[arg(long, value_parser = Suggest(Setting::Overlay), hide_possible_values = true, help_heading = PICTURE)]
    overlay: Vec<String>,
    /// colour, or mask for each object flat in a colour of its own [default: colour]
    #[arg(long, value_parser = Suggest(Setting::Style), hide_possible_values = true, help_heading = PICTURE)]
    style: Option<String>,
    /// Draw without the corrections of later editions [default: the latest, or a stored picture's own]
    #[arg(long, value_name = "N", allow_negative_numbers = true, help_heading = PICTURE)]
    edition: Option<String>,
}

impl LandOptions {
    pub fn recipe(&self, console: Console) -> Result<Recipe> {
        self.apply(self.liked(console)?.unwrap_or_default())
    }

    fn apply(&self, start: Recipe) -> Result<Recipe> {
        with(start, [(Setting::Theme, &self.theme), (Setting::Boards, &self.boards), (Setting::Blank, &self.blank)])
    }

    pub fn is_like(&self) -> bool {
        self.like.is_some()
    }

    fn liked(&self, console: Console) -> Result<Option<Recipe>> {
        let Some(path) = &self.like else { return Ok(None) };
        let name = path.display();
        let (stored, format) = input::recipe_of(path)?
            .with_context(|| format!("{name} carries no recipe: give --like an SVG or PNG just as harbour made it"))?;
        if !(FIRST_EDITION..=EDITION).contains(&stored.edition) {
            console.warn(format_args!(
                "{name} is from edition {} and this is edition {EDITION}, so the picture may differ",
                stored.edition
            ));
        }
        Ok(Some(self.liked.get_or_init(|| (stored, format)).0.recipe.clone()))
    }

    /// Gives the picture that `--like` names its own edition, if that very picture is being made again.
    pub fn keep_edition(&self, recipe: &mut Recipe, format: Format) -> Result<()> {
        if let Some((path, (stored, liked_format))) = self.like.as_ref().zip(self.liked.get())
            && (&stored.recipe, *liked_format) == (recipe, format)
        {
            *recipe = stored.pinned().with_context(|| format!("can't make {} again", path.display()))?;
        }
        Ok(())
    }
}

impl WorldOptions {
    pub fn recipe(&self, console: Console) -> Result<Recipe> {
        let Some(path) = &self.city else { return with(self.land.recipe(console)?, [(Setting::Seed, &self.seed)]) };
        let mut start = self.land.liked(console)?.unwrap_or_default();
        start.set_city(SaveFile::read(path)?);
        self.land.apply(start)
    }
}

impl PictureOptions {
    pub fn land(&self) -> &LandOptions {
        &self.world.land
    }

    /// What `--city` and `--like` name.
    pub fn files(&self) -> (Option<&Path>, Option<&Path>) {
        (self.world.city.as_deref(), self.world.land.like.as_deref())
    }

    pub fn recipe(&self, console: Console) -> Result<Recipe> {
        self.frame.apply(with(self.world.recipe(console)?, [(Setting::Az, &self.az), (Setting::Time, &self.time)])?)
    }
}

impl FrameOptions {
    pub fn apply(&self, recipe: Recipe) -> Result<Recipe> {
        let overlay = (!self.overlay.is_empty()).then(|| self.overlay.join(","));
        let flags = [
            (Setting::Zoom, &self.zoom),
            (Setting::Focus, &self.focus),
            (Setting::Lod, &self.lod),
            (Setting::Size, &self.size),
            (Setting::Background, &self.background),
            (Setting::Overlay, &overlay),
            (Setting::Style, &self.style),
            (Setting::Edition, &self.edition),
        ];
        with(recipe, flags)
    }
}

pub fn with<const N: usize>(mut recipe: Recipe, flags: [(Setting, &Option<String>); N]) -> Result<Recipe> {
    for (setting, value) in flags {
        if let Some(value) = value {
            recipe.set(setting, value)?;
        }
    }
    Ok(recipe)
}

/// Takes any text, and offers an option's keywords to shell completion.
#[derive(Clone)]
pub struct Suggest(pub Setting);

impl TypedValueParser for Suggest {
    type Value = String;

    fn parse_ref(&self, command: &Command, flag: Option<&Arg>, value: &OsStr) -> Result<String, clap::Error> {
        StringValueParser::new().parse_ref(command, flag, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.0.keywords().into_iter().map(PossibleValue::new)))
    }
}
