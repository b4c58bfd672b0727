//! Pastel stucco, low roofs and cypresses.

use super::Season::{Spring, Summer};
use super::ThemeDescription;
use super::lexicon::{Lexicon, Words};
use super::lights::LightBuild::{Pharos, Slender};
use super::lights::LightChoices;
use super::locale::{Feature, Landform, Locale, SOUTHERN_SKIES, assorted, real};
use super::palette::{BLOSSOM, Boundary, CRANES, Cladding, LANDMARK_ROOFS, Palette, Roofing, Scheme, Spire, colours};
use super::rules::{EAVED, FLAT, GABLED, HIPPED, ThemeRules};
use crate::geom::Rgb;
use crate::grid::Landmark::{Cathedral, Church, ClockTower, Fort};
use crate::grid::Species::{Birch, Blossom, Cypress, Fir, Olive, Palm, StonePine};
use crate::grid::{Fleet, Gable, Thing};
use crate::weather::Weather;

pub const DESCRIPTION: ThemeDescription =
    ThemeDescription { name: "mediterranean", rules: [ASSORTED, REAL], palette: PALETTE, lexicon: LEXICON };

const ASSORTED: ThemeRules = ThemeRules {
    storeys: &[2, 3, 3, 4, 4],
    widths: (0.9, 1.2),
    roofs: &[HIPPED, HIPPED, HIPPED, EAVED, EAVED, GABLED, GABLED, FLAT, FLAT],
    gables: &[Gable::Plain],
    chimneys: 0.4,
    dormers: 0.0,
    street_trees: &[Palm, Palm, Blossom],
    garden_trees: &[Cypress, Cypress, Olive, Blossom, Palm],
    wild_trees: &[Cypress, Cypress, StonePine, Olive],
    groves: &[[StonePine, Cypress], [Cypress, Olive], [Palm, Palm], [Blossom, Cypress]],
    winter_trees: [Fir, Birch],
    seasons: &[Spring, Summer, Summer],
    // The other stone is terracotta.
    locale: assorted(&SCHEMES, Rgb(0xe4a484)),
};

const REAL: ThemeRules = ThemeRules {
    widths: (0.78, 1.42),
    locale: Locale {
        landmarks: &[(Church, 5), (ClockTower, 2), (Cathedral, 3), (Fort, 3)],
        sights: &[(Thing::Landmark(Fort), 3)],
        offshore: &[None, Some(Thing::Stacks), Some(Thing::SeaFort)],
        features: &[Feature::Parasols, Feature::Arcades],
        lights: LightChoices::of(&[Pharos, Pharos, Slender]),
        fleets: &[Fleet::Passenger, Fleet::Regatta, Fleet::Fishing],
        skies: SOUTHERN_SKIES,
        landforms: &[Landform::Caldera, Landform::Caldera, Landform::Lagoon],
        weathers: &[Weather::Overcast, Weather::Rain, Weather::Storm],
        ..real(&OWN_SCHEMES)
    },
    ..ASSORTED
};

const PALETTE: Palette = Palette {
    scheme: SCHEMES[0],
    warehouse_walls: &colours![0xf4dca8, 0xe8b468, 0xf8ecd0, 0xc86458, 0xf4e4c4],
    joinery: &colours![0x2f8468, 0x2e78b4, 0x3a9a8c, 0x7a4a38],
    cladding: Cladding::Stucco,
    roofing: Roofing::Pantiles,
    pitch: 0.27,
    shutters: 0.7,
    balconies: 0.3,
    landmark_wall: Rgb(0xfbeccc),
    landmark_roof: LANDMARK_ROOFS[5],
    spire: Spire::Dome,
    beacon: Rgb(0xe0563c),
    crane: CRANES[0],
    bridge: None,
    stone: Rgb(0xdcac78),
    paving: Rgb(0xf2e4cc),
    road: Rgb(0x9894a8),
    grass: Rgb(0x9cc060),
    leaf: Rgb(0x78a648),
    canopy: [Rgb(0x78a648); 4],
    ornamentals: [BLOSSOM, Rgb(0xa8c454)],
    snow: 0.0,
    blooms: Rgb(0xa070e0),
    boundary: Boundary::Wall,
    rock: Rgb(0xe0b684),
    sand: Rgb(0xfdeabc),
    waters: colours![0xd0f8e6, 0x88ecdc, 0x48d6d8, 0x24b8d4, 0x1a98cc, 0x1a7cc0],
    strata: colours![0xd08c58, 0xf0c48c, 0xcc8050, 0xe4a66c, 0xb06a4c, 0x805058],
};

const SCHEMES: [Scheme; 5] = [
    // A painted cliff village.
    Scheme {
        walls: &colours![0xf9cc58, 0xf08880, 0xfdf3de, 0x78bcd0, 0xf09848, 0xfceec0, 0xd85448, 0xa8d4b0],
        roofs: &colours![0xe4834e, 0xb85844, 0xf0a46c, 0xd06848, 0x8c94a8],
    },
    // An island in white and blue.
    Scheme {
        walls: &colours![0xfffcf4, 0xfdf3de, 0xfffcf4, 0x84c0ec, 0xfffcf4, 0xf8e0a8],
        roofs: &colours![0xe4834e, 0x3c88d0, 0xea9660, 0x4c94d0],
    },
    // Pastels.
    Scheme {
        walls: &colours![0xf4acb4, 0xfae08c, 0xa4d8d8, 0xfdf3de, 0xe0705c, 0xb8c4ec, 0x58a8a4],
        roofs: &colours![0xd87858, 0xeca070, 0xb85c50, 0x68a8a0],
    },
    // Burnt earth.
    Scheme {
        walls: &colours![0xf0a440, 0xfdf3de, 0xdc6844, 0xf8cc68, 0xfbe8b8, 0x88b8b0, 0xf8dcc0],
        roofs: &colours![0xc45c44, 0xf0b070, 0xe08450, 0x5c9c94, 0xb85848],
    },
    // Blue wash.
    Scheme {
        walls: &colours![0x4c94e0, 0xfffcf4, 0xf8d468, 0x2c68bc, 0xfffcf4, 0x68c0d8, 0xfdf3de],
        roofs: &colours![0xec8850, 0xd86c48, 0xf4a468],
    },
];

const OWN_SCHEMES: [Scheme; 2] = [
    Scheme {
        walls: &colours![0xf9cc58, 0xf08880, 0xfdf3de, 0xf09848, 0xfceec0, 0xe06c54],
        roofs: &colours![0xe4834e, 0xd06848],
    },
    Scheme { walls: &colours![0xfdf3de, 0xf4b4a4, 0xf8d478, 0xfbe8c8, 0xf0a868], roofs: &colours![0xd87050, 0xe88c58] },
];

const LEXICON: Lexicon = Lexicon {
    adjective: "Mediterranean",
    town_stems: Words(
        "serena, lucente, dorata, marina, bianca, fiorita, corallina, azzurra, ventosa, salina, rosata, stellata, \
         quieta, chiara, antica, solare, lontana, gentile, mirtosa, turchina, perlata, felice, segreta, ambrata, \
         celeste, ridente, vermiglia, soave, lunata, sabbiosa, argentea",
    ),
    town_patterns: Words(
        "Cala*, Riva*, Torre*, Rocca*, Punta*, Baia*, Costa*, Villa*, Pietra*, Fonte*, Valle*, Serra*",
    ),
    street_stems: Words(
        "dei Bottai, delle Reti, del Sale, dei Limoni, delle Sirene, del Corallo, dei Gatti, della Lanterna, \
         degli Ulivi, dei Pescatori, delle Rondini, del Forno, della Dogana, dei Cordai, delle Vele, del Fico, \
         della Luna, dei Capperi, del Pozzo, delle Acciughe, dello Scirocco, dei Gelsomini, del Sole, delle Campane",
    ),
    quays: Words("Calata *, Riva *, Molo *"),
    roads: Words("Via *, Corso *"),
    lanes: Words("Vicolo *, Salita *, Vico *"),
    squares: Words("Piazza *, Largo *"),
    number_first: false,
    family_stems: Words("Salmastr, Scogli, Gabbian, Libecc, Risacc, Calafat, Lampar, Maestral, Gozz, Nass, Tramagl"),
    family_patterns: Words("*elli, *ini, *otti, *one, *ucci, *ardi"),
    boats: Words(
        "Stella Maris, Nonna Pina, Gabbiano, Dolce Attesa, Due Fratelli, Sirenetta, Buona Sorte, Rondine, Pazienza, \
         Zia Concetta, Maestrale, Lucciola, Domani, Alba Chiara, Cavalluccio, Bella Addormentata, Provvidenza, \
         Tramontana, Piano Piano, Mezzaluna",
    ),
    inns: Words("Osteria del Polpo, Locanda dei Tre Gatti, La Sirena Stanca, Taverna dell'Ultima Vela, Il Grillo"),
    churches: Words("Santa Maria del Mare, San Nicola, Sant'Erasmo, San Pietro dei Pescatori, Santa Lucia"),
    cargoes: Words("olive oil, lemons, salted anchovies, wine, almonds, marble, capers, cork, dried figs, sea salt"),
    catches: Words("anchovies, sardines, octopus, red mullet, swordfish"),
    bakes: Words("rosemary focaccia, almond biscuits, lemon tarts, fennel rings"),
};
