//! The builds and colours of lighthouses.

use std::sync::LazyLock;

use super::palette::{Palette, RED};
use crate::geom::Rgb;
use crate::grid::{Keyword, table};
use crate::random::Seed;

table! {
    pub enum LightBuild: &'static str {
        Round = "round",
        Slender = "slender",
        Octagonal = "octagonal",
        Stout = "stout",
        /// A square tower, out of the keeper's roof.
        Dwelling = "dwelling",
        /// A stair tube within iron legs.
        Skeleton = "skeleton",
        /// Three stages of stone, each narrower than the last.
        Pharos = "pharos",
        /// A round tower, on stepped white cubes.
        Turret = "turret",
        /// Tapered boards on a stone base, under tiled eaves.
        Timber = "timber",
        /// A cottage on iron legs.
        Screwpile = "screwpile",
    }
}

table! {
    pub enum LightColour: (&'static str, Rgb) {
        Red = ("red", RED),
        Orange = ("orange", Rgb(0xf08434)),
        Yellow = ("yellow", Rgb(0xf2b428)),
        Navy = ("navy", Rgb(0x38406c)),
        Plum = ("plum", Rgb(0xb83c68)),
        Blue = ("blue", Rgb(0x34589c)),
    }
}

/// What is left out, the seed picks.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct LightWish {
    build: Option<LightBuild>,
    colour: Option<LightColour>,
}

/// What a seed picks from. A colour of `None` is the palette's own.
#[derive(Clone, Copy, Debug)]
pub struct LightChoices {
    pub builds: &'static [LightBuild],
    pub colours: &'static [Option<LightColour>],
}

impl LightChoices {
    /// In the palette's own colour.
    pub const fn of(builds: &'static [LightBuild]) -> Self {
        Self { builds, colours: &[None] }
    }
}

pub struct LightDesign {
    pub build: LightBuild,
    /// From 0 to 1: which pattern a shaft is painted in.
    pub daymark: f64,
    pub colour: Rgb,
}

impl LightDesign {
    /// `seed` is the lot's own.
    pub fn new(seed: Seed, palette: &Palette, choices: LightChoices, wish: LightWish) -> Self {
        let mut random = seed.stream("daymark");
        let (build, daymark) = (random.pick(choices.builds), random.float());
        let own = random.pick(choices.colours).map_or(palette.beacon, |colour| colour.row().1);
        let build = wish.build.unwrap_or(build);
        // In any other paint, a skeleton would pass for a crane.
        let own = if build == LightBuild::Skeleton { RED } else { own };
        // Each theme has a red of its own, which a wish for red keeps.
        let colour = wish.colour.filter(|&colour| colour != nearest(own)).map_or(own, |colour| colour.row().1);
        Self { build, daymark, colour }
    }

    /// The wish that gives it.
    pub fn wish(&self) -> LightWish {
        LightWish { build: Some(self.build), colour: Some(nearest(self.colour)) }
    }
}

fn nearest(paint: Rgb) -> LightColour {
    let distance = |colour: &LightColour| colour.row().1.oklab().0.distance(paint.oklab().0);
    LightColour::ALL.iter().copied().min_by(|a, b| distance(a).total_cmp(&distance(b))).expect("there are colours")
}

impl Keyword for LightWish {
    /// A build, a colour, or both, as in `stout-navy`.
    fn words() -> Vec<(&'static str, Self)> {
        static WORDS: LazyLock<Vec<(String, LightWish)>> = LazyLock::new(|| {
            let (builds, colours) = (LightBuild::ALL.iter().copied(), LightColour::ALL.iter().copied());
            let wish = |build: Option<LightBuild>, colour: Option<LightColour>| {
                let words = build.map(|build| *build.row()).into_iter().chain(colour.map(|colour| colour.row().0));
                (Vec::from_iter(words).join("-"), LightWish { build, colour })
            };
            let both =
                builds.clone().flat_map(|build| colours.clone().map(move |colour| wish(Some(build), Some(colour))));
            let alone = builds.clone().map(|build| wish(Some(build), None));
            alone.chain(colours.clone().map(|colour| wish(None, Some(colour)))).chain(both).collect()
        });
        WORDS.iter().map(|(word, wish)| (word.as_str(), *wish)).collect()
    }
}
