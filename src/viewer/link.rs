//! A view as the fields of a link. The page keeps them in its URL's hash, and sends them as each request's query.

use std::collections::BTreeMap;

use super::refusal::Refusal;
use crate::city::City;
use crate::geom::{Vec2, vec2};
use crate::grid::Region;
use crate::pipeline::Window;
use crate::recipe::{Group, Recipe, Setting, Shape, quoted};

pub type Fields = BTreeMap<String, String>;

/// A picture option's field has the name of its flag, but for the seed's.
const SEED: &str = "s";

/// What a request asks to see.
pub struct Link {
    /// Its boards are the district.
    pub recipe: Recipe,
    /// Without one, the recipe's own zoom and focus hold.
    window: Option<Window>,
    /// Whether the district is shown without the world round it.
    alone: bool,
}

impl Link {
    /// `recipe` has the values of the fields that are absent.
    pub fn read(mut fields: Fields, mut recipe: Recipe) -> Result<Self, Refusal> {
        let window = match (fields.remove("at"), fields.remove("px")) {
            (Some(at), Some(px)) => Some(Window { at: point("at", &at)?.into(), px: cell_width(&px)? }),
            (None, None) => None,
            _ => return Err(Refusal::bad_request("at and px go together: give both, or neither")),
        };
        let alone = match fields.remove("alone").as_deref() {
            None | Some("0") => false,
            Some("1") => true,
            Some(other) => return Err(invalid("alone", other, "use 1 or 0")),
        };
        for (name, value) in &fields {
            let setting = linked().find(|&setting| field_name(setting) == name);
            recipe.set(setting.ok_or_else(|| unknown(name))?, value)?;
        }
        Ok(Self { recipe, window, alone })
    }

    /// The recipe of the picture that is asked for.
    pub fn picture(&self) -> Result<Recipe, Refusal> {
        let Some(window) = self.window else { return Ok(self.recipe.clone()) };
        let boards = if self.alone { self.recipe.clone() } else { window.surround(&self.recipe)? };
        Ok(window.frame(&boards)?)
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

/// The page frames the town in its own way.
fn linked() -> impl Iterator<Item = Setting> {
    Setting::typed().filter(|setting| setting.row().group != Some(Group::Layout))
}

pub fn option_fields() -> Vec<&'static str> {
    linked().map(field_name).collect()
}

fn field_name(setting: Setting) -> &'static str {
    if setting == Setting::Seed { SEED } else { setting.name() }
}

/// `X,Y` in global cells.
pub fn point(name: &str, text: &str) -> Result<Vec2, Refusal> {
    const FARTHEST: f64 = 1e8;
    let coordinate = |text: &str| text.parse().ok().filter(|at: &f64| at.abs() < FARTHEST);
    let point = text.split_once(',').and_then(|(x, y)| Some(vec2(coordinate(x)?, coordinate(y)?)));
    point.ok_or_else(|| invalid(name, text, "give X,Y in cells, such as 9,4.5"))
}

fn cell_width(text: &str) -> Result<f64, Refusal> {
    let width = text.parse().ok().filter(|width| (0.01..=10_000.0).contains(width));
    width.ok_or_else(|| invalid("px", text, "give a cell's width in pixels, from 0.01 to 10000"))
}

pub fn invalid(name: &str, value: &str, advice: &str) -> Refusal {
    Refusal::bad_request(format_args!("invalid {name} {}: {advice}", quoted(value)))
}

fn unknown(name: &str) -> Refusal {
    let known = option_fields().join(", ");
    Refusal::bad_request(format_args!("there is no field {}: use at, px, alone, {known}", quoted(name)))
}
