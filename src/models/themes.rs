//! The themes, as data.

use super::palette::{BLOSSOM, Boundary, Cladding, Palette, RED, Roofing, SNOW, Scheme, Spire, colours};
use super::schemes;
use crate::geom::Rgb;
use crate::grid::{Season, Theme};
use crate::random::{Seed, Stream};

/// Verdigris, vermilion, cobalt, gilt, slate, tile and plum. Few things tell two towns apart as well.
const LANDMARK_ROOFS: [Rgb; 7] = colours![0x54b49c, 0xd84c40, 0x3478d0, 0xf0b43c, 0x54649c, 0xe8844c, 0x9c5484];

/// Anything redder would be lost against tiles and brick, and green against the water.
const CRANES: [Rgb; 4] = colours![0xf8c030, 0xf8c030, 0x54a0ec, 0xfca02c];

const HANSEATIC: Palette = Palette {
    scheme: schemes::HANSEATIC[0],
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

const NORDIC: Palette = Palette {
    scheme: schemes::NORDIC[0],
    warehouse_walls: &colours![0xb43a32, 0xe2a43c, 0xf4ecdc, 0xa83834, 0xcf7038],
    joinery: &colours![0x2e6a5c, 0x2c4470, 0x8a3030],
    cladding: Cladding::Boards,
    roofing: Roofing::Courses,
    pitch: 0.56,
    shutters: 0.0,
    balconies: 0.15,
    landmark_wall: Rgb(0xfcf8ee),
    landmark_roof: LANDMARK_ROOFS[0],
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

const CORNISH: Palette = Palette {
    scheme: schemes::CORNISH[0],
    warehouse_walls: &colours![0xc4a888, 0xf6efe0, 0x4c5a78, 0xb89c84, 0xf6efe0],
    joinery: &colours![0x2f78c0, 0x27407a, 0xd8463a, 0x2f9c94, 0xf0b030],
    cladding: Cladding::Rubble,
    roofing: Roofing::Courses,
    pitch: 0.44,
    shutters: 0.2,
    balconies: 0.0,
    landmark_wall: Rgb(0xecd6ac),
    landmark_roof: LANDMARK_ROOFS[0],
    spire: Spire::Battlements,
    beacon: Rgb(0x34589c),
    crane: CRANES[0],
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

const MEDITERRANEAN: Palette = Palette {
    scheme: schemes::MEDITERRANEAN[0],
    warehouse_walls: &colours![0xf4dca8, 0xe8b468, 0xf8ecd0, 0xc86458, 0xf4e4c4],
    joinery: &colours![0x2f8468, 0x2e78b4, 0x3a9a8c, 0x7a4a38],
    cladding: Cladding::Stucco,
    roofing: Roofing::Pantiles,
    pitch: 0.27,
    shutters: 0.7,
    balconies: 0.3,
    landmark_wall: Rgb(0xfbeccc),
    landmark_roof: LANDMARK_ROOFS[0],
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

/// A theme's palette, in a season, with the colour scheme that the seed picks.
pub fn palette(theme: Theme, season: Season, seed: Seed) -> Palette {
    // With each goes a second building stone: brick, pink granite, golden sandstone, terracotta.
    let (palette, choices, other_stone) = match theme {
        Theme::Hanseatic => (HANSEATIC, schemes::HANSEATIC, Rgb(0xd89070)),
        Theme::Nordic => (NORDIC, schemes::NORDIC, Rgb(0xdca48c)),
        Theme::Cornish => (CORNISH, schemes::CORNISH, Rgb(0xd8b070)),
        Theme::Mediterranean => (MEDITERRANEAN, schemes::MEDITERRANEAN, Rgb(0xe4a484)),
    };
    let mut random = seed.stream("palette");
    // White houses would be lost in the snow.
    let is_pale = |scheme: &Scheme| {
        scheme.walls.iter().filter(|wall| wall.oklab().lightness() > 0.9).count() * 5 > scheme.walls.len() * 2
    };
    let scheme =
        random.pick(&Vec::from_iter(choices.into_iter().filter(|scheme| season != Season::Winter || !is_pale(scheme))));
    let stone = if seed.stream("stone").chance(0.4) { other_stone } else { palette.stone };
    let other_spire = match palette.spire {
        Spire::Needle => Spire::Onion,
        Spire::Dome => Spire::Pyramid,
        _ => Spire::Needle,
    };
    let spire = if seed.stream("spire").chance(0.4) { other_spire } else { palette.spire };
    let palette = coast(
        Palette {
            scheme,
            stone,
            spire,
            crane: seed.stream("crane").pick(&CRANES),
            bridge: seed.stream("bridge").pick(&[None, Some(Rgb(0xdc7458)), Some(Rgb(0xecdfd0))]),
            landmark_roof: seed.stream("landmark roof").pick(&LANDMARK_ROOFS),
            ..palette
        },
        &mut random,
    );
    match season {
        Season::Spring => spring(palette),
        Season::Summer => summer(palette),
        Season::Autumn => autumn(palette),
        Season::Winter => winter(palette),
    }
}

/// One coast in two has chalk or red sandstone in place of its theme's rock, and two in three a greener or bluer sea.
fn coast(palette: Palette, random: &mut Stream) -> Palette {
    const CHALK: (Rgb, [Rgb; 6]) =
        (Rgb(0xf0dcb4), colours![0xb8905c, 0xf8e8b4, 0xd8b880, 0xf0d8a4, 0xb89068, 0x786058]);
    const SANDSTONE: (Rgb, [Rgb; 6]) =
        (Rgb(0xd8946c), colours![0xb06848, 0xe8a070, 0xc4684c, 0xdc8860, 0xa45048, 0x6c4048]);
    let own = (palette.rock, palette.strata);
    let (rock, strata) = random.pick(&[own, own, CHALK, SANDSTONE]);
    let cast = random.pick(&[None, Some(Rgb(0x14a494)), Some(Rgb(0x2458c0))]);
    let deepened =
        |band: usize| cast.map_or(palette.waters[band], |cast| palette.waters[band].mix(cast, 0.11 * band as f64));
    Palette { rock, strata, waters: std::array::from_fn(deepened), ..palette }
}

fn spring(palette: Palette) -> Palette {
    let fresh = palette.leaf.mix(Rgb(0xb4dc58), 0.35);
    Palette { grass: palette.grass.mix(Rgb(0x9cd868), 0.45), canopy: [fresh, BLOSSOM, fresh, Rgb(0xfcc4d4)], ..palette }
}

fn summer(palette: Palette) -> Palette {
    Palette { canopy: [-0.08, 0.0, 0.0, 0.08].map(|tone| palette.leaf.tone(tone)), ..palette }
}

fn autumn(palette: Palette) -> Palette {
    Palette {
        grass: palette.grass.mix(Rgb(0xc8b458), 0.32),
        canopy: colours![0xf0a83c, 0xe47a3c, 0xf4c848, 0xa8b448],
        ornamentals: colours![0xdc5c44, 0xf0a83c],
        ..palette
    }
}

fn winter(palette: Palette) -> Palette {
    Palette {
        snow: 0.96,
        waters: palette.waters.map(|water| water.mix(Rgb(0x2070d0), 0.22)),
        grass: SNOW,
        paving: palette.paving.mix(Rgb(0xe0e4f8), 0.75),
        road: palette.road.mix(Rgb(0x6c78a8), 0.4),
        stone: palette.stone.mix(Rgb(0xd89860), 0.3),
        rock: palette.rock.mix(Rgb(0xb08468), 0.4),
        sand: palette.sand.mix(SNOW, 0.3),
        leaf: Rgb(0x5c9c84),
        canopy: colours![0xb8d4f0, 0xdce8fc, 0xa8c8e8, 0xc8d0f4],
        ornamentals: colours![0xc8d0f4, 0xb8d4f0],
        ..palette
    }
}
