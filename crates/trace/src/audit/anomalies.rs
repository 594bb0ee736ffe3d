//! Steps against the rules, in searches that came to the right answer all the same.

use std::collections::BTreeSet;

use crate::facts::{Anomaly, AnomalyKind, Order, Position};
use crate::game::{Pair, pair};
use crate::recorded::Case;
use crate::search::{Move, RecordedSearch, State};

/// What happens at more than one state in so many is the program's way of searching: as a slip, it
/// would not have passed the suite.
const HABIT: usize = 5;

/// An anomaly, and what a board needs to bring it about again.
pub struct Lead {
    pub anomaly: Anomaly,
    pub from: Pair,
    /// The position that it missed, or else the one that a wrong tilt led to.
    pub to: Pair,
    pub is_missed: bool,
    /// The positions that the search had by then. One of them may have caused it.
    pub earlier: BTreeSet<Pair>,
}

/// Whether it has the same positions over and over, as a search without a visited set does.
pub fn repeats_itself(search: &RecordedSearch) -> bool {
    let positions = BTreeSet::from_iter(search.states.iter().map(|it| it.position));
    !search.is_whole || search.states.len() > 10 * positions.len()
}

/// Those with the fewest earlier positions come first.
pub fn leads(searches: &[(RecordedSearch, Case)], order: Order) -> Vec<Lead> {
    let states: usize = searches.iter().map(|it| it.0.states.len()).sum();
    let mut leads = Vec::from_iter(
        searches
            .iter()
            .flat_map(|it| of_search(&it.0, &it.1, order)),
    );
    if HABIT * leads.len() > states {
        leads.clear();
    }
    leads.sort_by_key(|it| it.earlier.len());
    leads
}

pub fn of_search(search: &RecordedSearch, case: &Case, order: Order) -> Vec<Lead> {
    let (game, deepest) = (&case.game, needed_depth(search, case, order));
    let had = BTreeSet::from_iter(search.states.iter().map(|it| it.position));
    // With most positions missing, it searches in some way that the trace has not understood.
    let missing = game
        .within(deepest.unwrap_or(0))
        .filter(|it| !had.contains(it));
    if missing.count() > had.len() {
        return Vec::new();
    }
    let (mut leads, mut told) = (Vec::new(), BTreeSet::new());
    for state in search.taken.iter().map(|&it| &search.states[it]) {
        let from = state.position;
        if !state.is_sound || game.tilt_that(from, |it| it.wins()).is_some() {
            continue;
        }
        let depth = game.depth(from).map(|it| it + 1);
        let is_needed = |to: &Position| depth <= deepest && game.depth(*to) == depth;
        let results = game
            .tilts(from)
            .filter(|it| it.1.plays_on())
            .map(|it| it.1.to);
        let lost = results.filter(is_needed).find(|it| !had.contains(it));
        // Programs hand on all sorts of states that they then drop.
        let is_wrong = |it: &&State| {
            it.reached_by == Move::Illegal
                && !it.children.is_empty()
                && !game.is_dropped(it.position.red)
                && !game.is_dropped(it.position.blue)
        };
        let mut children = state.children.iter().map(|&it| &search.states[it]);
        let gained = children.find(is_wrong).map(|it| it.position);
        // A wrong tilt does the most harm by where it fails to lead.
        let (kind, to) = match (gained, lost) {
            (Some(to), _) => (AnomalyKind::WrongTilt { from, to }, lost.unwrap_or(to)),
            (None, Some(to)) => (AnomalyKind::Skipped { from, to }, to),
            (None, None) => continue,
        };
        let Some((from, to)) = pair(from).zip(pair(to)).filter(|_| told.insert(to)) else {
            continue;
        };
        let is_earlier = |it: &&Position| order != Order::Queue || game.depth(**it) <= depth;
        leads.push(Lead {
            anomaly: Anomaly {
                kind,
                board: game.board.clone(),
            },
            from,
            to,
            is_missed: lost.is_some(),
            earlier: had
                .iter()
                .filter(is_earlier)
                .copied()
                .filter_map(pair)
                .collect(),
        });
    }
    leads
}

/// The depth up to which a right search, in this order, cannot have left a position out.
fn needed_depth(search: &RecordedSearch, case: &Case, order: Order) -> Option<usize> {
    let (task, win) = (case.answer.task, case.answer.win().map(|it| it.len()));
    let last = search.taken.last().map(|&it| search.states[it].depth);
    let whole = win
        .or(task.limit)
        .map_or(usize::MAX, |it| it.saturating_sub(1));
    match order {
        Order::Queue if search.is_whole => Some(whole),
        Order::Queue => last?.checked_sub(1).min(Some(whole)),
        _ if !search.is_whole => None,
        _ if win.is_none() => Some(whole),
        // It may stop at any win, or leave out all that cannot beat one.
        _ => whole.checked_sub(1).filter(|_| task.asks_for_count()),
    }
}
