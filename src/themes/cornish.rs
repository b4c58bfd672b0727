//! Whitewash and slate.

use super::Season::{Autumn, Spring, Summer};
use super::ThemeDescription;
use super::lexicon::{Lexicon, Words};
use super::lights::LightBuild::{Dwelling, Slender, Stout};
use super::lights::LightChoices;
use super::locale::{CraneBuild, Locale, assorted, real};
use super::palette::{
    BARE_STONE, BLOSSOM, Boundary, Cladding, LANDMARK_ROOFS, Palette, Roofing, Scheme, Spire, colours,
};
use super::rules::{EAVED, GABLED, HIPPED, ThemeRules};
use crate::geom::Rgb;
use crate::grid::Landmark::{Church, ClockTower, Fort};
use crate::grid::Species::{Birch, Blossom, Fir, Maple, Oak, StonePine};
use crate::grid::{Fleet, Gable, Thing, Vessel};
use crate::weather::Weather;

pub const DESCRIPTION: ThemeDescription =
    ThemeDescription { name: "cornish", rules: [ASSORTED, REAL], palette: PALETTE, lexicon: LEXICON };

const ASSORTED: ThemeRules = ThemeRules {
    storeys: &[2, 2, 3, 3],
    widths: (1.0, 1.4),
    roofs: &[EAVED, EAVED, EAVED, GABLED, GABLED, HIPPED],
    gables: &[Gable::Plain],
    chimneys: 1.0,
    dormers: 0.65,
    street_trees: &[Oak, Blossom],
    garden_trees: &[Oak, Oak, Blossom, Maple],
    wild_trees: &[Oak, Oak, Oak, StonePine],
    groves: &[[Oak, Maple], [Blossom, Oak], [StonePine, Oak], [Maple, Oak]],
    winter_trees: [Fir, Birch],
    seasons: &[Spring, Summer, Summer, Autumn],
    // The other stone is golden sandstone.
    locale: assorted(&SCHEMES, Rgb(0xd8b070)),
};

const REAL: ThemeRules = ThemeRules {
    storeys: &[1, 2, 2, 2, 3, 3],
    widths: (0.85, 1.5),
    locale: Locale {
        landmarks: &[(Church, 6), (ClockTower, 2), (Fort, 4)],
        sights: &[(Thing::Stones, 2), (Thing::Stones, 2), (Thing::Landmark(Fort), 3)],
        offshore: &[None, Some(Thing::Stacks), Some(Thing::Stacks), Some(Thing::SeaFort)],
        lights: LightChoices::of(&[Stout, Slender, Dwelling]),
        crane: CraneBuild::Derrick,
        fleets: &[Fleet::Fishing, Fleet::Fishing, Fleet::Regatta],
        boats: &[(Vessel::Coaster, Vessel::Schooner)],
        weathers: &[Weather::Overcast, Weather::Rain, Weather::Fog, Weather::Storm, Weather::Storm],
        ..real(&OWN_SCHEMES)
    },
    ..ASSORTED
};

const PALETTE: Palette = Palette {
    scheme: SCHEMES[0],
    warehouse_walls: &colours![0xc4a888, 0xf6efe0, 0x4c5a78, 0xb89c84, 0xf6efe0],
    joinery: &colours![0x2f78c0, 0x27407a, 0xd8463a, 0x2f9c94, 0xf0b030],
    cladding: Cladding::Rubble,
    roofing: Roofing::Courses,
    pitch: 0.44,
    shutters: 0.2,
    balconies: 0.0,
    landmark_wall: Rgb(0xecd6ac),
    landmark_roof: LANDMARK_ROOFS[4],
    spire: Spire::Battlements,
    beacon: Rgb(0x34589c),
    crane: Rgb(0xc8483c),
    bridge: None,
    stone: Rgb(0xc8a884),
    paving: Rgb(0xecdec4),
    road: Rgb(0x888ca4),
    grass: Rgb(0x8cc45c),
    leaf: Rgb(0x62ac4c),
    canopy: [Rgb(0x62ac4c); 4],
    ornamentals: [BLOSSOM, Rgb(0xa8c454)],
    snow: 0.0,
    blooms: Rgb(0xfae050),
    boundary: Boundary::Wall,
    rock: Rgb(0xc4a484),
    sand: Rgb(0xfce4a4),
    waters: colours![0xd2f4d4, 0x90e6c8, 0x52d2bc, 0x28b4bc, 0x1c98b4, 0x187cac],
    strata: colours![0xa87c5c, 0xd0a878, 0x9c7868, 0xb8906c, 0x806060, 0x584850],
};

const SCHEMES: [Scheme; 5] = [
    // Whitewash, with a few colours.
    Scheme {
        walls: &colours![0xfdf9f0, 0x78bce8, 0xfbf2dc, BARE_STONE.0, 0xfdf9f0, 0xf8a494, 0xfcf7ea, 0xf8d060],
        roofs: &colours![0x6480b0, 0xd87450, 0x546c9c, 0x7890b8],
    },
    // Lichen on the roofs.
    Scheme {
        walls: &colours![0xfdf9f0, BARE_STONE.0, 0xfbf2dc, 0xfdf9f0, 0xf8c8b0, 0x88bcd8],
        roofs: &colours![0xf0a444, 0x5c74a4, 0xf8b858, 0xe08c44, 0x506490],
    },
    // Ice-cream colours.
    Scheme {
        walls: &colours![0xfdf9f0, 0x5cace0, 0xfbf2dc, 0xf48c94, 0xfdf9f0, 0xf8cc50, 0xfcf7ea, 0x70ccb4],
        roofs: &colours![0x6078a8, 0x849cc8, 0xd87c58, 0x566a9c],
    },
    // Pink wash and mixed slates.
    Scheme {
        walls: &colours![0xf8a8a8, 0xfdf9f0, 0xec7c84, 0xfbf2dc, 0xf8c8a0, 0xfdf9f0, 0x88c4b8],
        roofs: &colours![0x6478ac, 0xc8706c, 0x8098c8, 0xe49070, 0x5c70a4],
    },
    // Green slate.
    Scheme {
        walls: &colours![0xfdf9f0, 0xf8d060, 0xfcf7ea, 0x4c88c8, 0xfbf2dc, 0xe8704c],
        roofs: &colours![0x4c9490, 0x60aca0, 0xe08858, 0x6480b0],
    },
];

const OWN_SCHEMES: [Scheme; 2] = [
    Scheme {
        walls: &colours![0xfdf9f0, BARE_STONE.0, 0xfbf2dc, 0x88bcd8, 0xfdf9f0, 0xf8c8b0, 0xfcf7ea],
        roofs: &colours![0x6480b0, 0x546c9c, 0x7890b8],
    },
    // Lichen on the slates.
    Scheme {
        walls: &colours![0xfdf9f0, BARE_STONE.0, 0xfbf2dc, 0xfdf9f0, 0xf8dc94],
        roofs: &colours![0x5c74a4, 0xe8a450, 0x6480b0],
    },
];

const LEXICON: Lexicon = Lexicon {
    adjective: "Cornish",
    town_stems: Words(
        "gwidden, morva, kerrow, zennick, lowen, vellan, carrack, hallow, maddern, wennack, tallan, gullas, melyn, \
         dreath, skewen, venna, lanner, mennack, ruan, sennor, kensa, hendra, wartha, govan, tressa, noweth, garrow, \
         bryher, steren, dower, elowen",
    ),
    town_patterns: Words(
        "Porth*, Pol*, Pen*, Tre*, Lan*, Ros*, Bos*, Car*, Porth* Haven, Pol* Quay, Pen* Sands, Tre* Cove",
    ),
    street_stems: Words(
        "Cooper's, Pilchard, Chapel, Ropewalk, Huer's, Capstan, Teetotal, Smuggler's, Tinner's, Lugger, Bethel, Salt, \
         Fore, Gull, Netmaker's, Saffron, Pilot's, Tamarisk, Custom House, Lantern, Mermaid, Samphire, Chough, Pump",
    ),
    quays: Words("* Quay, * Wharf, * Strand"),
    roads: Words("* Street, * Road"),
    lanes: Words("* Ope, * Lane, * Terrace, * Row, * Stair"),
    squares: Words("* Square, * Place"),
    number_first: true,
    family_stems: Words("wennet, gollow, marrack, vissick, hallick, skerry, lowrie, dinnow, kessick, zarrow, bithen"),
    family_patterns: Words("Tre*, Pol*, Pen*, Ros*, Nan*, Chy*"),
    boats: Words(
        "Girl Tamsin, Provider, Morwenna, Boy Jory, Silver Darling, Good Intent, Kittiwake, Dreckly, Three Sisters, \
         Guide Me, Proper Job, Sea Pink, Our Loveday, Happy Return, Shearwater, Piskie, Evening Star, Second Thoughts, \
         Curlew, Patience",
    ),
    inns: Words("The Pilchard's Rest, The Wrecker's Lantern, The Chough and Anchor, The Honest Exciseman, The Wet Dog"),
    churches: Words("St Piran's, St Senara's, St Petroc's, St Ia's, St Morwenna's"),
    cargoes: Words("china clay, tin ingots, salted pilchards, slate, cider, daffodil bulbs, sailcloth, tea, coal"),
    catches: Words("pilchards, mackerel, crab, hake, lobster"),
    bakes: Words("saffron buns, pasties, heavy cake, ginger fairings"),
};
