//! Errors in the user's language.

mod board;
mod program;
mod task;

use std::io;

use marbles_messages::{Lang, t};

pub use board::read_error_message;
pub use program::{error_message, language_ids};
pub use task::task_fault_message;

/// Words an operating-system error, in the user's language for the common ones.
pub fn io_cause(error: &io::Error, lang: Lang) -> String {
    match error.kind() {
        io::ErrorKind::NotFound => t!(lang, "io-not-found"),
        io::ErrorKind::PermissionDenied => t!(lang, "io-denied"),
        io::ErrorKind::IsADirectory => t!(lang, "io-is-folder"),
        io::ErrorKind::StorageFull => t!(lang, "io-full"),
        _ => error.to_string(),
    }
}
