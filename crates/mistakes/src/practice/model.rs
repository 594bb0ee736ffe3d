//! What a program with some slips prints.

use marbles_puzzle::{Direction, PracticeStep};

use super::slips::{Slip, Way};
use crate::model::{BlueDrop, Grid, Halt, Key, Limit, Moved, Physics, Place, Rules, State};

/// A model that counts more than this has blown up, and predicts nothing.
const MOST_COUNTED: usize = 3000;

pub(crate) struct Model {
    step: PracticeStep,
    pub(crate) rules: Rules,
    ways: Vec<Way>,
}

impl Model {
    pub(crate) fn with(step: PracticeStep, slips: &[Slip]) -> Self {
        let ways = Vec::from_iter(slips.iter().map(|it| it.way));
        let rules = ways.iter().fold(Rules::default(), |rules, way| match way {
            Way::Choice(choice) => rules.with(*choice),
            _ => rules,
        });
        Self { step, rules, ways }
    }

    fn has(&self, way: Way) -> bool {
        self.ways.contains(&way)
    }

    /// The words that it prints. `None` if that depends on the language, or on luck.
    pub(crate) fn output(&self, grid: &Grid) -> Option<Vec<String>> {
        match self.step {
            PracticeStep::Read => {
                Some(self.cells(&[grid.start.red(), grid.start.blue(), grid.hole]))
            }
            PracticeStep::Roll | PracticeStep::Tilt => self.tilts(grid),
            PracticeStep::Reach => Some(vec![self.counted(grid)?.len().to_string()]),
        }
    }

    fn cells(&self, places: &[Place]) -> Vec<String> {
        let order = self.ways.iter().find_map(|it| match it {
            Way::Pieces(order) => Some(*order),
            _ => None,
        });
        let order = order.unwrap_or([0, 1, 2]);
        let numbers = order
            .iter()
            .filter_map(|&it| places.get(it))
            .flat_map(|place| {
                let (row, col) = (place.cell().row(), place.cell().col());
                if self.has(Way::ColumnFirst) {
                    [col, row]
                } else {
                    [row, col]
                }
            });
        let first = usize::from(self.has(Way::FromOne));
        numbers.map(|it| (it + first).to_string()).collect()
    }

    fn tilts(&self, grid: &Grid) -> Option<Vec<String>> {
        let (mut physics, mut state, mut words) =
            (Physics::new(grid, &self.rules), grid.start, Vec::new());
        for way in self.rules.order.0 {
            let (moved, word, marbles) = match self.step {
                PracticeStep::Roll => {
                    let moved = self.roll(&mut physics, state, way);
                    (moved, moved.red_dropped.then_some("hole"), 1)
                }
                _ => match physics.tilt(state, way) {
                    moved if moved.lost => (moved, Some("lose"), 2),
                    moved => (moved, moved.won().then_some("win"), 2),
                },
            };
            let place = |it| match moved.state.0[it] {
                Place::GONE => grid.hole,
                place => place,
            };
            match word.filter(|_| !self.has(Way::NoWord)) {
                Some(word) => words.push(word.to_owned()),
                None => words.extend(self.cells(&Vec::from_iter((0..marbles).map(place)))),
            }
            if self.has(Way::CarriesOn) {
                state = moved.state;
            }
        }
        (!physics.strayed).then_some(words)
    }

    fn roll(&self, physics: &mut Physics<'_>, from: State, way: Direction) -> Moved {
        let blue = physics.grid.start.blue();
        let obstacle = if self.has(Way::BlueStays) {
            blue
        } else {
            Place::GONE
        };
        let mut moved = physics.roll_red(from.red(), way, obstacle);
        if self.has(Way::HoleBlocks) && moved.red_dropped {
            (moved.state.0[0], moved.red_dropped) = (physics.grid.hole.step(way.opposite()), false);
        }
        if self.has(Way::IntoWall) && !moved.red_dropped && !self.has(Way::CarriesOn) {
            moved.state.0[0] = moved.state.red().step(way);
        }
        moved
    }

    /// The positions that it counts for `reach`, each with the tilts by which it came there.
    pub(crate) fn counted(&self, grid: &Grid) -> Option<Vec<(State, Vec<Direction>)>> {
        let mut physics = Physics::new(grid, &self.rules);
        let mut counted = vec![(grid.start, Vec::new())];
        let mut ended: Vec<(State, Vec<Direction>)> = Vec::new();
        let mut head = 0;
        'search: while let Some((state, path)) = counted.get(head).cloned() {
            head += 1;
            let is_deep =
                matches!(self.rules.limit, Limit::At(most, _) if path.len() >= most as usize);
            if is_deep || counted[..head - 1].iter().any(|it| it.0 == state) {
                continue;
            } else if counted.len() > MOST_COUNTED {
                return None;
            }
            for way in Direction::ALL {
                let moved = physics.tilt(state, way);
                let entry = || (moved.state, [&path[..], &[way]].concat());
                let marked = if self.has(Way::CountsDequeues) {
                    &counted[..head]
                } else {
                    &counted[usize::from(self.has(Way::StartUnmarked))..]
                };
                if !moved.lost && !moved.won() {
                    counted.extend((!self.is_seen(marked, moved.state)).then(entry));
                    continue;
                }
                if self.counts_end(moved) && ended.iter().all(|it| it.0 != moved.state) {
                    ended.push(entry());
                }
                match self.halt_at(moved) {
                    Some(Halt::StatesOtherTilts) => break,
                    Some(_) => break 'search,
                    None => {}
                }
            }
        }
        counted.drain(..usize::from(self.has(Way::WithoutStart)));
        (!physics.strayed).then(|| [counted, ended].concat())
    }

    fn is_seen(&self, marked: &[(State, Vec<Direction>)], state: State) -> bool {
        let has = |marble: usize| marked.iter().any(|it| it.0.0[marble] == state.0[marble]);
        match self.rules.key {
            Key::Pair => marked.iter().any(|it| it.0 == state),
            Key::Red => has(0),
            Key::BothCellsSeen => has(0) && has(1),
            Key::EitherCellSeen => has(0) || has(1),
        }
    }

    fn counts_end(&self, moved: Moved) -> bool {
        self.ways.iter().any(|it| match *it {
            Way::CountsEnded { won, lost } => won && moved.won() || lost && moved.lost,
            _ => false,
        })
    }

    fn halt_at(&self, moved: Moved) -> Option<Halt> {
        match self.rules.blue_drop {
            BlueDrop::Stops(halt, _) if moved.lost => Some(halt),
            _ => self.ways.iter().find_map(|it| match *it {
                Way::WinHalts(halt) if moved.won() => Some(halt),
                _ => None,
            }),
        }
    }
}
