//! The front end as one document, which needs nothing else.

use std::collections::BTreeMap;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Serialize;
use serde_json::{Map, Value, json};

use super::controls::Controls;
use super::link::{self, Fields};
use crate::city::{LARGEST_SAVE, TOOLS, Tool};
use crate::geom::Rgb;
use crate::grid::Keyword;
use crate::pipeline::overlays;
use crate::recipe::{NAMED_TIMES, Recipe, canonical_json};
use crate::themes::Theme;

macro_rules! modules {
    ($($name:literal),* $(,)?) => { [$(($name, include_str!(concat!("web/", $name, ".js")))),*] };
}

const MODULES: &[(&str, &str)] = &modules![
    "bridge",
    "brush",
    "cars",
    "chart",
    "cities",
    "city",
    "controls",
    "dom",
    "dossier",
    "engine",
    "export",
    "fields",
    "file-source",
    "gestures",
    "history",
    "key",
    "latest",
    "link",
    "live-source",
    "main",
    "minimap",
    "navigator",
    "notices",
    "packing",
    "place",
    "projection",
    "share",
    "shelf",
    "stage",
    "store",
    "town-menu",
    "workers",
];

/// What the page is told before it starts: `Boot` in `web/types.js`.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Boot<'a, T> {
    start: Fields,
    /// The fields of a link that are options of a recipe.
    options: Vec<&'static str>,
    themes: Vec<&'static str>,
    /// The minute of each named time.
    times: BTreeMap<&'static str, u16>,
    controls: Controls,
    tools: Vec<Value>,
    /// What the colours of each overlay mean.
    key: BTreeMap<&'static str, Vec<(&'static str, String)>>,
    /// In MiB.
    largest_save: u64,
    #[serde(flatten)]
    extras: &'a T,
}

/// The page that opens on `recipe`. `extras` are further fields of its boot data.
pub fn document(recipe: &Recipe, extras: &impl Serialize) -> String {
    let tool = |tool: &Tool| {
        let mut fields = tool.to_json();
        fields["clears"] = tool.clears().into();
        fields
    };
    let spelt = |key: Vec<(_, Rgb)>| key.into_iter().map(|(meaning, colour)| (meaning, colour.to_string())).collect();
    let boot = Boot {
        start: link::fields(recipe),
        options: link::option_fields(),
        themes: Theme::ALL.iter().map(|theme| theme.name()).collect(),
        times: NAMED_TIMES.into(),
        controls: Controls::new(),
        tools: TOOLS.iter().map(tool).collect(),
        key: overlays::key().map(|(overlay, key)| (overlay.word(), spelt(key))).into(),
        largest_save: LARGEST_SAVE,
        extras,
    };
    let head = format!(
        "<style>\n{}</style>\n<script type=\"importmap\">{}</script>\n\
         <script type=\"application/json\" id=\"boot\">{}</script>",
        unix(concat!(include_str!("web/style.css"), include_str!("web/city.css"), include_str!("web/layout.css"))),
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
