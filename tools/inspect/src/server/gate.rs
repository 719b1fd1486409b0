//! Keeps other sites out. Any page that the user has open can send requests to a loopback port.
//! It also keeps out requests that are too large, or meant for an earlier run of the game.

use axum::body::to_bytes;
use axum::extract::{Request, State};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use crate::Inspector;

const LARGEST_REQUEST: usize = 64 * 1024;

/// The limit is for the address, the headers and the body together.
pub(super) async fn only_small(request: Request, next: Next) -> Response {
    const REASON: &str = "The inspector takes no request above 64 KiB.";
    let (head, body) = request.into_parts();
    let lines =
        head.headers.iter().map(|(name, it)| name.as_str().len() + it.len() + ": \r\n".len());
    let size =
        format!("{} {} HTTP/1.1\r\n\r\n", head.method, head.uri).len() + lines.sum::<usize>();
    let Some(room) = LARGEST_REQUEST.checked_sub(size) else {
        return (StatusCode::REQUEST_HEADER_FIELDS_TOO_LARGE, REASON).into_response();
    };
    match to_bytes(body, room).await {
        Ok(body) => next.run(Request::from_parts(head, body.into())).await,
        Err(_) => (StatusCode::PAYLOAD_TOO_LARGE, REASON).into_response(),
    }
}

/// After a restart the ids that a page knows belong to other characters.
pub(super) async fn only_this_run(
    State(inspector): State<Inspector>,
    request: Request,
    next: Next,
) -> Response {
    if request.headers().get("inspector-run").is_some_and(|run| run != inspector.run()) {
        return (StatusCode::CONFLICT, "The game has been started again.").into_response();
    }
    next.run(request).await
}

pub(super) async fn only_our_page(request: Request, next: Next) -> Response {
    let mut response = match check(request.headers()) {
        Ok(()) => next.run(request).await,
        Err(reason) => (StatusCode::FORBIDDEN, reason).into_response(),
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

fn check(headers: &HeaderMap) -> Result<(), &'static str> {
    // A site can point its own name at this machine. Any port will do, so that one can be forwarded.
    let host = headers.get(header::HOST).and_then(|host| Authority::try_from(host.as_bytes()).ok());
    let host = host
        .filter(|host| matches!(host.host(), "127.0.0.1" | "localhost"))
        .ok_or("The inspector answers only as 127.0.0.1 or localhost.")?;

    let is_ours = headers.get(header::ORIGIN).is_none_or(|it| *it == format!("http://{host}"))
        && headers.get("sec-fetch-site").is_none_or(|it| it == "same-origin" || it == "none");
    is_ours
        .then_some(())
        .ok_or("The inspector takes no request from another site. Type its address.")
}
