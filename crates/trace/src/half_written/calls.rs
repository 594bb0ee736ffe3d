//! Calling a function that the program never calls. Each reading of its parameters is tried in a
//! copy, and one counts only if the function then makes every easy tilt rightly.

use marbles_program::Error;
use marbles_puzzle::{Board, Direction};
use marbles_source::variants::Ending;
use marbles_source::{Change, Kind, Node, Parsed};

use super::parts::Part;
use super::reading::Reading;
use crate::facts::Position;
use crate::game::position_of;
use crate::record;
use crate::recorded::{Case, Recorded};
use crate::trace::Trace;
use crate::{boards, stage};

/// What the parameters are taken to be.
#[derive(Clone, Copy)]
struct Signature {
    marbles: usize,
    is_column_first: bool,
    is_direction_first: bool,
    /// Whether the direction is a step in rows and one in columns, and not an index.
    has_steps: bool,
}

impl Signature {
    fn all(parameters: usize) -> impl Iterator<Item = Self> {
        let all = (0..16).map(|bits| Self {
            marbles: 1 + (bits & 1),
            has_steps: bits & 2 != 0,
            is_column_first: bits & 4 != 0,
            is_direction_first: bits & 8 != 0,
        });
        all.filter(move |it| 2 * it.marbles + 1 + usize::from(it.has_steps) == parameters)
    }

    fn arguments(self, start: Position, key: usize) -> Vec<i64> {
        let ordered = |(row, col)| {
            if self.is_column_first {
                [col, row]
            } else {
                [row, col]
            }
        };
        let places = [start.red, start.blue].into_iter().take(self.marbles);
        let mut arguments = Vec::from_iter(places.flat_map(ordered));
        let (down, right) = Direction::ALL[key].offset();
        let direction = match self.has_steps {
            true => vec![down.into(), right.into()],
            false => vec![key as i64],
        };
        let at = if self.is_direction_first {
            0
        } else {
            arguments.len()
        };
        arguments.splice(at..at, direction);
        arguments
    }
}

pub fn read(
    trace: &Trace<'_>,
    recorded: &Recorded<'_>,
    part: &Part,
) -> Result<Option<Reading>, Error> {
    let (mut batches, parsed) = (trace.batches.clone(), trace.batches.parsed);
    batches.probed = Some(recorded.probed.clone());
    let function = parsed.around(&part.bytes).find(|it| it.is(Kind::Function));
    let (Some(name), Some(function)) = (&part.function, function) else {
        return Ok(None);
    };
    let mut boards = boards::for_learning(recorded.task, stage::LEARNING_BOARDS);
    boards.extend(boards::for_rules(recorded.task).into_iter().take(8));
    let signatures = Vec::from_iter(Signature::all(function.parameters().len()));

    // One call a copy, since the function may change the grid.
    let mut calls = Vec::new();
    for (signature, board) in signatures
        .iter()
        .flat_map(|it| boards.iter().map(move |board| (it, board)))
    {
        let call = |key| call(parsed, name, &signature.arguments(position_of(board), key));
        calls.extend((0..4).map(|key| Vec::from_iter(call(key))));
    }
    let builds = batches.build(&calls)?;
    let inputs = Vec::from_iter(boards.iter().map(Board::to_string));
    for first in (0..calls.len()).step_by(4 * boards.len()) {
        let copies = Vec::from_iter(first..first + 4 * boards.len());
        let runs = batches.run(&builds, &copies, &inputs, record::LEAST_STEPS)?;
        let mut members = recorded.members.clone();
        let cases = Vec::from_iter(runs.into_iter().filter_map(|(copy, runs)| {
            let (board, key) = ((copy - first) / 4, copy % 4);
            let run = Some(&runs[board]).filter(|it| it.ending == Ending::Finished)?;
            let board = &boards[board];
            let recording = record::read(run, &recorded.probed, &mut members);
            // What the program prints is that of its own run, without the call.
            let own = recorded.cases.iter().find(|it| it.game.board == *board)?;
            let reply = own.reply.clone();
            Some((
                key,
                Case {
                    reply,
                    ..Case::unjudged(own.game.clone(), own.answer.clone(), recording)
                },
            ))
        }));
        let called = Recorded {
            members,
            cases: Vec::new(),
            probed: recorded.probed.clone(),
            ..*recorded
        };
        let passes = cases
            .iter()
            .filter_map(|(key, case)| Some((*key, part.passes(&called, case).pop()?)));
        if let Some(reading) = Reading::learn(&called, part, &Vec::from_iter(passes)) {
            return Ok(Some(reading));
        }
    }
    Ok(None)
}

/// The call, where the program would otherwise end. Its arguments are variables, as they may be references.
fn call(parsed: &Parsed<'_>, function: &str, arguments: &[i64]) -> Option<Change> {
    let names =
        Vec::from_iter((0..arguments.len()).map(|it| parsed.unused_name(&format!("argument{it}"))));
    let declare = |(name, value): (&String, &i64)| {
        (parsed.grammar.spelling.integer)(name, &value.to_string())
    };
    let mut lines = Vec::from_iter(names.iter().zip(arguments).map(declare));
    lines.push(parsed.statement(&format!("{function}({})", names.join(", "))));

    let root = parsed.root();
    let main = root
        .all(Kind::Function)
        .find(|it| it.function_name() == Some("main"));
    let statements = main.map_or_else(|| root.children(), Node::body);
    let last = statements.last()?;
    Some(match last.leaves() {
        true => last.before(&lines.join("\n")),
        false => last.after(&lines.join("\n")),
    })
}
