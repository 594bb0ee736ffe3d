//! Running the copy with probes, and keeping the runs in which it did as the plain build does.

use std::rc::Rc;

use marbles_program::{Error, Outcome};
use marbles_puzzle::{Answer, Board};
use marbles_source::variants::{Ending, VariantRun};
use marbles_source::{Letters, Members, Probing, Recording, add_probes};
use marbles_trials::answer_place::AnswerPlace;
use marbles_trials::variant_runs::{Batches, Builds};
use marbles_trials::{Mode, Trial};

use crate::facts::Untraced;
use crate::game::Game;
use crate::recorded::{Case, Recorded};

/// Each build after the first leaves out the probes that the compiler refused.
const MOST_BUILDS: usize = 3;
const EVENTS_A_SITE: usize = 2000;
/// About as many steps as it takes for the probes of a search to fall silent.
pub(super) const LEAST_STEPS: u64 = 50_000;
const LETTERS: Letters = Letters {
    border: '#',
    sought: ['R', 'B'],
};

/// The cases are in the order of the boards.
pub(super) fn record<'a>(
    batches: &Batches<'a>,
    builds: &Builds<'_>,
    place: AnswerPlace,
    boards: &[Board],
) -> Result<Result<Recorded<'a>, Untraced>, Error> {
    let judging = batches.judging;
    let Some(probed) = batches.probed.clone().filter(|_| !builds.is_empty()) else {
        return Ok(Err(if judging.is_over() {
            Untraced::OutOfTime
        } else {
            Untraced::Probes
        }));
    };
    let inputs: Vec<_> = boards.iter().map(Board::to_string).collect();
    let steps = batches.steps_in(1).max(LEAST_STEPS);
    let runs = batches.run(builds, &[0], &inputs, steps)?.remove(&0);
    let runs = Vec::from_iter(boards.iter().zip(runs.unwrap_or_default()));

    let finished = runs.iter().filter(|it| !is_stopped(&it.1));
    let finished: Vec<_> = finished.map(|it| it.0.clone()).collect();
    judging.scan(Mode::Plain, &finished, |it| it.outcome == Outcome::CpuLimit)?;
    let mut members = Members::default();
    let case = |(board, run): &(&Board, VariantRun)| {
        let trial = judging.cache.recall(Mode::Plain, board);
        agrees(run, trial.as_deref()).then(|| Case {
            game: Rc::new(Game::new(judging.task, board)),
            answer: Answer::of(judging.task, board),
            recording: read(run, &probed, &mut members),
            reply: trial.as_ref().map(|it| it.reply(place)),
            trial,
        })
    };
    let cases: Vec<_> = runs.iter().filter_map(case).collect();
    let is_cut_short = judging.is_over();
    Ok(match cases.len() {
        kept if 2 * kept > boards.len() => Ok(Recorded {
            task: judging.task,
            source: batches.source,
            grammar: batches.parsed.grammar,
            probed,
            members,
            cases,
            is_cut_short,
        }),
        _ if is_cut_short => Err(Untraced::OutOfTime),
        _ => Err(Untraced::OutputDiffers),
    })
}

pub(super) fn is_stopped(run: &VariantRun) -> bool {
    matches!(run.ending, Ending::Endless | Ending::Overran)
}

/// A run that was killed could not say so itself.
pub(super) fn read(
    run: &VariantRun,
    probed: &marbles_source::Probed,
    members: &mut Members,
) -> Recording {
    let mut recording = Recording::parse(&run.recording, probed, members);
    if is_stopped(run) {
        recording.cut_at.get_or_insert_default();
    }
    recording
}

/// Lets the first build of [`build`] begin.
pub(super) fn expect_build(mut batches: Batches<'_>) {
    let probing = Probing::of_all(LETTERS, EVENTS_A_SITE);
    batches.probed = Some(Rc::new(add_probes(batches.parsed, probing)));
    batches.expect_unedited();
}

/// Where a compiler refuses a probe, the copy is built again with no values read on that line.
pub(super) fn build<'a>(batches: &mut Batches<'a>) -> Result<Builds<'a>, Error> {
    let mut probing = Probing::of_all(LETTERS, EVENTS_A_SITE);
    for _ in 0..MOST_BUILDS {
        batches.probed = Some(Rc::new(add_probes(batches.parsed, probing.clone())));
        let builds = batches.build(&[Vec::new()])?;
        if builds.refused_lines.is_subset(&probing.bare_lines) {
            return Ok(builds);
        }
        probing.bare_lines.extend(builds.refused_lines);
    }
    Ok(Builds::default())
}

/// Whether the probes and the driver changed nothing that can be told.
fn agrees(run: &VariantRun, plain: Option<&Trial>) -> bool {
    match plain {
        _ if is_stopped(run) => true,
        None => false,
        Some(plain) => match plain.outcome {
            Outcome::Success => run.ending == Ending::Finished && run.ends_like(&plain.stdout),
            Outcome::Failed(_) => run.ending == Ending::Crashed,
            _ => true,
        },
    }
}
