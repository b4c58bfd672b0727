//! A picture's size, on a screen or on paper.

pub const LONGEST_SIDE: u32 = 32_768;
pub const SHORTEST_SIDE: u32 = 16;
pub const MICRONS_PER_INCH: u32 = 25_400;
const USUAL_DPI: u32 = 300;

/// A width and a height.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Size {
    Pixels([u32; 2]),
    /// In thousandths of a millimetre.
    Paper([u32; 2]),
}

impl Size {
    pub fn four_by_three(width: u32) -> Self {
        Self::Pixels([width, width.saturating_mul(3).saturating_add(2) / 4])
    }

    /// What is written into a file, given what was asked for.
    pub fn dpi(self, asked: Option<u32>) -> Option<u32> {
        asked.or(matches!(self, Self::Paper(_)).then_some(USUAL_DPI))
    }

    pub fn pixels(self, dpi: Option<u32>) -> [u32; 2] {
        match self {
            Self::Pixels(sides) => sides,
            Self::Paper(sides) => sides.map(|side| scaled(side, dpi.unwrap_or(USUAL_DPI), MICRONS_PER_INCH)),
        }
    }

    /// In thousandths of a millimetre. Pixels have none without a `dpi`.
    pub fn physical(self, dpi: Option<u32>) -> Option<[u32; 2]> {
        match self {
            Self::Pixels(sides) => dpi.map(|dpi| sides.map(|side| scaled(side, MICRONS_PER_INCH, dpi))),
            Self::Paper(sides) => Some(sides),
        }
    }
}

/// To the nearest whole number.
fn scaled(length: u32, times: u32, over: u32) -> u32 {
    ((u64::from(length) * u64::from(times) + u64::from(over) / 2) / u64::from(over)) as u32
}
