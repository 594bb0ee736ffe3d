//! Which experiments to make, and in what order. The order decides nothing else.

use std::collections::{BTreeSet, HashSet};
use std::ops::Range;

use marbles_mistakes::Mistake;
use marbles_program::line_at;
use marbles_source::edits::{Edit, Odds};
use marbles_source::{Change, Rewrite};
use marbles_trace::{Finding, StepKind, Trace};
use marbles_trials::{Mode, Trial};

use crate::facts::Repair;
use crate::program::with_program;
use crate::repairs;

/// Of each kind of wrong step, this many have their tests flipped, and of each its last tests.
const FLIPPED_STEPS: usize = 3;
const FLIPPED_TESTS: usize = 24;
const FLIPPED_KINDS: usize = 2;

pub struct Plan {
    /// The likeliest first.
    pub edits: Vec<Edit<Repair>>,
    /// The same, of those that need a build of their own.
    pub costly: Vec<Edit<Repair>>,
    /// All those that make arrays larger.
    pub sizes: Vec<Edit<Repair>>,
    pub flips: Vec<Flip>,
    /// The changes that lower the limit, so that a search of every path ends soon.
    pub shorten: Vec<Change>,
    /// The findings that look like one slip: a wrong start first, and then those with a name.
    pub groups: Vec<Vec<usize>>,
}

/// A test comes out the other way, once, in one wrong step.
pub struct Flip {
    pub finding: usize,
    pub test: Range<usize>,
    pub change: Change,
}

impl Plan {
    pub fn new(trace: &Trace<'_>, modelled: &[Mistake]) -> Self {
        let groups = groups(&trace.findings);
        let (text, judging) = (trace.batches.parsed.text, trace.batches.judging);
        let (mut edits, shorten) = with_program(trace, |program, unused| {
            let mut edits = repairs::propose(program);
            for edit in &mut edits {
                let is_in_copies =
                    matches!(edit.kind, Repair::General(kind) if kind != Rewrite::Move);
                let is_unused = |it: &Change| unused.holds(it);
                if is_in_copies || edit.changes.iter().all(is_unused) {
                    edit.changes.retain(|it| !is_unused(it));
                }
            }
            let mut met = HashSet::new();
            edits.retain(|it| !it.changes.is_empty() && met.insert(it.changes.clone()));
            (edits, repairs::shortened(program))
        });

        let line = |change: &Change| line_at(text, change.bytes.start);
        let firsts = groups.iter().map(|it| &trace.findings[it[0]]);
        let behind = BTreeSet::from_iter(firsts.flat_map(|it| trace.lines_behind(it)));
        let crashes = trace.findings_of(StepKind::Crash);
        let crashes = Vec::from_iter(crashes.flat_map(|it| &it.step.lines).map(|it| it.number));
        let trials = judging.cache.trials(Mode::Plain);
        let prints_more =
            trace.has(StepKind::ExtraOutput) || trials.iter().any(|it| prints_words(it));
        edits.retain(|edit| match edit.kind {
            Repair::RemovePrint => prints_more,
            Repair::AddVisited => trials.iter().any(|it| it.verdict.is_overrun()),
            _ => true,
        });
        edits.sort_by_cached_key(|edit| {
            let is_suggested = modelled.iter().any(|&it| suggests(it, edit.kind));
            let is_far = !edit.changes.iter().any(|it| behind.contains(&line(it)));
            let is_blank = edit.kind == Repair::General(Rewrite::Blank) && edit.odds <= Odds::Fair;
            let is_at_crash = edit.odds <= Odds::Fair
                && edit.changes.iter().all(|it| crashes.contains(&line(it)));
            let is_early = is_suggested || is_at_crash || is_blank || edit.odds <= Odds::Likely;
            (!is_early, rank(trace, edit).max(3), is_far)
        });
        let is_costly =
            |edit: &Edit<Repair>| edit.changes.iter().any(|it| trace.batches.is_costly(it));
        // Of larger arrays only a queue's can change an answer without a crash.
        let is_wanted = |edit: &Edit<Repair>| {
            edit.kind != Repair::General(Rewrite::ArraySize)
                || trace.has(StepKind::Crash)
                || edit.changes[0].text.parse().is_ok_and(|it: u64| it > 99)
        };
        let sizes = Vec::from_iter(
            edits
                .iter()
                .filter(|it| it.kind == Repair::General(Rewrite::ArraySize))
                .cloned(),
        );
        let (costly, edits) = edits.into_iter().filter(is_wanted).partition(is_costly);

        // The line that left a letter says more than a test that it misled.
        let has_letter = (trace.findings.iter())
            .any(|it| matches!(it.step.kind, StepKind::LetterInTheWay { .. }));
        let has_tilt = trace.findings.iter().any(Finding::is_a_tilt);
        // Some test can always be made to refuse a win, or to grant one, wherever the slip is.
        let is_telling = |group: &&Vec<usize>| match &trace.findings[group[0]] {
            _ if has_letter => false,
            // Where tilts go wrong in no one way, a test is seldom to blame.
            finding if finding.is_a_tilt() => finding.step.mistake.is_some(),
            finding => match finding.step.kind {
                StepKind::FalseWin { both_drop } => both_drop.is_some(),
                StepKind::StateDropped { .. } | StepKind::MissedWin { .. } => !has_tilt,
                _ => false,
            },
        };
        let flipped = groups
            .iter()
            .filter(is_telling)
            .take(FLIPPED_KINDS)
            .flat_map(|it| it.iter().take(FLIPPED_STEPS));
        let flips = flipped.flat_map(|&it| flips(trace, it)).collect();
        Self {
            edits,
            costly,
            sizes,
            flips,
            shorten,
            groups,
        }
    }

    pub fn likely(&self) -> Self {
        let likely = self.edits.iter().filter(|it| it.odds <= Odds::Likely);
        Self {
            edits: likely.cloned().collect(),
            ..self.shortened()
        }
    }

    /// The edits that can be made in a copy with the lower limit.
    pub fn shortened(&self) -> Self {
        let changes = &self.shorten;
        let is_apart = |edit: &&Edit<Repair>| !edit.overlaps(changes);
        Self {
            edits: self.edits.iter().filter(is_apart).cloned().collect(),
            costly: Vec::new(),
            sizes: Vec::new(),
            flips: Vec::new(),
            shorten: changes.clone(),
            groups: self.groups.clone(),
        }
    }
}

/// Whether there is more in its output than an answer has.
fn prints_words(trial: &Trial) -> bool {
    if trial.answer.task.asks_for_lines() {
        return trial.stdout.lines().count() > trial.expected.lines().count();
    }
    let is_answer =
        |it: &str| it.parse::<i64>().is_ok() || it.chars().all(|it| "LRUD".contains(it));
    let words = Vec::from_iter(trial.stdout.split_whitespace());
    words.len() > 1 + usize::from(trial.answer.task.asks_for_path())
        || !words.into_iter().all(is_answer)
}

fn groups(findings: &[Finding]) -> Vec<Vec<usize>> {
    let key = |index: usize| (findings[index].step.kind.id(), findings[index].step.mistake);
    let mut groups: Vec<Vec<usize>> = Vec::new();
    for index in 0..findings.len() {
        match groups.iter_mut().find(|it| key(it[0]) == key(index)) {
            Some(group) => group.push(index),
            None => groups.push(vec![index]),
        }
    }
    let is_start = |at: usize| matches!(findings[at].step.kind, StepKind::WrongStart { .. });
    groups.sort_by_key(|it| (!is_start(it[0]), key(it[0]).1.is_none()));
    groups
}

/// The last test comes first.
fn flips(trace: &Trace<'_>, finding: usize) -> Vec<Flip> {
    let parsed = trace.batches.parsed;
    let tests = trace.tests_in(&trace.findings[finding]).into_iter().rev();
    let flip = |(test, pass): (Range<usize>, usize)| {
        let text = (parsed.grammar.driver.flipped)(&parsed.text[test.clone()], pass);
        let change = Change::new(test.clone(), text);
        Flip {
            finding,
            test,
            change,
        }
    };
    tests.take(FLIPPED_TESTS).map(flip).collect()
}

/// Whether an edit of this kind is the usual cure for a mistake.
pub fn suggests(mistake: Mistake, repair: Repair) -> bool {
    use {Mistake as M, Repair as R};
    matches!(
        (mistake, repair),
        (M::StartCellsBlock, R::PassStartCells)
            | (M::HoleNotSeen, R::UseLetterO | R::PrintAnswer)
            | (M::HoleOnlyAtStop, R::StopAtHole)
            | (M::MarblesOverlap, R::AddStepBack)
            | (M::BothFallWins | M::BlueDropIgnored, R::TestBlue)
            | (M::BlueEndsSearch | M::BlueSkipsOtherTilts, R::KeepSearching)
            | (
                M::VisitedRedOnly | M::VisitedSeparately,
                R::VisitBothMarbles
            )
            | (M::FirstWinReturned, R::TakeOldest)
            | (M::DepthPerState, R::CountPerTilt)
            | (
                M::LimitTooHigh | M::LimitTooLow,
                R::CorrectLimit | R::RemoveLimit
            )
            | (M::NoFailureOutput, R::PrintNoWin)
            | (M::LastWinKept, R::KeepShortestWin)
            | (
                M::DirectionsOutOfOrder | M::PathNotFirst,
                R::OrderDirections
            )
            | (M::ForbiddenDirection, R::RemoveDirection)
    )
}

/// Of edits that cure alike, the one that undoes the smaller and commoner slip is shown. Lower
/// goes first.
pub fn rank(trace: &Trace<'_>, edit: &Edit<Repair>) -> u8 {
    use Rewrite::*;
    let (text, first) = (trace.batches.parsed.text, &edit.changes[0]);
    let by_odds = match edit.odds {
        Odds::Certain | Odds::Likely | Odds::Fair => 0,
        Odds::Long => 3,
        Odds::Remote => 6,
    };
    let by_kind = match edit.kind {
        _ if edit.odds == Odds::Certain => return 0,
        Repair::OrderDirections | Repair::RemoveDirection => return 0,
        Repair::SeparateKeys => return 1,
        Repair::General(SelfComparison) | Repair::CorrectLimit | Repair::RemoveLimit => 1,
        Repair::General(Blank) => return 1 + by_odds / 2,
        // Counting up is the usual way, so a sign that turns to minus is the less likely cure.
        Repair::General(Sign) if first.text.starts_with('+') => 1,
        Repair::General(Name | Comparison | Jump) | Repair::KeepSearching | Repair::RemovePrint => {
            2
        }
        Repair::General(Sign | Constant | Copy | Exchange | MissingJump) => 3,
        Repair::General(_) => 5,
        _ => return 6,
    };
    by_kind + by_odds + 2 * u8::from(is_spread(text, edit))
}

/// Whether its changes begin on different lines.
pub fn is_spread(text: &str, edit: &Edit<Repair>) -> bool {
    let starts = || edit.changes.iter().map(|it| it.bytes.start);
    text[starts().min().unwrap_or(0)..starts().max().unwrap_or(0)].contains('\n')
}
