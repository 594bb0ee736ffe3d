//! What the page's routes mean, with no HTTP, threads, files or processes. `marbles serve` and the
//! static site both answer through it.
//!
//! This crate is internal: any release may change any of it.
//!
//! [`answer`] serves the routes that keep no state, and a [`Job`] is a judging or a mending.

mod boards;
mod job;
mod phase;
mod problems;
mod refusal;
mod sources;

use marbles_messages::{Lang, t};
use serde_json::Value;

pub use job::Job;
pub use phase::Phase;
pub use refusal::Refusal;

/// Answers a route that keeps no state and runs no user's code. `route` has no slash, as in `board`.
///
/// It may search for seconds; a new puzzle is given up once `is_abandoned` says so. Nothing here may
/// call the parser or the judging, so that a build that has only this function stays small.
pub fn answer(
    route: &str,
    body: &[u8],
    lang: Lang,
    is_abandoned: &(dyn Fn() -> bool + Sync),
) -> Result<Value, Refusal> {
    match route {
        "board" => boards::explain(&parse(body, lang)?, lang),
        "tilt" => boards::tilt(&parse(body, lang)?, lang),
        "search" => boards::search(&parse(body, lang)?, lang),
        "puzzle" => boards::puzzle(&parse(body, lang)?, lang, is_abandoned),
        "problem" => problems::statement(&parse(body, lang)?, lang),
        "problems" => Ok(problems::all()),
        "steps" => Ok(problems::steps()),
        "checks" => problems::checks(&parse(body, lang)?, lang),
        "name" => Ok(sources::named(&parse(body, lang)?)),
        "languages" => Ok(sources::languages()),
        "source" => sources::text(body, lang),
        _ => Err(Refusal::new(404, t!(lang, "serve-not-found"))),
    }
}

fn parse<T: serde::de::DeserializeOwned>(body: &[u8], lang: Lang) -> Result<T, Refusal> {
    serde_json::from_slice(body).map_err(|error| Refusal::malformed(error, lang))
}
