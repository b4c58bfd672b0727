//! What all requests share, and the forms of their answers.

use std::sync::Arc;

use axum::extract::{Query, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{MethodFilter, MethodRouter, on};
use serde::Serialize;
use tokio::sync::{Semaphore, oneshot};

use super::game::Game;
use super::link::{Fields, Link};
use super::refusal::Refusal;
use crate::query::command::Source;
use crate::recipe::Recipe;

pub type Answer = Result<Response, Refusal>;

/// How many requests are worked on at once. The rest wait, and are forgotten if the browser gives up on them.
const IN_HAND: usize = 4;

pub struct Studio {
    pub page: String,
    /// Where a copied command finds the town.
    pub source: Source,
    pub game: Option<Game>,
    /// What a link with no fields shows.
    usual: Recipe,
    /// The global pool counts the main thread as a worker, and that one is busy with the sockets.
    workers: rayon::ThreadPool,
    turns: Arc<Semaphore>,
}

impl Studio {
    pub fn new(page: String, usual: Recipe, source: Source, game: Option<Game>) -> anyhow::Result<Self> {
        let workers = rayon::ThreadPoolBuilder::new().num_threads(rayon::current_num_threads()).panic_handler(drop);
        Ok(Self { page, source, game, usual, workers: workers.build()?, turns: Semaphore::new(IN_HAND).into() })
    }

    /// A view as the page shows it. A city that is being played has no cars here, since the page moves those.
    pub fn link(&self, fields: Fields) -> Result<Link, Refusal> {
        Link::read(fields, self.start(Game::scenery))
    }

    /// A view as `harbour render` would draw it now.
    pub fn still(&self, fields: Fields) -> Result<Recipe, Refusal> {
        Link::read(fields, self.start(Game::snapshot))?.picture()
    }

    fn start(&self, of_game: fn(&Game) -> Recipe) -> Recipe {
        let played = |game| Recipe { edition: self.usual.edition, ..of_game(game) };
        self.game.as_ref().map_or_else(|| self.usual.clone(), played)
    }
}

/// A route whose answer takes drawing.
pub fn drawn(answer: fn(&Studio, Fields) -> Answer) -> MethodRouter<Arc<Studio>> {
    on(MethodFilter::GET, async move |State(studio): State<Arc<Studio>>, Query(fields): Query<Fields>| {
        let turn = Arc::clone(&studio.turns).acquire_owned().await;
        let ((done, answered), shared) = (oneshot::channel(), Arc::clone(&studio));
        studio.workers.spawn(move || drop((done.send(answer(&shared, fields)), turn)));
        answered.await.unwrap_or_else(|_| Err(fault()))
    })
}

/// A route that must not wait behind pictures.
pub fn prompt(method: MethodFilter, answer: fn(&Studio, Fields) -> Answer) -> MethodRouter<Arc<Studio>> {
    on(method, async move |State(studio): State<Arc<Studio>>, Query(fields): Query<Fields>| {
        tokio::task::spawn_blocking(move || answer(&studio, fields)).await.unwrap_or_else(|_| Err(fault()))
    })
}

fn fault() -> Refusal {
    let cause = "harbour failed on this view, which is a bug: please report it with the link";
    Refusal(StatusCode::INTERNAL_SERVER_ERROR, cause.into())
}

pub fn as_svg(document: String) -> Response {
    ([(header::CONTENT_TYPE, "image/svg+xml")], document).into_response()
}

pub fn as_json(value: &impl Serialize) -> Response {
    let text = serde_json::to_string(value).expect("plain data with text for keys");
    ([(header::CONTENT_TYPE, "application/json")], text).into_response()
}
