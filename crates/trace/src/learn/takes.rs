//! Finding where a program takes a state: numbers that are first the start position, on every board.

use std::collections::BTreeMap;

use marbles_source::SiteKind;

use crate::facts::Place;
use crate::layout::{Encoding, Layout, Marble, Width};
use crate::recorded::{Case, Recorded, Slot};

/// Fewer boards than this could agree with a slot by chance.
const FEWEST_BOARDS: usize = 3;
/// The events of a slot that are looked at, to see whether it changes.
const SAMPLE: usize = 200;

/// A slot, and its first number on each board that reached it.
struct Column<'a> {
    slot: Slot,
    firsts: Vec<(&'a Case, Option<i64>)>,
    varies: bool,
    is_letter: bool,
}

/// Every layout that holds the start position first. `cases` are those of the learning boards.
pub fn candidates(recorded: &Recorded<'_>, cases: &[&Case]) -> Vec<Layout> {
    let mut layouts = Vec::new();
    for columns in blocks(recorded, cases) {
        for is_letter in [false, true] {
            let columns = Vec::from_iter(columns.iter().filter(|it| it.is_letter == is_letter));
            if let Some(red) = marble(&columns, |case| case.game.start.red) {
                let blue = marble(&columns, |case| case.game.start.blue);
                layouts.push(Layout {
                    red,
                    blue,
                    count: None,
                });
            }
        }
    }
    layouts
}

/// The same for any marbles. `start` gives those of a case, in the order that is looked for.
pub fn of_several(
    recorded: &Recorded<'_>,
    cases: &[&Case],
    start: impl Fn(&Case) -> Vec<Place>,
) -> Vec<Vec<Marble>> {
    let of_block = |columns: Vec<Column<'_>>| {
        let columns = Vec::from_iter(&columns);
        let nth = |index: usize| marble(&columns, |case| start(case)[index]);
        (0..recorded.task.shape.marbles()).map(nth).collect()
    };
    blocks(recorded, cases)
        .into_iter()
        .filter_map(of_block)
        .collect()
}

/// The numbers of each list of statements that can run more than once.
fn blocks<'a>(recorded: &Recorded<'_>, cases: &[&'a Case]) -> Vec<Vec<Column<'a>>> {
    let mut blocks = BTreeMap::<usize, Vec<Column<'_>>>::new();
    for site in recorded.site_ids() {
        let about = recorded.site(site);
        let repeats =
            about.in_loop.is_some() || about.function.is_some() || about.kind == SiteKind::Turn;
        if repeats
            && matches!(
                about.kind,
                SiteKind::Enter { .. } | SiteKind::Turn | SiteKind::Assign { .. }
            )
        {
            blocks
                .entry(about.block)
                .or_default()
                .extend(columns(recorded, cases, site));
        }
    }
    // A copy of the start that is kept beside the state never changes.
    (blocks.values_mut()).for_each(|it| it.sort_by_key(|column| !column.varies));
    blocks.into_values().collect()
}

fn columns<'a>(recorded: &Recorded<'_>, cases: &[&'a Case], site: usize) -> Vec<Column<'a>> {
    let first_of = |&case: &&'a Case| {
        Some((
            case,
            case.recording.event(*case.recording.of_site(site).first()?),
        ))
    };
    let firsts: Vec<_> = cases.iter().filter_map(first_of).collect();
    let fullest = firsts
        .iter()
        .map(|(_, event)| event.numbers)
        .max_by_key(|it| it.len());
    let column = |&(member, _): &(_, i64)| Column {
        slot: Slot { site, member },
        firsts: firsts
            .iter()
            .map(|(case, event)| (*case, event.get(member)))
            .collect(),
        varies: firsts.iter().any(|(case, first)| {
            let mut later = case.recording.of_site(site).iter().take(SAMPLE);
            later.any(|&it| case.recording.event(it).get(member) != first.get(member))
        }),
        is_letter: recorded.members.is_in_table(member),
    };
    let numbers = fullest
        .filter(|_| firsts.len() >= FEWEST_BOARDS)
        .unwrap_or_default();
    let columns = numbers.iter().map(column);
    columns.filter(|it| !recorded.is_index(it.slot)).collect()
}

fn marble(columns: &[&Column<'_>], place: impl Fn(&Case) -> Place) -> Option<Marble> {
    let holds = |column: &Column<'_>, encoding: Encoding, axis: usize| {
        (column.firsts.iter())
            .all(|&(case, first)| first == Some(encoding.encode(place(case), case)[axis]))
    };
    let pair = |first: i64| {
        let encoding = Encoding::Pair { first };
        let [row, col] = [0, 1].map(|axis| columns.iter().find(|it| holds(it, encoding, axis)));
        Some(Marble {
            slots: [row?.slot, col?.slot],
            encoding,
            is_letter: row?.is_letter,
        })
    };
    let index = |column: &&Column<'_>| {
        let &(case, first) = column.firsts.first()?;
        let widths = (0..=2)
            .map(Width::Columns)
            .chain((10..=32).chain([64, 100, 128, 256, 1000]).map(Width::Fixed));
        // A grid of `int`s is searched byte by byte.
        let shapes = widths.flat_map(|width| [(1, width), (4, width)]);
        let mut encodings = shapes.filter_map(|(scale, width)| {
            let index = |base| Encoding::Index { base, scale, width };
            let from_zero = index(0).encode(place(case), case)[0];
            Some(index(first?.checked_sub(from_zero)?))
        });
        let is_near =
            |it| matches!(it, Encoding::Index { base, .. } if (-2000..=2000).contains(&base));
        let encoding = encodings.find(|&it| is_near(it) && holds(column, it, 0))?;
        Some(Marble {
            slots: [column.slot; 2],
            encoding,
            is_letter: column.is_letter,
        })
    };
    [0, 1, -1]
        .into_iter()
        .find_map(pair)
        .or_else(|| columns.iter().find_map(index))
}
