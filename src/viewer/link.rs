//! A view as the fields of a link. The page keeps them in its URL's hash, and sends them as each request's query.

use std::collections::BTreeMap;

use super::reply::Refusal;
use crate::city::City;
use crate::geom::{Vec2, vec2};
use crate::grid::Region;
use crate::pipeline::Window;
use crate::recipe::syntax::{Boards, PixelsOrPaper, Syntax};
use crate::recipe::{Error, Group, Recipe, Setting, Shape, quoted};

pub type Fields = BTreeMap<String, String>;

/// A picture option's field has the name of its flag, but for the seed's.
pub const SEED: &str = "s";
/// The fields that are no option's.
const OWN_FIELDS: [&str; 4] = ["at", "px", "alone", "screen"];

/// What a request asks to see.
pub struct Link {
    /// Its boards are the district.
    pub recipe: Recipe,
    /// Without one, the recipe's own zoom and focus hold.
    window: Option<Window>,
    /// Whether the district is shown without the world round it.
    pub alone: bool,
}

impl Link {
    /// `recipe` has the values of the fields that are absent.
    pub fn read(fields: Fields, recipe: Recipe) -> Result<Self, Refusal> {
        fields.keys().try_for_each(|name| known(name, linked()))?;
        Self::read_options(&fields, recipe)
    }

    /// For a file, which unlike the page may have a frame and a title.
    pub fn read_with_layout(fields: Fields, recipe: Recipe) -> Result<Self, Refusal> {
        fields.keys().try_for_each(|name| known(name, Setting::typed()))?;
        Self::read_options(&fields, recipe)
    }

    /// It passes over the fields that it doesn't know.
    pub fn read_options(fields: &Fields, mut recipe: Recipe) -> Result<Self, Refusal> {
        for setting in Setting::typed() {
            fields.get(field_name(setting)).map(|value| recipe.set(setting, value)).transpose()?;
        }
        let screen = fields.get("screen").map(|screen| enlargement(screen, &recipe)).transpose()?;
        let window = match (fields.get("at"), fields.get("px")) {
            (Some(at), Some(px)) => {
                Some(Window { at: point("at", at)?.into(), px: cell_width(px)? * screen.unwrap_or(1.0) })
            }
            (None, None) => None,
            _ => return Err(Refusal::bad_request("at and px go together: give both, or neither")),
        };
        let alone = fields.get("alone").map_or("0", String::as_str);
        if !["0", "1"].contains(&alone) {
            recipe.boards = Boards::read(alone).map_err(|_| invalid("alone", alone, "use 1, 0, or a board as X,Y"))?;
        }
        Ok(Self { recipe, window, alone: alone != "0" })
    }

    /// The recipe with all the boards that its picture needs.
    pub fn unframed(&self) -> Result<Recipe, Refusal> {
        match self.window.filter(|_| !self.alone) {
            Some(window) => Ok(window.surround(&self.recipe)?),
            None => Ok(self.recipe.clone()),
        }
    }

    /// The recipe of the picture that is asked for.
    pub fn picture(&self) -> Result<Recipe, Refusal> {
        let recipe = self.unframed()?;
        Ok(self.window.map(|window| window.frame(&recipe)).transpose()?.unwrap_or(recipe))
    }
}

/// The fields that open the viewer on a recipe.
pub fn fields(recipe: &Recipe) -> Fields {
    let boards = recipe.city().map_or(Region::HOME, City::region);
    let usual = Recipe { boards, ..Recipe::default() };
    let differing = linked().filter(|&setting| recipe.differs(&usual, setting));
    let shown = differing.filter(|&setting| setting != Setting::Size).chain([Setting::Seed]);
    let value = |setting: Setting| if setting.shape() == Shape::Switch { "1".into() } else { recipe.spell(setting) };
    shown.map(|setting| (field_name(setting).into(), value(setting))).collect()
}

/// As much of someone's link as can be followed, in canonical spellings, and what was wrong with the rest.
pub fn tidy(mut given: Fields, start: &Recipe) -> (Fields, Vec<String>) {
    let mut faults = Vec::new();
    given.retain(|name, value| {
        let read = match name.as_str() {
            "at" => point(name, value).map(drop),
            "px" => cell_width(value).map(drop),
            _ => Link::read([(name.clone(), value.clone())].into(), start.clone()).map(drop),
        };
        read.map_err(|Refusal(_, fault)| faults.push(fault)).is_ok()
    });
    let window = Vec::from_iter(["at", "px"].into_iter().filter_map(|name| given.remove_entry(name)));
    let read = |given: &Fields| Link::read_options(given, start.clone()).expect("each field is sound").recipe;
    // Some faults lie between fields, such as a focus that the seed's town doesn't have.
    while let Err(fault @ Error::Invalid { option, .. }) = Window::of(&read(&given))
        && given.remove(option).is_some()
    {
        faults.push(fault.to_string());
    }
    let alone = given.remove_entry("alone");
    (fields(&read(&given)).into_iter().chain(window).chain(alone).collect(), faults)
}

/// The page frames the town in its own way.
fn linked() -> impl Iterator<Item = Setting> + Clone {
    Setting::typed().filter(|setting| setting.row().group != Some(Group::Layout))
}

pub fn option_fields() -> Vec<&'static str> {
    linked().map(field_name).collect()
}

fn field_name(setting: Setting) -> &'static str {
    if setting == Setting::Seed { SEED } else { setting.name() }
}

fn known(name: &str, settings: impl Iterator<Item = Setting>) -> Result<(), Refusal> {
    let names = Vec::from_iter(OWN_FIELDS.into_iter().chain(settings.map(field_name)));
    let unknown = || Refusal::bad_request(format!("there is no field {}: use {}", quoted(name), names.join(", ")));
    names.contains(&name).then_some(()).ok_or_else(unknown)
}

/// `X,Y` in global cells.
pub fn point(name: &str, text: &str) -> Result<Vec2, Refusal> {
    const FARTHEST: f64 = 1e8;
    let coordinate = |text: &str| text.trim().parse().ok().filter(|at: &f64| at.abs() < FARTHEST);
    let point = text.split_once(',').and_then(|(x, y)| Some(vec2(coordinate(x)?, coordinate(y)?)));
    point.ok_or_else(|| invalid(name, text, "give X,Y in cells, such as 9,4.5"))
}

fn cell_width(text: &str) -> Result<f64, Refusal> {
    let width = text.trim().parse().ok().filter(|width| (0.01..=10_000.0).contains(width));
    width.ok_or_else(|| invalid("px", text, "give a cell's width in pixels, from 0.01 to 10000"))
}

/// How much larger a view must be drawn for the picture to just hold what a `screen` showed.
fn enlargement(screen: &str, recipe: &Recipe) -> Result<f64, Refusal> {
    let size = PixelsOrPaper::read(screen).map_err(|advice| invalid("screen", screen, &advice))?;
    let [picture, screen] = [recipe.pixels(), size.pixels(None)].map(|sides| Vec2::from(sides.map(f64::from)));
    Ok((picture / screen.max(Vec2::ONE)).min_element())
}

pub fn invalid(name: &str, value: &str, advice: &str) -> Refusal {
    Refusal::bad_request(format_args!("invalid {name} {}: {advice}", quoted(value)))
}
