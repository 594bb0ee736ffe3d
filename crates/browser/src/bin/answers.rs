//! `answers ROUTE LANG < BODY` prints `{status, answer}`. It is all that Board and Play download.

use std::io::{self, Read};

use marbles_api::{Job, answer};
use marbles_messages::Lang;
use serde_json::{Value, json};

fn main() -> io::Result<()> {
    let mut arguments = std::env::args().skip(1);
    let route = arguments.next().unwrap_or_default();
    let lang = (arguments.next().as_deref().and_then(Lang::from_tag)).unwrap_or(Lang::En);
    let mut body = Vec::new();
    io::stdin().read_to_end(&mut body)?;
    let answered = match route.as_str() {
        // A job is checked here, so that a bad one is refused before the judge is downloaded.
        "judge" | "fix" => Job::read(&route, &body, lang).map(|_| Value::Null),
        _ => answer(&route, &body, lang, &|| false),
    };
    let reply = match answered {
        Ok(answer) => json!({ "status": 200, "answer": answer }),
        Err(refusal) => json!({ "status": refusal.status, "answer": { "error": refusal.error } }),
    };
    println!("{reply}");
    Ok(())
}
