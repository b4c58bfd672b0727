//! The front end as one document, which needs nothing else.

use std::collections::BTreeMap;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Serialize;
use serde_json::{Map, Value, json};

use super::link::{self, Fields};
use crate::recipe::{NAMED_TIMES, Recipe, canonical_json};
use crate::themes::Theme;

macro_rules! modules {
    ($($name:literal),* $(,)?) => { [$(($name, include_str!(concat!("web/", $name, ".js")))),*] };
}

const MODULES: &[(&str, &str)] = &modules![
    "brush",
    "cars",
    "chart",
    "city",
    "controls",
    "dom",
    "dossier",
    "file-source",
    "gestures",
    "latest",
    "link",
    "main",
    "minimap",
    "navigator",
    "projection",
    "server-source",
    "share",
    "stage",
    "store",
];

/// What the page is told before it starts: `Boot` in `web/types.js`.
#[derive(Serialize)]
struct Boot<'a, T> {
    start: Fields,
    /// The fields of a link that are options of a recipe.
    options: Vec<&'static str>,
    themes: Vec<&'static str>,
    /// The minute of each named time.
    times: BTreeMap<&'static str, u16>,
    #[serde(flatten)]
    extras: &'a T,
}

/// The page that opens on `recipe`. `extras` are further fields of its boot data.
pub fn document(recipe: &Recipe, extras: &impl Serialize) -> String {
    let boot = Boot {
        start: link::fields(recipe),
        options: link::option_fields(),
        themes: Theme::ALL.iter().map(|theme| theme.name()).collect(),
        times: NAMED_TIMES.into(),
        extras,
    };
    let head = format!(
        "<style>\n{}{}</style>\n<script type=\"importmap\">{}</script>\n\
         <script type=\"application/json\" id=\"boot\">{}</script>",
        unix(include_str!("web/style.css")),
        unix(include_str!("web/city.css")),
        import_map(),
        canonical_json(&boot),
    );
    unix(include_str!("web/index.html")).replacen("<!-- embedded -->", &head, 1)
}

/// Each module becomes a `data:` URL. Nothing can be relative to one of those, so they import each other by name.
fn import_map() -> Value {
    let entry = |&(name, source): &(&str, &str)| {
        let source = unix(source).replace(" from \"./", " from \"harbour/") + &format!("//# sourceURL={name}.js\n");
        (format!("harbour/{name}.js"), json!(format!("data:text/javascript;base64,{}", BASE64_STANDARD.encode(source))))
    };
    json!({ "imports": MODULES.iter().map(entry).collect::<Map<_, _>>() })
}

/// A checkout on Windows may have other line ends, which must not reach the file's bytes.
fn unix(source: &str) -> String {
    source.replace("\r\n", "\n")
}
