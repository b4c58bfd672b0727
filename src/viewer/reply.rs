//! What a request is answered with, or why it wasn't met.

use std::fmt::Display;
use std::io::{self, Write};

use serde::Serialize;

use crate::export::Format;
use crate::pipeline::Picture;

pub type Answer = Result<Reply, Refusal>;

pub struct Reply {
    pub media_type: &'static str,
    /// For a download.
    pub file_name: Option<String>,
    body: Body,
}

enum Body {
    Text(String),
    /// It is rasterised as it is written, so a writer that fails stops the work.
    Picture(Box<Picture>, Format),
}

impl Reply {
    pub fn text(media_type: &'static str, text: String) -> Self {
        Self { media_type, file_name: None, body: Body::Text(text) }
    }

    pub fn json(value: &impl Serialize) -> Self {
        Self::text(Format::Json.media_type(), serde_json::to_string(value).expect("plain data with text for keys"))
    }

    pub fn picture(picture: Picture, format: Format) -> Self {
        Self { media_type: format.media_type(), file_name: None, body: Body::Picture(picture.into(), format) }
    }

    pub fn saved_as(self, file_name: String) -> Self {
        Self { file_name: Some(file_name), ..self }
    }

    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        match &self.body {
            Body::Text(text) => out.write_all(text.as_bytes()),
            Body::Picture(picture, format) => picture.write(*format, out),
        }
    }
}

/// An HTTP status, and one line of plain text that the page shows as it is.
#[derive(Debug)]
pub struct Refusal(pub u16, pub String);

impl Refusal {
    pub fn bad_request(cause: impl Display) -> Self {
        Self(400, cause.to_string())
    }

    pub fn not_found(cause: impl Display) -> Self {
        Self(404, cause.to_string())
    }

    /// The request is sound, but not for the city as it stands.
    pub fn conflict(cause: impl Display) -> Self {
        Self(409, cause.to_string())
    }
}

impl From<crate::recipe::Error> for Refusal {
    fn from(error: crate::recipe::Error) -> Self {
        Self::bad_request(error)
    }
}
