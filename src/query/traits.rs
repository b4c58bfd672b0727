//! What a seed picks and users may pick instead: the choices, and a town's own.

use serde::{Serialize, Serializer};

use crate::geom::Detail;
use crate::grid::{Keyword, Spot, Thing};
use crate::pipeline::workshop;
use crate::recipe::{Group, Setting};
use crate::themes::LightDesign;
use crate::world::World;

/// Something for each trait, in the order of the options. In JSON it is an object.
pub struct Traits<T = String>(pub Vec<(Setting, T)>);

impl<T: Serialize> Serialize for Traits<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(setting, value)| (setting.name(), value)))
    }
}

impl Traits<Vec<&'static str>> {
    /// The values of each that has a list of them, less `auto`.
    pub fn choices() -> Self {
        let traits =
            Setting::typed().filter(|&setting| setting == Setting::Theme || setting.row().group == Some(Group::Trait));
        let values = |setting: Setting| Vec::from_iter(setting.keywords().into_iter().filter(|&word| word != "auto"));
        Self(traits.map(|setting| (setting, values(setting))).filter(|(_, values)| !values.is_empty()).collect())
    }
}

impl Traits {
    /// The home town's, spelt as their flags take them.
    pub fn of(world: &World) -> Self {
        let (home, workshop) = (world.board(Spot::ZERO), workshop(world, Detail::Far));
        let light =
            home.lots.iter().find(|lot| matches!(lot.thing, Thing::Lighthouse { .. })).expect("a port has a light");
        let light = LightDesign::new(
            workshop.seed_of(&home, light),
            &workshop.palette,
            workshop.locale.lights,
            workshop.light_wish,
        );
        let words = [
            (Setting::Theme, world.theme.word()),
            (Setting::Series, world.wishes.series.word()),
            (Setting::Season, world.season().word()),
            (Setting::Harbour, world.routes.home_layout.form.word()),
            (Setting::Landmark, world.landmark().word()),
            (Setting::Lighthouse, light.wish().word()),
            (Setting::Fleet, world.fleet(Spot::ZERO).word()),
            (Setting::Sky, world.sky().word()),
            (Setting::Weather, world.weather().word()),
            (Setting::Event, world.event(Spot::ZERO).word()),
            (Setting::Name, &world.name(Spot::ZERO)),
        ];
        Self(words.map(|(setting, word)| (setting, word.into())).into())
    }
}
