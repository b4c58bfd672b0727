//! The static page, and the viewer's routes for its workers.

use std::time::Duration;

use serde_json::json;
use wasm_bindgen::prelude::*;

use super::package::{read_city, thrown};
use crate::export::Format;
use crate::query::command::Source;
use crate::recipe::Recipe;
use crate::viewer::{self, Game, ROUTES, Refusal, file_name};

/// The whole page. `wasm` is this module, `decoder` what unpacks it, and `worker` the script that runs both.
#[wasm_bindgen]
pub fn page(wasm: &str, decoder: &str, worker: &str) -> String {
    viewer::page::document(
        &Recipe::default(),
        &json!({ "engine": { "wasm": wasm, "decoder": decoder, "worker": worker } }),
    )
}

#[wasm_bindgen(getter_with_clone)]
pub struct Outcome {
    pub status: u16,
    #[wasm_bindgen(js_name = mediaType)]
    pub media_type: String,
    #[wasm_bindgen(js_name = fileName)]
    pub file_name: Option<String>,
    pub body: Vec<u8>,
}

#[wasm_bindgen]
pub struct Studio(viewer::Studio);

#[wasm_bindgen]
impl Studio {
    /// For the endless coast, or for the city in a `save`, which requests then call `id`. The page keeps the save.
    #[wasm_bindgen(constructor)]
    pub fn new(id: String, save: Option<Vec<u8>>) -> Result<Studio, JsError> {
        let city = thrown(|| save.as_deref().map(read_city).transpose())?;
        let source = city.as_ref().map_or(Source::Seed, |city| Source::City(file_name(&city.name(), Format::Json)));
        let game = city.map(|city| Game::new(id, city, |_| Ok(())));
        Ok(Self(viewer::Studio::new(source, game, Recipe::default())))
    }

    pub fn advance(&self, milliseconds: u32) {
        self.0.game.iter().for_each(|game| game.advance(Duration::from_millis(milliseconds.into())));
    }

    /// `fields` are names and values in turn.
    pub fn answer(&self, path: &str, fields: Vec<String>) -> Outcome {
        let fields = fields.as_chunks().0.iter().map(|[name, value]| (name.clone(), value.clone())).collect();
        let respond = || {
            let route = ROUTES.iter().find(|route| route.path == path).ok_or_else(|| Refusal::not_found(path))?;
            let (reply, mut body) = (route.answer(&self.0, fields)?, Vec::new());
            reply.write(&mut body).map_err(Refusal::bad_request)?;
            Ok(Outcome { status: 200, media_type: reply.media_type.into(), file_name: reply.file_name, body })
        };
        respond().unwrap_or_else(|Refusal(status, cause)| Outcome {
            status,
            media_type: "text/plain".into(),
            file_name: None,
            body: cause.into(),
        })
    }
}
