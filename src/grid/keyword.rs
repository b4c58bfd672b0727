/// A type whose values users choose by name.
pub trait Keyword: Copy + PartialEq {
    /// Every value with its word. Of two words for one value, the first is the one that is written.
    fn words() -> Vec<(&'static str, Self)>;

    fn word(self) -> &'static str {
        Self::words().into_iter().find(|&(_, value)| value == self).expect("every value has a word").0
    }

    fn named(word: &str) -> Option<Self> {
        Self::words().into_iter().find(|&(other, _)| other == word).map(|(_, value)| value)
    }
}
