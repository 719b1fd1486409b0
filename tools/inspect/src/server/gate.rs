//! Keeps other sites out. Any page that the user has open can send requests to a loopback port.

use axum::extract::Request;
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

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
