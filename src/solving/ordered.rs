//! Prints the jobs' answers in input order, whatever order they finish in.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::sync::{Condvar, Mutex, MutexGuard};

use marbles_messages::{Lang, t};

use super::answer::{Answers, Remark};
use crate::failure::{Failure, Status};
use crate::stderr;

/// How many finished jobs a thread may leave behind a slow one. This bounds the memory.
const WAITING_PER_THREAD: usize = 8;
/// A million boards with the same quirk should not bury the terminal.
const MOST_NOTICES: usize = 20;

pub struct Ordered {
    queue: Mutex<Queue>,
    room: Condvar,
    most_waiting: usize,
}

struct Queue {
    next: usize,
    waiting: BTreeMap<usize, Answers>,
    notices: usize,
    status: Status,
    lang: Lang,
}

impl Ordered {
    pub fn new(threads: usize, lang: Lang) -> Self {
        let queue = Queue {
            next: 0,
            waiting: BTreeMap::new(),
            notices: 0,
            status: Status::Done,
            lang,
        };
        Self {
            queue: Mutex::new(queue),
            room: Condvar::new(),
            most_waiting: WAITING_PER_THREAD * threads,
        }
    }

    pub fn wait_for_room(&self) {
        drop(self.room.wait_while(self.lock(), |queue| {
            queue.waiting.len() >= self.most_waiting
        }));
    }

    /// Prints every job whose turn has come, and gives the command's result if that ends it.
    pub fn print(&self, number: usize, answers: Answers) -> Option<Result<Status, Failure>> {
        let queue = &mut *self.lock();
        queue.waiting.insert(number, answers);
        if queue.waiting.len() >= self.most_waiting {
            self.room.notify_all();
        }
        while let Some(answers) = queue.waiting.remove(&queue.next) {
            if let Some(end) = queue.write(answers) {
                return Some(end.map(|()| queue.status));
            }
            queue.next += 1;
        }
        None
    }

    fn lock(&self) -> MutexGuard<'_, Queue> {
        self.queue.lock().expect("no worker panics")
    }
}

impl Queue {
    fn write(&mut self, answers: Answers) -> Option<Result<(), Failure>> {
        let mut stdout = io::stdout().lock();
        if let Err(error) = stdout
            .write_all(&answers.text)
            .and_then(|()| stdout.flush())
        {
            return Some(Err(error.into()));
        }
        let lang = self.lang;
        for remark in answers.remarks {
            match remark {
                Remark::Notice(message) => {
                    self.notices += 1;
                    if self.notices <= MOST_NOTICES {
                        stderr::notice(lang, &message);
                    } else if self.notices == MOST_NOTICES + 1 {
                        stderr::notice(lang, &t!(lang, "solve-more-notices"));
                    }
                }
                Remark::OverLimit(message) => stderr::notice(lang, &message),
                Remark::Warning(message) => stderr::warning(lang, &message),
                Remark::GaveUp(message) => self.status = Failure::NoAnswer(message).report(lang),
            }
        }
        answers.end
    }
}
