//! Finding where a program hands states on: numbers that come back later as the states that it takes.

use std::collections::{BTreeMap, HashMap, HashSet};

use marbles_source::{Member, SiteId, SiteKind};

use crate::facts::{Place, Position};
use crate::layout::{Encoding, Layout, Marble};
use crate::reading::Puts;
use crate::recorded::{Case, Recorded, Slot};

/// The events of each probe on each board that a layout is learnt from.
const SAMPLE: usize = 60;
/// How far apart in a statement a marble's row and column may stand.
const FARTHEST: usize = 3;
/// The readings of each marble that are tried together.
const SHORTLIST: usize = 3;

/// The statements that hand on one state, and the copies of them that do so for other directions.
type Copies = Vec<Vec<SiteId>>;

/// For one board, the last event at which each position is taken.
struct Taken<'a> {
    case: &'a Case,
    /// Each event at which a state is taken, and its position.
    all: Vec<(usize, Position)>,
    last: HashMap<Position, usize>,
    /// The same for each marble alone.
    last_of: [HashMap<Place, usize>; 2],
}

/// The container that best explains the states taken at `take`.
pub fn find(recorded: &Recorded<'_>, take: &Layout) -> Puts {
    let taken: Vec<_> = recorded
        .cases
        .iter()
        .filter_map(|case| Taken::new(case, take))
        .collect();
    let mut best = (Default::default(), Puts::default());
    for (container, (tier, shapes)) in containers(recorded) {
        let mut puts = Puts::default();
        let mut explained = HashSet::new();
        for copies in shapes.values() {
            puts.sites.extend(copies.iter().filter_map(|it| it.last()));
            let (layouts, states) = learn(recorded, &taken, take, copies).unwrap_or_default();
            puts.layouts.extend(layouts);
            explained.extend(states);
        }
        // A visited list holds the same states. The queue is the one that they are taken from.
        let is_taken_from = take.slots().any(|slot| {
            recorded
                .site(slot.site)
                .names
                .iter()
                .any(|it| container.starts_with(it.as_str()))
        });
        let weight = if tier == Tier::Returned { 8 } else { 10 };
        let size = puts
            .sites
            .iter()
            .map(|&it| recorded.site(it).values.len())
            .max();
        let rank = (
            explained.len() * weight * if is_taken_from { 6 } else { 5 },
            tier,
            size,
        );
        if !explained.is_empty() && rank > best.0 {
            best = (rank, puts);
        }
    }
    best.1
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Tier {
    /// `queue.add(next(state))` shows the new state only where it is returned.
    #[default]
    Returned,
    Stored,
    Added,
}

/// Each container's statements, by how many values they have. Statements that stand together count
/// as one container too, since a state may be spread over several.
fn containers(recorded: &Recorded<'_>) -> BTreeMap<String, (Tier, BTreeMap<usize, Copies>)> {
    let mut all = BTreeMap::<_, (Tier, BTreeMap<usize, Copies>)>::new();
    let mut add = |name: String, tier: Tier, sites: Vec<SiteId>| {
        let values = sites.iter().map(|&it| recorded.site(it).values.len()).sum();
        let container = all.entry(name).or_insert((tier, BTreeMap::new()));
        container.1.entry(values).or_default().push(sites);
    };
    let mut together = BTreeMap::<_, Vec<(String, SiteId)>>::new();
    for id in recorded.site_ids() {
        let site = recorded.site(id);
        let callee = site.callees.first().map_or("", String::as_str);
        let first = || site.names.first().cloned().unwrap_or_default();
        let (name, tier) = match site.kind {
            SiteKind::Call if !site.keeps_result && !site.prints() && !site.values.is_empty() => {
                (callee.to_owned(), Tier::Added)
            }
            SiteKind::Store => (first(), Tier::Stored),
            SiteKind::Assign { computes }
                if site.indices > 0 || computes && holds_lists(recorded, id) =>
            {
                (first(), Tier::Stored)
            }
            SiteKind::Return => ("return".to_owned(), Tier::Returned),
            _ => continue,
        };
        add(name.clone(), tier, vec![id]);
        if tier != Tier::Returned {
            // Parallel queues are filled by the same method.
            let method = callee
                .rsplit(['.', '>'])
                .next()
                .filter(|_| tier == Tier::Added);
            together
                .entry((site.block, tier, method))
                .or_default()
                .push((name, id));
        }
    }
    for ((_, tier, _), statements) in together.into_iter().filter(|(_, it)| it.len() > 1) {
        let (mut names, sites): (Vec<_>, Vec<_>) = statements.into_iter().unzip();
        names.dedup();
        add(names.join(" ") + " ", tier.min(Tier::Stored), sites);
    }
    all
}

/// Whether what a site assigns to has a length, as `queue` has after `queue += [state]`.
fn holds_lists(recorded: &Recorded<'_>, site: SiteId) -> bool {
    recorded.cases.iter().any(|case| {
        let first = case.recording.of_site(site).first();
        let numbers = first.map_or(&[][..], |&it| case.recording.event(it).numbers);
        numbers.iter().any(|it| recorded.members.is_length(it.0))
    })
}

impl<'a> Taken<'a> {
    fn new(case: &'a Case, take: &Layout) -> Option<Self> {
        let events = case.recording.of_site(take.site());
        let mut taken = Self {
            case,
            all: Vec::new(),
            last: HashMap::new(),
            last_of: Default::default(),
        };
        for &event in events.iter().take(SAMPLE * 4) {
            if let Some(position) = take.read(case, event) {
                taken.all.push((event, position));
                taken.last.insert(position, event);
                taken.last_of[0].insert(position.red, event);
                taken.last_of[1].insert(position.blue, event);
            }
        }
        (!taken.all.is_empty()).then_some(taken)
    }

    /// The state that was being worked on at an event.
    fn at(&self, event: usize) -> Option<Position> {
        self.all[..self.all.partition_point(|it| it.0 < event)]
            .last()
            .map(|it| it.1)
    }
}

/// One number among those of some statements: which statement, and which member.
type Column = (usize, Member);

/// One pass through the statements.
struct Row<'a> {
    board: usize,
    taken: &'a Taken<'a>,
    event: usize,
    numbers: Vec<Option<i64>>,
}

/// Positions, each with the index of its board.
type States = HashSet<(usize, Position)>;

/// A layout for each copy, and the states that they explain.
fn learn(
    recorded: &Recorded<'_>,
    taken: &[Taken<'_>],
    take: &Layout,
    copies: &Copies,
) -> Option<(Vec<Layout>, States)> {
    let (columns, rows) = table(recorded, taken, copies);
    let is_letter = |column: usize| recorded.members.is_in_table(columns[column].1);
    let place = |row: &Row<'_>, marble: Marble, at: [usize; 2]| {
        Some(
            marble
                .encoding
                .decode([row.numbers[at[0]]?, row.numbers[at[1]]?], row.taken.case),
        )
    };
    let shortlist = |marble: Marble, color: usize| {
        let pairs =
            (0..columns.len()).flat_map(|row| (0..columns.len()).map(move |col| [row, col]));
        let fits = |&[row, col]: &[usize; 2]| match marble.encoding {
            Encoding::Pair { .. } => row != col && row.abs_diff(col) <= FARTHEST,
            Encoding::Index { .. } => row == col,
        };
        let mut pairs: Vec<_> = pairs.filter(fits).collect();
        pairs.sort_by_cached_key(|&at| {
            let comes_back = |row: &Row<'_>| {
                let place = place(row, marble, at)?;
                (*row.taken.last_of[color].get(&place)? > row.event).then_some((row.board, place))
            };
            let distinct: HashSet<_> = rows.iter().filter_map(comes_back).collect();
            (
                std::cmp::Reverse(distinct.len()),
                is_letter(at[0]) != marble.is_letter,
            )
        });
        pairs.truncate(SHORTLIST);
        pairs
    };
    let explained = |red: [usize; 2], blue: Option<[usize; 2]>| {
        let comes_back = |row: &Row<'_>| {
            let blue = take
                .blue
                .zip(blue)
                .map_or(Some(row.taken.case.game.start.blue), |(it, at)| {
                    place(row, it, at)
                })?;
            let position = Position {
                red: place(row, take.red, red)?,
                blue,
            };
            // `queue.add(tilt(state))` shows the old state, which may well come back too.
            let is_new = row.taken.at(row.event) != Some(position);
            (is_new && *row.taken.last.get(&position)? > row.event).then_some((row.board, position))
        };
        rows.iter().filter_map(comes_back).collect::<HashSet<_>>()
    };
    let blues = take.blue.map_or(vec![None], |it| {
        shortlist(it, 1).into_iter().map(Some).collect()
    });
    let readings = shortlist(take.red, 0)
        .into_iter()
        .flat_map(|red| blues.iter().map(move |&blue| (red, blue)));
    let readings = readings
        .filter(|(red, blue)| blue.is_none_or(|blue| !blue.iter().any(|it| red.contains(it))));
    let (red, blue) =
        readings.min_by_key(|&(red, blue)| std::cmp::Reverse(explained(red, blue).len()))?;

    let layout = |sites: &Vec<SiteId>| {
        let marble = |like: Marble, at: [usize; 2]| Marble {
            slots: at.map(|it| Slot {
                site: sites[columns[it].0],
                member: columns[it].1,
            }),
            is_letter: is_letter(at[0]),
            ..like
        };
        Layout {
            red: marble(take.red, red),
            blue: take.blue.zip(blue).map(|(it, at)| marble(it, at)),
            count: None,
        }
    };
    let states = explained(red, blue);
    (!states.is_empty()).then(|| (copies.iter().map(layout).collect(), states))
}

/// What the statements recorded once the search had begun.
fn table<'a>(
    recorded: &Recorded<'_>,
    taken: &'a [Taken<'a>],
    copies: &Copies,
) -> (Vec<Column>, Vec<Row<'a>>) {
    let (mut columns, mut passes) = (Vec::new(), Vec::new());
    for ((board, taken), sites) in taken
        .iter()
        .enumerate()
        .flat_map(|it| copies.iter().map(move |sites| (it, sites)))
    {
        let recording = &taken.case.recording;
        let events = sites.last().map_or(&[][..], |&it| recording.of_site(it));
        for &event in events
            .iter()
            .filter(|&&it| it > taken.all[0].0)
            .take(SAMPLE / copies.len().min(4))
        {
            let mut numbers = HashMap::new();
            for (statement, &site) in sites.iter().enumerate() {
                let own = recording.of_site(site);
                let latest = own[..own.partition_point(|&it| it <= event)].last();
                for &(member, number) in latest.map_or(&[][..], |&it| recording.event(it).numbers) {
                    if recorded.is_index(Slot { site, member }) {
                        continue;
                    }
                    numbers.insert((statement, member), number);
                    if !columns.contains(&(statement, member)) {
                        columns.push((statement, member));
                    }
                }
            }
            passes.push((board, taken, event, numbers));
        }
    }
    let row = |(board, taken, event, numbers): (_, _, _, HashMap<Column, i64>)| Row {
        board,
        taken,
        event,
        numbers: columns.iter().map(|it| numbers.get(it).copied()).collect(),
    };
    let rows = passes.into_iter().map(row).collect();
    (columns, rows)
}
