use std::fmt::Display;

/// Why a recipe could not be made or drawn. Its message names the cause, the value and the fix.
///
/// ```
/// let error = harbour::Recipe::builder("foo").zoom(100.0).build().unwrap_err();
/// assert_eq!(error.to_string(), r#"invalid --zoom "100": give a number from 0.25 to 64"#);
///
/// let boxed: Box<dyn std::error::Error + Send + Sync> = error.into();
/// ```
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct Error(String);

impl Error {
    pub(super) fn new(message: impl Display) -> Self {
        Self(message.to_string())
    }
}
