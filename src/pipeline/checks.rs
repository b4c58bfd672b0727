//! The faults that lie between options, and not in any one.

use crate::grid::Keyword;
use crate::recipe::{Error, LONGEST_SIDE, Recipe, SHORTEST_SIDE, Setting};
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
    if let Some(city) = recipe.city() {
        let founded = World::new(city.seed(), city.wishes().clone(), false);
        for (setting, is_given, built) in [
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
