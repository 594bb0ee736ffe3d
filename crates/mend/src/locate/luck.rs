//! Telling an edit that cures one of several slips from one that helps by chance.

use marbles_source::edits::{Edit, Odds};
use marbles_source::{Kind, Node, Rewrite};
use marbles_trace::{StepKind, Trace};

use super::naming;
use super::plan::suggests;
use super::tried::Tried;
use crate::facts::Repair;

/// Whether it is the usual cure for a mistake that was seen, and cured a step with that mistake.
pub fn is_usual_cure(trace: &Trace<'_>, tried: &Tried) -> bool {
    let mut named = (tried.cured.iter()).filter_map(|&it| trace.findings[it].step.mistake);
    let Edit { odds, kind, .. } = tried.edit;
    odds <= Odds::Likely && tried.harmed == 0 && named.any(|it| suggests(it, kind))
}

/// Whether an edit that leaves the program wrong helps too much, and too cleanly, for that to be chance.
pub fn is_no_luck(trace: &Trace<'_>, tried: &Tried, failed: usize) -> bool {
    use Rewrite::*;
    let cures =
        |kind: StepKind| (tried.cured.iter()).any(|&it| trace.findings[it].step.kind == kind);
    let is_about_output = cures(StepKind::WrongOutput) || cures(StepKind::ExtraOutput);
    // An edit that cuts the search off is right wherever there is no win, or one in a single tilt.
    let fixed = if tried.deep_wins > 1 { tried.fixed } else { 0 };
    let (helped, surely) = (tried.helped, tried.built.min(fixed.max(tried.righted)));
    match (tried.edit.odds, tried.edit.kind) {
        _ if is_usual_cure(trace, tried) => true,
        _ if naming::crosses_axes(trace, &tried.edit) => false,
        // There are many ways around a crash, and to make up for a slip with another number.
        (_, Repair::General(MissingJump | Removal | Move | Copy | Condition | Constant))
            if cures(StepKind::Crash) && tried.righted < 3 =>
        {
            false
        }
        (_, Repair::General(Constant)) if !sets_a_bound(trace, &tried.edit) => false,
        (Odds::Certain, _) => helped >= 2.min(failed),
        (Odds::Likely, Repair::PrintNoWin | Repair::RemovePrint) => {
            helped >= 3.min(failed) && is_about_output
        }
        (Odds::Likely, _) => tried.built >= 3.min(failed),
        (Odds::Fair, Repair::General(Name | Comparison | Sign | Jump | Exchange | Condition)) => {
            surely >= 3.min(failed) && 8 * tried.harmed <= helped
        }
        (Odds::Fair, _) => surely >= 4.min(failed) && tried.harmed == 0,
        _ => 2 * surely >= failed.max(12) && tried.harmed == 0,
    }
}

/// Whether it changes a number that something is compared with or counted to, and no step or index.
fn sets_a_bound(trace: &Trace<'_>, edit: &Edit<Repair>) -> bool {
    let mut numbers = trace.batches.parsed.root().descendants();
    let number = numbers.find(|it| it.bytes() == edit.changes[0].bytes);
    let holder = number.and_then(Node::parent);
    holder.is_some_and(|it| {
        it.comparison().is_some()
            || it.is(Kind::Arguments) && it.parent().is_some_and(|it| it.is_in(Kind::Loop))
    })
}
