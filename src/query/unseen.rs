//! Options that are valid, and that the others keep from showing. None is dropped in silence.

use crate::grid::Spot;
use crate::recipe::{Background, Frame, Recipe, Setting, Style};
use crate::render::shows_own_sky;
use crate::weather::Weather;

const OF_THE_HOME_TOWN: [Setting; 6] =
    [Setting::Harbour, Setting::Landmark, Setting::Lighthouse, Setting::Fleet, Setting::Event, Setting::Name];

/// A sentence for each.
pub fn unseen(recipe: &Recipe) -> Vec<String> {
    let why = |setting: Setting| match setting {
        Setting::Sky | Setting::Title | Setting::Subtitle | Setting::Palette | Setting::Layers
            if recipe.style == Style::Mask =>
        {
            Some("a mask has only objects, each in its own colour")
        }
        Setting::Sky | Setting::Overlay if recipe.style.is_for_a_pen() => Some("a pen draws no tints"),
        Setting::Pen if !recipe.style.is_for_a_pen() => Some("it is for --style line and hatch"),
        Setting::Sky | Setting::Background if recipe.frame == Frame::Fill && !recipe.style.is_for_a_pen() => {
            Some("--frame fill leaves no background")
        }
        Setting::Sky if recipe.background != Background::Sky => Some("--background takes its place"),
        Setting::Sky if !shows_own_sky(recipe.minute) => Some("at this --time the sky has the hour's own colours"),
        Setting::Sky if recipe.world().weather() != Weather::Clear => Some("clouds cover it; give --weather clear"),
        _ if OF_THE_HOME_TOWN.contains(&setting) && !recipe.boards.contains(Spot::ZERO) => {
            Some("it is the home town's, and the boards leave out 0,0")
        }
        _ => None,
    };
    let usual = Recipe::default();
    let sentence = |setting: Setting| Some(format!("--{} doesn't show, since {}", setting.name(), why(setting)?));
    recipe.differences(&usual).filter_map(sentence).collect()
}
