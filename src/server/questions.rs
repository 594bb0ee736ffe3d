//! The routes that run no user's code, so that a bookmark can use them without a token.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use axum::routing::{MethodFilter, MethodRouter, on};
use marbles_messages::t;
use marbles_runner::Cancel;

use super::Server;
use super::request::{Answer, Refusal, Uploaded};

/// A route that is answered at once.
pub fn quick(method: MethodFilter, route: &'static str) -> MethodRouter<Arc<Server>> {
    on(method, move |Uploaded(body, lang)| async move {
        Answer::Ok(Json(marbles_api::answer(route, &body, lang, &|| false)?))
    })
}

/// A route that searches, off the thread that answers requests.
pub fn searching(route: &'static str) -> MethodRouter<Arc<Server>> {
    on(MethodFilter::POST, move |State(server), uploaded| {
        search(server, route, uploaded)
    })
}

async fn search(server: Arc<Server>, route: &'static str, uploaded: Uploaded) -> Answer {
    let Uploaded(body, lang) = uploaded;
    // This future is dropped when the page stops waiting.
    let waiting = CancelOnDrop(Cancel::new());
    let abandoned = waiting.0.clone();
    // The search keeps its turn until it ends, even so.
    let turn = Arc::clone(&server.searches).acquire_owned().await;
    let searching = tokio::task::spawn_blocking(move || {
        let _turn = turn;
        marbles_api::answer(route, &body, lang, &|| abandoned.is_cancelled())
    });
    match searching.await {
        Ok(answer) => Ok(Json(answer?)),
        Err(_) => Err(Refusal::new(
            StatusCode::INTERNAL_SERVER_ERROR,
            t!(lang, "serve-broke"),
        )),
    }
}

struct CancelOnDrop(Cancel);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.cancel();
    }
}
