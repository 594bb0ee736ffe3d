//! Slips in the tables of directions, for a task that needs them in one order, or forbids some.

use marbles_puzzle::{Direction, Directions, PracticeStep, Question};
use marbles_source::Kind::*;
use marbles_source::edits::Odds::Likely;
use marbles_source::{Change, Node};

use super::Repair::{OrderDirections, RemoveDirection};
use super::{Program, Proposed};
use crate::program::distinct;

/// A list or a string with an item for each direction.
struct Table<'a> {
    node: Node<'a>,
    items: Vec<Item>,
}

#[derive(Clone, Copy)]
enum Item {
    /// What is added to one coordinate.
    Step(i64),
    Steps(i64, i64),
    Letter(Direction),
}

pub(super) fn propose(program: &Program, edits: &mut Proposed) {
    let task = program.task;
    let needed = match task.question {
        Question::FirstPath => Some(task.directions.alphabetical()),
        Question::Practice(PracticeStep::Roll | PracticeStep::Tilt) => Some(Direction::ALL.into()),
        _ if task.directions == Directions::ALL => return,
        _ => None,
    };
    let all = Vec::from_iter(program.nodes().filter_map(Table::of));
    for count in distinct(all.iter().map(|it| it.items.len())) {
        let tables = Vec::from_iter(all.iter().filter(|it| it.items.len() == count));
        for order in distinct(orders(&tables)) {
            let allowed = order
                .iter()
                .copied()
                .filter(|&it| task.directions.contains(it));
            let wanted = needed.clone().unwrap_or_else(|| allowed.collect());
            let place = |way: &Direction| order.iter().position(|it| it == way);
            let places: Option<Vec<_>> = wanted.iter().map(place).collect();
            let Some(places) = places.filter(|_| wanted != order) else {
                continue;
            };
            let mut changes = Vec::from_iter(tables.iter().map(|it| it.with(&places)));
            let bounds = bounds(program, count).filter(|_| places.len() < count);
            changes.extend(bounds.map(|it| it.replaced(places.len().to_string())));
            let kind = if places.len() < count {
                RemoveDirection
            } else {
                OrderDirections
            };
            edits.add(kind, Likely, changes);
        }
    }
}

impl<'a> Table<'a> {
    fn of(node: Node<'a>) -> Option<Self> {
        let letter = |text: &str| {
            Direction::ALL
                .into_iter()
                .find(|it| text == it.letter().to_string())
        };
        let step = |node: Node| {
            node.text()
                .replace(' ', "")
                .parse()
                .ok()
                .filter(|it: &i64| it.abs() <= 1)
        };
        let item = |node: Node| {
            let parts = node.children();
            let letters = parts
                .iter()
                .chain([&node])
                .find_map(|it| letter(it.quoted()?));
            match (letters, &parts[..]) {
                (Some(way), _) => Some(Item::Letter(way)),
                (_, &[first, second]) if node.is(List) => {
                    Some(Item::Steps(step(first)?, step(second)?))
                }
                _ => step(node).map(Item::Step),
            }
        };
        let items: Option<Vec<_>> = match node.quoted() {
            Some(text) if node.parent()?.quoted().is_none() => text
                .chars()
                .map(|it| letter(&it.to_string()).map(Item::Letter))
                .collect(),
            None if node.is(List) => node.children().into_iter().map(item).collect(),
            _ => None,
        };
        // A list of two steps is more often one direction.
        let items =
            items.filter(|it| matches!(it[..], [Item::Letter(_), _] | [_, _, _] | [_, _, _, _]))?;
        Some(Self { node, items })
    }

    /// With the items at these places, and no others.
    fn with(&self, places: &[usize]) -> Change {
        let (text, items) = (self.node.text(), self.node.children());
        if let Some(letters) = self.node.quoted() {
            let kept = String::from_iter(places.iter().map(|&it| &letters[it..=it]));
            return self.node.replaced(text.replace(letters, &kept));
        }
        let gap = &self.node.parsed.text[items[0].end()..items[1].start()];
        let kept = Vec::from_iter(places.iter().map(|&it| items[it].text())).join(gap);
        let [before, after] =
            [items[0].start(), items[items.len() - 1].end()].map(|it| it - self.node.start());
        self.node
            .replaced(format!("{}{kept}{}", &text[..before], &text[after..]))
    }
}

/// The orders that the tables may stand for. Of two steps, either may be the row's.
fn orders(tables: &[&Table]) -> Vec<Vec<Direction>> {
    let with_offset = |(down, right): (i64, i64)| {
        Direction::ALL
            .into_iter()
            .find(|it| (it.offset().0.into(), it.offset().1.into()) == (down, right))
    };
    let mut orders = Vec::new();
    for (one, other) in tables
        .iter()
        .flat_map(|one| tables.iter().map(move |other| (one, other)))
    {
        for is_exchanged in [false, true] {
            let way = |(&own, &other): (&Item, &Item)| match (own, other) {
                (Item::Letter(way), _) => Some(way),
                (Item::Steps(down, right), _) | (Item::Step(down), Item::Step(right)) => {
                    with_offset(if is_exchanged {
                        (right, down)
                    } else {
                        (down, right)
                    })
                }
                _ => None,
            };
            let order: Option<Vec<_>> = one.items.iter().zip(&other.items).map(way).collect();
            orders.extend(order.filter(|it| distinct(it).len() == it.len()));
        }
    }
    orders
}

/// The number of directions, wherever it stands in the heading of a loop.
fn bounds<'a>(program: &Program<'a>, count: usize) -> impl Iterator<Item = Node<'a>> {
    program.nodes().filter(move |number| {
        let is_in_heading = |it: Node| {
            it.body()
                .first()
                .is_some_and(|first| number.end() <= first.start())
        };
        number.number() == Some(count as i64) && number.outer(For).next().is_some_and(is_in_heading)
    })
}
