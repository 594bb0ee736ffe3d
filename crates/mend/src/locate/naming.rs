//! The name of a wrong step: from a model of the answers, or from the edit that cured it.

use marbles_mistakes::Mistake;
use marbles_source::edits::Edit;
use marbles_source::{Change, Node, Rewrite};
use marbles_trace::{Finding, StepKind, Trace};

use crate::facts::Repair;

/// Whether a program with the mistake takes steps of this kind.
pub fn shows_as(mistake: Mistake, kind: &StepKind) -> bool {
    use {Mistake as M, StepKind as K};
    match kind {
        K::WrongPosition { .. } => matches!(
            mistake,
            M::OneCellPerTilt
                | M::StartCellsBlock
                | M::HoleOnlyAtStop
                | M::MarblesOverlap
                | M::WrongMarbleFirst
                | M::WrongMarbleStepsBack
                | M::CollisionOneAxis
                | M::ForbiddenDirection
        ),
        K::PlayAfterLoss { .. } => matches!(
            mistake,
            M::BothFallPlaysOn | M::BlueDropIgnored | M::HoleOnlyAtStop
        ),
        K::StateDropped { .. } => matches!(
            mistake,
            M::VisitedRedOnly
                | M::VisitedSeparately
                | M::DfsKeepsVisited
                | M::BlueSkipsOtherTilts
                | M::FirstWinReturned
        ),
        K::MissedWin { .. } => matches!(
            mistake,
            M::VisitedBeforeWin | M::HoleOnlyAtStop | M::BlueSkipsOtherTilts | M::FirstWinReturned
        ),
        K::WrongCount { .. } => matches!(mistake, M::DepthPerState | M::CountOffByOne),
        K::FalseWin { both_drop } => both_drop.is_some() && mistake == M::BothFallWins,
        K::LongerWin { .. } => matches!(mistake, M::FirstWinReturned | M::LastWinKept),
        K::StoppedEarly { .. } => matches!(mistake, M::BlueEndsSearch | M::LimitTooLow),
        K::StoppedLate { .. } => mistake == M::LimitTooHigh,
        K::WrongOutput => matches!(mistake, M::NoFailureOutput | M::OtherProblemOutput),
        K::WrongStart { .. } => mistake == M::RowsColsSwapped,
        _ => false,
    }
}

/// What the program did, as the edit that cured a step shows it.
pub fn of_cure(trace: &Trace<'_>, finding: &Finding, edit: &Edit<Repair>) -> Option<Mistake> {
    let (text, change) = (trace.batches.parsed.text, &edit.changes[0]);
    match edit.kind {
        Repair::UseLetterO => Some(Mistake::HoleNotSeen),
        Repair::PrintAnswer => Some(Mistake::AnswerNotPrinted),
        Repair::RestoreState => Some(Mistake::StateNotRestored),
        Repair::SeparateKeys if matches!(finding.step.kind, StepKind::StateDropped { .. }) => {
            Some(Mistake::VisitedKeyShared)
        }
        Repair::CopyRows => Some(Mistake::ShallowCopy),
        Repair::General(Rewrite::Name | Rewrite::Exchange | Rewrite::SelfComparison) => {
            let words = |text| str::split(text, |it: char| !it.is_alphanumeric() && it != '_');
            let mut pairs = words(&text[change.bytes.clone()]).zip(words(&change.text));
            let (old, new) = pairs.find(|it| it.0 != it.1)?;
            let (old, new) = (trace.coordinate(old)?, trace.coordinate(new)?);
            let differs =
                |a: Option<bool>, b: Option<bool>| a.zip(b).is_some_and(|it| it.0 != it.1);
            let is_red =
                |it: marbles_trace::Coordinate| it.color.map(|it| it == marbles_puzzle::Color::Red);
            match (
                differs(old.is_row, new.is_row),
                differs(is_red(old), is_red(new)),
            ) {
                (true, false) => Some(Mistake::RowForColumn),
                (false, true) => Some(Mistake::OtherMarblesVariable),
                _ => None,
            }
        }
        Repair::General(Rewrite::Copy | Rewrite::Blank | Rewrite::Move) => {
            let variable = reset_by(change)?;
            (trace.is_left_over(finding, variable, change.bytes.start))
                .then_some(Mistake::ValueLeftOver)
        }
        _ => None,
    }
}

/// The variable that an added statement sets afresh.
fn reset_by(change: &Change) -> Option<&str> {
    let (target, value) = change.text.split_once(" = ")?;
    let variable = target.split_whitespace().last()?;
    let mut words = value.split(|it: char| !it.is_alphanumeric() && !"_.".contains(it));
    words.all(|it| it != variable).then_some(variable)
}

/// Whether an edit makes a test compare a row with a column, where it compared like with like.
pub fn crosses_axes(trace: &Trace<'_>, edit: &Edit<Repair>) -> bool {
    let parsed = trace.batches.parsed;
    let axis = |text: &str| trace.coordinate(text.rsplit(['.', '>']).next()?)?.is_row;
    let crosses = |change: &Change| {
        let mut tests = parsed.root().descendants().filter_map(Node::comparison);
        let other = tests.find_map(|it| match change.bytes.end {
            end if end == it.left.end() => Some(it.right),
            end => (end == it.right.end()).then_some(it.left),
        });
        let other = axis(other?.text())?;
        Some(axis(&parsed.text[change.bytes.clone()])? == other && axis(&change.text)? != other)
    };
    edit.changes.iter().any(|it| crosses(it) == Some(true))
}
