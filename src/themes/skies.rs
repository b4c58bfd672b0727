//! The daytime skies.

use std::sync::LazyLock;

use super::palette::colours;
use crate::geom::Rgb;
use crate::grid::{Keyword, table};
use crate::random::Seed;

#[derive(Clone, Copy, PartialEq)]
pub enum Cast {
    Mild,
    Sharp,
    Pink,
}

table! {
    /// The upper three bands, and the horizons that don't go with them. Lilac over mint or lemon would look like
    /// sweets, and turquoise over pink would pass through grey.
    pub enum Zenith: (&'static str, [Rgb; 3], Option<Cast>) {
        Azure = ("azure", colours![0x58acdf, 0x8bcbeb, 0xc0e4f4], None),
        Blue = ("blue", colours![0x3890e0, 0x68b4ec, 0xa8d8f4], None),
        Ultramarine = ("ultramarine", colours![0x5078dc, 0x74a0ec, 0xa8ccf8], None),
        Periwinkle = ("periwinkle", colours![0x8494f0, 0x98acf8, 0xb4c4fc], Some(Cast::Sharp)),
        Lilac = ("lilac", colours![0xa890e4, 0xcca4e8, 0xecc0e8], Some(Cast::Sharp)),
        Turquoise = ("turquoise", colours![0x28b0d4, 0x58ccdc, 0x9ce4e8], Some(Cast::Pink)),
        Jade = ("jade", colours![0x50bcc8, 0x88d8d4, 0xc0f0e4], Some(Cast::Pink)),
    }
}

table! {
    /// The lower two.
    pub enum Horizon: (&'static str, [Rgb; 2], Cast) {
        Cream = ("cream", colours![0xecf4f4, 0xfff1d9], Cast::Mild),
        Primrose = ("primrose", colours![0xf8f8dc, 0xffeca0], Cast::Sharp),
        Ice = ("ice", colours![0xb8dcf8, 0xd4ecfc], Cast::Mild),
        Mint = ("mint", colours![0xb8ecec, 0xb8f4dc], Cast::Sharp),
        Apricot = ("apricot", colours![0xffecd4, 0xffc898], Cast::Mild),
        Rose = ("rose", colours![0xfce0ec, 0xffc8cc], Cast::Pink),
        Mauve = ("mauve", colours![0xd8d4fc, 0xe0c8f8], Cast::Pink),
    }
}

table! {
    /// Darker toward the horizon than the others, so that snow stands out against them.
    pub enum WinterSky: (&'static str, [Rgb; 5]) {
        Frost = ("frost", colours![0x2c60b8, 0x4c84d4, 0x74a8e4, 0xa4c4f0, 0xd4e0f8]),
        Alpenglow = ("alpenglow", colours![0x4c68c4, 0x7888dc, 0xa4a4e8, 0xd4bce8, 0xf8d4e0]),
        Thaw = ("thaw", colours![0x2890d8, 0x54b4ec, 0x90d4f4, 0xe0ecf0, 0xffe0b8]),
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sky {
    /// Only a wish may leave the horizon to the seed.
    Fair(Zenith, Option<Horizon>),
    Wintry(WinterSky),
}

/// What a seed picks from.
#[derive(Clone, Copy, Debug)]
pub struct SkyChoices {
    pub zeniths: &'static [Zenith],
    pub horizons: &'static [Horizon],
    pub wintry: &'static [WinterSky],
}

impl Zenith {
    fn horizons(self) -> Vec<Horizon> {
        Horizon::ALL.iter().copied().filter(|horizon| Some(horizon.row().2) != self.row().2).collect()
    }
}

impl Sky {
    /// A seed's sky, with as much of it as a wish leaves.
    pub fn of(seed: Seed, wintry: bool, choices: SkyChoices, wish: Option<Self>) -> Self {
        let mut random = seed.stream("sky");
        let own = if wintry {
            Self::Wintry(random.pick(choices.wintry))
        } else {
            Self::Fair(random.pick(choices.zeniths), None)
        };
        match wish.unwrap_or(own) {
            Self::Fair(zenith, None) => {
                let listed = zenith.horizons().into_iter().filter(|horizon| choices.horizons.contains(horizon));
                Self::Fair(zenith, Some(random.pick(&Vec::from_iter(listed))))
            }
            whole => whole,
        }
    }

    /// From the top down.
    pub fn bands(self) -> [Rgb; 5] {
        match self {
            Self::Wintry(sky) => sky.row().1,
            Self::Fair(zenith, horizon) => {
                let ([top, high, middle], [low, foot]) = (zenith.row().1, horizon.unwrap_or(Horizon::Cream).row().1);
                [top, high, middle, low, foot]
            }
        }
    }
}

impl Keyword for Sky {
    /// A zenith, alone or over a horizon as in `azure-cream`, or a winter's sky.
    fn words() -> Vec<(&'static str, Self)> {
        static WORDS: LazyLock<Vec<(String, Sky)>> = LazyLock::new(|| {
            let alone = Zenith::ALL.iter().map(|&zenith| (zenith.row().0.into(), Sky::Fair(zenith, None)));
            let wintry = WinterSky::ALL.iter().map(|&sky| (sky.row().0.into(), Sky::Wintry(sky)));
            let over = |zenith: Zenith, horizon: Horizon| {
                (format!("{}-{}", zenith.row().0, horizon.row().0), Sky::Fair(zenith, Some(horizon)))
            };
            let pairs =
                Zenith::ALL.iter().flat_map(|&zenith| zenith.horizons().into_iter().map(move |low| over(zenith, low)));
            alone.chain(wintry).chain(pairs).collect()
        });
        WORDS.iter().map(|(word, sky)| (word.as_str(), *sky)).collect()
    }
}
