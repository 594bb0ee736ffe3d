//! A queue that is an array of a fixed size, and how near a search came to filling it.

use marbles_program::pattern;
use marbles_source::{Kind, Node, Parsed};

use crate::facts::{Anomaly, AnomalyKind};
use crate::recorded::Case;
use crate::search::RecordedSearch;

/// A smaller number is the count of a state's fields.
const LEAST_ROOM: i64 = 16;
/// The traced boards are about as crowded as any, so a queue that they fill less is large enough.
const NEAR_PERCENT: usize = 80;

/// The largest number where the array is made, as it stands or behind a name.
pub fn of(parsed: &Parsed, queue: &str) -> Option<usize> {
    let constants = pattern!(r"(?m)(?:#\s*define\s+(\w+)\s+|(\w+)\s*=\s*)(\d+)\s*(?:[;,#/]|$)");
    let value = |node: Node| {
        let mut named = constants.captures_iter(parsed.text);
        let is_it = |it: Option<&str>| it == Some(node.text());
        node.number().or_else(|| {
            named.find(|it| is_it(it.get(1).or(it.get(2)).map(|it| it.as_str())))?[3]
                .parse()
                .ok()
        })
    };
    let makes = |it: &Node| {
        it.bound()
            .iter()
            .chain(&it.targets())
            .any(|it| it.text() == queue)
    };
    let statements = parsed
        .root()
        .descendants()
        .filter(|it| it.is(Kind::Declaration) || it.is(Kind::ExpressionStatement));
    let own = statements.filter(makes).flat_map(|statement| {
        // One declaration may make several arrays.
        let parts = statement.children().into_iter();
        parts
            .filter(|it| it.names().contains(&queue))
            .collect::<Vec<_>>()
    });
    let words = own
        .flat_map(Node::descendants)
        .filter(|it| it.is(Kind::Number) || it.is(Kind::Name));
    let room = words.filter_map(value).max()?;
    usize::try_from(room).ok().filter(|_| room >= LEAST_ROOM)
}

/// An array that takes more states than it has room for is a ring, or has overflowed.
pub fn near(room: usize, searches: &[(RecordedSearch, Case)]) -> Option<Anomaly> {
    let fullest = |held: fn(&RecordedSearch) -> usize| {
        let all = searches.iter().map(|it| (held(&it.0), &it.1.game.board));
        all.max_by_key(|it| it.0)
    };
    let is_near = |it: &(usize, _)| 100 * it.0 >= NEAR_PERCENT * room;
    let in_all = fullest(|it| it.states.len()).filter(is_near)?;
    let at_once = fullest(most_waiting).filter(|it| in_all.0 > room && is_near(it));
    let (held, board) = at_once.unwrap_or(in_all);
    Some(Anomaly {
        kind: AnomalyKind::FullQueue { held, room },
        board: board.clone(),
    })
}

fn most_waiting(search: &RecordedSearch) -> usize {
    let (mut waiting, mut most) = (1_usize, 1);
    for &state in &search.taken {
        waiting = (waiting + search.states[state].children.len()).saturating_sub(1);
        most = most.max(waiting);
    }
    most
}
