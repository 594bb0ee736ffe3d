//! A mistake told tilt by tilt, as plain data that any front end can draw.

use marbles_puzzle::{Board, Cell, Color, Direction, Task};

use super::answers::{Answers, Question};
use crate::model::{BlueDrop, Choice, End, Grid, Halt, Hole, Physics, Place, Rules};

/// Tilts played from an example's board, and what comes of them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Story {
    /// The tilts. There may be none.
    pub steps: Vec<Step>,
    /// How it ends.
    pub ending: Ending,
}

/// One tilt of a story.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// Its direction.
    pub tilt: Direction,
    /// What each marble that was on the board does. A model may put both in one cell, or
    /// leave one on the hole or in a wall.
    pub marbles: Vec<Movement>,
    /// The tilts counted so far, which is the step's number unless the counting is wrong.
    pub count: usize,
}

/// What one marble does in a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Movement {
    /// The marble.
    pub color: Color,
    /// Where it starts.
    pub from: Cell,
    /// Where it ends: the hole if it drops.
    pub to: Cell,
    /// Whether it drops.
    pub dropped: bool,
}

/// How a story ends.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// The last tilt wins.
    Wins,
    /// The last tilt loses.
    BlueDrops,
    /// Red is still on the board.
    PlaysOn,
    /// No tilts at all can win.
    NoWin,
    /// The last tilt wins, but past the limit.
    OverLimit,
    /// The position after the last tilt passes for one that was visited.
    TakenAsVisited,
    /// The last tilt loses, and the whole search ends.
    GivesUp,
    /// The last tilt loses, and the directions after it are not tried.
    SkipsOtherTilts,
    /// The search goes no further, with the win still ahead.
    StopsShort,
    /// The search ends as it should, and something else is printed.
    Misprints,
    /// Nothing can be told of this board, but on a square one the program prints this.
    NeedsSquare(String),
    /// The last position is counted, for the step `reach`.
    Counted,
    /// It is counted, as it was before.
    CountedAgain,
    /// It has been counted before, and so is passed over.
    TakenAsCounted,
    /// It is not counted.
    NotCounted,
}

impl Story {
    /// The shortest win, if there is one.
    pub(super) fn shortest(task: Task, board: &Board) -> Self {
        let Some(path) = task.shortest_win(board) else {
            return Self::of(Vec::new(), Ending::NoWin);
        };
        let story = play(&Grid::new(board), &Rules::default(), &path);
        match task.limit {
            Some(limit) if path.len() > limit => Self::of(story.steps, Ending::OverLimit),
            _ => story,
        }
    }

    pub(super) fn of(steps: Vec<Step>, ending: Ending) -> Self {
        Self { steps, ending }
    }

    pub(super) fn cut(mut self, steps: usize, ending: Ending) -> Self {
        self.steps.truncate(steps);
        Self::of(self.steps, ending)
    }
}

/// Plays the tilts under a model, until they run out or the game ends.
pub(crate) fn play(grid: &Grid, rules: &Rules, path: &[Direction]) -> Story {
    let mut physics = Physics::new(grid, rules);
    let (mut state, mut steps) = (grid.start, Vec::new());
    let shows_drops = !matches!(rules.hole, Hole::RollsOn { .. });
    for &tilt in path {
        let moved = physics.tilt(state, tilt);
        let marbles = (0..grid.marbles).map(|it| {
            let (from, to) = (state.0[it], moved.state.0[it]);
            (grid.color(it), from, to, moved.has_dropped(grid, it))
        });
        let on_board = marbles.filter(|marble| marble.1 != Place::GONE);
        let movements = on_board.map(|(color, from, to, dropped)| Movement {
            color,
            from: from.cell(),
            to: if dropped && shows_drops || to == Place::GONE {
                grid.hole
            } else {
                to
            }
            .cell(),
            dropped: dropped && shows_drops,
        });
        steps.push(Step {
            tilt,
            marbles: movements.collect(),
            count: steps.len() + 1,
        });
        if moved.lost {
            return Story::of(steps, Ending::BlueDrops);
        } else if moved.won() {
            return Story::of(steps, Ending::Wins);
        }
        state = moved.state;
    }
    Story::of(steps, Ending::PlaysOn)
}

/// What should happen, and what happens under `rules`, told so that `choice` shows.
pub(super) fn tell(
    answers: &mut Answers<'_>,
    Question { board, grid }: &Question,
    rules: &Rules,
    choice: Choice,
) -> [Story; 2] {
    let mut should = Story::shortest(answers.task, board);
    let best = answers.task.shortest_win(board).unwrap_or_default();
    let end = answers.machine.predict(grid, rules).end;
    let taken = answers.machine.decisive_path();
    let taken_ways: Vec<_> = taken.iter().map(|node| node.way).collect();
    let along_best = play(grid, rules, &best);

    let acts_as_if = match (choice, end) {
        (Choice::Print(_) | Choice::Offset(_), _) => {
            should.clone().cut(best.len(), Ending::Misprints)
        }
        (Choice::Key(_) | Choice::Hole(Hole::RollsOn { .. }), _) => {
            let mut physics = Physics::new(grid, rules);
            let states = best.iter().scan(grid.start, |state, &way| {
                *state = physics.tilt(*state, way).state;
                Some(*state)
            });
            let followed = states.take_while(|&state| answers.machine.went_on_from(state));
            along_best.cut(followed.count() + 1, Ending::TakenAsVisited)
        }
        (Choice::BlueDrop(BlueDrop::Stops(Halt::StatesOtherTilts, _)), _) => {
            let allowed = answers.task.directions;
            let tried_before = |(at, &way): (usize, &Direction)| {
                let earlier = rules.order.0.into_iter().take_while(move |&it| it != way);
                earlier
                    .filter(move |&it| allowed.contains(it))
                    .map(move |it| (at, it))
            };
            let mut detours = (best.iter().enumerate().flat_map(tried_before))
                .map(|(at, way)| play(grid, rules, &[&best[..at], &[way]].concat()));
            let losing = detours.find(|story| story.ending == Ending::BlueDrops);
            losing
                .unwrap_or(along_best)
                .cut(usize::MAX, Ending::SkipsOtherTilts)
        }
        (Choice::BlueDrop(BlueDrop::Stops(..)), End::BlueDropped) => {
            play(grid, rules, &taken_ways).cut(usize::MAX, Ending::GivesUp)
        }
        (Choice::Forbidden(_), End::Won(_)) => play(grid, rules, &taken_ways),
        (Choice::Count(_) | Choice::Frontier(_) | Choice::Limit(_), End::Won(_)) => {
            // Of several shortest wins, the model's own is the one to set beside it.
            if taken.len() == best.len() && board.is_won_by(&taken_ways) {
                should.steps = play(grid, &Rules::default(), &taken_ways).steps;
            }
            let mut story = play(grid, rules, &taken_ways);
            for (step, node) in story.steps.iter_mut().zip(&taken) {
                step.count = node.count.max(0) as usize;
            }
            story
        }
        (Choice::Count(_) | Choice::Frontier(_) | Choice::Limit(_), _) => {
            along_best.cut(best.len().saturating_sub(1), Ending::StopsShort)
        }
        // The rest change the tilts themselves, so both sides play the same ones.
        (_, End::Won(_)) if should.ending != Ending::Wins || taken.len() < best.len() => {
            return [&Rules::default(), rules].map(|rules| play(grid, rules, &taken_ways));
        }
        _ => along_best,
    };
    [should, acts_as_if]
}
