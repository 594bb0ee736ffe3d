//! The routes that run code or read a judging. The guard has already checked their token.

use std::sync::Arc;

use axum::Json;
use axum::extract::{Path, State};
use axum::http::{HeaderMap, StatusCode};
use axum::routing::{MethodRouter, post};
use marbles_api::Job;
use marbles_messages::{Lang, t};

use super::Server;
use super::request::{Answer, Refusal, Uploaded, language};

/// A route that puts a job in the queue.
pub fn submitting(route: &'static str) -> MethodRouter<Arc<Server>> {
    post(move |State(server), uploaded| submit(server, route, uploaded))
}

async fn submit(server: Arc<Server>, route: &str, Uploaded(body, lang): Uploaded) -> Answer {
    let id = (server.queue.add(Job::read(route, &body, lang)?))
        .ok_or_else(|| Refusal::new(StatusCode::TOO_MANY_REQUESTS, t!(lang, "serve-queue-full")))?;
    describe(&server, id, lang)
}

pub async fn read(
    State(server): State<Arc<Server>>,
    Path(id): Path<u64>,
    headers: HeaderMap,
) -> Answer {
    describe(&server, id, language(&headers, &server))
}

pub async fn cancel(
    State(server): State<Arc<Server>>,
    Path(id): Path<u64>,
    headers: HeaderMap,
) -> Answer {
    server.queue.cancel(id);
    describe(&server, id, language(&headers, &server))
}

fn describe(server: &Server, id: u64, lang: Lang) -> Answer {
    let (job, phase) = (server.queue.get(id))
        .ok_or_else(|| Refusal::new(StatusCode::NOT_FOUND, t!(lang, "serve-no-judging")))?;
    let mut answer = job.describe(&phase, lang);
    answer["id"] = id.into();
    Ok(Json(answer))
}
