//! The page's controls for options, from the table of options.

use serde::Serialize;

use crate::pipeline::checks::FOUNDED;
use crate::recipe::{Group, Recipe, Setting};

const OF_THE_LOOK: [Setting; 2] = [Setting::Palette, Setting::Style];
const OF_AN_EXPORT: [Setting; 5] = [Setting::Size, Setting::Frame, Setting::Title, Setting::Subtitle, Setting::Align];

/// `Control` in `web/types.js`.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Control {
    name: &'static str,
    help: String,
    keywords: Vec<&'static str>,
    /// Whether it also takes what is no keyword.
    is_open: bool,
    /// Its value while it is left alone.
    usual: String,
    /// Whether a city was given it once and for all.
    is_founded: bool,
}

#[derive(Serialize)]
pub struct Controls {
    town: Vec<Control>,
    export: Vec<Control>,
}

impl Controls {
    pub fn new() -> Self {
        let traits = Setting::typed().filter(|setting| setting.row().group == Some(Group::Trait));
        Self { town: traits.chain(OF_THE_LOOK).map(control).collect(), export: OF_AN_EXPORT.map(control).into() }
    }
}

fn control(setting: Setting) -> Control {
    Control {
        name: setting.name(),
        help: setting.help(),
        is_open: !setting.takes_only_keywords(),
        keywords: setting.keywords(),
        usual: Recipe::default().spell(setting),
        is_founded: FOUNDED.iter().any(|&(founded, _)| founded == setting),
    }
}
