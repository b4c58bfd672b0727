//! The words that a theme makes its names from. Families and firms are invented.

/// A list, with a comma and a space between its entries.
#[derive(Clone, Copy)]
pub struct Words(pub &'static str);

impl Words {
    pub fn list(self) -> Vec<&'static str> {
        self.0.split(", ").collect()
    }
}

/// In a pattern, `*` stands for the word that fills it.
pub struct Lexicon {
    /// As in "a Cornish town".
    pub adjective: &'static str,
    pub town_stems: Words,
    pub town_patterns: Words,
    pub street_stems: Words,
    pub quays: Words,
    pub roads: Words,
    pub lanes: Words,
    pub squares: Words,
    /// Whether an address starts with its number.
    pub number_first: bool,
    pub family_stems: Words,
    pub family_patterns: Words,
    pub boats: Words,
    pub inns: Words,
    pub churches: Words,
    pub cargoes: Words,
    pub catches: Words,
    /// What the baker is known for.
    pub bakes: Words,
}
