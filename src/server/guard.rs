//! Keeps other web sites out. Any page in the user's browser can send requests to a port on loopback.

use axum::extract::Request;
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use crate::recipe::quoted;

/// With any port, so that a tunnel works.
const OWN_NAMES: [&str; 3] = ["127.0.0.1", "localhost", "[::1]"];

pub async fn admit(request: Request, next: Next) -> Response {
    let mut response = match check(request.headers(), request.uri().path() == "/") {
        Ok(()) => next.run(request).await,
        Err(cause) => (StatusCode::FORBIDDEN, cause).into_response(),
    };
    for (name, value) in [
        (header::CACHE_CONTROL, "no-store"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::X_FRAME_OPTIONS, "DENY"),
    ] {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

/// Another site may link to the page, and do nothing else.
fn check(headers: &HeaderMap, is_page: bool) -> Result<(), String> {
    let text = |name: &str| headers.get(name).map(|value| String::from_utf8_lossy(value.as_bytes()));
    let advice = "use the address that `harbour view` printed";
    let host = text("host").unwrap_or_default();
    let is_own = |host: Authority| OWN_NAMES.iter().any(|name| name.eq_ignore_ascii_case(host.host()));
    if host.contains('@') || !host.parse().is_ok_and(is_own) {
        return Err(format!("the Host {} isn't this machine: {advice}", quoted(&host)));
    }
    if let Some(origin) = text("origin").filter(|origin| !origin.eq_ignore_ascii_case(&format!("http://{host}"))) {
        return Err(format!("the Origin {} is another site: {advice}", quoted(&origin)));
    }
    if !is_page && text("sec-fetch-site").is_some_and(|site| site.ends_with("-site")) {
        return Err(format!("the request comes from another site: {advice}"));
    }
    Ok(())
}
