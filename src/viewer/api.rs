//! The routes. Each takes a view's fields as its query, and keeps nothing from one request to the next.

use std::sync::Arc;

use axum::Router;
use axum::extract::{Query, State};
use axum::http::{Method, StatusCode, Uri, header};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::{MethodRouter, get};
use serde::Serialize;
use serde_json::json;
use tokio::sync::{Semaphore, oneshot};

use super::link::{self, Fields, Link};
use super::refusal::Refusal;
use super::{command, guard, page};
use crate::recipe::{Background, Heading, Picture, Recipe, Window, layers, pointing, quoted};

type Answer = Result<Response, Refusal>;

/// How many requests are worked on at once. The rest wait, and are forgotten if the browser gives up on them.
const IN_HAND: usize = 3;

/// What all requests share.
pub struct Studio {
    page: String,
    /// The global pool counts the main thread as a worker, and that one is busy with the sockets.
    workers: rayon::ThreadPool,
    turns: Arc<Semaphore>,
}

impl Studio {
    pub fn new(start: &Recipe) -> anyhow::Result<Self> {
        let workers = rayon::ThreadPoolBuilder::new().num_threads(rayon::current_num_threads()).panic_handler(drop);
        Ok(Self { page: page::document(start, &()), workers: workers.build()?, turns: Semaphore::new(IN_HAND).into() })
    }

    async fn work(&self, job: impl FnOnce() -> Answer + Send + 'static) -> Answer {
        let turn = Arc::clone(&self.turns).acquire_owned().await;
        let (done, answer) = oneshot::channel();
        self.workers.spawn(move || drop((done.send(job()), turn)));
        let fault = "harbour failed on this view, which is a bug: please report it with the link";
        answer.await.unwrap_or_else(|_| Err(Refusal(StatusCode::INTERNAL_SERVER_ERROR, fault.into())))
    }
}

pub fn router(studio: Arc<Studio>) -> Router {
    Router::new()
        .route("/", get(async |State(studio): State<Arc<Studio>>| Html(studio.page.clone())))
        .route("/picture.svg", viewing(svg))
        .route("/picture.png", viewing(png))
        .route("/api/command", viewing(render_command))
        .route("/api/place", viewing(place))
        .route("/api/frame", viewing(frame))
        .route("/api/sky", viewing(|link| Ok(as_svg(layers::sky(&link.recipe)?))))
        .route("/api/chart", viewing(|link| Ok(as_json(&layers::chart(&link.recipe)))))
        .route("/api/object", get(object))
        .fallback(async |uri: Uri| {
            Refusal(StatusCode::NOT_FOUND, format!("there is nothing at {}: the viewer is at /", quoted(uri.path())))
        })
        .method_not_allowed_fallback(async |method: Method, uri: Uri| {
            Refusal(StatusCode::METHOD_NOT_ALLOWED, format!("{} takes no {method}: see the Allow header", uri.path()))
        })
        .layer(axum::middleware::from_fn(guard::admit))
        .with_state(studio)
}

fn viewing(answer: fn(&Link) -> Answer) -> MethodRouter<Arc<Studio>> {
    get(async move |State(studio): State<Arc<Studio>>, Query(fields): Query<Fields>| {
        studio.work(move || answer(&Link::read(fields, Recipe::default())?)).await
    })
}

fn svg(link: &Link) -> Answer {
    let recipe = link.picture()?;
    Ok(download(&recipe, "svg", as_svg(Picture::new(&recipe)?.svg())))
}

fn png(link: &Link) -> Answer {
    let (recipe, mut bytes) = (link.picture()?, Vec::new());
    Picture::new(&recipe)?.write_png(&mut bytes).map_err(Refusal::bad_request)?;
    Ok(download(&recipe, "png", ([(header::CONTENT_TYPE, "image/png")], bytes)))
}

fn download(recipe: &Recipe, extension: &str, content: impl IntoResponse) -> Response {
    let disposition = format!("attachment; filename=\"{}\"", command::file_name(recipe, extension));
    ([(header::CONTENT_DISPOSITION, disposition)], content).into_response()
}

fn render_command(link: &Link) -> Answer {
    Ok(command::render_command(&link.picture()?)?.into_response())
}

/// What the district is called, where it lies, and the window that the recipe's zoom and focus give.
fn place(link: &Link) -> Answer {
    Ok(as_json(&Place::of(&link.recipe)?))
}

#[derive(Serialize)]
pub struct Place {
    #[serde(flatten)]
    heading: Heading,
    boards: [[i32; 2]; 2],
    window: Window,
}

impl Place {
    pub fn of(recipe: &Recipe) -> Result<Self, crate::recipe::Error> {
        let boards = [recipe.boards.first.into(), recipe.boards.last.into()];
        Ok(Self { heading: Heading::of(recipe), boards, window: Window::of(recipe)? })
    }
}

/// The town without its sky, and exactly where it lies.
fn frame(link: &Link) -> Answer {
    let recipe = Recipe { background: Background::None, ..link.picture()? };
    Ok(as_json(&json!({ "window": Window::of(&recipe)?, "size": recipe.size, "svg": Picture::new(&recipe)?.svg() })))
}

/// The object with an `id`, or the one in front of a `point` at sea level. It is null if there is none.
async fn object(State(studio): State<Arc<Studio>>, Query(mut fields): Query<Fields>) -> Answer {
    let job = move || {
        let (id, point) = (fields.remove("id"), fields.remove("point"));
        let recipe = Link::read(fields, Recipe::default())?.picture()?;
        Ok(as_json(&match (id, point) {
            (Some(id), None) => pointing::named(&recipe, &id),
            (None, Some(point)) => pointing::in_front_of(&recipe, link::point("point", &point)?)?,
            _ => return Err(Refusal::bad_request("no one object is asked for: give either id or point")),
        }))
    };
    studio.work(job).await
}

fn as_svg(document: String) -> Response {
    ([(header::CONTENT_TYPE, "image/svg+xml")], document).into_response()
}

fn as_json(value: &impl Serialize) -> Response {
    let text = serde_json::to_string(value).expect("plain data with text for keys");
    ([(header::CONTENT_TYPE, "application/json")], text).into_response()
}
