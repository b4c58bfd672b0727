//! Dark timber under deep tiled eaves, with pines and maples.

use super::Season::{Autumn, Spring, Summer, Winter};
use super::ThemeDescription;
use super::lexicon::{Lexicon, Words};
use super::lights::{LightBuild, LightChoices};
use super::locale::{CraneBuild, Feature, Landform, Locale, Manner, real};
use super::occasions::Event;
use super::palette::{BLOSSOM, Boundary, Cladding, Palette, Roofing, Scheme, Spire, colours};
use super::rules::{EAVED, GABLED, HIPPED, ThemeRules};
use crate::geom::Rgb;
use crate::grid::Landmark::{Keep, Shrine};
use crate::grid::Species::{BlackPine, Blossom, Fir, Maple};
use crate::grid::Vessel::{Barque, Bezaisen, Coaster, Ferry, Schooner, Trawler, Tug, Wasen, Yacht};
use crate::grid::{Fleet, Gable, Thing};
use crate::weather::Weather;

pub const DESCRIPTION: ThemeDescription =
    ThemeDescription { name: "japanese", rules: [RULES; 2], palette: PALETTE, lexicon: LEXICON };

const RULES: ThemeRules = ThemeRules {
    storeys: &[2, 2, 2, 2, 3],
    widths: (0.95, 1.4),
    roofs: &[EAVED, EAVED, EAVED, GABLED, HIPPED, HIPPED],
    gables: &[Gable::Plain],
    chimneys: 0.0,
    dormers: 0.0,
    street_trees: &[BlackPine, Blossom, Maple],
    garden_trees: &[BlackPine, Maple, Maple, Blossom],
    wild_trees: &[BlackPine, BlackPine, Maple, Fir],
    groves: &[[Maple, BlackPine], [Blossom, BlackPine], [Fir, Maple]],
    winter_trees: [BlackPine, Fir],
    seasons: &[Spring, Spring, Summer, Autumn, Autumn, Winter],
    locale: Locale {
        manner: Manner::Eaved,
        landmarks: &[(Keep, 3), (Shrine, 2)],
        village_landmarks: &[(Shrine, [4, 2]), (Shrine, [3, 2])],
        sights: &[(Thing::Landmark(Shrine), 3), (Thing::Landmark(Shrine), 3), (Thing::Landmark(Keep), 3)],
        offshore: &[None],
        features: &[Feature::SeaGate, Feature::Boathouses],
        lights: LightChoices::of(&[LightBuild::Timber]),
        crane: CraneBuild::Derrick,
        fleets: &[Fleet::Fishing],
        boats: &[
            (Coaster, Bezaisen),
            (Schooner, Bezaisen),
            (Barque, Bezaisen),
            (Ferry, Wasen),
            (Trawler, Wasen),
            (Tug, Wasen),
            (Yacht, Wasen),
        ],
        landforms: &[Landform::Fjord, Landform::Lagoon],
        weathers: &[Weather::Overcast, Weather::Rain, Weather::Rain, Weather::Fog, Weather::Fog, Weather::Storm],
        events: &[Event::Launch, Event::Catch, Event::Festival, Event::Festival],
        ..real(&SCHEMES)
    },
};

const PALETTE: Palette = Palette {
    scheme: SCHEMES[0],
    warehouse_walls: &colours![0xfcf8ec],
    joinery: &colours![0x2c4480, 0xc84434, 0x2c4480, 0x38786c],
    cladding: Cladding::Boards,
    roofing: Roofing::Pantiles,
    pitch: 0.3,
    shutters: 0.0,
    balconies: 1.0,
    landmark_wall: Rgb(0xfdfaf0),
    landmark_roof: Rgb(0x58a898),
    spire: Spire::Pyramid,
    beacon: Rgb(0x48547c),
    crane: Rgb(0x9c6444),
    bridge: Some(Rgb(0xdc5038)),
    stone: Rgb(0xd4bc94),
    paving: Rgb(0xecdfc4),
    road: Rgb(0xa8a0a4),
    grass: Rgb(0x88b45c),
    leaf: Rgb(0x60a450),
    canopy: [Rgb(0x60a450); 4],
    ornamentals: [BLOSSOM, Rgb(0xdc5840)],
    snow: 0.0,
    blooms: Rgb(0x8888e8),
    boundary: Boundary::Hedge,
    rock: Rgb(0xbca484),
    sand: Rgb(0xf4e4bc),
    waters: colours![0xc8ecd8, 0x88d8c8, 0x54c8c4, 0x34acbc, 0x2890b4, 0x2078a8],
    strata: colours![0xa07c5c, 0xd4b484, 0x9c7c68, 0xb89878, 0x7c6460, 0x504858],
};

const SCHEMES: [Scheme; 2] = [
    Scheme {
        walls: &colours![0x9c6444, 0xb88050, 0x805440, 0xc8945c, 0x905838],
        roofs: &colours![0x7484a8, 0x8c98b0, 0x68789c],
    },
    // With some red-glazed tiles.
    Scheme { walls: &colours![0x84543c, 0xb07c50, 0x684840, 0x9c6848], roofs: &colours![0x7484a8, 0xcc7850, 0x8490b0] },
];

const LEXICON: Lexicon = Lexicon {
    adjective: "Japanese",
    town_stems: Words(
        "Matsu, Shio, Kamome, Tsuru, Kiri, Nagi, Tsuki, Hoshi, Sakura, Momiji, Kame, Fuji, Take, Ume, Asa, Yū, Shira, \
         Kuro, Ao, Aka, Taka, Chidori, Sagi, Tai, Kujira, Nami, Iso, Kaze, Yuki, Hotaru",
    ),
    town_patterns: Words("*ura, *hama, *minato, *saki, *shima, *tsu, *domari, *gata, *iri, *se"),
    street_stems: Words(
        "Uo, Shio, Kaji, Ami, Funa, Tera, Miya, Kome, Cha, Oke, Kon'ya, Matsu, Yanagi, Ido, Kura, Sake, Neko, Take, \
         Hon, Naka",
    ),
    quays: Words("*-gashi, *-hatoba"),
    roads: Words("*-dōri, *-suji"),
    lanes: Words("*-kōji, *-zaka, *-yokochō"),
    squares: Words("*-hiroba"),
    number_first: false,
    family_stems: Words("Nagi, Shio, Kamome, Isari, Nami, Kiri, Sazae, Hotaru, Wakame, Tomo, Ikari, Mio"),
    family_patterns: Words("*ya, *no, *da, *mori, *bara"),
    boats: Words(
        "Asahi Maru, Fukuju Maru, Kamome Maru, Ebisu Maru, Hōei Maru, Chidori Maru, Tairyō Maru, Kaiun Maru, \
         Nagi Maru, Tsuru Maru, Myōjin Maru, Hayate Maru, Takara Maru, Shiokaze Maru, Hinode Maru, Kotobuki Maru",
    ),
    inns: Words("Kamome-ya, Shiosai-sō, Tsukimi-tei, Matsukaze-ya, Isaribi"),
    churches: Words("Ebisu Shrine, Sumiyoshi Shrine, Konpira Shrine, Benten Shrine, Watatsumi Shrine"),
    cargoes: Words("rice, sake, kelp, salt, tea, indigo, cedar planks, soy sauce, paper"),
    catches: Words("yellowtail, sea bream, squid, bonito, sardines"),
    bakes: Words("rice crackers, bean buns, dumplings on sticks, fish-shaped cakes"),
};
