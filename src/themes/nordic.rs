//! Painted timber, pines and granite.

use super::Season::{Autumn, Spring, Summer, Winter};
use super::ThemeDescription;
use super::lexicon::{Lexicon, Words};
use super::lights::LightBuild::{Dwelling, Octagonal, Stout};
use super::lights::LightChoices;
use super::locale::{Landform, Locale, assorted, real};
use super::palette::{BLOSSOM, Boundary, CRANES, Cladding, LANDMARK_ROOFS, Palette, Roofing, Scheme, Spire, colours};
use super::rules::{EAVED, GABLED, ThemeRules};
use crate::geom::Rgb;
use crate::grid::Landmark::{Church, ClockTower, Fort};
use crate::grid::Species::{Birch, Fir, Maple};
use crate::grid::{Fleet, Gable, Thing};
use crate::weather::Weather;

pub const DESCRIPTION: ThemeDescription =
    ThemeDescription { name: "nordic", rules: [ASSORTED, REAL], palette: PALETTE, lexicon: LEXICON };

const ASSORTED: ThemeRules = ThemeRules {
    storeys: &[2, 2, 3, 3, 3],
    widths: (0.95, 1.25),
    roofs: &[GABLED, GABLED, GABLED, GABLED, EAVED],
    gables: &[Gable::Plain],
    chimneys: 0.75,
    dormers: 0.7,
    street_trees: &[Birch, Maple],
    garden_trees: &[Birch, Birch, Maple, Fir],
    wild_trees: &[Fir, Fir, Fir, Birch],
    groves: &[[Fir, Birch], [Fir, Fir], [Birch, Fir], [Maple, Fir]],
    winter_trees: [Fir, Birch],
    seasons: &[Spring, Spring, Summer, Summer, Summer, Autumn, Autumn, Winter],
    // The other stone is pink granite.
    locale: assorted(&SCHEMES, Rgb(0xdca48c)),
};

const REAL: ThemeRules = ThemeRules {
    storeys: &[1, 2, 2, 3, 3],
    widths: (0.82, 1.45),
    seasons: &[Spring, Summer, Summer, Autumn, Autumn, Winter, Winter],
    locale: Locale {
        landmarks: &[(Church, 6), (ClockTower, 2), (Fort, 2)],
        sights: &[(Thing::Stones, 2)],
        features: &[],
        lights: LightChoices::of(&[Dwelling, Dwelling, Stout, Octagonal]),
        fleets: &[Fleet::Fishing, Fleet::Fishing, Fleet::Cargo, Fleet::Passenger],
        landforms: &[Landform::Fjord],
        weathers: &[Weather::Overcast, Weather::Rain, Weather::Rain, Weather::Fog, Weather::Fog, Weather::Storm],
        ..real(&OWN_SCHEMES)
    },
    ..ASSORTED
};

const PALETTE: Palette = Palette {
    scheme: SCHEMES[0],
    warehouse_walls: &colours![0xb43a32, 0xe2a43c, 0xf4ecdc, 0xa83834, 0xcf7038],
    joinery: &colours![0x2e6a5c, 0x2c4470, 0x8a3030],
    cladding: Cladding::Boards,
    roofing: Roofing::Courses,
    pitch: 0.56,
    shutters: 0.0,
    balconies: 0.15,
    landmark_wall: Rgb(0xfcf8ee),
    landmark_roof: LANDMARK_ROOFS[4],
    spire: Spire::Stave,
    beacon: Rgb(0xcf3c36),
    crane: CRANES[0],
    bridge: None,
    stone: Rgb(0xd0b89c),
    paving: Rgb(0xeee2cc),
    road: Rgb(0x8890ac),
    grass: Rgb(0x86b562),
    leaf: Rgb(0x68a850),
    canopy: [Rgb(0x68a850); 4],
    ornamentals: [BLOSSOM, Rgb(0xa8c454)],
    snow: 0.0,
    blooms: Rgb(0xf6dc54),
    boundary: Boundary::Fence,
    rock: Rgb(0xccb49c),
    sand: Rgb(0xf6e2b8),
    waters: colours![0xbfe8dc, 0x7fd0cc, 0x4cbac6, 0x30a0c0, 0x2488b6, 0x2072aa],
    strata: colours![0xb48860, 0xe4c090, 0xb88c70, 0xd4ac88, 0x986c64, 0x604858],
};

const SCHEMES: [Scheme; 5] = [
    // A wharf of many colours.
    Scheme {
        walls: &colours![0xbf3f34, 0xfbf6ea, 0xeab03c, 0x4f86b4, 0xc84a38, 0xf6e2b0, 0xe07e3c, 0x7fae9c],
        roofs: &colours![0x6a7ea8, 0xd8744e, 0x5c6e98, 0xc8664a, 0x7c92b8],
    },
    // Iron red, with some turf.
    Scheme {
        walls: &colours![0xc8423a, 0xfbf6ea, 0xd04c3a, 0xefb640, 0xbc3c38],
        roofs: &colours![0x7ca058, 0x6a7ea8, 0x5c6e98, 0x88a0c4, 0xe8985c],
    },
    // Skippers' white.
    Scheme {
        walls: &colours![0xfdf9f0, 0xf2c450, 0xfbf6ea, 0x78a8cc, 0xfdf9f0, 0xc8483c],
        roofs: &colours![0xdc7048, 0xe48450, 0xc86448, 0x6a7ea8],
    },
    // Painted tin roofs.
    Scheme {
        walls: &colours![0xfdf9f0, 0xf8e4a8, 0xa8d0e8, 0xfbf6ea, 0xf4bcb0, 0xb4dcc0],
        roofs: &colours![0xd85444, 0x5c8cbc, 0xe47058, 0x68a48c, 0xc84c48],
    },
    // Yellow and sea green.
    Scheme {
        walls: &colours![0xf4bc38, 0xfbf6ea, 0x3c9488, 0xf8d878, 0xe8943c, 0x78b8a4],
        roofs: &colours![0xb85c54, 0xe08858, 0x6c84b4, 0xd06c4c],
    },
];

const OWN_SCHEMES: [Scheme; 2] = [
    // Iron red, ochre and white.
    Scheme {
        walls: &colours![0xc23e34, 0xfbf6ea, 0xeab03c, 0xb83a34, 0xfbf6ea, 0xd04c3a],
        roofs: &colours![0x5c6e98, 0x6a7ea8, 0x5c6e98, 0xd8744e],
    },
    Scheme {
        walls: &colours![0xfdf9f0, 0xc8423a, 0xf6e2b0, 0xefb640, 0xbc3c38],
        roofs: &colours![0x5c6e98, 0x7ca058, 0x6a7ea8],
    },
];

const LEXICON: Lexicon = Lexicon {
    adjective: "Nordic",
    town_stems: Words(
        "Måke, Sild, Ravne, Bjørke, Furu, Terne, Lyng, Skarv, Sølv, Vinter, Oter, Stille, Tåke, Ørne, Lunde, Multe, \
         Rogne, Kobbe, Einer, Tare, Svane, Stjerne, Hval, Gran, Varde, Skjell, Lom, Rype, Mose, Nord, Kvit",
    ),
    town_patterns: Words("*vik, *sund, *havn, *nes, *fjord, *våg, *holm, *øy, *strand, *voll, *hamn, *dal"),
    street_stems: Words(
        "Bødker, Sild, Los, Reper, Tjære, Kirke, Måke, Skipper, Bjørke, Toll, Smed, Baker, Naust, Garn, Ravne, Lykte, \
         Anker, Rogne, Seilmaker, Kvern, Varde, Katte, Brønn, Tran",
    ),
    quays: Words("*bryggen, *kaien"),
    roads: Words("*gaten, *veien"),
    lanes: Words("*smauet, *bakken, *stien, *kleiva"),
    squares: Words("*torget, *plassen"),
    number_first: false,
    family_stems: Words("Tare, Skarv, Multe, Tjeld, Naust, Brenning, Lom, Rim, Skodde, Einer, Krekling, Fjære, Teist"),
    family_patterns: Words("*rud, *li, *tveit, *heim, *bakk, *gard"),
    boats: Words(
        "Havørn, Ternen, Nordstjernen, Lille Trine, Godværet, Sjøsprøyt, Tante Borghild, Morgenrøde, Lunden, Håpet, \
         Trofast, Skarven, Midnattsol, Snøspurv, Kveldsro, Gamle Ola, Havfruen, Blåveis, Sildekongen, Hjemlengsel",
    ),
    inns: Words("Den Tørste Torsk, Tre Måker, Siste Lykt, Den Gamle Los, Ravnen og Reven"),
    churches: Words("Olavskirken, Sunnivakirken, Mariakirken, Sjømannskapellet, Korskirken"),
    cargoes: Words("stockfish, pine tar, sawn spruce, cod-liver oil, wool, cloudberry jam, rope, brown cheese, flour"),
    catches: Words("cod, herring, saithe, prawns, halibut"),
    bakes: Words("cardamom buns, crispbread, potato flatbread, almond rings"),
};
