//! Which sets of edits to try next from one candidate, and in what order.

use marbles_source::Rewrite;
use marbles_source::edits::Odds;
use marbles_source::variants::Ending;

use crate::candidate::{Candidate, EditSet, with, without};
use crate::facts::Repair;
use crate::search::EditSearch;

/// The least and the most candidates in the first build of a compiled language.
const FIRST_ROUND: (usize, usize) = (40, 320);
/// How many edits of one round may need a build of their own.
const MOST_COSTLY: usize = 4;
const MOST_PAIRS: usize = 300;
const MOST_EDITS: usize = 9;

impl EditSearch<'_> {
    /// The next sets that differ from the candidate's by little, and have not been tried.
    pub(super) fn next_round(&self, from: &Candidate, is_first: bool) -> Vec<EditSet> {
        let edits = &self.edits;
        let rated = (0..edits.len()).filter_map(|it| Some((self.odds(from, it)?, it)));
        let mut order: Vec<_> = rated.collect();
        order.sort();
        let likely = order.iter().take_while(|it| it.0 <= Odds::Likely);
        let likely: Vec<_> = likely.map(|it| it.1).collect();
        let one_more = |&(_, edit): &(Odds, usize)| with(edits, &from.edits, edit);
        let (fair, long) = order.split_at(order.partition_point(|it| it.0 <= Odds::Fair));

        let certain = likely.iter().filter(|&&it| edits[it].odds == Odds::Certain);
        let all_certain = certain.fold(from.edits.clone(), |set, &it| with(edits, &set, it));
        let undone = from.edits.iter().map(|&it| without(&from.edits, it));
        // Two slips can hide each other so well that mending either shows nothing.
        let pairs = likely.iter().enumerate().flat_map(|(at, &one)| {
            let others =
                (likely[..at].iter()).filter(move |&&it| edits[it].kind != edits[one].kind);
            others.map(move |&other| with(edits, &with(edits, &from.edits, one), other))
        });
        let sets = std::iter::once(all_certain)
            .chain(undone)
            .chain(fair.iter().map(one_more))
            .chain(pairs.take(MOST_PAIRS))
            .chain(long.iter().map(one_more));

        let likeliest = likely.len() + from.edits.len() + 1;
        let size = match (is_first, self.batches.compiles()) {
            (true, false) => likeliest,
            (true, true) => likeliest.clamp(FIRST_ROUND.0, FIRST_ROUND.1),
            (false, _) => self.batches.parsed.grammar.driver.variants_a_build,
        };
        let (mut round, mut costly) = (Vec::new(), 0);
        for set in sets.filter(|it| it.len() <= MOST_EDITS && !self.tried.contains(it)) {
            let mut own = set.iter().filter(|it| !from.edits.contains(it));
            let is_costly = own.any(|&it| self.costly.contains(&it));
            if !round.contains(&set) && (!is_costly || costly < MOST_COSTLY) {
                costly += usize::from(is_costly);
                round.push(set);
            }
            if round.len() == size {
                break;
            }
        }
        round
    }

    /// An edit's odds, given what the candidate does. `None` if it cannot be of use.
    fn odds(&self, from: &Candidate, edit: usize) -> Option<Odds> {
        let odds = self.edits[edit].odds;
        let most_words = 1 + usize::from(self.batches.judging.task.asks_for_path());
        let prints_more =
            || (from.runs.iter()).any(|it| it.printed.split(' ').count() > most_words);
        let is_suspect = || (self.lines_of(edit).iter()).any(|it| self.suspects.contains(it));
        match self.edits[edit].kind {
            _ if from.edits.contains(&edit) => None,
            Repair::RemovePrint => (prints_more() || from.ever(Ending::Overran)).then_some(odds),
            Repair::AddVisited => from.ever(Ending::Overran).then_some(odds),
            Repair::General(Rewrite::ArraySize) if from.ever(Ending::Crashed) => Some(Odds::Likely),
            _ if self.helpful.contains(&edit) => Some(odds.min(Odds::Likely)),
            _ if odds == Odds::Fair && is_suspect() => Some(Odds::Likely),
            _ if odds == Odds::Long && is_suspect() => Some(Odds::Fair),
            _ => Some(odds),
        }
    }
}
