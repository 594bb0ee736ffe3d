//! Who may ask what. The server runs code, and any site open in the browser can send it requests.

use std::io;
use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use marbles_messages::t;
use subtle::ConstantTimeEq;

use super::Server;
use super::request::{Refusal, language};

/// Everything under these paths needs the token, so a route added there cannot forget it.
const PRIVATE: [&str; 2] = ["/api/judge", "/api/fix"];

const HEADERS: [(&str, &str); 6] = [
    (
        "content-security-policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
         connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; \
         require-trusted-types-for 'script'",
    ),
    ("x-content-type-options", "nosniff"),
    ("referrer-policy", "no-referrer"),
    ("cross-origin-opener-policy", "same-origin"),
    ("cross-origin-resource-policy", "same-origin"),
    ("cache-control", "no-store"),
];

pub fn new_token() -> io::Result<String> {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).map_err(|error| io::Error::other(error.to_string()))?;
    Ok(format!("{:032x}", u128::from_le_bytes(bytes)))
}

pub async fn check(State(server): State<Arc<Server>>, request: Request, next: Next) -> Response {
    let headers = request.headers();
    let lang = language(headers, &server);
    let is_private = PRIVATE
        .iter()
        .any(|it| request.uri().path().starts_with(it));
    let mut response = if !is_local(headers, server.port) {
        Refusal::new(StatusCode::FORBIDDEN, t!(lang, "serve-foreign")).into_response()
    } else if is_private && !has_token(headers, &server.token) {
        let refusal = Refusal::new(StatusCode::UNAUTHORIZED, t!(lang, "serve-no-token"));
        ([(header::WWW_AUTHENTICATE, "Bearer")], refusal).into_response()
    } else {
        next.run(request).await
    };
    for (name, value) in HEADERS {
        let value = HeaderValue::from_static(value);
        response.headers_mut().insert(name, value);
    }
    response
}

/// A foreign Host is a site whose name was pointed at this machine; a foreign Origin is a site
/// that calls it directly.
fn is_local(headers: &HeaderMap, port: u16) -> bool {
    let hosts: Vec<_> = headers.get_all(header::HOST).iter().collect();
    let [host] = hosts[..] else { return false };
    let host = host.to_str().unwrap_or_default();
    let (name, given_port) = host.split_once(':').unwrap_or((host, "80"));
    let own_origin = format!("http://{host}");
    matches!(name, "127.0.0.1" | "localhost")
        && given_port == port.to_string()
        && (headers.get_all(header::ORIGIN).iter()).all(|origin| *origin == own_origin)
}

fn has_token(headers: &HeaderMap, token: &str) -> bool {
    headers
        .get(header::AUTHORIZATION)
        .and_then(|value| value.as_bytes().strip_prefix(b"Bearer "))
        .is_some_and(|given| given.ct_eq(token.as_bytes()).into())
}
