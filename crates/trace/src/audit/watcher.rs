//! A copy of the program that records only its states, and so can be run on large searches.

use std::rc::Rc;

use marbles_program::Error;
use marbles_puzzle::{Answer, Board};
use marbles_source::Members;
use marbles_trials::answer_place::AnswerPlace;
use marbles_trials::variant_runs::{Batches, Builds};

use super::{anomalies, capacity};
use crate::facts::Order;
use crate::game::Game;
use crate::reading::Reading;
use crate::recorded::{Case, Recorded};
use crate::search::RecordedSearch;
use crate::stage::LEARNING_BOARDS;
use crate::traced::Traced;
use crate::{boards, learn, record};

/// Enough for a search that has each position once, and copies the grid for each tilt.
const MOST_STEPS: u64 = 600_000;

pub struct Watcher<'a> {
    pub batches: Batches<'a>,
    builds: Builds<'a>,
    recorded: Recorded<'a>,
    members: Members,
    pub reading: Reading,
    /// Then only the start of a search is recorded.
    pub tries_every_path: bool,
    /// The size of its queue, if that is an array.
    pub room: Option<usize>,
    /// The boards that the copy got wrong.
    pub suspicious: Vec<Board>,
}

impl<'a> Watcher<'a> {
    /// Learns the roles from every probe. `None` if the states are not recovered.
    pub fn new(mut batches: Batches<'a>) -> Result<Option<Self>, Error> {
        let learning = boards::for_learning(batches.judging.task, LEARNING_BOARDS);
        let mut builds = record::build(&mut batches)?;
        let Ok(recorded) = record::record(&batches, &builds, AnswerPlace::default(), &learning)?
        else {
            return Ok(None);
        };
        let learnt = learn::learn(&recorded, &learning);
        let Some((reading, searches)) =
            learnt.filter(|it| it.0.take.blue.is_some() && it.0.order != Order::Replay)
        else {
            return Ok(None);
        };
        let tries_every_path = searches.iter().any(anomalies::repeats_itself);
        let queue = Traced::new(&recorded, reading.clone(), searches, &learning).indexed_queue();
        batches.keep_only(&mut builds, reading.sites(&recorded));
        Ok(Some(Self {
            room: queue.and_then(|it| capacity::of(batches.parsed, &it)),
            members: recorded.members.clone(),
            suspicious: Vec::new(),
            batches,
            builds,
            recorded,
            reading,
            tries_every_path,
        }))
    }

    /// Its searches on those of the boards where they can be followed from the start.
    pub fn searches(&mut self, boards: &[Board]) -> Result<Vec<(RecordedSearch, Case)>, Error> {
        let steps = if self.tries_every_path {
            record::LEAST_STEPS
        } else {
            MOST_STEPS
        };
        let inputs = Vec::from_iter(boards.iter().map(Board::to_string));
        let runs = self
            .batches
            .run(&self.builds, &[0], &inputs, steps)?
            .remove(&0);
        let mut searches = Vec::new();
        for (board, run) in boards.iter().zip(runs.unwrap_or_default()) {
            let answer = Answer::of(self.batches.judging.task, board);
            if !record::is_stopped(&run) && !answer.is_met_by(board, &run.printed) {
                self.suspicious.push(board.clone());
            }
            let recording = record::read(&run, &self.recorded.probed, &mut self.members);
            let case = Case::unjudged(Rc::new(Game::new(answer.task, board)), answer, recording);
            searches.push((
                RecordedSearch::new(&self.recorded, &self.reading, &case),
                case,
            ));
        }
        searches.retain(|it| it.0.strays == 0 && it.0.states.first().is_some_and(|it| it.is_sound));
        Ok(searches)
    }
}
