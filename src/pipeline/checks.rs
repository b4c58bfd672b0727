//! The faults that lie between options, and not in any one.

use super::board_cache::BoardCache;
use super::lookup;
use crate::grid::{Keyword, Thing};
use crate::recipe::{Error, Frame, LONGEST_SIDE, Recipe, SHORTEST_SIDE, Setting, Style};
use crate::world::World;

/// Along a picture's side. Hatching costs time and memory by the square of this.
const MOST_PENS: f64 = 32_768.0;

type Trait = (Setting, fn(&World) -> &'static str);

/// The traits that a city keeps from its founding.
pub const FOUNDED: [Trait; 5] = [
    (Setting::Series, |world| world.wishes.series.word()),
    (Setting::Event, |world| world.event(Default::default()).word()),
    (Setting::Harbour, |world| world.routes.home_layout.form.word()),
    (Setting::Landmark, |world| world.landmark().word()),
    (Setting::Fleet, |world| world.fleet(Default::default()).word()),
];

pub fn check(recipe: &Recipe, world: &World) -> Result<(), Error> {
    let refuse = |setting: Setting, advice: String| Err(setting.refuse(recipe.spell(setting), advice));
    let [width, height] = recipe.pixels();
    if width.min(height) < SHORTEST_SIDE || width.max(height) > LONGEST_SIDE {
        let limits = format!("a side must have {SHORTEST_SIDE} to {LONGEST_SIDE}");
        return refuse(Setting::Size, format!("that is {width}x{height} pixels, and {limits}; give another --dpi"));
    }
    let pens = f64::from(width.max(height)) / recipe.pen_in_pixels();
    if recipe.style == Style::Hatch && pens > MOST_PENS {
        let finest = (recipe.pen * pens / MOST_PENS * 100.0).ceil() / 100.0;
        let limit = format!("hatching is at most {MOST_PENS} pen widths a side, and this is {}", pens.ceil());
        return refuse(Setting::Pen, format!("{limit}; give --pen {finest} or more, or a smaller --size"));
    }
    if recipe.scale.is_some() && recipe.zoom != 1.0 {
        return refuse(Setting::Scale, "it takes the place of a zoom; give --zoom 1 or --scale auto".into());
    }
    if !recipe.only.is_empty() && recipe.frame == Frame::Fill {
        return refuse(Setting::Frame, "--only leaves no coast to fill it with; use fit or icon".into());
    }
    if let Some(city) = recipe.city() {
        let founded = World::new(city.seed(), city.wishes().clone(), false);
        for (setting, built) in FOUNDED.map(|(setting, of)| (setting, of(&founded))) {
            if recipe.differs(&Recipe::default(), setting) && recipe.spell(setting) != built {
                return refuse(setting, format!("this city was founded with {built}; give it to `harbour city new`"));
            }
        }
    }
    world.refusal.as_ref().map_or(Ok(()), |advice| refuse(Setting::Landmark, advice.to_string()))
}

/// A town that has none of a kind is no fault, so that one list serves many towns. But something must be left to draw.
pub fn check_selection(recipe: &Recipe, cache: &BoardCache) -> Result<(), Error> {
    let refuse = |setting: Setting, name: &String| match lookup::find(cache, name) {
        Ok(_) => Ok(()),
        Err(advice) => Err(setting.refuse(name, format!("nothing here is called that; {advice}"))),
    };
    for (setting, names) in [(Setting::Only, &recipe.only), (Setting::Hide, &recipe.hide)] {
        let is_a_kind = |name: &str| name == lookup::LANDMARK || Thing::kinds().any(|kind| kind == name);
        names.iter().filter(|name| !is_a_kind(name)).try_for_each(|name| refuse(setting, name))?;
    }
    if !recipe.only.is_empty() && !cache.boards().any(|board| cache.selection.cast(board).lots.contains(&true)) {
        recipe.only.iter().try_for_each(|name| refuse(Setting::Only, name))?;
        return Err(Setting::Hide.refuse(recipe.spell(Setting::Hide), "it leaves nothing of --only to draw".into()));
    }
    Ok(())
}
