//! Looking inside a program that has passed. docs/internals/judging.md has the method.
//!
//! It is traced on `crowded` boards. `anomalies` finds the steps that broke a rule and did not matter,
//! and `deciding` makes boards on which they would. Only the untouched program's failure counts.

mod anomalies;
mod capacity;
mod crowded;
mod deciding;
mod explored;
mod watcher;

use marbles_program::Error;
use marbles_puzzle::random::Rng;
use marbles_trials::variant_runs::Batches;
use marbles_trials::{Judging, Stage, Trial, find_failure, sanitize};

use crate::facts::{Anomaly, AnomalyKind};
use crate::stage::{LEAST_TIME, with_batches};
use anomalies::Lead;
use deciding::Maker;
use watcher::Watcher;

/// How many crowded boards are traced: of a script, of a compiled program, and of a search of every path.
const TRACED_BOARDS: [usize; 3] = [20, 32, 2];
/// The anomalies that are followed up.
const MOST_LEADS: usize = 6;
/// The batches of boards on which each is looked for again.
const TRACED_ROUNDS: usize = 3;
/// With several failing boards, an edit is less likely to cure them all by chance.
const WANTED_FAILURES: usize = 4;

#[derive(Default)]
pub struct Audit {
    /// The boards on which its steps were checked.
    pub boards: usize,
    /// A run of the untouched program, in a fresh process, that failed or made an invalid access.
    pub failure: Option<Trial>,
    /// The first that was seen, if no failure came of any.
    pub anomaly: Option<Anomaly>,
}

/// It finds nothing in a program whose states are not recovered, or whose task is not to win the
/// contests' game: its boards are made for that.
pub fn audit(judging: Judging<'_>) -> Result<Audit, Error> {
    if !judging.task.is_contest_game() || !judging.task.asks_for_win() {
        return Ok(Audit::default());
    }
    with_batches(judging.for_at_least(LEAST_TIME), audited).unwrap_or(Ok(Audit::default()))
}

fn audited(batches: Batches<'_>) -> Result<Audit, Error> {
    let judging = batches.judging;
    judging.progress.begin(Stage::Tracing, None);
    let Some(mut watcher) = Watcher::new(batches)? else {
        return Ok(Audit::default());
    };
    let count = match watcher.tries_every_path {
        true => TRACED_BOARDS[2],
        false => TRACED_BOARDS[usize::from(watcher.batches.compiles())],
    };
    let searches = watcher.searches(&crowded::sample(count))?;
    let leads = anomalies::leads(&searches, watcher.reading.order);
    let full_queue = watcher.room.and_then(|it| capacity::near(it, &searches));
    let anomaly = leads.first().map(|it| it.anomaly.clone()).or(full_queue);

    let mut rng = Rng::new(judging.options.seed);
    if anomaly.is_some() {
        judging.progress.begin(Stage::Exploring, None);
    }
    let mut failure = follow(&mut watcher, &leads, &mut rng)?;
    failure = failure.or(find_failure::among(judging, &watcher.suspicious)?.failure);
    // A queue, or a cap on the search, loses states only where there are many.
    if let Some(anomaly) = anomaly.as_ref().filter(|_| failure.is_none()) {
        let mut boards = crowded::more_so(&anomaly.board, judging.task, &mut rng);
        boards.extend(watcher.suspicious);
        failure = match find_failure::among(judging, &boards)?.failure {
            None => sanitize::first_failure(judging, &boards)?,
            failure => failure,
        };
    }
    let is_told = |it: &Anomaly| match it.kind {
        AnomalyKind::FullQueue { held, room } => held <= room,
        _ => true,
    };
    Ok(Audit {
        boards: searches.len(),
        anomaly: anomaly.filter(|it| failure.is_none() && is_told(it)),
        failure,
    })
}

/// Runs the program on boards made for each lead. Every failure is remembered, and the smallest is given.
fn follow(
    watcher: &mut Watcher<'_>,
    leads: &[Lead],
    rng: &mut Rng,
) -> Result<Option<Trial>, Error> {
    let (judging, order) = (watcher.batches.judging, watcher.reading.order);
    let mut failures = Vec::new();
    for lead in leads.iter().take(MOST_LEADS) {
        if failures.len() >= WANTED_FAILURES || judging.is_over() {
            break;
        }
        let mut maker = Maker::new(lead, judging.task);
        for _ in 0..TRACED_ROUNDS {
            let searches = watcher.searches(&maker.variations(rng))?;
            let leads = searches
                .iter()
                .map(|it| anomalies::of_search(&it.0, &it.1, order));
            maker.learn_from(leads.flatten());
        }
        // What never comes again is due to the board as a whole, as a full queue is.
        for keeps_the_tilt in [true, false, true, false]
            .into_iter()
            .filter(|_| maker.has_recurred())
        {
            let boards = maker.deciding(keeps_the_tilt, rng);
            failures.extend(find_failure::among(judging, &boards)?.failure);
        }
    }
    Ok(failures.into_iter().min_by_key(Trial::simplicity))
}
