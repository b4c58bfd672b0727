//! White cubes, vaults and blue domes, on dark volcanic rock.

use super::Season::{Spring, Summer};
use super::ThemeDescription;
use super::lexicon::{Lexicon, Words};
use super::lights::{LightBuild, LightChoices};
use super::locale::{CraneBuild, Feature, Landform, Locale, Manner, SOUTHERN_SKIES, real};
use super::occasions::Event;
use super::palette::{BLOSSOM, Boundary, Cladding, Palette, Roofing, Scheme, Spire, colours};
use super::rules::{DOMED, FLAT, ThemeRules, VAULTED};
use crate::geom::Rgb;
use crate::grid::Landmark::{Chapel, Mills};
use crate::grid::Species::{Bougainvillea, Cypress, Olive};
use crate::grid::Vessel::{Barque, Caique, Coaster, Perama, Schooner, Trawler, Tug};
use crate::grid::{Fleet, Gable, Thing};
use crate::weather::Weather;

pub const DESCRIPTION: ThemeDescription =
    ThemeDescription { name: "cycladic", rules: [RULES; 2], palette: PALETTE, lexicon: LEXICON };

const RULES: ThemeRules = ThemeRules {
    storeys: &[2, 3, 3, 3],
    widths: (0.85, 1.4),
    roofs: &[FLAT, FLAT, FLAT, FLAT, VAULTED, VAULTED, DOMED, DOMED],
    gables: &[Gable::Plain],
    chimneys: 0.4,
    dormers: 0.0,
    street_trees: &[Bougainvillea, Olive],
    garden_trees: &[Bougainvillea, Olive, Olive, Cypress],
    wild_trees: &[Olive, Olive, Olive, Cypress],
    groves: &[[Olive, Cypress]],
    winter_trees: [Olive, Cypress],
    seasons: &[Spring, Summer, Summer, Summer],
    locale: Locale {
        manner: Manner::Cubic,
        landmarks: &[(Chapel, 3), (Mills, 2)],
        village_landmarks: &[(Chapel, [3, 2])],
        sights: &[(Thing::Landmark(Mills), 2), (Thing::Landmark(Chapel), 3)],
        features: &[Feature::Parasols],
        lights: LightChoices::of(&[LightBuild::Turret]),
        crane: CraneBuild::Derrick,
        fleets: &[Fleet::Fishing, Fleet::Regatta],
        boats: &[(Coaster, Perama), (Schooner, Perama), (Barque, Perama), (Trawler, Caique), (Tug, Caique)],
        skies: SOUTHERN_SKIES,
        landforms: &[Landform::Caldera],
        weathers: &[Weather::Overcast, Weather::Rain, Weather::Storm],
        events: &[Event::Launch, Event::Catch, Event::Catch, Event::Regatta, Event::Festival, Event::Festival],
        ..real(&SCHEMES)
    },
};

const PALETTE: Palette = Palette {
    scheme: SCHEMES[0],
    warehouse_walls: &colours![0xfffcf4, 0xf4dcb0],
    joinery: &colours![0x1c64c8, 0x1c64c8, 0x2c8cd8, 0x1c4898, 0x28a0a8],
    cladding: Cladding::Stucco,
    roofing: Roofing::Pantiles,
    pitch: 0.27,
    shutters: 0.6,
    balconies: 1.0,
    landmark_wall: Rgb(0xfffdf8),
    landmark_roof: Rgb(0x2068d4),
    spire: Spire::Dome,
    beacon: Rgb(0x2068d4),
    crane: Rgb(0x2c78d0),
    bridge: None,
    stone: Rgb(0xe8d4b4),
    paving: Rgb(0xe0d4c4),
    road: Rgb(0xa09ca8),
    grass: Rgb(0xc4bc68),
    leaf: Rgb(0x7ca058),
    canopy: [Rgb(0x7ca058); 4],
    ornamentals: [BLOSSOM, Rgb(0xa8c454)],
    snow: 0.0,
    blooms: Rgb(0xe85848),
    boundary: Boundary::Wall,
    rock: Rgb(0xb87c60),
    sand: Rgb(0xf4dcb0),
    waters: colours![0xc4f4ec, 0x78e0e4, 0x38c0e0, 0x1c98d8, 0x1474c8, 0x1458b4],
    strata: colours![0xa86c54, 0xe8c898, 0xb05844, 0x845054, 0xc07858, 0x504058],
};

const SCHEMES: [Scheme; 2] = [
    Scheme {
        walls: &colours![0xfffdf8, 0xfcf6ea, 0xfffdf8, 0xfffdf8, 0xf8f4f0],
        roofs: &colours![0xfffdf8, 0x2068d4, 0xfffdf8],
    },
    // With a few in ochre and rose.
    Scheme {
        walls: &colours![0xfffdf8, 0xfcf6ea, 0xf8d898, 0xfffdf8, 0xfcf6ea, 0xfffdf8, 0xf4b8a4, 0xfffdf8],
        roofs: &colours![0xfffdf8, 0x2068d4, 0xfffdf8],
    },
];

const LEXICON: Lexicon = Lexicon {
    adjective: "Cycladic",
    town_stems: Words(
        "Aspro, Kalo, Anemo, Glaro, Thymaro, Almyro, Ilio, Petro, Kyano, Chryso, Faro, Psaro, Ambelo, Melisso, \
         Kokkino, Astro, Fengaro, Kymato, Sykio, Dafno, Myrto, Kedro, Gerako, Levko, Ammo, Vathy, Mikro, Palaio, Neo",
    ),
    town_patterns: Words("*limani, *chori, *nisi, *gialos, *vrachos, *kastro, *skala, *kavos, *mylos, *vigla, *pigi"),
    street_stems: Words(
        "Mylon, Psaradon, Anemon, Glaron, Pigadiou, Fournou, Kapetanion, Sfougaradon, Elias, Ambelion, Kastrou, \
         Farou, Diktyon, Thymariou, Lemonias, Kampanas, Alykis, Tarsana, Gaton, Iliou",
    ),
    quays: Words("Akti *, Molos *"),
    roads: Words("Odos *"),
    lanes: Words("Sokaki *, Skalia *"),
    squares: Words("Plateia *"),
    number_first: false,
    family_stems: Words("Glar, Meltem, Thymar, Kapar, Achin, Fanar, Armyr, Sfoungar, Votsal, Kochyl, Dikty, Marid"),
    family_patterns: Words("*akis, *opoulos, *idis, *ellis, *atos"),
    boats: Words(
        "Evangelistria, Agios Nikolas, Meltemi, Gorgona, Elpida, Kyra Marika, Delfini, Avgi, Glaros, Kali Tychi, \
         Thalassini, Asteri, Kapetan Giannis, Fengari, Galini, Zefyros, Mikri Eleni, Dyo Adelfia",
    ),
    inns: Words("To Chtapodi, Ta Tria Kymata, O Gero Mylos, I Teleftaia Skala, To Meltemi"),
    churches: Words("Agios Nikolaos, Panagia Thalassini, Agia Marina, Profitis Ilias, Agia Irini"),
    cargoes: Words("sweet wine, capers, pumice, sponges, olive oil, dried figs, marble, thyme honey, split peas"),
    catches: Words("octopus, red mullet, sardines, bream, squid"),
    bakes: Words("sesame rings, barley rusks, almond sweets, honey pies"),
};
