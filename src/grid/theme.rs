/// A building tradition, with its own colours, roofs, facades, stone and trees.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Theme {
    /// Tall gabled houses in bright plaster and brick.
    Hanseatic,
    /// Painted timber, pines and granite.
    Nordic,
    /// Whitewash and slate.
    Cornish,
    /// Pastel stucco, low roofs and cypresses.
    Mediterranean,
}

impl Theme {
    pub(crate) const ALL: [Self; 4] = [Self::Hanseatic, Self::Nordic, Self::Cornish, Self::Mediterranean];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Hanseatic => "hanseatic",
            Self::Nordic => "nordic",
            Self::Cornish => "cornish",
            Self::Mediterranean => "mediterranean",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Season {
    Spring,
    Summer,
    Autumn,
    Winter,
}
