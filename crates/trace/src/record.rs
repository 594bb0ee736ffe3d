//! Running the copy with probes, and keeping the runs in which it did as the plain build does.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::ControlFlow;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use marbles_program::{Error, MEBIBYTE, Outcome, Source, pattern};
use marbles_puzzle::Board;
use marbles_source::{Letters, Members, Parsed, Probed, Recording, add_probes, grammar_of};
use marbles_trials::answer_place::AnswerPlace;
use marbles_trials::{Batch, Executable, Judging, Mode, Start, Trial};

use crate::facts::Untraced;
use crate::game::Game;
use crate::recorded::{Case, Recorded};

/// A program that floods its output must still reach the end of its recording.
const OUTPUT_BYTES: u64 = 200 * MEBIBYTE;
/// Each build after the first leaves out the probes that the compiler refused.
const MOST_BUILDS: usize = 3;
const LETTERS: Letters = Letters {
    border: '#',
    sought: ['R', 'B'],
};

/// The cases are in the order of `wanted`. Those among `first` are run first, in case time runs out.
pub(super) fn record<'a>(
    judging: Judging<'a>,
    place: AnswerPlace,
    wanted: &[Board],
    first: &[Board],
) -> Result<Result<Recorded<'a>, Untraced>, Error> {
    let grammar = judging.program.language().and_then(grammar_of);
    let Some((source, grammar)) = judging.source.zip(grammar) else {
        return Ok(Err(Untraced::Language));
    };
    let built = Parsed::new(source.text(), grammar).map(|it| build(judging, source, &it));
    let Some((probed, copy)) = built.transpose()?.flatten() else {
        return Ok(Err(Untraced::Probes));
    };

    let mut boards = wanted.to_vec();
    boards.sort_by_key(|board| !first.contains(board));
    let mut limits = judging.limits;
    limits.output_bytes = OUTPUT_BYTES;
    let inputs: Vec<_> = boards.iter().map(Board::to_string).collect();
    let batch = Batch {
        inputs: &inputs,
        limits,
        deadline: judging.deadline,
        last_start: Duration::MAX,
        looks_up_lines: false,
        start: Start::Fresh,
    };
    let (task, progress) = (judging.task, judging.progress);
    let read = Mutex::new(BTreeMap::new());
    copy.run(&batch, &|index, mut observed| {
        let text = std::mem::take(&mut observed.run.recording);
        let trial = Trial::new(task, &boards[index], observed);
        // The probes end a long run themselves, so this one hangs where they are not.
        let hangs = trial.verdict.is_overrun();
        (read.lock().unwrap_or_else(PoisonError::into_inner)).insert(index, (trial, text));
        progress.advance();
        if hangs {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    })?;
    let mut members = Members::default();
    let runs = read
        .into_inner()
        .unwrap_or_else(PoisonError::into_inner)
        .into_values();
    let runs = runs.take_while(|(trial, _)| !trial.verdict.is_overrun());
    let runs: Vec<_> = runs
        .map(|(trial, text)| {
            (
                trial,
                Recording::parse(&text, probed.sites.len(), &mut members),
            )
        })
        .collect();

    let finished = runs
        .iter()
        .filter(|(_, recording)| recording.cut_at.is_none());
    let finished: Vec<_> = finished.map(|(trial, _)| trial.board.clone()).collect();
    judging.scan(Mode::Plain, &finished, |trial| {
        trial.outcome == Outcome::CpuLimit
    })?;
    let tried = runs.len();
    let case = |(traced, recording): (Trial, Recording)| {
        let trial = judging.cache.recall(Mode::Plain, &traced.board);
        agrees(&traced, recording.cut_at.is_some(), trial.as_deref()).then(|| Case {
            game: Game::new(&traced.board),
            reply: trial.as_ref().map(|it| it.reply(place)),
            answer: traced.answer,
            recording,
            trial,
        })
    };
    let mut cases: Vec<_> = runs.into_iter().filter_map(case).collect();
    cases.sort_by_key(|case| wanted.iter().position(|it| *it == case.game.board));
    let is_cut_short = tried < boards.len() || judging.is_over();
    Ok(match cases.len() {
        kept if 2 * kept > tried => Ok(Recorded {
            source,
            grammar,
            probed,
            members,
            cases,
            is_cut_short,
        }),
        _ if is_cut_short => Err(Untraced::OutOfTime),
        _ => Err(Untraced::OutputDiffers),
    })
}

type ProbedCopy<'a> = (Probed, Box<dyn Executable + 'a>);

/// Where a compiler refuses a probe, the copy is built again with no values read on that line.
fn build<'a>(
    judging: Judging<'a>,
    source: &Source,
    parsed: &Parsed,
) -> Result<Option<ProbedCopy<'a>>, Error> {
    let mut bare_lines = BTreeSet::new();
    for _ in 0..MOST_BUILDS {
        let probed = add_probes(parsed, LETTERS, &bare_lines);
        let refusal = match judging.build_probed(&source.with_text(probed.text.clone())) {
            Ok(copy) => return Ok(Some((probed, copy))),
            Err(Error::Compile(refusal)) => refusal.output,
            Err(Error::MissingToolchain(_)) => break,
            Err(error) => return Err(error),
        };
        let before = bare_lines.len();
        let lines = pattern!(r"(?m)(?:^main:(\d+):|:(\d+): error)").captures_iter(&refusal);
        bare_lines
            .extend(lines.filter_map(|it| it.get(1).or(it.get(2))?.as_str().parse::<u32>().ok()));
        if bare_lines.len() == before {
            break;
        }
    }
    Ok(None)
}

/// Whether the probes changed nothing. Of a run that either side stopped, the start must agree.
fn agrees(traced: &Trial, is_cut: bool, plain: Option<&Trial>) -> bool {
    let Some(plain) = plain else { return is_cut };
    if is_cut || plain.verdict.is_overrun() {
        let [ours, theirs] =
            [traced, plain].map(|it| it.stdout.split('…').next().unwrap_or_default().trim_end());
        return ours.starts_with(theirs) || theirs.starts_with(ours);
    }
    match (traced.outcome, plain.outcome) {
        (Outcome::Failed(_), Outcome::Failed(_)) => true,
        (ours, theirs) => ours == theirs && traced.stdout == plain.stdout,
    }
}
