//! The viewer's routes over HTTP.

use std::io::Write;
use std::sync::Arc;

use anyhow::Result;
use axum::Router;
use axum::body::Bytes;
use axum::extract::{Query, State};
use axum::http::{Method, StatusCode, Uri, header};
use axum::response::{AppendHeaders, Html, IntoResponse, Response};
use axum::routing::{MethodFilter, get, on};
use tokio::sync::OwnedSemaphorePermit;

use super::guard;
use super::lanes::{Lane, Watchful};
use crate::recipe::quoted;
use crate::viewer::{Effort, Fields, ROUTES, Refusal, Reply, Route, Studio};

/// How many light requests are worked on at once. Heavy ones go one at a time, which bounds the memory.
const LIGHT_AT_ONCE: usize = 4;

struct Shared {
    studio: Arc<Studio>,
    light: Lane,
    heavy: Lane,
}

/// A heavy body keeps its turn until it is sent, so that slow readers can't pile them up.
struct Body {
    bytes: Vec<u8>,
    _turn: Option<OwnedSemaphorePermit>,
}

impl AsRef<[u8]> for Body {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

type Headers = Vec<(header::HeaderName, String)>;

pub fn router(studio: Arc<Studio>, page: String) -> Result<Router> {
    let shared = Shared { studio, light: Lane::new(LIGHT_AT_ONCE)?, heavy: Lane::new(1)? };
    let add = |router: Router<Arc<Shared>>, route: &'static Route| {
        let method = if route.effort == Effort::Move { MethodFilter::POST } else { MethodFilter::GET };
        let handler =
            async move |State(shared): State<Arc<Shared>>, Query(fields)| answer(&shared, route, fields).await;
        router.route(route.path, on(method, handler))
    };
    Ok(ROUTES
        .iter()
        .fold(Router::new().route("/", get(Html(page))), add)
        .fallback(async |uri: Uri| {
            Refusal::not_found(format!("there is nothing at {}: the viewer is at /", quoted(uri.path())))
        })
        .method_not_allowed_fallback(async |method: Method, uri: Uri| {
            (StatusCode::METHOD_NOT_ALLOWED, format!("{} takes no {method}: see the Allow header", uri.path()))
        })
        .layer(axum::middleware::from_fn(guard::admit))
        .with_state(shared.into()))
}

async fn answer(shared: &Shared, route: &'static Route, fields: Fields) -> Result<Response, Refusal> {
    let is_heavy = route.effort == Effort::Picture && shared.studio.is_heavy(&fields);
    let studio = Arc::clone(&shared.studio);
    let write = move |out: &mut dyn Write| {
        let reply = route.answer(&studio, fields)?;
        reply.write(out).map(|()| headers(&reply)).map_err(Refusal::bad_request)
    };
    let ((headers, bytes), turn) = match route.effort {
        Effort::Picture | Effort::Query => {
            let lane = if is_heavy { &shared.heavy } else { &shared.light };
            let (written, turn) = lane.run(|mut out: Watchful| (write(&mut out), out.bytes)).await.ok_or_else(fault)?;
            (written, is_heavy.then_some(turn))
        }
        Effort::Glance | Effort::Move => {
            let mut bytes = Vec::new();
            (tokio::task::spawn_blocking(move || (write(&mut bytes), bytes)).await.map_err(|_| fault())?, None)
        }
    };
    let body = axum::body::Body::from(Bytes::from_owner(Body { bytes, _turn: turn }));
    Ok((AppendHeaders(headers?), body).into_response())
}

fn headers(reply: &Reply) -> Headers {
    let attachment = |name| (header::CONTENT_DISPOSITION, format!("attachment; filename=\"{name}\""));
    [(header::CONTENT_TYPE, reply.media_type.into())]
        .into_iter()
        .chain(reply.file_name.iter().map(attachment))
        .collect()
}

fn fault() -> Refusal {
    Refusal(500, "harbour failed on this view, which is a bug: please report it with the link".into())
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        (StatusCode::from_u16(self.0).expect("a status"), self.1).into_response()
    }
}
