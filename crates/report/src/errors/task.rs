//! Why a task file was refused.

use marbles_messages::{Lang, t};
use marbles_puzzle::{Shape, TaskFault, TaskFile};

use crate::text::quoted;

pub fn task_fault_message(fault: &TaskFault, lang: Lang) -> String {
    match fault {
        TaskFault::Syntax(words) => t!(lang, "task-syntax", words = words),
        TaskFault::TooLong => t!(lang, "task-too-long", kb = TaskFile::MAX_BYTES >> 10),
        TaskFault::NoVersion => t!(lang, "task-no-version", version = TaskFile::VERSION),
        TaskFault::NewerVersion(found) => {
            t!(
                lang,
                "task-newer",
                found = found.to_string(),
                version = TaskFile::VERSION
            )
        }
        TaskFault::UnknownKey(key) => {
            t!(
                lang,
                "task-unknown-key",
                key = quoted(Some(key), lang),
                keys = TaskFile::KEYS.join(", ")
            )
        }
        TaskFault::BadValue(key) => t!(
            lang,
            "task-bad-value",
            key = *key,
            limit = TaskFile::MAX_LIMIT,
            title = TaskFile::MAX_TITLE,
            side = Shape::MAX_SIDE,
            marbles = Shape::MAX_MARBLES,
            blues = Shape::MAX_MARBLES - 1,
        ),
        TaskFault::TooManyMarbles(count) => {
            t!(
                lang,
                "task-too-many-marbles",
                count = *count,
                most = Shape::MAX_MARBLES
            )
        }
        TaskFault::NoRoom => t!(lang, "task-no-room"),
        newer => newer.to_string(),
    }
}
