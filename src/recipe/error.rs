/// Why a recipe could not be made, read or drawn. Each message names the cause, the value and the fix.
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// An option has a value that it can't take.
    #[error("invalid --{option} {}: {advice}", quoted(value))]
    #[non_exhaustive]
    Invalid {
        /// The option's name on the command line, such as `az`.
        option: &'static str,
        /// The value as it was given.
        value: String,
        /// What would be right.
        advice: String,
    },
    /// There is no option of this name.
    #[error("there is no option {}: `harbour render --help` lists them", quoted(.0))]
    #[non_exhaustive]
    UnknownOption(String),
    /// A name is neither the id nor the kind of anything on the boards.
    #[error("nothing here is called {}: {advice}", quoted(name))]
    #[non_exhaustive]
    UnknownObject {
        /// The name as it was given.
        name: String,
        /// What there is instead.
        advice: String,
    },
    /// A stored recipe is damaged, or comes from a later release.
    #[error("its recipe can't be read ({0}): make the picture again, or upgrade harbour if a later release made it")]
    #[non_exhaustive]
    Unreadable(String),
    /// A city refused an order, or its save is damaged.
    #[error("{0}")]
    #[non_exhaustive]
    City(String),
}

/// Someone's text, cut short and with nothing left in it that a terminal would obey.
pub fn quoted(text: &str) -> String {
    const LONGEST: usize = 60;
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("{:?}…", &text[..end]),
        None => format!("{text:?}"),
    }
}
