//! The page, and the routes that answer its questions.

mod assets;
mod browser;
mod guard;
mod judging;
mod questions;
mod queue;
mod request;

use std::io::{self, Write};
use std::net::Ipv4Addr;
use std::sync::Arc;
use std::thread;

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::middleware::from_fn_with_state;
use axum::routing::{MethodFilter, get};
use marbles_messages::{Lang, t};
use marbles_report::errors::io_cause;
use tokio::net::TcpListener;
use tokio::sync::{Notify, Semaphore};

use self::questions::{quick, searching};
use self::queue::Queue;
use crate::failure::{Failure, Status};
use crate::stderr;

/// With each search's own budget, this bounds the server's memory.
const SEARCHES_AT_ONCE: usize = 3;

/// What every request may use.
struct Server {
    port: u16,
    token: String,
    /// For requests that ask for no language.
    lang: Lang,
    searches: Arc<Semaphore>,
    queue: Queue,
}

/// Serves until Ctrl-C.
pub fn run(port: u16, opens_browser: bool, lang: Lang) -> Result<Status, Failure> {
    let cannot_start = |error: io::Error| {
        Failure::NoAnswer(match error.kind() {
            io::ErrorKind::AddrInUse => t!(lang, "serve-port-taken", port = port),
            _ => t!(lang, "serve-cannot-start", cause = io_cause(&error, lang)),
        })
    };
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()
        .map_err(cannot_start)?;
    let listener = runtime
        .block_on(TcpListener::bind((Ipv4Addr::LOCALHOST, port)))
        .map_err(cannot_start)?;
    let server = Arc::new(Server {
        port: listener.local_addr().map_err(cannot_start)?.port(),
        token: guard::new_token().map_err(cannot_start)?,
        lang,
        searches: Arc::new(Semaphore::new(SEARCHES_AT_ONCE)),
        queue: Queue::new().map_err(cannot_start)?,
    });
    let interrupted = Arc::new(Notify::new());
    let notify = Arc::clone(&interrupted);
    crate::interrupt::on_request(move || notify.notify_one())
        .map_err(|error| cannot_start(io::Error::other(error)))?;
    crate::threads::start_pool();

    let address = format!("http://127.0.0.1:{}/?token={}", server.port, server.token);
    writeln!(io::stdout(), "{address}")?;
    stderr::notice(lang, &t!(lang, "serve-running"));
    let opened = opens_browser.then(|| browser::open(&address));
    if matches!(opened, Some(Err(_))) {
        stderr::notice(lang, &t!(lang, "serve-no-browser"));
    }

    // The scope waits for the worker, so that no judged program or scratch folder outlives us.
    thread::scope(|scope| {
        thread::Builder::new().spawn_scoped(scope, || server.queue.work())?;
        runtime.spawn(axum::serve(listener, routes(Arc::clone(&server))).into_future());
        runtime.block_on(interrupted.notified());
        server.queue.close();
        Ok(())
    })
    .map_err(cannot_start)?;
    runtime.shutdown_background();
    Ok(Status::Done)
}

fn routes(server: Arc<Server>) -> Router {
    Router::new()
        .route("/api/board", searching("board"))
        .route("/api/tilt", quick(MethodFilter::POST, "tilt"))
        .route("/api/search", searching("search"))
        .route("/api/puzzle", searching("puzzle"))
        .route("/api/problem", searching("problem"))
        .route("/api/checks", searching("checks"))
        .route("/api/steps", quick(MethodFilter::GET, "steps"))
        .route("/api/name", quick(MethodFilter::POST, "name"))
        .route("/api/problems", quick(MethodFilter::GET, "problems"))
        .route("/api/languages", quick(MethodFilter::GET, "languages"))
        .route("/api/source", quick(MethodFilter::POST, "source"))
        .route("/api/judge", judging::submitting("judge"))
        .route("/api/fix", judging::submitting("fix"))
        .route(
            "/api/judge/{id}",
            get(judging::read).delete(judging::cancel),
        )
        .fallback(assets::serve)
        .layer(DefaultBodyLimit::max(request::MOST_BODY_BYTES))
        .layer(from_fn_with_state(Arc::clone(&server), guard::check))
        .with_state(server)
}
