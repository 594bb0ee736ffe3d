//! Reading a request, and refusing one.

use std::sync::Arc;

use axum::Json;
use axum::body::Bytes;
use axum::extract::{FromRequest, Request};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use marbles_messages::{Lang, t};
use serde_json::{Value, json};

use super::Server;

pub const MOST_BODY_BYTES: usize = 1 << 20;

pub type Answer = Result<Json<Value>, Refusal>;

/// A refusal that can be sent.
pub struct Refusal(marbles_api::Refusal);

impl Refusal {
    pub fn new(status: StatusCode, message: String) -> Self {
        Self(marbles_api::Refusal::new(status.as_u16(), message))
    }
}

impl From<marbles_api::Refusal> for Refusal {
    fn from(refusal: marbles_api::Refusal) -> Self {
        Self(refusal)
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let status = StatusCode::from_u16(self.0.status).unwrap_or(StatusCode::BAD_REQUEST);
        (status, Json(json!({ "error": self.0.error }))).into_response()
    }
}

/// The first language of `Accept-Language` if we speak it, and otherwise the server's.
pub fn language(headers: &HeaderMap, server: &Server) -> Lang {
    let wanted = headers.get(header::ACCEPT_LANGUAGE);
    wanted
        .and_then(|value| value.to_str().ok()?.split([',', ';']).next())
        .and_then(Lang::from_tag)
        .unwrap_or(server.lang)
}

/// A body as it was sent, and the language to answer in.
pub struct Uploaded(pub Bytes, pub Lang);

impl FromRequest<Arc<Server>> for Uploaded {
    type Rejection = Refusal;

    async fn from_request(request: Request, server: &Arc<Server>) -> Result<Self, Refusal> {
        let lang = language(request.headers(), server);
        match Bytes::from_request(request, server).await {
            Ok(body) => Ok(Self(body, lang)),
            Err(error) if error.status() == StatusCode::PAYLOAD_TOO_LARGE => {
                Err(Refusal::new(error.status(), t!(lang, "serve-too-large")))
            }
            Err(error) => Err(marbles_api::Refusal::malformed(error, lang).into()),
        }
    }
}
