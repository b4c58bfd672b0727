//! The options by name. Flags, spreadsheet columns, stored recipes and the builder all set them through here.

use unicode_normalization::UnicodeNormalization;

use super::carried::Carried;
use super::values::{self, Parsed, keyword};
use super::{Background, Error, Focus, Recipe, clock};
use crate::grid::Theme;
use crate::scene::Detail;

const DETAILS: [(&str, Option<Detail>); 4] =
    [("auto", None), ("far", Some(Detail::Far)), ("mid", Some(Detail::Mid)), ("near", Some(Detail::Near))];
const OVERLAYS: [&str; 5] = ["grid", "minimap", "zones", "coverage", "land-value"];

/// One option of a recipe.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Seed,
    Theme,
    Boards,
    Blank,
    Az,
    Time,
    Zoom,
    Focus,
    Lod,
    Size,
    Background,
    Overlay,
    Style,
    Edition,
    /// A whole save. It isn't in [`Self::ALL`], since no one types it: `--city` names a file.
    City,
}

impl Setting {
    pub const ALL: [Self; 14] = [
        Self::Seed,
        Self::Theme,
        Self::Boards,
        Self::Blank,
        Self::Az,
        Self::Time,
        Self::Zoom,
        Self::Focus,
        Self::Lod,
        Self::Size,
        Self::Background,
        Self::Overlay,
        Self::Style,
        Self::Edition,
    ];

    /// Its flag, its column and its field in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Seed => "seed",
            Self::Theme => "theme",
            Self::Boards => "boards",
            Self::Blank => "blank",
            Self::Az => "az",
            Self::Time => "time",
            Self::Zoom => "zoom",
            Self::Focus => "focus",
            Self::Lod => "lod",
            Self::Size => "size",
            Self::Background => "background",
            Self::Overlay => "overlay",
            Self::Style => "style",
            Self::Edition => "edition",
            Self::City => "city",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|setting| setting.name().eq_ignore_ascii_case(name))
    }

    /// The words that it takes, for shell completion.
    pub fn keywords(self) -> Vec<&'static str> {
        match self {
            Self::Theme => themes().map(|(name, _)| name).collect(),
            Self::Time => clock::PRESETS.map(|(name, _)| name).into(),
            Self::Lod => DETAILS.map(|(name, _)| name).into(),
            Self::Focus => vec!["auto", "lighthouse", "market", "crane"],
            Self::Background => vec!["sky", "none"],
            Self::Overlay => OVERLAYS.into_iter().chain(["none"]).collect(),
            Self::Style => vec!["colour", "mask"],
            Self::Edition => vec!["auto"],
            Self::Seed | Self::Boards | Self::Blank | Self::Az | Self::Zoom | Self::Size | Self::City => Vec::new(),
        }
    }

    pub(super) fn refuse(self, value: &str, advice: String) -> Error {
        Error::Invalid { option: self.name(), value: value.to_owned(), advice }
    }
}

fn themes() -> impl Iterator<Item = (&'static str, Option<Theme>)> {
    [("auto", None)].into_iter().chain(Theme::ALL.map(|theme| (theme.name(), Some(theme))))
}

/// Which of [`OVERLAYS`] a list names.
fn overlays(text: &str) -> Parsed<[bool; OVERLAYS.len()]> {
    let names: Vec<&str> = text.split(',').map(str::trim).collect();
    if text != "none" && !names.iter().all(|name| OVERLAYS.contains(name)) {
        return Err(format!("use none, or a comma list of {}", OVERLAYS.join(", ")));
    }
    Ok(OVERLAYS.map(|overlay| names.contains(&overlay)))
}

fn time_advice() -> String {
    format!("give a time such as 18:30, 18.5 or 6:30pm, or one of {}", Setting::Time.keywords().join(", "))
}

impl Recipe {
    /// Sets one option from any of its spellings.
    pub(crate) fn set(&mut self, setting: Setting, value: &str) -> Result<(), Error> {
        self.assign(setting, value).map_err(|advice| setting.refuse(value, advice))
    }

    fn assign(&mut self, setting: Setting, value: &str) -> Parsed<()> {
        // Word processors write a true minus sign, and East Asian keyboards full-width digits.
        let text = &value.trim().nfkc().collect::<String>().to_ascii_lowercase().replace('−', "-");
        match setting {
            Setting::Seed => {
                self.seed = values::seed(value)?;
                self.city.take_if(|carried| carried.city.seed() != self.seed);
            }
            Setting::City => self.city = Some(Carried::unpack(value)?.into()),
            Setting::Theme => self.theme = keyword(text, themes())?,
            Setting::Boards => self.boards = values::boards(text)?,
            Setting::Blank => self.blank = values::switch(text)?,
            Setting::Az => self.azimuth = values::azimuth(text)?,
            Setting::Time => self.minute = clock::parse(text).ok_or_else(time_advice)?,
            Setting::Zoom => self.zoom = values::zoom(text)?,
            Setting::Focus => self.focus = values::focus(text)?,
            Setting::Lod => self.detail = keyword(text, DETAILS)?,
            Setting::Size => self.size = values::size(text)?,
            Setting::Background => self.background = values::background(text)?,
            Setting::Overlay => [self.grid, self.minimap, self.zones, self.coverage, self.land_value] = overlays(text)?,
            Setting::Style => self.mask = keyword(text, [("colour", false), ("color", false), ("mask", true)])?,
            Setting::Edition => self.edition = values::edition(text)?,
        }
        Ok(())
    }

    /// An option's one canonical spelling, which [`set`](Self::set) reads back exactly.
    pub(crate) fn spell(&self, setting: Setting) -> String {
        let (first, last) = (self.boards.first, self.boards.last);
        match setting {
            Setting::Seed => self.seed.clone(),
            Setting::City => self.city.as_ref().map_or("none".into(), |carried| carried.text.clone()),
            Setting::Theme => self.theme.map_or("auto", Theme::name).into(),
            Setting::Boards if first == last => format!("{},{}", first.x, first.y),
            Setting::Boards => format!("{},{}:{},{}", first.x, first.y, last.x, last.y),
            Setting::Blank => self.blank.to_string(),
            Setting::Az => self.azimuth.to_string(),
            Setting::Time => clock::spell(self.minute),
            Setting::Zoom => self.zoom.to_string(),
            Setting::Focus => match &self.focus {
                None => "auto".into(),
                Some(Focus::Point(point)) => format!("{},{}", point.x, point.y),
                Some(Focus::Object(name)) => name.clone(),
            },
            Setting::Lod => detail_name(self.detail).into(),
            Setting::Size => format!("{}x{}", self.size[0], self.size[1]),
            Setting::Background => match self.background {
                Background::Sky => "sky".into(),
                Background::None => "none".into(),
                Background::Colour(colour) => colour.to_string(),
            },
            Setting::Overlay if self.overlays().is_empty() => "none".into(),
            Setting::Overlay => self.overlays().join(","),
            Setting::Style => if self.mask { "mask" } else { "colour" }.into(),
            Setting::Edition => self.edition.map_or("auto".into(), |edition| edition.to_string()),
        }
    }

    pub(super) fn overlays(&self) -> Vec<&'static str> {
        let shown = [self.grid, self.minimap, self.zones, self.coverage, self.land_value];
        OVERLAYS.into_iter().zip(shown).filter_map(|(name, shown)| shown.then_some(name)).collect()
    }

    /// The options in which two recipes differ.
    pub(crate) fn differences(&self, other: &Self) -> impl Iterator<Item = Setting> {
        Setting::ALL.into_iter().chain([Setting::City]).filter(|&setting| self.spell(setting) != other.spell(setting))
    }
}

pub(super) fn detail_name(detail: Option<Detail>) -> &'static str {
    DETAILS.into_iter().find_map(|(name, level)| (level == detail).then_some(name)).expect("every level has a name")
}
