//! One town's colours: its theme's, as the seed varies them and the season tints them.

use super::Season;
use super::locale::{Locale, Paint};
use super::palette::{BLOSSOM, CRANES, LANDMARK_ROOFS, Palette, SNOW, Scheme, Spire, colours};
use crate::geom::Rgb;
use crate::random::{Seed, Stream};
use crate::weather::Weather;

/// The houses are painted as they would be in the seed's `own` season, whatever season it is.
pub fn town_palette(
    theme: Palette,
    locale: &Locale,
    [season, own]: [Season; 2],
    weather: Weather,
    seed: Seed,
) -> Palette {
    let mut random = seed.stream("palette");
    let palette = match locale.paint {
        Paint::Own { schemes } => Palette { scheme: random.pick(schemes), ..theme },
        Paint::Assorted { schemes, other_stone } => {
            // White houses would be lost in the snow.
            let suited = schemes.iter().copied().filter(|scheme| own != Season::Winter || !is_pale(scheme));
            let scheme = random.pick(&Vec::from_iter(suited));
            coast(varied(Palette { scheme, ..theme }, other_stone, seed), &mut random)
        }
    };
    let palette = match season {
        Season::Spring => spring(palette),
        Season::Summer => summer(palette),
        Season::Autumn => autumn(palette),
        Season::Winter => winter(palette),
    };
    if weather.is_wet() { wet(palette) } else { palette }
}

fn is_pale(scheme: &Scheme) -> bool {
    scheme.walls.iter().filter(|wall| wall.oklab().lightness() > 0.9).count() * 5 > scheme.walls.len() * 2
}

fn varied(palette: Palette, other_stone: Rgb, seed: Seed) -> Palette {
    let stone = if seed.stream("stone").chance(0.4) { other_stone } else { palette.stone };
    let other_spire = match palette.spire {
        Spire::Needle => Spire::Onion,
        Spire::Dome => Spire::Pyramid,
        _ => Spire::Needle,
    };
    let spire = if seed.stream("spire").chance(0.4) { other_spire } else { palette.spire };
    Palette {
        stone,
        spire,
        crane: seed.stream("crane").pick(&CRANES),
        bridge: seed.stream("bridge").pick(&[None, Some(Rgb(0xdc7458)), Some(Rgb(0xecdfd0))]),
        landmark_roof: seed.stream("landmark roof").pick(&LANDMARK_ROOFS),
        ..palette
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

/// Wet ground is darker, and takes the colour of the sky.
fn wet(palette: Palette) -> Palette {
    Palette {
        paving: palette.paving.mix(Rgb(0x7c8cb8), 0.5),
        road: palette.road.mix(Rgb(0x404c78), 0.6),
        sand: palette.sand.mix(Rgb(0xc8a078), 0.4),
        grass: palette.grass.mix(Rgb(0x389060), 0.3 * (1.0 - palette.snow)),
        ..palette
    }
}
