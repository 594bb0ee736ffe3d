//! A wrong step, with the events that show it.

use crate::facts::{Position, StepKind, WrongStep};
use crate::recorded::Recorded;
use crate::traced::{At, Traced};

#[derive(Clone)]
pub struct Finding {
    pub step: WrongStep,
    /// Whether it is why its board's answer is wrong, as far as the recording shows.
    pub is_cause: bool,
    /// Its board's recording, if it has one.
    pub(crate) case: Option<usize>,
    pub(crate) events: Vec<usize>,
    /// The state that it should not have made, with its parent's position and its own.
    pub(crate) misplaced: Option<(At, Position, Position)>,
    /// Where that tilt leaves the marbles, if it is known and the game goes on.
    pub(crate) right_result: Option<Position>,
}

impl Finding {
    pub(crate) fn unrecorded(step: WrongStep) -> Self {
        Self {
            step,
            is_cause: true,
            case: None,
            events: Vec::new(),
            misplaced: None,
            right_result: None,
        }
    }

    pub(crate) fn on_board(
        recorded: &Recorded<'_>,
        index: usize,
        kind: StepKind,
        events: Vec<usize>,
    ) -> Self {
        let case = &recorded.cases[index];
        let step = WrongStep {
            kind,
            board: case.game.board.clone(),
            expected: case.answer.to_string(),
            printed: case.printed().map(str::to_owned),
            from: None,
            mistake: None,
            lines: Vec::new(),
            replay: recorded.replay(case, &events),
        };
        Self {
            case: Some(index),
            events,
            ..Self::unrecorded(step)
        }
    }

    /// Once a probe has fallen silent, the events no longer tell the whole of a step.
    pub(crate) fn at(
        traced: &Traced<'_>,
        from: At,
        kind: StepKind,
        mut events: Vec<usize>,
    ) -> Self {
        let search = &traced.searches[from.case];
        if events.last() >= Some(&search.detailed_until) {
            events.clear();
        }
        let mut finding = Self::on_board(traced.recorded, from.case, kind, events);
        finding.step.from = traced.is_known(from).then(|| search.way_to(from.state));
        finding
    }

    /// Whether it is a wrong tilt among the first states of its search.
    pub fn is_early(&self) -> bool {
        self.misplaced.is_some_and(|it| it.0.state < 200)
    }

    /// Whether it is a marble in a wrong place, which shows before the answer does.
    pub fn is_a_tilt(&self) -> bool {
        self.step.kind.is_a_tilt()
    }
}
