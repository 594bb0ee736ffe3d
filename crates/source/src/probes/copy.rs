//! The text of a copy with probes, and where an edit of the original falls in it.

use std::ops::Range;

use super::Probed;
use crate::syntax::Around;
use crate::{Change, Node};

/// One half of the probes around something.
#[derive(Clone, Debug)]
pub(super) struct Inserted {
    pub at: usize,
    text: String,
    /// The statement, test, loop or function that it belongs to.
    owner: Range<usize>,
    opens: bool,
}

impl Inserted {
    pub fn pair(owner: Node, [open, close]: Around) -> (Self, Self) {
        let half = |(at, text), opens| Self {
            at,
            text,
            owner: owner.bytes(),
            opens,
        };
        (half(open, true), half(close, false))
    }
}

impl Probed {
    /// In C, C++ and Java every line of it keeps its number.
    pub(crate) fn copy_of(&self, text: &str) -> String {
        let (mut copy, mut done) = (String::new(), 0);
        for inserted in &self.inserted {
            copy.extend([&text[done..inserted.at], &inserted.text]);
            done = inserted.at;
        }
        copy + &text[done..]
    }

    /// The same change, in the copy. What it replaces whole loses its probes.
    pub(crate) fn moved(&self, change: &Change) -> Change {
        let Range { start, end } = change.bytes;
        let (mut new_start, mut new_end) = (start, end);
        for it in self.inserted.iter().take_while(|it| it.at <= end) {
            let is_replaced = start <= it.owner.start && it.owner.end <= end;
            let is_before = match it.opens {
                _ if it.at != start => it.at < start,
                true => it.owner.start < start || start < end && !is_replaced,
                false => it.owner.end <= start,
            };
            if is_before {
                new_start += it.text.len();
            }
            if is_before || it.at < end || is_replaced {
                new_end += it.text.len();
            }
        }
        Change {
            bytes: new_start..new_end,
            ..change.clone()
        }
    }
}
