use crate::geom::Rgb;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Material {
    pub colour: Rgb,
    pub finish: Finish,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Finish {
    Matte,
    /// Glows warm once the dark passes this many hundredths of full night.
    Window {
        wakes: u8,
    },
    /// Matte by day. It shines with `glow` once the dark passes `wakes` hundredths of full night.
    Lantern {
        glow: Rgb,
        wakes: u8,
    },
    /// Matte, and evenly lit from dusk. Lamps would light a round tower in blocks.
    Floodlit,
    /// Matte, and out of the lamps' reach. They would light a cliff or a cypress in shards.
    Faceted,
    /// Lets what is behind show through: smoke and foam. The opacity is in hundredths.
    Veil {
        opacity: u8,
    },
    /// Lets the light through, so it is bright from either side.
    Cloth,
    /// Lit from within like the sea's surface, so it keeps its colour in shade.
    Water,
}

impl Material {
    pub const fn matte(colour: Rgb) -> Self {
        Self { colour, finish: Finish::Matte }
    }

    pub const fn lantern(by_day: Rgb, by_night: Rgb) -> Self {
        Self { colour: by_day, finish: Finish::Lantern { glow: by_night, wakes: 12 } }
    }

    /// As a lantern, but later: a broad glow would look flat while the sun is still strong.
    pub const fn lit_within(by_day: Rgb, by_night: Rgb) -> Self {
        Self { colour: by_day, finish: Finish::Lantern { glow: by_night, wakes: 34 } }
    }

    pub const fn floodlit(colour: Rgb) -> Self {
        Self { colour, finish: Finish::Floodlit }
    }

    pub const fn veil(colour: Rgb, opacity: u8) -> Self {
        Self { colour, finish: Finish::Veil { opacity } }
    }

    pub fn is_opaque(self) -> bool {
        !matches!(self.finish, Finish::Veil { .. })
    }
}

impl From<Rgb> for Material {
    fn from(colour: Rgb) -> Self {
        Self::matte(colour)
    }
}

/// The layers of paint on a face, lowest first. Decals of two colours in one coat must not overlap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Coat {
    /// The substance of an open face: convex pieces that hide things and cast shadows.
    Body,
    /// Broad areas, which may run to the face's edge.
    Wash,
    Grain,
    Joint,
    /// A strip over the grain, which runs on from one face to the next.
    Band,
    Trim,
    Frame,
    Inset,
    Accent,
}
