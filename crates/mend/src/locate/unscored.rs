//! Cures for what no score of the steps or the answers can show.

use marbles_program::{AccessCause, Error, Regex, line_at, pattern};
use marbles_puzzle::Board;
use marbles_source::edits::{Edit, Odds};
use marbles_source::{Change, Kind, Node};
use marbles_trace::{StartWatch, StepKind, Trace};
use marbles_trials::{Mode, Verdict, sanitize};

use super::cure::{Cure, MOST, Promise};
use super::plan::{Plan, rank};
use super::{lab, sizes};
use crate::facts::Repair;
use crate::program::with_program;
use crate::repairs;

const SANITIZED_BOARDS: usize = 8;
/// Enough to read a board, and to fill a table with four dimensions.
const STEPS_TO_START: u64 = 40_000;

/// Of a search of every path, which is too long to try each change of its limit on.
pub fn fails_at_limit_alone(trace: &Trace<'_>) -> bool {
    let judging = trace.batches.judging;
    let mut failed = judging.cache.trials(Mode::Plain);
    failed.retain(|it| it.verdict == Verdict::WrongAnswer);
    let is_at_limit = |tilts: usize| tilts + 2 >= judging.task.likely_limit();
    trace.is_slow()
        && !failed.is_empty()
        && failed
            .iter()
            .all(|it| it.answer.fewest_tilts().is_some_and(is_at_limit))
}

/// For a search that goes far past the limit: a count that rises where a state is handed on, or else
/// a test of the limit.
pub fn of_runaway(trace: &Trace<'_>, plan: &Plan) -> Vec<Edit<Repair>> {
    let Some(roles) = trace.runs_away().then(|| trace.roles()).flatten() else {
        return Vec::new();
    };
    let text = trace.batches.parsed.text;
    let counts_up = |it: &Change| {
        it.text == "+"
            && pattern!(r"\A\s*1\s*[,)\]}]").is_match(&text[it.bytes.end..])
            && (roles.puts.iter()).any(|put| put.line == line_at(text, it.bytes.start))
    };
    let signs = plan
        .edits
        .iter()
        .filter(|it| it.changes.iter().all(counts_up));
    let tests = plan
        .edits
        .iter()
        .filter(|it| it.kind == Repair::AddLimitTest);
    signs.chain(tests).take(MOST).map(as_likely).collect()
}

fn as_likely(edit: &Edit<Repair>) -> Edit<Repair> {
    Edit {
        odds: Odds::Likely,
        ..edit.clone()
    }
}

/// For an access that the sanitizer finds, or a crash: other bounds of the loops around it,
/// larger arrays, and a test of the index.
pub fn of_access(trace: &Trace<'_>, plan: &Plan) -> Result<Vec<Edit<Repair>>, Error> {
    let judging = trace.batches.judging;
    let access = match sanitize::applies(judging.source) {
        true => sanitize::first_access(
            judging,
            &trace.boards[..trace.boards.len().min(SANITIZED_BOARDS)],
        )?,
        false => None,
    };
    let crash = trace.findings_of(StepKind::Crash).next();
    // A runtime's error tells whether an index is to blame. A signal tells nothing.
    let trial = crash.and_then(|it| judging.cache.recall(Mode::Plain, &it.step.board));
    let error = trial
        .as_ref()
        .filter(|_| access.is_none())
        .map(|it| it.stderr.trim());
    let may_be = |words: &Regex| error.is_none_or(|it| it.is_empty() || words.is_match(it));
    let crash = crash
        .filter(|_| may_be(pattern!("Index|undefined")))
        .and_then(|it| it.step.lines.first())
        .map(|it| (it.number, it.text.clone()));
    let (line, cause) = access.map_or((None, None), |it| (it.note.line, it.note.cause));
    let Some((number, text)) = line.or(crash) else {
        return Ok(Vec::new());
    };
    let guards = match may_be(pattern!("Index -|undefined")) {
        true => with_program(trace, |program, _| repairs::guards(program, number)),
        false => Vec::new(),
    };
    let bounds = nearer_bounds(trace, plan, number);
    let larger = sizes::likeliest(trace, plan, &text).into_iter();
    let larger = Vec::from_iter(larger.map(as_likely));
    Ok(match cause {
        Some(AccessCause::NegativeIndex) => [guards, bounds].concat(),
        Some(AccessCause::PastTheEnd) => [larger, bounds].concat(),
        _ => [larger, bounds, guards].concat(),
    })
}

/// The edits with which a loop around a line ends sooner: `<` for `<=`, and `n - 1` for `n + 1`.
fn nearer_bounds(trace: &Trace<'_>, plan: &Plan, line: u32) -> Vec<Edit<Repair>> {
    let parsed = trace.batches.parsed;
    let lines = |it: &Node| line_at(parsed.text, it.start())..=line_at(parsed.text, it.end());
    let loops = parsed
        .root()
        .all(Kind::For)
        .filter(|it| lines(it).contains(&line));
    let tests = Vec::from_iter(loops.filter_map(Node::condition).map(Node::bytes));
    let is_nearer = |it: &Change| {
        tests.iter().any(|test| test.contains(&it.bytes.start))
            && matches!(
                (&parsed.text[it.bytes.clone()], &*it.text),
                ("<=", "<") | ("+", "-")
            )
    };
    let edits = plan
        .edits
        .iter()
        .filter(|it| it.changes.iter().all(is_nearer));
    edits.take(MOST).map(as_likely).collect()
}

/// Where the search never gets the start position, the edits with which it does. No answer need
/// improve, as the next slip may only now come into play.
pub fn starting(trace: &Trace<'_>, plan: &Plan) -> Result<Vec<Cure>, Error> {
    let Some(watch) = StartWatch::of(trace) else {
        return Ok(Vec::new());
    };
    let mut batches = trace.batches.clone();
    batches.probed = Some(watch.probed.clone());
    let edits = &plan.edits[..plan.edits.len().min(lab::EDITS_A_BUILD)];
    let copies = Vec::from_iter(
        edits
            .iter()
            .map(|it| it.changes.clone())
            .chain([Vec::new()]),
    );
    let (builds, inputs) = (
        batches.build(&copies)?,
        Vec::from_iter(watch.boards.iter().map(Board::to_string)),
    );
    let starting = |copies: &[usize], boards: usize| {
        let runs = batches.run(&builds, copies, &inputs[..boards], STEPS_TO_START)?;
        Ok::<_, Error>(Vec::from_iter(
            runs.into_iter()
                .filter(|it| watch.sees_start(&it.1))
                .map(|it| it.0),
        ))
    };
    if !starting(&[edits.len()], inputs.len())?.is_empty() {
        return Ok(Vec::new());
    }
    let mut found = starting(&starting(&Vec::from_iter(0..edits.len()), 1)?, inputs.len())?;
    found.sort_by_key(|&it| rank(trace, &edits[it]));
    Ok(Vec::from_iter(
        found
            .into_iter()
            .take(MOST)
            .map(|it| Cure::untried(edits[it].clone(), Promise::Part)),
    ))
}
