//! The routes that run no user's code, so that a bookmark can use them without a token.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use axum::routing::{MethodFilter, MethodRouter, on};
use marbles_messages::t;
use marbles_runner::Cancel;

use tokio::sync::Semaphore;
use tokio::task::JoinError;

use super::Server;
use super::request::{Answer, Refusal, Uploaded};

type IsAbandoned<'a> = dyn Fn() -> bool + Sync + 'a;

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
    let answer =
        move |is_abandoned: &IsAbandoned<'_>| marbles_api::answer(route, &body, lang, is_abandoned);
    match in_turn(Arc::clone(&server.searches), answer).await {
        Ok(answer) => Ok(Json(answer?)),
        Err(_) => Err(Refusal::new(
            StatusCode::INTERNAL_SERVER_ERROR,
            t!(lang, "serve-broke"),
        )),
    }
}

/// Does the work once a turn is free. It is told when the page has stopped waiting.
async fn in_turn<T: Send + 'static>(
    turns: Arc<Semaphore>,
    work: impl FnOnce(&IsAbandoned<'_>) -> T + Send + 'static,
) -> Result<T, JoinError> {
    // This future is dropped when the page stops waiting.
    let waiting = CancelOnDrop(Cancel::new());
    let abandoned = waiting.0.clone();
    // The work keeps its turn until it ends, even so.
    let turn = turns.acquire_owned().await;
    tokio::task::spawn_blocking(move || {
        let _turn = turn;
        work(&|| abandoned.is_cancelled())
    })
    .await
}

struct CancelOnDrop(Cancel);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

#[cfg(test)]
mod tests {
    use std::io::Write;
    use std::net::TcpStream;
    use std::sync::mpsc;
    use std::time::Duration;

    use super::*;

    #[test]
    fn an_abandoned_request_gives_up_the_only_turn() {
        let (turns, (started, starts)) = (Arc::new(Semaphore::new(1)), mpsc::channel());
        let endless = move |is_abandoned: &IsAbandoned<'_>| {
            started.send(()).unwrap();
            while !is_abandoned() {
                std::thread::sleep(Duration::from_millis(1));
            }
        };
        let route = on(MethodFilter::GET, || async {
            in_turn(turns, endless).await.unwrap()
        });
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .build()
            .unwrap();
        let listener = runtime
            .block_on(tokio::net::TcpListener::bind("127.0.0.1:0"))
            .unwrap();
        let address = listener.local_addr().unwrap();
        std::thread::spawn(move || runtime.block_on(async { axum::serve(listener, route).await }));
        for _ in 0..2 {
            let mut page = TcpStream::connect(address).unwrap();
            page.write_all(b"GET / HTTP/1.1\r\nHost: a\r\n\r\n")
                .unwrap();
            // The work never ends by itself, so any wait that ends is short enough.
            starts.recv_timeout(Duration::from_secs(600)).unwrap();
        }
    }
}
