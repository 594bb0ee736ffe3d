//! The ways in which a model makes each mistake.

use marbles_puzzle::{Color, Direction, Shape, Task};

use crate::Mistake;
use crate::model::*;

/// One way of making a mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Variant {
    pub(crate) mistake: Mistake,
    pub(crate) choice: Choice,
}

/// Every variant of every modelled mistake that can be made in that task.
pub(crate) fn variants(task: Task) -> Vec<Variant> {
    let of = |mistake| {
        (choices(mistake, task).into_iter()).map(move |choice| Variant { mistake, choice })
    };
    Mistake::all().flat_map(of).collect()
}

/// The usual way first.
fn choices(mistake: Mistake, task: Task) -> Vec<Choice> {
    match task.shape.is_pair() {
        true => in_tilts_of_pair(mistake),
        false => in_tilts_of_several(mistake, task.shape),
    }
    .unwrap_or_else(|| in_search(mistake, task))
}

/// `None` if the mistake is not one in tilting a red and a blue.
pub(crate) fn in_tilts_of_pair(mistake: Mistake) -> Option<Vec<Choice>> {
    Some(match mistake {
        Mistake::OneCellPerTilt => {
            let walks = |blue_blocks| Reach::RedWalks { blue_blocks };
            let reaches = [
                Reach::OneCell,
                Reach::OneCellIfRedMoves,
                walks(false),
                walks(true),
            ];
            each(Choice::Reach, reaches)
        }
        Mistake::StartCellsBlock => {
            let blocking = [
                StartCells::BothBlock,
                StartCells::OthersBlock,
                StartCells::OneBlocks(Color::Red),
                StartCells::OneBlocks(Color::Blue),
            ];
            each(Choice::StartCells, blocking)
        }
        Mistake::HoleNotSeen => vec![Choice::Hole(Hole::Unseen)],
        Mistake::HoleOnlyAtStop => {
            let colors = [None, Some(Color::Red), Some(Color::Blue)];
            let tests = [StopTest::Before, StopTest::After, StopTest::BlueTwice];
            let holes =
                (colors.into_iter()).flat_map(|only| tests.map(|test| Hole::AtStop { only, test }));
            each(Choice::Hole, holes)
        }
        Mistake::MarblesOverlap => in_each_scope(Collision::Overlap),
        Mistake::WrongMarbleFirst => in_each_scope(Collision::RearMovesFirst),
        Mistake::WrongMarbleStepsBack => in_each_scope(Collision::FrontStepsBack),
        Mistake::CollisionOneAxis => {
            let faults = [true, false].into_iter().flat_map(|rows| {
                BOTH_SWITCHES.map(|(by_position, before_drops)| Collision::OneAxis {
                    rows,
                    by_position: !by_position,
                    before_drops: !before_drops,
                })
            });
            each(Choice::Collision, faults)
        }
        Mistake::BothFallWins => {
            let wins = |if_red_first| BothDrop::Wins { if_red_first };
            each(Choice::BothDrop, [wins(false), wins(true)])
        }
        Mistake::BothFallPlaysOn => {
            let stops = |if_red_first| BothDrop::StopShort { if_red_first };
            each(Choice::BothDrop, [stops(false), stops(true)])
        }
        Mistake::BlueDropIgnored => {
            let faults = BOTH_SWITCHES.map(|(rolls_out, both_win)| BlueDrop::PlaysOn {
                rolls_out,
                both_win,
            });
            each(Choice::BlueDrop, faults)
        }
        Mistake::VisitedBeforeWin => {
            let rolls_on = |marks_losses| Hole::RollsOn { marks_losses };
            each(Choice::Hole, [rolls_on(false), rolls_on(true)])
        }
        _ => return None,
    })
}

/// The same for any other marbles.
fn in_tilts_of_several(mistake: Mistake, shape: Shape) -> Option<Vec<Choice>> {
    let (count, has_blue) = (shape.marbles(), shape.blues > 0);
    let (only, test) = (None, StopTest::After);
    Some(match mistake {
        Mistake::OneCellPerTilt => vec![Choice::Reach(Reach::OneCell)],
        Mistake::StartCellsBlock => vec![Choice::StartCells(StartCells::BothBlock)],
        Mistake::HoleNotSeen => vec![Choice::Hole(Hole::Unseen)],
        Mistake::HoleOnlyAtStop => vec![Choice::Hole(Hole::AtStop { only, test })],
        Mistake::MarblesOverlap if count > 1 => {
            let faults = [
                Collision::Overlap(Scope::on(Ways::ALL)),
                Collision::StepsBackOnce,
            ];
            each(Choice::Collision, faults.into_iter().take(count - 1))
        }
        Mistake::WrongMarbleFirst if count > 1 => {
            let by_color = [Color::Red, Color::Blue].map(Collision::ByColor);
            let by_way = sets_of_ways().map(|it| Collision::RearMovesFirst(Scope::on(it)));
            let by_color = by_color.into_iter().take(1 + usize::from(has_blue));
            each(Choice::Collision, by_color.chain(by_way))
        }
        Mistake::BothFallWins if has_blue => vec![Choice::BothDrop(BothDrop::Wins {
            if_red_first: false,
        })],
        Mistake::BlueDropIgnored if has_blue => {
            let rolls_out = false;
            let faults = [true, false].map(|both_win| BlueDrop::PlaysOn {
                rolls_out,
                both_win,
            });
            each(Choice::BlueDrop, faults)
        }
        Mistake::MarblesMissed if shape.reds.max(shape.blues) > 1 => each(
            Choice::Marbles,
            [true, false].map(|last| Marbles::OneOfEach { last }),
        ),
        Mistake::FirstRedWins if shape.reds > 1 => vec![Choice::Marbles(Marbles::AnyRedWins)],
        Mistake::DroppedMarbleBlocks if shape.reds > 1 => {
            vec![Choice::Marbles(Marbles::DroppedBlocks)]
        }
        _ => return None,
    })
}

fn in_search(mistake: Mistake, task: Task) -> Vec<Choice> {
    let (most, usual) = (task.likely_limit() as i16, Task::CONTEST_LIMIT as i16);
    match mistake {
        Mistake::BlueEndsSearch | Mistake::BlueSkipsOtherTilts | Mistake::VisitedRedOnly
            if task.shape.blues == 0 =>
        {
            Vec::new()
        }
        Mistake::VisitedSeparately if task.shape.marbles() == 1 => Vec::new(),
        Mistake::ForbiddenDirection => {
            let forbidden = Direction::ALL.into_iter();
            let forbidden = forbidden.filter(|&it| !task.directions.contains(it));
            let mut sets = Vec::from_iter(forbidden.map(Ways::only));
            sets.splice(..0, (sets.len() > 1).then_some(Ways::ALL));
            each(Choice::Forbidden, sets.into_iter().map(Forbidden))
        }
        Mistake::BlueEndsSearch => halting(&[
            Halt::SearchAtOnce,
            Halt::SearchAfterState,
            Halt::SearchAfterLayer,
        ]),
        Mistake::BlueSkipsOtherTilts => halting(&[Halt::StatesOtherTilts]),
        Mistake::VisitedRedOnly => vec![Choice::Key(Key::Red)],
        Mistake::VisitedSeparately => each(Choice::Key, [Key::BothCellsSeen, Key::EitherCellSeen]),
        Mistake::FirstWinReturned => depth_first(task),
        Mistake::DfsKeepsVisited => {
            let searches = BOTH_SWITCHES.map(|(bounded, returns_on_win)| Frontier::Least {
                bounded,
                returns_on_win,
            });
            // Where any win will do, this cannot be told from returning the first one.
            each(
                Choice::Frontier,
                searches.into_iter().filter(|_| task.asks_for_count()),
            )
        }
        Mistake::DepthPerState => {
            let counts = [
                Count::Dequeues,
                Count::NewStates,
                Count::Enqueues,
                Count::Siblings { pushed_only: false },
                Count::Siblings { pushed_only: true },
            ];
            each(Choice::Count, counts)
        }
        Mistake::CountOffByOne => {
            let offsets = BOTH_SWITCHES.map(|(more, moves_limit)| Offset {
                by: if more { 1 } else { -1 },
                moves_limit,
            });
            // With no count to print, this is a wrong limit.
            each(
                Choice::Offset,
                offsets.into_iter().filter(|_| task.asks_for_count()),
            )
        }
        Mistake::LimitTooHigh => match task.limit {
            Some(_) => {
                let whole_layers = [exactly(most + 1), exactly(most + 2), Limit::Missing];
                let limits = whole_layers.into_iter().chain(tested_late(most));
                let kept = (usual > most + 2).then_some(exactly(usual));
                each(
                    Choice::Limit,
                    limits.chain(tested_late(most + 1)).chain(kept),
                )
            }
            None => Vec::new(),
        },
        Mistake::LimitTooLow => {
            let (caps, late) = match task.limit {
                Some(_) => (vec![most - 1, most - 2], tested_late(most - 1)),
                None => ((most..100).chain([most - 1]).collect(), tested_late(most)),
            };
            let kept = (usual < most - 2).then_some(usual);
            let limits = caps.into_iter().chain(kept).map(exactly).chain(late);
            // With no tilt at all, it would pass for any mistake that finds no win.
            each(
                Choice::Limit,
                limits.filter(|it| !matches!(it, Limit::At(..=0, _))),
            )
        }
        Mistake::NoFailureOutput => {
            let filler = |exhausted, at_limit| Print::Filler {
                exhausted,
                at_limit,
            };
            let mut prints = vec![filler(true, true), filler(true, false)];
            prints.extend(task.limit.map(|_| filler(false, true)));
            each(Choice::Print, prints)
        }
        Mistake::OtherProblemOutput => {
            let other = |keeps_failure| Print::OtherProblem { keeps_failure };
            each(Choice::Print, [other(false), other(true)])
        }
        // No model makes the others. They are seen in a run (`observed/`) or in a trace.
        _ => Vec::new(),
    }
}

/// A fault in every direction, on one axis, in half the directions or in one; or one that
/// treats a colour as always being in front.
fn in_each_scope(fault: fn(Scope) -> Collision) -> Vec<Choice> {
    let scope = |red_behind, blue_behind| Scope {
        red_behind,
        blue_behind,
    };
    let by_direction = sets_of_ways().map(Scope::on);
    let by_color = (sets_of_ways().take(3))
        .flat_map(|ways| [scope(ways, Ways::NONE), scope(Ways::NONE, ways)]);
    each(Choice::Collision, by_direction.chain(by_color).map(fault))
}

/// All the directions, each axis, each half, and each one.
fn sets_of_ways() -> impl Iterator<Item = Ways> {
    let axes = [Ways::ALL, Ways::HORIZONTAL, Ways::VERTICAL];
    let halves = [Ways::LEFT_AND_UP, Ways::RIGHT_AND_DOWN];
    (axes.into_iter().chain(halves)).chain(Direction::ALL.map(Ways::only))
}

fn halting(halts: &[Halt]) -> Vec<Choice> {
    let losses = [Losses::Any, Losses::BlueAlone, Losses::BothMarbles];
    let stops = |&halt| losses.map(|losses| BlueDrop::Stops(halt, losses));
    each(Choice::BlueDrop, halts.iter().flat_map(stops))
}

fn depth_first(task: Task) -> Vec<Choice> {
    let recursion = |avoids, wins_first| Frontier::FirstWin { avoids, wins_first };
    let mut searches = vec![
        recursion(Avoids::StatesEverSeen, false),
        recursion(Avoids::StatesEverSeen, true),
        Frontier::Stack,
    ];
    if task.asks_for_count() {
        searches.extend([false, true].map(|first| recursion(Avoids::StatesOnPath, first)));
    }
    // Without a visited set, only the limit makes the recursion end.
    if task.asks_for_count() && task.limit.is_some() {
        let prunings = [
            Avoids::Nothing,
            Avoids::StillTilts,
            Avoids::SameWay,
            Avoids::SameAxis,
            Avoids::SameAxisAndStillTilts,
        ];
        searches.extend(prunings.map(|avoids| recursion(avoids, false)));
    }
    each(Choice::Frontier, searches)
}

/// Tests that let some, but not all, of the next layer through.
fn tested_late(most: i16) -> [Limit; 4] {
    [
        LimitTest::AfterState,
        LimitTest::AfterTilt,
        LimitTest::AfterSafeTilt,
        LimitTest::AfterEnqueue,
    ]
    .map(|test| Limit::At(most, test))
}

fn exactly(most: i16) -> Limit {
    Limit::At(most, LimitTest::BeforeState)
}

/// A variant for each of the options at one point.
fn each<T>(point: fn(T) -> Choice, options: impl IntoIterator<Item = T>) -> Vec<Choice> {
    options.into_iter().map(point).collect()
}

/// All four settings of two switches.
const BOTH_SWITCHES: [(bool, bool); 4] =
    [(true, true), (true, false), (false, true), (false, false)];
