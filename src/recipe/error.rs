use super::EDITION;

/// Why a recipe could not be made, read or drawn. Each message names the cause, the value and the fix.
#[derive(Clone, Debug, thiserror::Error)]
pub enum Error {
    /// An option has a value that it can't take.
    #[error("invalid --{option} {}: {advice}", quoted(value))]
    Invalid { option: &'static str, value: String, advice: String },
    /// A name is neither the id nor the kind of anything on the boards.
    #[error("nothing here is called {}: {advice}", quoted(name))]
    UnknownObject { name: String, advice: String },
    #[error("--font is for a title, and there is none: give --title or --subtitle")]
    NoTitle,
    #[error("--flat leaves no harbour, so it can't have a --harbour, --landmark, --lighthouse or --fleet")]
    NoHarbour,
    /// A stored recipe is damaged, or comes from a later release.
    #[error("its recipe can't be read ({0}): make the picture again, or upgrade harbour if a later release made it")]
    Unreadable(String),
    /// A stored picture has corrections that this release can't make.
    #[error(
        "it is from edition {0}, and this release draws up to {EDITION}: upgrade harbour, or give --edition {EDITION}"
    )]
    LaterEdition(u32),
}

/// Someone's text, cut short and with nothing left in it that a terminal would obey.
pub fn quoted(text: &str) -> String {
    const LONGEST: usize = 60;
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("{:?}…", &text[..end]),
        None => format!("{text:?}"),
    }
}
