//! The page's files, embedded in the binary.

use std::sync::Arc;

use axum::extract::State;
use axum::http::{HeaderMap, Method, StatusCode, Uri, header};
use axum::response::{Html, IntoResponse, Response};
use include_dir::{Dir, include_dir};
use marbles_messages::{Lang, t};

use super::Server;
use super::request::{Refusal, language};

const INDEX: &str = include_str!("../../web/index.html");
const ICON: &[u8] = include_bytes!("../../web/icon.svg");
static STYLES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/web/css");
static SCRIPTS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/web/js");

pub async fn serve(
    State(server): State<Arc<Server>>,
    method: Method,
    uri: Uri,
    headers: HeaderMap,
) -> Response {
    let is_reading = matches!(method, Method::GET | Method::HEAD);
    match file(uri.path()) {
        Some((media_type, bytes)) if is_reading => {
            ([(header::CONTENT_TYPE, media_type)], bytes).into_response()
        }
        None if is_reading && uri.path() == "/" => Html(index(server.lang)).into_response(),
        _ => {
            let lang = language(&headers, &server);
            Refusal::new(StatusCode::NOT_FOUND, t!(lang, "serve-not-found")).into_response()
        }
    }
}

/// The page follows the browser's language, unless `--lang` overrode the locale's.
fn index(lang: Lang) -> String {
    match lang == crate::locale::language() {
        true => INDEX.to_owned(),
        false => INDEX.replacen("<html", &format!("<html data-lang=\"{}\"", lang.code()), 1),
    }
}

/// The media type and contents of the file at an address's path.
fn file(path: &str) -> Option<(&'static str, &'static [u8])> {
    if path == "/icon.svg" {
        return Some(("image/svg+xml", ICON));
    }
    let (folder, name) = path.strip_prefix('/')?.split_once('/')?;
    let (files, media_type) = match folder {
        "css" => (&STYLES, "text/css; charset=utf-8"),
        "js" if name.ends_with(".js") => (&SCRIPTS, "text/javascript; charset=utf-8"),
        _ => return None,
    };
    Some((media_type, files.get_file(name)?.contents()))
}
