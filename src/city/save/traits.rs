//! The wishes that a city was founded with, as its save spells them.

use std::collections::BTreeMap;

use crate::grid::Keyword;
use crate::themes::{Series, Theme};
use crate::world::{LONGEST_NAME, Wishes};

pub fn spell(wishes: &Wishes) -> BTreeMap<String, String> {
    let Wishes { series, theme: _, season, harbour, landmark, lighthouse, fleet, sky, weather, event, name } = wishes;
    let words = [
        ("series", (*series != Series::One).then(|| series.word())),
        ("season", season.map(Keyword::word)),
        ("harbour", harbour.map(Keyword::word)),
        ("landmark", landmark.map(Keyword::word)),
        ("lighthouse", lighthouse.map(Keyword::word)),
        ("fleet", fleet.map(Keyword::word)),
        ("sky", sky.map(Keyword::word)),
        ("weather", weather.map(Keyword::word)),
        ("event", event.map(Keyword::word)),
        ("name", name.as_deref()),
    ];
    words.into_iter().filter_map(|(key, word)| Some((key.into(), word?.into()))).collect()
}

pub fn read(theme: Theme, traits: &BTreeMap<String, String>) -> Result<Wishes, String> {
    fn word<T: Keyword>(word: Option<&String>) -> Option<T> {
        T::named(word?)
    }
    let is_a_name =
        |name: &&String| (1..=LONGEST_NAME).contains(&name.chars().count()) && !name.contains(char::is_control);
    let wishes = Wishes {
        series: word(traits.get("series")).unwrap_or_default(),
        theme: Some(theme),
        season: word(traits.get("season")),
        harbour: word(traits.get("harbour")),
        landmark: word(traits.get("landmark")),
        lighthouse: word(traits.get("lighthouse")),
        fleet: word(traits.get("fleet")),
        sky: word(traits.get("sky")),
        weather: word(traits.get("weather")),
        event: word(traits.get("event")),
        name: traits.get("name").filter(is_a_name).cloned(),
    };
    let understood = spell(&wishes);
    match traits.keys().find(|key| !understood.contains_key(*key)) {
        Some(key) => {
            Err(format!("its trait {:?} is none that `harbour traits` lists", String::from_iter(key.chars().take(20))))
        }
        None => Ok(wishes),
    }
}
