//! The flags that make up a recipe, from the table of options. They are kept as text: the recipe reads and refuses.

use std::ffi::OsStr;
use std::marker::PhantomData;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use anyhow::{Context, Result};
use clap::builder::{PossibleValue, StringValueParser, TypedValueParser};
use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches, value_parser};

use super::console::Console;
use super::picture::{self, Origin};
use super::{doubts, input};
use crate::animation::Record;
use crate::export::Format;
use crate::files::SaveFile;
use crate::lettering::Face;
use crate::query::unseen::unseen;
use crate::recipe::{EDITION, FIRST_EDITION, Group, Recipe, Setting, Shape, Size};

pub const COMMON: &str = "Common options";
/// They come first in the help, and fit on its first screen.
const MOST_USED: [Setting; 8] = {
    use Setting::*;
    [Seed, Theme, Az, Time, Zoom, Focus, Size, Title]
};
const WORLD: &str = "Where it is";
const TRAITS: &str = "Traits, which the seed picks unless you do (`harbour traits` lists them)";
const PICTURE: &str = "How it looks";
const LAYOUT: &str = "Frame, title, paper and parts";
/// In MiB.
const LARGEST_FONT: u64 = 64;

/// Which of the options a command has flags for.
pub trait Scope {
    const HAS_LIKE: bool = true;

    fn has(setting: Setting) -> bool;

    /// What the flags start from.
    fn usual() -> Recipe {
        Recipe::default()
    }
}

/// Which town.
pub struct World;
/// What a new city may be asked to have.
pub struct Traits;
/// One picture of one town.
pub struct Picture;
/// The first frame of a film.
pub struct Film;
/// All that a batch takes only one value of.
pub struct Batch;

impl Scope for World {
    fn has(setting: Setting) -> bool {
        setting == Setting::City || setting.picks_the_town()
    }
}

impl Scope for Traits {
    const HAS_LIKE: bool = false;

    fn has(setting: Setting) -> bool {
        setting.row().group == Some(Group::Trait)
    }
}

impl Scope for Picture {
    fn has(_: Setting) -> bool {
        true
    }
}

impl Scope for Film {
    fn has(_: Setting) -> bool {
        true
    }

    fn usual() -> Recipe {
        Recipe { size: Size::Pixels([800, 600]), ..Recipe::default() }
    }
}

impl Scope for Batch {
    fn has(setting: Setting) -> bool {
        !matches!(setting, Setting::Seed | Setting::City | Setting::Az | Setting::Time)
    }
}

pub struct RecipeFlags<S> {
    given: Vec<(Setting, String)>,
    pub city: Option<PathBuf>,
    pub like: Option<PathBuf>,
    font: Option<PathBuf>,
    /// What that picture carries. It is read only once, since it may be a pipe.
    liked: OnceLock<Origin>,
    scope: PhantomData<S>,
}

fn flag(setting: Setting) -> Arg {
    let row = setting.row();
    let flag = Arg::new(row.name)
        .long(row.name)
        .value_name(row.placeholder)
        .help(setting.help())
        .help_heading(match row.group {
            _ if MOST_USED.contains(&setting) => COMMON,
            Some(Group::World) => WORLD,
            Some(Group::Trait) => TRAITS,
            Some(Group::Picture) => PICTURE,
            Some(Group::Layout) | None => LAYOUT,
        })
        .value_parser(Suggest(setting))
        .hide_possible_values(true);
    match setting.shape() {
        Shape::Switch => flag.num_args(0..=1).require_equals(true).default_missing_value("yes"),
        Shape::List => flag.action(ArgAction::Append),
        Shape::Text | Shape::Coordinates | Shape::Number => flag.allow_hyphen_values(true),
        Shape::Word => flag.allow_negative_numbers(true),
    }
}

impl<S: Scope> Args for RecipeFlags<S> {
    fn augment_args(command: Command) -> Command {
        let file = |name| Arg::new(name).long(name).value_parser(value_parser!(PathBuf)).help_heading(WORLD);
        let city = file("city").value_name("FILE").conflicts_with("seed").help("A saved city, in place of a seed");
        let like = file("like").value_name("PICTURE").help_heading(COMMON);
        let like = like.help("Start from the recipe of a picture that harbour made; other flags override it");
        let font = file("font").value_name("FILE").help_heading(LAYOUT);
        let font = font.help("A .ttf or .otf for the titles, whose outlines the picture then carries");
        // Headings come in the order of their first flags.
        let mut settings = Vec::from_iter(Setting::typed().filter(|&setting| S::has(setting)));
        settings.sort_by_key(|setting| (!MOST_USED.contains(setting), setting.row().group));
        command
            .args(settings.into_iter().map(flag))
            .args(S::has(Setting::Font).then_some(font))
            .args(S::has(Setting::City).then_some(city))
            .args(S::HAS_LIKE.then_some(like))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<S: Scope> FromArgMatches for RecipeFlags<S> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let value = |setting: Setting| {
            let values = matches.get_many::<String>(setting.name())?;
            Some((setting, Vec::from_iter(values.map(String::as_str)).join(",")))
        };
        Ok(Self {
            given: Setting::typed().filter(|&setting| S::has(setting)).filter_map(value).collect(),
            city: S::has(Setting::City).then(|| matches.get_one("city").cloned()).flatten(),
            like: S::HAS_LIKE.then(|| matches.get_one("like").cloned()).flatten(),
            font: S::has(Setting::Font).then(|| matches.get_one("font").cloned()).flatten(),
            liked: OnceLock::new(),
            scope: PhantomData,
        })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|flags| *self = flags)
    }
}

impl<S: Scope> RecipeFlags<S> {
    pub fn recipe(&self, console: Console) -> Result<Recipe> {
        let mut recipe = self.recipe_before_font(console)?;
        if let Some(face) = self.face()? {
            recipe.set_chosen_font(&face)?;
        }
        unseen(&recipe).into_iter().for_each(|sentence| console.note(sentence));
        Ok(recipe)
    }

    pub fn face(&self) -> Result<Option<Face>> {
        self.font.as_deref().map(read_face).transpose()
    }

    /// Each overrides the one before: the picture that it is like, the city, and the other flags.
    pub fn recipe_before_font(&self, console: Console) -> Result<Recipe> {
        let mut recipe = self.liked(console)?.unwrap_or_else(S::usual);
        if let Some(path) = &self.city {
            recipe.set_city(SaveFile::read(path)?);
        }
        self.given.iter().try_for_each(|(setting, value)| recipe.set(*setting, value))?;
        doubts::note(self.given.iter().map(|(setting, value)| (*setting, value.as_str())), console);
        Ok(recipe)
    }

    fn liked(&self, console: Console) -> Result<Option<Recipe>> {
        let Some(path) = &self.like else { return Ok(None) };
        let name = path.display();
        let origin = picture::origin_of(path)?
            .with_context(|| format!("{name} carries no recipe: give --like a picture just as harbour made it"))?;
        let stored = self.liked.get_or_init(|| origin).stored();
        if !(FIRST_EDITION..=EDITION).contains(&stored.edition) {
            console.warn(format_args!(
                "{name} is from edition {} and this is edition {EDITION}, so the picture may differ",
                stored.edition
            ));
        }
        Ok(Some(stored.recipe.clone()))
    }

    /// What `--like` names, if that is a film and the recipe has been read.
    pub fn liked_film(&self) -> Option<&Record> {
        if let Some(Origin::Film(record)) = self.liked.get() { Some(record) } else { None }
    }

    /// Gives the picture that `--like` names its own edition, if that very picture is being made again.
    pub fn keep_edition(&self, recipe: &mut Recipe, format: Format) -> Result<()> {
        if let Some((path, Origin::Still(stored, liked_format))) = self.like.as_ref().zip(self.liked.get())
            && (&stored.recipe, *liked_format) == (recipe, format.unpacked())
        {
            *recipe = stored.pinned().with_context(|| format!("can't make {} again", path.display()))?;
        }
        Ok(())
    }
}

pub fn read_face(path: &Path) -> Result<Face> {
    Face::new(input::read(path, LARGEST_FONT)?).with_context(|| format!("can't use {} as a font", path.display()))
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
        let keywords = self.0.keywords();
        (!keywords.is_empty()).then(|| Box::new(keywords.into_iter().map(PossibleValue::new)) as _)
    }
}
