//! The routes. Those here take a view's fields as their query, and keep nothing from one request to the next.

use std::sync::Arc;

use axum::Router;
use axum::extract::State;
use axum::http::{Method, StatusCode, Uri, header};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::get;
use serde_json::json;

use super::link::{self, Fields};
use super::place::{Place, file_name};
use super::refusal::Refusal;
use super::studio::{Answer, Studio, as_json, as_svg, drawn};
use super::{city_api, guard};
use crate::export::Format;
use crate::pipeline::{Picture, Window, layers, traffic};
use crate::query::command::render_command;
use crate::query::{chart, picking};
use crate::recipe::{Background, Recipe, quoted};

pub fn router(studio: Arc<Studio>) -> Router {
    Router::new()
        .route("/", get(async |State(studio): State<Arc<Studio>>| Html(studio.page.clone())))
        .route("/picture.svg", drawn(svg))
        .route("/picture.png", drawn(png))
        .route("/api/command", drawn(command))
        .route("/api/frame", drawn(frame))
        .route("/api/object", drawn(object))
        .route("/api/place", drawn(|studio, view| Ok(as_json(&Place::of(&studio.link(view)?.recipe)?))))
        .route("/api/sky", drawn(|studio, view| Ok(as_svg(layers::sky(&studio.link(view)?.recipe)?))))
        .route("/api/chart", drawn(|studio, view| Ok(as_json(&chart::chart(&studio.link(view)?.recipe)))))
        .route("/api/cars", drawn(|studio, view| Ok(as_json(&traffic::car_sheet(&studio.link(view)?.recipe)))))
        .merge(city_api::routes())
        .fallback(async |uri: Uri| {
            Refusal(StatusCode::NOT_FOUND, format!("there is nothing at {}: the viewer is at /", quoted(uri.path())))
        })
        .method_not_allowed_fallback(async |method: Method, uri: Uri| {
            Refusal(StatusCode::METHOD_NOT_ALLOWED, format!("{} takes no {method}: see the Allow header", uri.path()))
        })
        .layer(axum::middleware::from_fn(guard::admit))
        .with_state(studio)
}

fn svg(studio: &Studio, view: Fields) -> Answer {
    let recipe = studio.still(view)?;
    Ok(download(&recipe, "svg", as_svg(Picture::new(&recipe)?.svg())))
}

fn png(studio: &Studio, view: Fields) -> Answer {
    let (recipe, mut bytes) = (studio.still(view)?, Vec::new());
    Picture::new(&recipe)?.write(Format::Png, &mut bytes).map_err(Refusal::bad_request)?;
    Ok(download(&recipe, "png", ([(header::CONTENT_TYPE, "image/png")], bytes)))
}

fn download(recipe: &Recipe, extension: &str, content: impl IntoResponse) -> Response {
    let disposition = format!("attachment; filename=\"{}\"", file_name(recipe, extension));
    ([(header::CONTENT_DISPOSITION, disposition)], content).into_response()
}

fn command(studio: &Studio, view: Fields) -> Answer {
    let recipe = studio.still(view)?;
    if recipe.seed.contains('\0') {
        return Err(Refusal::bad_request("no command can hold a NUL character: take it out of the seed"));
    }
    Ok(render_command(&studio.source, &recipe, &file_name(&recipe, "svg")).into_response())
}

/// The town without its sky, and exactly where it lies: `Drawing` in `web/types.js`.
fn frame(studio: &Studio, view: Fields) -> Answer {
    let recipe = Recipe { background: Background::None, ..studio.link(view)?.picture()? };
    let roads = studio.game.is_some().then(|| traffic::open_roads(&recipe)).transpose()?;
    let svg = Picture::new(&recipe)?.svg();
    Ok(as_json(&json!({ "window": Window::of(&recipe)?, "size": recipe.pixels(), "svg": svg, "roads": roads })))
}

/// The object with an `id`, or the one in front of a `point` at sea level. It is null if there is none.
fn object(studio: &Studio, mut view: Fields) -> Answer {
    let (id, point) = (view.remove("id"), view.remove("point"));
    let recipe = studio.link(view)?.picture()?;
    Ok(as_json(&match (id, point) {
        (Some(id), None) => picking::named(&recipe, &id),
        (None, Some(point)) => picking::in_front_of(&recipe, link::point("point", &point)?)?,
        _ => return Err(Refusal::bad_request("no one object is asked for: give either id or point")),
    }))
}
