//! The faults that lie between options, and not in any one.

use super::board_cache::BoardCache;
use super::lookup;
use crate::grid::{Keyword, Thing};
use crate::recipe::{Error, Frame, LONGEST_SIDE, Recipe, SHORTEST_SIDE, Setting};
use crate::themes::Series;
use crate::world::World;

pub fn check(recipe: &Recipe, world: &World) -> Result<(), Error> {
    let refuse = |setting: Setting, advice: String| Err(setting.refuse(recipe.spell(setting), advice));
    let [width, height] = recipe.pixels();
    if width.min(height) < SHORTEST_SIDE || width.max(height) > LONGEST_SIDE {
        let limits = format!("a side must have {SHORTEST_SIDE} to {LONGEST_SIDE}");
        return refuse(Setting::Size, format!("that is {width}x{height} pixels, and {limits}; give another --dpi"));
    }
    if recipe.scale.is_some() && recipe.zoom != 1.0 {
        return refuse(Setting::Scale, "it takes the place of a zoom; give --zoom 1 or --scale auto".into());
    }
    if !recipe.only.is_empty() && recipe.frame == Frame::Fill {
        return refuse(Setting::Frame, "--only leaves no coast to fill it with; use fit or icon".into());
    }
    if let Some(city) = recipe.city() {
        let founded = World::new(city.seed(), city.wishes().clone(), false);
        for (setting, is_given, built) in [
            (Setting::Series, recipe.series != Series::One, founded.wishes.series.word()),
            (Setting::Event, recipe.event.is_some(), founded.event(Default::default()).word()),
            (Setting::Harbour, recipe.harbour.is_some(), founded.routes.home_layout.form.word()),
            (Setting::Landmark, recipe.landmark.is_some(), founded.landmark().word()),
            (Setting::Fleet, recipe.fleet.is_some(), founded.fleet(Default::default()).word()),
        ] {
            if is_given && recipe.spell(setting) != built {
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
