//! The functions of the npm package, which mirror the commands. Options come as their names and values in turn.

use anyhow::{Context, Result, anyhow, ensure};
use wasm_bindgen::prelude::*;

use crate::city::{City, MOST_TICKS, Start};
use crate::export::Format;
use crate::lettering::Face;
use crate::pipeline::founding;
use crate::query::inspection;
use crate::query::unseen::unseen;
use crate::recipe::{Recipe, Setting, canonical_json, quoted};

/// With its causes, as the command line words it.
pub fn thrown<T>(work: impl FnOnce() -> Result<T>) -> Result<T, JsError> {
    work().map_err(|error| JsError::new(&format!("{error:#}")))
}

pub fn read_city(save: &[u8]) -> Result<City> {
    City::from_bytes(save).context("can't load the city")
}

fn read_options(mut recipe: Recipe, options: &[String], is_taken: fn(Setting) -> bool) -> Result<Recipe> {
    for [name, value] in options.as_chunks().0 {
        let setting = Setting::named(name).filter(|&setting| is_taken(setting)).ok_or_else(|| {
            let names = Vec::from_iter(Setting::typed().filter(|&setting| is_taken(setting)).map(Setting::name));
            anyhow!("there is no option {}: use one of {}", quoted(name), names.join(", "))
        })?;
        ensure!(setting != Setting::Seed || recipe.city().is_none(), "a city has its own seed: give one or the other");
        recipe.set(setting, value)?;
    }
    Ok(recipe)
}

pub fn founds_a_city(setting: Setting) -> bool {
    setting.picks_the_town() && setting != Setting::Blank
}

fn start(city: Option<Vec<u8>>) -> Result<Recipe> {
    Ok(city.as_deref().map(read_city).transpose()?.map(Recipe::of_city).unwrap_or_default())
}

#[wasm_bindgen(getter_with_clone)]
pub struct Rendering {
    pub bytes: Vec<u8>,
    #[wasm_bindgen(js_name = isSvg)]
    pub is_svg: bool,
    pub notes: Vec<String>,
}

#[wasm_bindgen]
pub fn render(
    options: Vec<String>,
    format: &str,
    city: Option<Vec<u8>>,
    font: Option<Vec<u8>>,
) -> Result<Rendering, JsError> {
    thrown(|| {
        let mut recipe = read_options(start(city)?, &options, |_| true)?;
        if let Some(font) = font {
            recipe.set_chosen_font(&Face::new(font).context("can't use the font")?)?;
        }
        let format = Format::named(format)?;
        let rendered = format.render(&recipe)?;
        let notes = unseen(&recipe).into_iter().chain(rendered.note.clone()).collect();
        Ok(Rendering { bytes: rendered.into_bytes()?, is_svg: format == Format::Svg, notes })
    })
}

/// As JSON.
#[wasm_bindgen]
pub fn inspect(options: Vec<String>, city: Option<Vec<u8>>, id: Option<String>) -> Result<String, JsError> {
    thrown(|| {
        let recipe = read_options(start(city)?, &options, Setting::picks_the_town)?;
        Ok(match id {
            Some(id) => serde_json::to_string(&inspection::object(&recipe, id.trim())?)?,
            None => canonical_json(&inspection::summary(&recipe)?),
        })
    })
}

#[wasm_bindgen(js_name = newCity)]
pub fn new_city(options: Vec<String>, from_district: bool, flat: bool) -> Result<String, JsError> {
    thrown(|| {
        ensure!(!(from_district && flat), "a city starts either from the district or flat: give one or the other");
        let recipe = Recipe { boards: City::USUAL_BOARDS, ..Recipe::default() };
        let recipe = read_options(recipe, &options, founds_a_city)?;
        Ok(founding::found(&recipe, Start::chosen(from_district, flat))?.to_json())
    })
}

#[wasm_bindgen(js_name = buildCity)]
pub fn build_city(save: &[u8], plan: &str) -> Result<String, JsError> {
    thrown(|| {
        let mut city = read_city(save)?;
        city.apply_plan(plan).context("nothing in the plan was built")?;
        Ok(city.to_json())
    })
}

#[wasm_bindgen(js_name = runCity)]
pub fn run_city(save: &[u8], ticks: &str, auto: bool) -> Result<String, JsError> {
    thrown(|| {
        let count = ticks.parse().ok().filter(|&count| count <= MOST_TICKS);
        let count = count.with_context(|| format!("invalid --ticks {}: give 0 to {MOST_TICKS}", quoted(ticks)))?;
        let mut city = read_city(save)?;
        (0..count).for_each(|_| if auto { city.tick_planned() } else { city.tick() });
        Ok(city.to_json())
    })
}

/// As JSON.
#[wasm_bindgen(js_name = cityStatus)]
pub fn city_status(save: &[u8]) -> Result<String, JsError> {
    thrown(|| Ok(serde_json::to_string(&read_city(save)?.status())?))
}
