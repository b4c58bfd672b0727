//! What belongs in a place: the lists that a seed picks from there. A choice that is listed twice is twice as likely.

use super::lights::{LightBuild, LightChoices, LightColour};
use super::occasions::Event;
use super::palette::Scheme;
use super::skies::Horizon::*;
use super::skies::SkyChoices;
use super::skies::WinterSky::*;
use super::skies::Zenith::*;
use crate::geom::Rgb;
use crate::grid::Landmark::*;
use crate::grid::{Fleet, Landmark, Thing, Vessel};
use crate::weather::Weather;

#[derive(Clone, Copy, Debug)]
pub struct Locale {
    pub manner: Manner,
    pub paint: Paint,
    /// With their odds. What needs a large plot has better ones, since it often finds none.
    pub landmarks: &'static [(Landmark, i32)],
    /// With the cells that each takes up there.
    pub village_landmarks: &'static [(Landmark, [i32; 2])],
    /// What stands alone on a hill, with the side of its plot.
    pub sights: &'static [(Thing, i32)],
    pub offshore: &'static [Option<Thing>],
    pub features: &'static [Feature],
    pub lights: LightChoices,
    pub crane: CraneBuild,
    pub fleets: &'static [Fleet],
    /// The second of each pair does the work of the first.
    pub boats: &'static [(Vessel, Vessel)],
    pub skies: SkyChoices,
    pub landforms: &'static [Landform],
    /// Besides clear. In winter, rain falls as snow.
    pub weathers: &'static [Weather],
    pub events: &'static [Event],
}

/// How houses are built.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Manner {
    /// Boxes in a row, under gables or hips.
    Terraced,
    /// Cubes that step back, under flat roofs, vaults and domes.
    Cubic,
    /// Timber under deep eaves.
    Eaved,
    /// Boards behind a veranda.
    Galleried,
}

#[derive(Clone, Copy, Debug)]
pub enum Paint {
    /// The seed varies the stone, the rock, the sea and each landmark too.
    Assorted { schemes: &'static [Scheme], other_stone: Rgb },
    /// All but the houses have the theme's own colours.
    Own { schemes: &'static [Scheme] },
}

/// What only some places have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feature {
    /// A pleasure pier, a bandstand and beach huts.
    Promenade,
    Wheel,
    Parasols,
    /// In retaining walls.
    Arcades,
    SeaGate,
    Boathouses,
    Reef,
    BeachPalms,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CraneBuild {
    /// It handles containers.
    Portal,
    Derrick,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Landform {
    Fjord,
    Caldera,
    Lagoon,
}

impl Locale {
    /// Whether all in it is of one place, with its landmark among its houses and its bathers away from its freight.
    pub fn is_of_a_piece(&self) -> bool {
        matches!(self.paint, Paint::Own { .. })
    }

    pub fn has(&self, feature: Feature) -> bool {
        self.features.contains(&feature)
    }
}

pub const NORTHERN_SKIES: SkyChoices =
    SkyChoices { zeniths: &[Azure, Azure, Blue], horizons: &[Cream, Ice], wintry: &[Frost] };
pub const SOUTHERN_SKIES: SkyChoices =
    SkyChoices { zeniths: &[Blue, Blue, Azure], horizons: &[Cream, Cream, Ice], wintry: &[Frost] };

/// The first series: anything, anywhere. These lists, and their order, decide released pictures.
pub const fn assorted(schemes: &'static [Scheme], other_stone: Rgb) -> Locale {
    use LightBuild::{Dwelling, Octagonal, Pharos, Round, Skeleton, Slender, Stout};
    use LightColour::{Navy, Orange, Plum, Red, Yellow};
    const MILL: (Thing, i32) = (Thing::Landmark(Windmill), 2);
    #[rustfmt::skip]
    const LANDMARKS: &[(Landmark, i32)] = &[
        (Church, 3), (ClockTower, 3), (Column, 2), (Belvedere, 1), (Cathedral, 5), (Basilica, 4), (Pagoda, 1),
        (Mosque, 3), (Fort, 5), (Windmill, 2), (Observatory, 2), (Rotunda, 3), (Glasshouse, 2), (Arch, 1), (Palace, 2),
        (Temple, 3), (Arena, 3), (Linden, 3),
    ];
    Locale {
        manner: Manner::Terraced,
        paint: Paint::Assorted { schemes, other_stone },
        landmarks: LANDMARKS,
        village_landmarks: &[(Church, [4, 2]), (Church, [3, 2]), (Church, [3, 2]), (ClockTower, [3, 2])],
        sights: &[MILL, MILL, (Thing::Stones, 2), (Thing::Stones, 2), (Thing::Landmark(Fort), 3)],
        offshore: &[None, None, Some(Thing::Stacks), Some(Thing::Stacks), Some(Thing::SeaFort)],
        features: &[Feature::Promenade, Feature::Wheel, Feature::Parasols, Feature::Arcades],
        lights: LightChoices {
            builds: &[Round, Slender, Octagonal, Stout, Dwelling, Skeleton, Pharos],
            colours: &[None, Some(Red), Some(Orange), Some(Yellow), Some(Navy), Some(Plum)],
        },
        crane: CraneBuild::Portal,
        fleets: &[Fleet::Cargo, Fleet::Steam, Fleet::Mixed, Fleet::Passenger, Fleet::Fishing, Fleet::Regatta],
        boats: &[],
        skies: SkyChoices {
            zeniths: &[Azure, Blue, Ultramarine, Periwinkle, Lilac, Turquoise, Jade],
            horizons: &[Cream, Primrose, Ice, Mint, Apricot, Rose, Mauve],
            wintry: &[Frost, Alpenglow, Thaw],
        },
        landforms: &[],
        weathers: &[],
        events: &[],
    }
}

/// What most real places have in common. Each says how it differs.
pub const fn real(schemes: &'static [Scheme]) -> Locale {
    Locale {
        paint: Paint::Own { schemes },
        offshore: &[None, None, Some(Thing::Stacks)],
        features: &[Feature::Promenade, Feature::Parasols, Feature::Arcades],
        skies: NORTHERN_SKIES,
        weathers: &[Weather::Overcast, Weather::Rain, Weather::Rain, Weather::Fog, Weather::Storm],
        events: &[Event::Launch, Event::Catch, Event::Regatta, Event::Festival],
        ..assorted(schemes, Rgb::BLACK)
    }
}
