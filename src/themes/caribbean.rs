//! Painted boards, verandas and tin roofs, by clear water.

use super::Season::Summer;
use super::ThemeDescription;
use super::lexicon::{Lexicon, Words};
use super::lights::{LightBuild, LightChoices};
use super::locale::{CraneBuild, Feature, Landform, Locale, Manner, SOUTHERN_SKIES, real};
use super::occasions::Event;
use super::palette::{BLOSSOM, Boundary, Cladding, Palette, RED, Roofing, Scheme, Spire, colours};
use super::rules::{GABLED, HIPPED, ThemeRules};
use crate::geom::Rgb;
use crate::grid::Landmark::{Citadel, CustomHouse};
use crate::grid::Species::{Bougainvillea, Flamboyant, Palm};
use crate::grid::Vessel::{Coaster, Pirogue, Schooner, Sloop, Trawler, Tug, Yacht};
use crate::grid::{Fleet, Gable, Thing};
use crate::weather::Weather;

pub const DESCRIPTION: ThemeDescription =
    ThemeDescription { name: "caribbean", rules: [RULES; 2], palette: PALETTE, lexicon: LEXICON };

const RULES: ThemeRules = ThemeRules {
    storeys: &[1, 2, 2, 2],
    widths: (1.05, 1.55),
    roofs: &[HIPPED, HIPPED, GABLED],
    gables: &[Gable::Plain],
    chimneys: 0.0,
    dormers: 0.0,
    street_trees: &[Palm, Palm, Flamboyant],
    garden_trees: &[Palm, Palm, Flamboyant, Bougainvillea],
    wild_trees: &[Palm, Palm, Palm, Flamboyant],
    groves: &[[Palm, Palm], [Palm, Flamboyant]],
    winter_trees: [Palm, Palm],
    seasons: &[Summer],
    locale: Locale {
        manner: Manner::Galleried,
        landmarks: &[(Citadel, 3), (CustomHouse, 2)],
        village_landmarks: &[(CustomHouse, [3, 2])],
        sights: &[(Thing::Landmark(Citadel), 3)],
        offshore: &[None],
        features: &[Feature::Parasols, Feature::Reef, Feature::BeachPalms],
        lights: LightChoices::of(&[LightBuild::Screwpile]),
        crane: CraneBuild::Derrick,
        fleets: &[Fleet::Fishing, Fleet::Regatta],
        boats: &[(Coaster, Schooner), (Trawler, Pirogue), (Tug, Pirogue), (Yacht, Sloop)],
        skies: SOUTHERN_SKIES,
        landforms: &[Landform::Lagoon],
        weathers: &[Weather::Overcast, Weather::Rain, Weather::Rain, Weather::Storm],
        events: &[Event::Launch, Event::Catch, Event::Regatta, Event::Regatta, Event::Festival, Event::Festival],
        ..real(&SCHEMES)
    },
};

const PALETTE: Palette = Palette {
    scheme: SCHEMES[0],
    warehouse_walls: &colours![0xf4e0b4, 0xe8a878],
    joinery: &colours![0x208c84, 0x2868b8, 0xd84c48, 0x38885c],
    cladding: Cladding::Boards,
    roofing: Roofing::Pantiles,
    pitch: 0.42,
    shutters: 1.0,
    balconies: 1.0,
    landmark_wall: Rgb(0xfcd864),
    landmark_roof: Rgb(0xdc5040),
    spire: Spire::Pyramid,
    beacon: RED,
    crane: Rgb(0x288c84),
    bridge: None,
    stone: Rgb(0xd8c098),
    paving: Rgb(0xf8ecd0),
    road: Rgb(0xb0a4a4),
    grass: Rgb(0x80c858),
    leaf: Rgb(0x50b44c),
    canopy: [Rgb(0x50b44c); 4],
    ornamentals: [BLOSSOM, Rgb(0xa8c454)],
    snow: 0.0,
    blooms: Rgb(0xf86848),
    boundary: Boundary::Fence,
    rock: Rgb(0xd4bc94),
    sand: Rgb(0xfff4d4),
    waters: colours![0xe0fcec, 0xa4f8e4, 0x64ecdc, 0x38dcd8, 0x20c4d4, 0x18a4cc],
    strata: colours![0xc08c5c, 0xf8e4b4, 0xdcb484, 0xf0d4a0, 0xb88868, 0x7c5c5c],
};

const SCHEMES: [Scheme; 2] = [
    Scheme {
        walls: &colours![0xf8d458, 0x58ccc4, 0xf89098, 0xfdf9f0, 0x84c0f0, 0xf8a860],
        roofs: &colours![0xdc5040, 0xc4d0dc, 0xe4644c],
    },
    Scheme {
        walls: &colours![0xfdf9f0, 0xf8a4a8, 0x98dcb0, 0xfce078, 0x70c8e4],
        roofs: &colours![0xdc5844, 0x48a898, 0xd04c40],
    },
];

const LEXICON: Lexicon = Lexicon {
    adjective: "Caribbean",
    town_stems: Words(
        "Pelican, Tamarind, Conch, Mango, Turtle, Nutmeg, Frigate, Almond, Calabash, Parrot, Coral, Lime, Guava, \
         Snapper, Mahogany, Ginger, Hibiscus, Iguana, Manatee, Pepper, Cocoa, Breadfruit, Seagrape, Heron, Cedar, \
         Papaya, Marlin, Vanilla, Firefly",
    ),
    town_patterns: Words("* Bay, * Cay, Port *, * Harbour, * Hole, * Point, * Landing, * Sound, * Town, * Roads"),
    street_stems: Words(
        "Bay, Market, Fort, Church, Almond, Tamarind, Cistern, Careenage, Sailmaker, Breeze, Lime, Pilot, Goat, \
         Lantern, Coconut, Custom, Seine, Chapel, Spring, Cannon",
    ),
    quays: Words("* Wharf, * Waterfront"),
    roads: Words("* Street, * Road"),
    lanes: Words("* Alley, * Gap, * Steps, * Trace"),
    squares: Words("* Square, * Parade"),
    number_first: true,
    family_stems: Words("Bel, Beau, Mont, Clair, Fair, Sea, Sweet, Merry, Bon, Gold, Spring, Bright"),
    family_patterns: Words("*rivage, *weather, *anse, *water, *morne, *tide"),
    boats: Words(
        "Soon Come, Sweet Lime, Morning Star, Miss Ivy, Trade Wind, In God We Trust, Why Worry, Flying Fish, \
         Good Hope, Sea Blossom, Lady Pearl, Patience, No Hurry, Endeavour, Island Girl, Second Chance, Bluebird",
    ),
    inns: Words("The Green Flash, The Thirsty Pelican, The Last Domino, The Conch Shell, The Slack Tide"),
    churches: Words("St Peter's, Star of the Sea, Bethel Chapel, St Andrew's, Ebenezer Chapel"),
    cargoes: Words("nutmeg, rum, bananas, cocoa, limes, salt, bay oil, coffee, arrowroot"),
    catches: Words("flying fish, snapper, kingfish, conch, spiny lobster"),
    bakes: Words("coconut bread, johnnycakes, cassava pone, guava tarts"),
};
