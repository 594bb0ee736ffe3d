//! Which of a part's values are the marbles after a tilt, and where they break the rules.
//!
//! The values are learnt from the easy tilts, in which the marbles are not in each other's way and
//! neither drops. The others then test them.

use std::collections::{BTreeMap, BTreeSet};

use marbles_mistakes::{Mistake, wrong_tilts};
use marbles_puzzle::{Color, Direction};
use marbles_source::{SiteId, SiteKind};
use marbles_trials::reshape::area;

use super::parts::{Part, Pass};
use crate::facts::{Place, Position, StepKind, TiltCheck, Whereabouts, WrongStep};
use crate::game::leader;
use crate::lines::{Grounds, Line, Seen, first_lines};
use crate::recorded::Recorded;

/// Fewer easy tilts that move the marble could fit a direction by chance.
const FEWEST_TILTS: usize = 3;
const COLORS: [Color; 2] = [Color::Red, Color::Blue];

pub struct Reading {
    pub check: TiltCheck,
    pub wrong_step: Option<WrongStep>,
}

/// Passes with one key make the same tilt on every board, as the first turn of a loop does.
pub type Keyed<'a> = (usize, Pass<'a>);

/// Two values that are a marble's row and column, and the tilt that each key makes with it.
struct Marble<'a> {
    names: [&'a str; 2],
    first: i64,
    tilts: BTreeMap<usize, (Color, Direction)>,
}

/// One tilt that can be judged.
struct Tilt<'a> {
    pass: &'a Pass<'a>,
    direction: Direction,
    right: Position,
    seen: [Option<Place>; 2],
}

impl Reading {
    pub fn learn(recorded: &Recorded<'_>, part: &Part, passes: &[Keyed<'_>]) -> Option<Self> {
        let marbles = Marble::all(passes);
        let pairs = marbles
            .iter()
            .flat_map(|red| marbles.iter().map(move |blue| [red, blue]));
        let both = pairs
            .filter(|[red, blue]| red.goes_with(blue))
            .map(Vec::from);
        let readings = both.chain(marbles.iter().map(|it| vec![it]));
        let judged = readings.map(|marbles| (tilts(passes, &marbles), marbles));
        let wrong = |tilts: &[Tilt<'_>]| tilts.iter().filter(|it| it.is_wrong()).count();
        let (tilts, marbles) = judged.min_by_key(|it| (2 - it.1.len(), wrong(&it.0)))?;
        let check = TiltCheck {
            moves_both: marbles.len() == 2,
            tilts: tilts.len(),
            wrong: wrong(&tilts),
        };
        let lines = suspect_lines(recorded, part, &tilts, &marbles);
        let wrong_step = wrong_step(recorded, &tilts, lines);
        Some(Self { check, wrong_step })
    }
}

impl<'a> Marble<'a> {
    fn all(passes: &'a [Keyed<'a>]) -> Vec<Self> {
        let names = BTreeSet::from_iter(passes.iter().flat_map(|it| it.1.values.keys()));
        let keys = BTreeSet::from_iter(passes.iter().map(|it| it.0));
        let pairs = names
            .iter()
            .flat_map(|row| names.iter().map(move |col| [row.as_str(), col]));
        let unlearnt = pairs.flat_map(|names| [0, 1].map(|first| (names, first)));
        let learnt = unlearnt.filter_map(|(names, first)| {
            let mut marble = Self {
                names,
                first,
                tilts: BTreeMap::new(),
            };
            let found = keys
                .iter()
                .filter_map(|&key| Some((key, marble.tilt_of(passes, key)?)));
            marble.tilts = found.collect();
            marble.imply_last(&keys);
            (marble.tilts.len() == keys.len()).then_some(marble)
        });
        learnt.collect()
    }

    fn read(&self, pass: &Pass<'_>) -> Option<Place> {
        let [row, col] = self
            .names
            .map(|it| pass.values.get(it).map(|it| it.saturating_sub(self.first)));
        row.zip(col)
    }

    /// The marble and the direction of which these values are the result, in every easy tilt.
    fn tilt_of(&self, passes: &[Keyed<'_>], key: usize) -> Option<(Color, Direction)> {
        let mut all = COLORS
            .into_iter()
            .flat_map(|color| Direction::ALL.map(|way| (color, way)));
        all.find(|&(color, way)| {
            let mut moved = 0;
            let is_met = passes.iter().filter(|it| it.0 == key).all(|(_, pass)| {
                let game = &pass.case.game;
                let easy = game.tilt(game.start, way).filter(|it| it.plays_on());
                easy.filter(|_| leader(game.start, way).is_none())
                    .is_none_or(|it| {
                        moved += usize::from(of(it.to, color) != of(game.start, color));
                        self.read(pass) == Some(of(it.to, color))
                    })
            });
            is_met && moved >= FEWEST_TILTS
        })
    }

    /// Where three keys make three directions with one marble, the fourth is meant for the other.
    fn imply_last(&mut self, keys: &BTreeSet<usize>) {
        let colors = BTreeSet::from_iter(self.tilts.values().map(|it| it.0));
        let open_keys = Vec::from_iter(keys.iter().filter(|it| !self.tilts.contains_key(it)));
        let is_open = |way: &Direction| self.tilts.values().all(|it| it.1 != *way);
        let open_ways = Vec::from_iter(Direction::ALL.into_iter().filter(is_open));
        if let ([key], [way], [color]) =
            (&open_keys[..], &open_ways[..], &Vec::from_iter(colors)[..])
        {
            self.tilts.insert(**key, (*color, *way));
        }
    }

    /// Whether this is red, and the other is blue in the same tilts.
    fn goes_with(&self, other: &Self) -> bool {
        let mut both = self.tilts.values().zip(other.tilts.values());
        both.all(|(red, blue)| red.0 == Color::Red && *blue == (Color::Blue, red.1))
    }
}

fn of(position: Position, color: Color) -> Place {
    [position.red, position.blue][color as usize]
}

/// How a program tells of a drop is its own affair. One marble by itself cannot mind the other.
fn tilts<'a>(passes: &'a [Keyed<'a>], marbles: &[&Marble<'_>]) -> Vec<Tilt<'a>> {
    let tilt = |(key, pass): &'a Keyed<'a>| {
        let (game, direction) = (&pass.case.game, marbles[0].tilts[key].1);
        let right = game
            .tilt(game.start, direction)
            .filter(|it| it.plays_on())?
            .to;
        let mut seen = [None; 2];
        for marble in marbles {
            seen[marble.tilts[key].0 as usize] = Some(marble.read(pass)?);
        }
        (marbles.len() == 2 || leader(game.start, direction).is_none()).then_some(Tilt {
            pass,
            direction,
            right,
            seen,
        })
    };
    passes.iter().filter_map(tilt).collect()
}

impl Tilt<'_> {
    fn is_wrong(&self) -> bool {
        COLORS
            .iter()
            .any(|&it| self.seen[it as usize].is_some_and(|at| at != of(self.right, it)))
    }

    fn fits(&self, mistake: Mistake) -> bool {
        let game = &self.pass.case.game;
        let results = game.wrong_results(mistake, game.start, self.direction);
        results
            .iter()
            .any(|it| [Some(it.red), Some(it.blue)] == self.seen)
    }
}

/// The mistake that gives every wrong tilt, if no other does.
fn mistake(wrong: &[&Tilt<'_>]) -> Option<Mistake> {
    let fits = |&mistake: &Mistake| wrong.len() > 1 && wrong.iter().all(|it| it.fits(mistake));
    let mut fitting = Vec::from_iter(wrong_tilts::MISTAKES.into_iter().filter(fits));
    // The easy tilts, which are right, go further than one cell.
    fitting.retain(|&it| it != Mistake::OneCellPerTilt);
    // From the start, the rear marble stops at the other's letter as it does at that marble. But a
    // letter would stop either colour.
    let leaders = BTreeSet::from_iter(
        wrong
            .iter()
            .map(|it| leader(it.pass.case.game.start, it.direction)),
    );
    fitting.retain(|&it| it != Mistake::StartCellsBlock || leaders.len() > 1);
    fitting.retain(|&it| it != Mistake::CollisionOneAxis || leaders.contains(&None));
    (fitting.len() == 1).then(|| fitting[0])
}

fn wrong_step(recorded: &Recorded<'_>, tilts: &[Tilt<'_>], lines: Vec<Line>) -> Option<WrongStep> {
    let wrong = Vec::from_iter(tilts.iter().filter(|it| it.is_wrong()));
    let shown = wrong
        .iter()
        .min_by_key(|it| area(&it.pass.case.game.board))?;
    let case = shown.pass.case;
    Some(WrongStep {
        kind: StepKind::WrongPosition {
            tilt: Some(shown.direction),
            to: shown
                .seen
                .map(|it| it.map_or(Whereabouts::Unknown, Whereabouts::At)),
            only_this_direction: false,
        },
        board: case.game.board.clone(),
        expected: case.answer.to_string(),
        printed: case.printed().map(str::to_owned),
        from: Some((case.game.start, Vec::new())),
        mistake: mistake(&wrong),
        lines,
        replay: recorded.replay(case, &shown.pass.events),
    })
}

/// The statements that run in wrong tilts alone, if every wrong tilt has one. Otherwise those that
/// move the marbles in the wrong tilts.
fn suspect_lines(
    recorded: &Recorded<'_>,
    part: &Part,
    tilts: &[Tilt<'_>],
    marbles: &[&Marble<'_>],
) -> Vec<Line> {
    let sites_of = |tilt: &Tilt<'_>| {
        let events = tilt.pass.events.iter();
        BTreeSet::from_iter(events.map(|&it| tilt.pass.case.site_of(it)))
    };
    let (wrong, right): (Vec<_>, Vec<_>) = tilts.iter().partition(|it| it.is_wrong());
    let in_right = BTreeSet::from_iter(right.into_iter().flat_map(sites_of));
    let in_each = Vec::from_iter(wrong.into_iter().map(sites_of));
    let in_wrong = BTreeSet::from_iter(in_each.iter().flatten().copied());
    let sites = match in_each.iter().any(|it| it.is_subset(&in_right)) {
        true => moving(recorded, part, &in_wrong, marbles),
        false => &in_wrong - &in_right,
    };
    let lines = BTreeSet::from_iter(sites.into_iter().map(|it| recorded.site(it).span.line));
    let line = |it| Line::numbered(recorded.source.text(), it, Grounds::Seen(Seen::Moves));
    first_lines(lines.into_iter().map(line))
}

/// The statements that work the marbles' values out, and the loops around them within the part.
fn moving(
    recorded: &Recorded<'_>,
    part: &Part,
    run: &BTreeSet<SiteId>,
    marbles: &[&Marble<'_>],
) -> BTreeSet<SiteId> {
    let is_marble = |value: &String| {
        let mut names = marbles.iter().flat_map(|it| it.names);
        names.any(|it| it.starts_with(value))
    };
    let mut sites = BTreeSet::new();
    for &id in run {
        let site = recorded.site(id);
        let is_worked_out = matches!(site.kind, SiteKind::Assign { computes } if computes || !site.callees.is_empty());
        if is_worked_out && site.values.iter().any(is_marble) {
            sites.insert(id);
            sites.extend(
                site.in_loop
                    .filter(|&it| it != part.start && part.holds(recorded, it)),
            );
        }
    }
    sites
}
