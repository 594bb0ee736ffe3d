//! A search over other marbles than a red and a blue. Its states are read where it takes them, and
//! each is looked up among the positions that the rules lead to. Which came from which is not followed.

use std::collections::{BTreeMap, BTreeSet};

use marbles_puzzle::{Board, Color, Task};

use crate::facts::{Place, Roles, SeenSearch, SeenState, StateSite, StepKind, WrongStep};
use crate::game::place;
use crate::layout::Marble;
use crate::learn::takes;
use crate::recorded::{Case, Recorded};
use crate::steps::Finding;

/// With fewer real positions than this on all the boards, the numbers are no search's states.
const FEWEST_POSITIONS: usize = 12;
/// A state is called impossible only on a board whose positions were all listed.
const MOST_POSITIONS: usize = 2 * Task::MOST_POSITIONS;

pub(super) struct Several<'a> {
    recorded: &'a Recorded<'a>,
    marbles: Vec<Marble>,
    /// Whether they are in reading order, and not the reds first.
    is_mixed: bool,
}

/// By the cells of its marbles, each position's marbles and depth.
type Positions = BTreeMap<Vec<Place>, Vec<(Vec<(Color, Place)>, usize)>>;

impl<'a> Several<'a> {
    /// The earliest place at which the start is read, and then other real positions.
    pub fn learn(recorded: &'a Recorded<'a>, learning: &[Board]) -> Option<Self> {
        let is_learning = |it: &&Case| learning.contains(&it.game.board);
        let cases = Vec::from_iter(recorded.cases.iter().filter(is_learning));
        let mut readings = Vec::new();
        for is_mixed in [false, true] {
            let start = |case: &Case| {
                Vec::from_iter(listed(&case.game.board, is_mixed).iter().map(|it| it.1))
            };
            let found = takes::of_several(recorded, &cases, start).into_iter();
            readings.extend(found.map(|marbles| Self {
                recorded,
                marbles,
                is_mixed,
            }));
        }
        let first = |it: &Self| {
            cases
                .iter()
                .find_map(|case| case.recording.of_site(it.site()).first())
        };
        readings.sort_by_key(|it| first(it).copied());
        readings.into_iter().find(|reading| {
            let real = |case: &&Case| {
                let positions = positions(recorded.task, &case.game.board);
                let taken = reading.taken(case).into_iter().map(|it| cells(&it.1));
                BTreeSet::from_iter(taken.filter(|it| positions.contains_key(it))).len()
            };
            cases.iter().map(real).sum::<usize>() >= FEWEST_POSITIONS
        })
    }

    /// The probe by which a state is complete.
    fn site(&self) -> usize {
        let slots = self.marbles.iter().flat_map(|it| it.slots);
        slots.map(|it| it.site).max().unwrap_or_default()
    }

    pub fn roles(&self) -> Roles {
        let slots = self.marbles.iter().flat_map(|it| it.slots);
        Roles {
            order: None,
            take: StateSite {
                line: self.recorded.site(self.site()).span.line,
                marbles: slots.map(|it| self.recorded.expression(it)).collect(),
                count: None,
                is_grid: self.marbles[0].is_letter,
            },
            puts: Vec::new(),
            first_count: None,
            grid: None,
            direction: None,
            queue: None,
            visited: None,
            tilt_lines: Vec::new(),
        }
    }

    /// Each state, with its event, and without the marbles that it has dropped.
    fn taken(&self, case: &Case) -> Vec<(usize, Vec<(Color, Place)>)> {
        let colors = listed(&case.game.board, self.is_mixed);
        let read = |&event: &usize| {
            let own = colors.iter().zip(&self.marbles);
            let placed = own.filter_map(|(start, it)| Some((start.0, it.read(case, event)?)));
            (
                event,
                Vec::from_iter(placed.filter(|it| !case.game.is_dropped(it.1))),
            )
        };
        let mut taken = Vec::from_iter(case.recording.of_site(self.site()).iter().map(read));
        // A program may look at the same state again for each direction.
        taken.dedup_by(|next, last| next.1 == last.1);
        taken
    }

    /// With the event of each.
    fn states(&self, case: &Case) -> Vec<(usize, SeenState)> {
        let positions = positions(self.recorded.task, &case.game.board);
        let is_listed = positions.values().map(Vec::len).sum::<usize>() < MOST_POSITIONS;
        let has_failed = case.trial.as_ref().is_some_and(|it| it.failed());
        let mut last_depth = 0;
        let state = |(event, mut marbles): (usize, Vec<(Color, Place)>)| {
            marbles.sort_unstable();
            let real = real_position(&positions, &marbles);
            last_depth = real.map_or(last_depth.max(1), |it| it.1);
            // What it keeps of a marble that has dropped is not known, so only a full state is judged.
            let is_full = marbles.len() == self.marbles.len();
            let state = SeenState {
                is_wrong: real.is_none() && is_full && is_listed && has_failed,
                marbles: real.map_or(marbles, |it| it.0.clone()),
                parent: None,
                tilt: None,
                depth: last_depth,
                count: None,
            };
            (event, state)
        };
        self.taken(case).into_iter().map(state).collect()
    }

    pub fn searches_on(&self, boards: &[Board]) -> Vec<SeenSearch> {
        let cases = self.recorded.cases.iter();
        let seen = |case: &Case| SeenSearch {
            board: case.game.board.clone(),
            expected: case.answer.to_string(),
            printed: case.printed().map(str::to_owned),
            states: self.states(case).into_iter().map(|it| it.1).collect(),
            is_whole: case.recording.cut_at.is_none()
                && case.recording.whole_until([self.site()]) == case.recording.len(),
        };
        cases
            .filter(|it| boards.contains(&it.game.board))
            .map(seen)
            .collect()
    }

    pub fn impossible_state(&self) -> Option<WrongStep> {
        self.recorded
            .cases
            .iter()
            .enumerate()
            .find_map(|(index, case)| {
                let (event, state) = self.states(case).into_iter().find(|it| it.1.is_wrong)?;
                let marbles = std::array::from_fn(|it| state.marbles.get(it).copied());
                let kind = StepKind::NoSuchPosition { marbles };
                Some(Finding::on_board(self.recorded, index, kind, vec![event]).step)
            })
    }
}

fn listed(board: &Board, is_mixed: bool) -> Vec<(Color, Place)> {
    let mut marbles = Vec::from_iter(board.marbles().iter().map(|it| (it.color, place(it.cell))));
    if !is_mixed {
        marbles.sort_unstable();
    }
    marbles
}

fn cells(marbles: &[(Color, Place)]) -> Vec<Place> {
    let mut cells = Vec::from_iter(marbles.iter().map(|it| it.1));
    cells.sort_unstable();
    cells
}

fn positions(task: Task, start: &Board) -> Positions {
    let mut positions = Positions::new();
    for (board, path) in task.positions(start, MOST_POSITIONS) {
        let marbles = listed(&board, false);
        positions
            .entry(cells(&marbles))
            .or_default()
            .push((marbles, path.len()));
    }
    positions
}

/// Colours may be kept apart from cells, and a dropped marble's last cell may linger in an array. So
/// any position will do whose cells are among the state's, the one that agrees most first.
fn real_position<'p>(
    positions: &'p Positions,
    marbles: &[(Color, Place)],
) -> Option<&'p (Vec<(Color, Place)>, usize)> {
    let own = cells(marbles);
    let mut subsets = Vec::from_iter(1..1_usize << own.len());
    subsets.sort_by_key(|it| std::cmp::Reverse(it.count_ones()));
    subsets.into_iter().find_map(|subset| {
        let kept = own.iter().enumerate().filter(|it| subset >> it.0 & 1 == 1);
        let alike = positions.get(&Vec::from_iter(kept.map(|it| *it.1)))?;
        alike.iter().find(|it| it.0 == marbles).or(alike.first())
    })
}
