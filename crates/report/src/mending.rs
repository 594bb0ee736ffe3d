//! A mending in the user's language. Serialised, it is the object of `fix --json`.

use marbles_judge::Verdict;
use marbles_mend::{Activity, Evidence, Mended, Mending, NeededEdit, Repair, Stop, Symptom};
use marbles_messages::{Lang, t};
use marbles_program::Layout;
use marbles_puzzle::Problem;
use marbles_source::Rewrite;
use serde::Serialize;

use crate::assignment::ProblemName;
use crate::text::quoted;
use crate::view::line_text;

/// All that is said about one mending.
#[derive(Serialize)]
pub struct MendingView {
    pub source: String,
    pub problem: ProblemName,
    pub mended: bool,
    pub result: &'static str,
    pub summary: String,
    pub diff: String,
    pub lines: Vec<u32>,
    pub edits: Vec<EditView>,
    /// A board that still fails.
    pub remaining: Option<SymptomView>,
    pub compiler_output: Option<String>,
    pub candidates: usize,
}

#[derive(Serialize)]
pub struct EditView {
    pub id: &'static str,
    pub lines: Vec<u32>,
    /// The lines in words, with their cell or file if they have one.
    pub place: String,
    pub message: String,
    /// Whether it writes a block anew.
    pub rewritten: bool,
    #[serde(flatten)]
    pub symptom: SymptomView,
}

#[derive(Serialize)]
pub struct SymptomView {
    pub input: String,
    pub expected: String,
    pub printed: String,
    pub verdict: &'static str,
    pub evidence: String,
}

impl MendingView {
    pub fn new(source: &str, mending: &Mending, diff: String, lang: Lang) -> Self {
        let problem = mending.problem;
        let mut lines: Vec<_> = mending
            .edits_made
            .iter()
            .flat_map(|it| it.lines.clone())
            .collect();
        lines.sort_unstable();
        lines.dedup();
        let (result, summary) = summary(mending, "", lang);
        Self {
            source: source.to_owned(),
            problem: problem.into(),
            mended: matches!(mending.outcome, Mended::Proved(_)),
            result,
            summary,
            diff,
            lines: lines
                .iter()
                .map(|&it| mending.layout.place(it).line)
                .collect(),
            edits: mending
                .edits_made
                .iter()
                .map(|it| edit(it, problem, &mending.layout, lang))
                .collect(),
            remaining: match &mending.outcome {
                Mended::Wrong { remaining, .. } => Some(symptom(remaining, "still", lang)),
                _ => None,
            },
            compiler_output: match &mending.outcome {
                Mended::Refused(error) => Some(mending.layout.relocated(&error.output)),
                _ => None,
            },
            candidates: mending.candidates,
        }
    }

    /// The same, with a summary that names no flag or command.
    pub fn for_page(source: &str, mending: &Mending, diff: String, lang: Lang) -> Self {
        Self {
            summary: summary(mending, "page-", lang).1,
            ..Self::new(source, mending, diff, lang)
        }
    }
}

pub fn activity_text(activity: Activity, lang: Lang) -> String {
    match activity {
        Activity::Judging => t!(lang, "fix-judging"),
        Activity::Searching(count) => t!(lang, "fix-searching", count = count),
        Activity::Rewriting => t!(lang, "fix-rewriting"),
        Activity::Proving => t!(lang, "fix-proving"),
    }
}

/// `prefix` stands before the ids of the messages that the page has its own wording of.
fn summary(mending: &Mending, prefix: &str, lang: Lang) -> (&'static str, String) {
    let edits = mending.edits_made.len();
    let ended = |stop| match stop {
        Stop::NoIdeas => t!(lang, "fix-stop-no-ideas"),
        Stop::Budget => t!(lang, &format!("{prefix}fix-stop-budget")),
        Stop::Interrupted => t!(lang, "fix-stop-interrupted"),
    };
    match mending.outcome {
        Mended::Right => ("right", t!(lang, "fix-right")),
        Mended::Proved(proof) => {
            let mut summary = t!(
                lang,
                "fix-mended",
                edits = edits,
                suite = proof.suite,
                fresh = proof.fresh
            );
            if proof.sanitized > 0 {
                summary = format!(
                    "{summary} {}",
                    t!(lang, "fix-sanitized", count = proof.sanitized)
                );
            }
            ("mended", summary)
        }
        Mended::Unproved(stop) => (
            "unproved",
            format!("{} {}", t!(lang, "fix-unproved"), ended(stop)),
        ),
        Mended::Wrong { stop, .. } if edits > 0 => (
            "partial",
            format!("{} {}", t!(lang, "fix-partial", edits = edits), ended(stop)),
        ),
        Mended::Wrong { stop, .. } => (
            "not-mended",
            format!(
                "{} {}",
                t!(
                    lang,
                    &format!("{prefix}fix-not-mended"),
                    count = mending.candidates
                ),
                ended(stop)
            ),
        ),
        Mended::Unjudged(stop) => (
            "incomplete",
            format!("{} {}", t!(lang, "fix-unjudged"), ended(stop)),
        ),
        Mended::Refused(_) => ("compile-error", t!(lang, "fix-refused")),
        Mended::Unparsed => ("unsupported", t!(lang, &format!("{prefix}fix-unparsed"))),
    }
}

fn edit(needed_edit: &NeededEdit, problem: Problem, layout: &Layout, lang: Lang) -> EditView {
    let places = needed_edit.lines.iter().map(|&line| layout.place(line));
    let lines: Vec<_> = places.clone().map(|it| line_text(&it, lang)).collect();
    let id = id(needed_edit.repair);
    let (old, new, no_win) = (
        excerpt(&needed_edit.old),
        excerpt(&needed_edit.new),
        problem.number_printed(None),
    );
    let when = match needed_edit.evidence {
        _ if needed_edit.symptom.verdict == Verdict::CompileError => "compile",
        Evidence::Needed => "edit",
        Evidence::Fixes => "fixes",
        Evidence::CuresStep => "step",
    };
    EditView {
        id,
        lines: places.map(|it| it.line).collect(),
        place: t!(
            lang,
            "fix-at-lines",
            count = lines.len(),
            lines = lines.join(", ")
        ),
        message: t!(
            lang,
            &lang.id_for(problem.task(), &format!("fix-edit-{id}")),
            limit = problem.task().likely_limit(),
            old = old,
            new = new,
            no_win = no_win
        ),
        rewritten: needed_edit.repair == Repair::RewriteTilts,
        symptom: symptom(&needed_edit.symptom, when, lang),
    }
}

/// The start of some code, to stand in a sentence.
fn excerpt(code: &str) -> String {
    const MOST_CHARACTERS: usize = 56;
    let line = code.split_whitespace().collect::<Vec<_>>().join(" ");
    match line.char_indices().nth(MOST_CHARACTERS) {
        Some((cut, _)) => format!("{} ...", &line[..cut]),
        None => line,
    }
}

fn symptom(symptom: &Symptom, when: &str, lang: Lang) -> SymptomView {
    let (expected, printed) = match &symptom.wrong_line {
        Some((line, printed)) => {
            let text = symptom.expected.lines().nth(line - 1).unwrap_or_default();
            (t!(lang, "fix-on-line", text = text, line = *line), printed)
        }
        None => (symptom.expected.trim().replace('\n', " "), &symptom.printed),
    };
    let does = match symptom.verdict {
        Verdict::WrongAnswer if printed.is_empty() => t!(lang, "fix-does-nothing"),
        Verdict::WrongAnswer => t!(
            lang,
            "fix-does-print",
            printed = quoted(Some(printed), lang)
        ),
        Verdict::RuntimeError => t!(lang, "fix-does-crash"),
        _ => t!(lang, "fix-does-overrun"),
    };
    SymptomView {
        input: symptom.board.to_string(),
        expected: symptom.expected.clone(),
        printed: symptom.printed.clone(),
        verdict: symptom.verdict.id(),
        evidence: t!(
            lang,
            &format!("fix-evidence-{when}"),
            does = does,
            expected = expected
        ),
    }
}

fn id(repair: Repair) -> &'static str {
    match repair {
        Repair::General(Rewrite::Comparison) => "operator",
        Repair::General(Rewrite::SelfComparison) => "self-comparison",
        Repair::General(Rewrite::Constant) => "constant",
        Repair::General(Rewrite::Name) => "name",
        Repair::General(Rewrite::Exchange) => "exchange",
        Repair::General(Rewrite::Sign) => "sign",
        Repair::General(Rewrite::Condition) => "condition",
        Repair::General(Rewrite::Jump) => "jump",
        Repair::General(Rewrite::MissingJump) => "missing-jump",
        Repair::General(Rewrite::Move) => "move",
        Repair::General(Rewrite::Removal) => "removal",
        Repair::General(Rewrite::Copy | Rewrite::Blank) => "missing-statement",
        Repair::General(Rewrite::ArraySize) => "array-size",
        Repair::General(Rewrite::Punctuation) => "punctuation",
        Repair::General(Rewrite::Import) => "import",
        Repair::General(Rewrite::Spelling) => "spelling",
        Repair::General(Rewrite::Declaration) => "declaration",
        Repair::OrderDirections => "direction-order",
        Repair::RemoveDirection => "forbidden-direction",
        Repair::UseLetterO => "zero-for-o",
        Repair::PassStartCells => "start-cells",
        Repair::StopAtHole => "rolls-over-hole",
        Repair::AddStepBack => "overlap",
        Repair::RemovePrint => "debug-output",
        Repair::PrintAnswer => "print-answer",
        Repair::PrintNoWin => "no-win-answer",
        Repair::KeepShortestWin => "last-win",
        Repair::CopyPath => "shared-path",
        Repair::CorrectLimit => "limit",
        Repair::AddLimitTest => "limit-untested",
        Repair::RemoveLimit => "limit-unwanted",
        Repair::CountPerTilt => "count-per-state",
        Repair::TakeOldest => "stack-for-queue",
        Repair::KeepSearching => "gives-up",
        Repair::TestBlue => "blue-ignored",
        Repair::VisitBothMarbles => "visited-one-marble",
        Repair::SeparateKeys => "shared-key",
        Repair::AddVisited => "no-visited",
        Repair::RestoreState => "not-restored",
        Repair::CopyRows => "shallow-copy",
        Repair::GuardIndex => "negative-index",
        Repair::PrintYesOrNo => "yes-or-no",
        Repair::RewriteTilts => "rewritten",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The ids are read from this file, so that a new one cannot go without its sentence.
    #[test]
    fn every_kind_of_edit_has_a_sentence() {
        let arms = include_str!("mending.rs")
            .lines()
            .filter(|it| it.trim().starts_with("Repair::"));
        let ids: Vec<_> = arms.filter_map(|it| it.split('"').nth(1)).collect();
        assert!(ids.contains(&"shallow-copy"));
        for (id, lang) in ids
            .into_iter()
            .flat_map(|id| Lang::ALL.map(|lang| (id, lang)))
        {
            let id = format!("fix-edit-{id}");
            assert_ne!(
                t!(lang, &id, old = "a", new = "b", no_win = -1, limit = 10),
                id
            );
        }
    }
}
