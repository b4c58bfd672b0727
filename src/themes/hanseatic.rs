//! Tall gabled houses in bright plaster and brick.

use super::Season::{Autumn, Spring, Summer, Winter};
use super::ThemeDescription;
use super::lexicon::{Lexicon, Words};
use super::lights::LightBuild::{Octagonal, Round};
use super::lights::LightChoices;
use super::locale::{Landform, Locale, assorted, real};
use super::palette::{
    BLOSSOM, Boundary, CRANES, Cladding, LANDMARK_ROOFS, Palette, RED, Roofing, Scheme, Spire, colours,
};
use super::rules::{EAVED, GABLED, HIPPED, ThemeRules};
use crate::geom::Rgb;
use crate::grid::Landmark::{Cathedral, Church, ClockTower, Windmill};
use crate::grid::Species::{Birch, Blossom, Fir, Maple, Oak};
use crate::grid::{Fleet, Gable, Thing};

pub const DESCRIPTION: ThemeDescription =
    ThemeDescription { name: "hanseatic", rules: [ASSORTED, REAL], palette: PALETTE, lexicon: LEXICON };

const ASSORTED: ThemeRules = ThemeRules {
    storeys: &[3, 3, 3, 4, 4, 2],
    widths: (0.9, 1.12),
    roofs: &[GABLED, GABLED, GABLED, GABLED, GABLED, EAVED, HIPPED],
    gables: &[Gable::Plain, Gable::Plain, Gable::Stepped, Gable::Stepped, Gable::Bell, Gable::Bell],
    chimneys: 0.8,
    dormers: 0.9,
    street_trees: &[Oak, Blossom],
    garden_trees: &[Oak, Oak, Blossom, Maple],
    wild_trees: &[Oak, Oak, Fir],
    groves: &[[Oak, Fir], [Blossom, Oak], [Maple, Oak], [Fir, Oak]],
    winter_trees: [Fir, Birch],
    seasons: &[Spring, Spring, Summer, Summer, Summer, Summer, Autumn, Autumn, Winter],
    // The other stone is brick.
    locale: assorted(&SCHEMES, Rgb(0xd89070)),
};

const REAL: ThemeRules = ThemeRules {
    storeys: &[2, 3, 3, 4, 4],
    widths: (0.76, 1.36),
    locale: Locale {
        landmarks: &[(Church, 4), (ClockTower, 3), (Cathedral, 4), (Windmill, 1)],
        sights: &[(Thing::Landmark(Windmill), 2)],
        offshore: &[None],
        lights: LightChoices::of(&[Round, Round, Octagonal]),
        fleets: &[Fleet::Cargo, Fleet::Cargo, Fleet::Steam, Fleet::Passenger],
        landforms: &[Landform::Lagoon],
        ..real(&OWN_SCHEMES)
    },
    ..ASSORTED
};

const PALETTE: Palette = Palette {
    scheme: SCHEMES[0],
    warehouse_walls: &colours![0xb85846, 0xdca468, 0xa8504c, 0xc46a4a, 0xe6c48e],
    joinery: &colours![0x2f7f7a, 0xa8343a, 0x2c4470, 0x3f7a52],
    cladding: Cladding::Plaster,
    roofing: Roofing::Courses,
    pitch: 0.62,
    shutters: 0.3,
    balconies: 0.0,
    landmark_wall: Rgb(0xf7e8cf),
    landmark_roof: LANDMARK_ROOFS[0],
    spire: Spire::Needle,
    beacon: RED,
    crane: CRANES[0],
    bridge: None,
    stone: Rgb(0xd6b488),
    paving: Rgb(0xf0e0c0),
    road: Rgb(0x9494ac),
    grass: Rgb(0x97bf62),
    leaf: Rgb(0x74b04a),
    canopy: [Rgb(0x74b04a); 4],
    ornamentals: [BLOSSOM, Rgb(0xa8c454)],
    snow: 0.0,
    blooms: Rgb(0xf0708c),
    boundary: Boundary::Fence,
    rock: Rgb(0xc9ab88),
    sand: Rgb(0xf9e3ac),
    waters: colours![0xc9f0d6, 0x8ae0cc, 0x55cbc4, 0x31b2bf, 0x2199b8, 0x1c86b0],
    strata: colours![0xb8845c, 0xe0b07a, 0xb27c58, 0xcc9668, 0x96664e, 0x644a48],
};

const SCHEMES: [Scheme; 5] = [
    // Every colour, under red tiles.
    Scheme {
        walls: &colours![0xfbf5e8, 0xf3b845, 0xcf4a3c, 0x6fa5cb, 0xf4e3c1, 0xee8560, 0xa9c79b, 0xf0b2a2, 0x4fa79e],
        roofs: &colours![0xe27e4a, 0xc4644a, 0xe27e4a, 0x6a84b4, 0xd5704a],
    },
    // Brick and slate.
    Scheme {
        walls: &colours![0xc85a44, 0xfbf5e8, 0xb85048, 0xf0c878, 0xdc7850, 0xf4e3c1, 0x5c9490],
        roofs: &colours![0x6a84b4, 0x5c74a4, 0xe27e4a, 0x7c94c0, 0x64a898],
    },
    // Sugared almonds.
    Scheme {
        walls: &colours![0xf6d878, 0xa4cce4, 0xf6b8ac, 0xfdf8ec, 0xb4d8ac, 0xf8c890, 0xc8b8e0, 0x6cb4c0],
        roofs: &colours![0xd85c44, 0xc84e44, 0xe0704a],
    },
    // Ochre and cream, under copper.
    Scheme {
        walls: &colours![0xf4b83c, 0xfdf6e4, 0xec9440, 0xf8dc90, 0xfbf5e8, 0xd8603c],
        roofs: &colours![0x58ac98, 0xd86c48, 0x68bca8, 0x4c9890],
    },
    // Blue and white, like the pottery.
    Scheme {
        walls: &colours![0x3c6cb4, 0xfdf9f0, 0x84b8e4, 0xfbf2dc, 0x2c4c84, 0xfdf9f0, 0x58a4c8],
        roofs: &colours![0xf09050, 0xe47844, 0xf4a464],
    },
];

const OWN_SCHEMES: [Scheme; 2] = [
    Scheme {
        walls: &colours![0xfbf5e8, 0xf3b845, 0xcf4a3c, 0xf4e3c1, 0xee8560, 0x6fa5cb, 0xf0b2a2],
        roofs: &colours![0xe27e4a, 0xe27e4a, 0xd5704a, 0x6a84b4],
    },
    // Brick.
    Scheme {
        walls: &colours![0xc85a44, 0xfbf5e8, 0xb85048, 0xf0c878, 0xdc7850, 0xf4e3c1],
        roofs: &colours![0xe27e4a, 0x6a84b4, 0xd5704a],
    },
];

const LEXICON: Lexicon = Lexicon {
    adjective: "Hanseatic",
    town_stems: Words(
        "Möwen, Salz, Bernstein, Reet, Kranich, Nebel, Aal, Weiden, Schwanen, Koggen, Dünen, Erlen, Otter, Reiher, \
         Sprotten, Linden, Anker, Marien, Holler, Kiebitz, Glocken, Silber, Birken, Hopfen, Robben, Wester, Sunder, \
         Graue, Lütten, Tiden, Ulmen",
    ),
    town_patterns: Words("*münde, *haven, *sund, *werder, *siel, *fleet, *wiek, *stedt, *brück, *hude, *oog, *förde"),
    street_stems: Words(
        "Böttcher, Reeper, Salz, Herings, Segelmacher, Lotsen, Glocken, Bernstein, Tuchmacher, Anker, Krämer, Hopfen, \
         Pfeffer, Fischer, Kerzen, Gerber, Linden, Schiffer, Waage, Korn, Rosen, Katzen, Teer, Zoll",
    ),
    quays: Words("*kai, *ufer, *brücke"),
    roads: Words("*straße, *damm"),
    lanes: Words("*gasse, *twiete, *gang, *stieg"),
    squares: Words("*markt, *hof"),
    number_first: false,
    family_stems: Words("Tiden, Reet, Möwen, Sprott, Kogg, Priel, Watt, Dwars, Luv, Kiel, Pütt, Schilf, Tamp, Bris"),
    family_patterns: Words("*kamp, *brook, *huus, *dieck, *holt, *rath"),
    boats: Words(
        "Seeschwalbe, Bunte Kuh, Morgenstern, Gute Hoffnung, Tante Frieda, Sturmvogel, Eintracht, Kleine Möwe, \
         Nordlicht, Alte Liebe, Meerkatze, Windsbraut, Fleißige Liese, Silberhering, Klabauter, Abendrot, Dicke Deern, \
         Regenpfeifer, Zuversicht, Strandläufer",
    ),
    inns: Words("Zum Goldenen Hering, Zur Alten Kogge, Zum Schiefen Mast, Zum Letzten Lotsen, Zur Müden Möwe"),
    churches: Words("St. Nikolai, St. Marien am Wasser, St. Jakobi, St. Gertrud, Die Schifferkirche"),
    cargoes: Words("salt, rye, amber, beeswax, barrelled herring, hops, linen, coffee, pepper, oak staves, marzipan"),
    catches: Words("herring, sprats, eels, plaice, brown shrimps"),
    bakes: Words("black rye bread, cinnamon rolls, butter cake, poppy-seed plaits"),
};
