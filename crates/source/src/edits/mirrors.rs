//! Names that differ as those of a copied line do: twins, and names that are easily mistyped for
//! each other. They only propose edits.

use super::scopes::Scopes;
use super::{Aspect, Odds};
use crate::syntax::is_variable;
use crate::{Change, Kind, Node};

/// The parts in which two names differ.
pub(super) type Mirror = (&'static str, &'static str);

/// What changes together from a line to its copy.
#[derive(Clone, Copy)]
pub(super) enum Mirroring {
    Twins(Aspect),
    Spelt(&'static [Mirror]),
}

pub(super) fn mirrorings() -> impl Iterator<Item = Mirroring> {
    let spelt = SPELT.iter().map(|it| Mirroring::Spelt(it));
    spelt.chain([Aspect::Axis, Aspect::Marble].map(Mirroring::Twins))
}

const SPELT: &[&[Mirror]] = &[
    &[("x", "y"), ("row", "col"), ("first", "second")],
    &[("r", "c"), ("row", "col"), ("first", "second")],
    &[
        ("x", "y"),
        ("row", "col"),
        ("i", "j"),
        ("r", "c"),
        ("n", "m"),
        ("h", "w"),
    ],
    &[("red", "blue"), ("r", "b")],
    &[("1", "2")],
];

/// The name with one part mirrored, in each way. The last part comes first.
fn spellings(name: &str, (one, other): (&str, &str)) -> Vec<String> {
    let (lower, mut all) = (name.to_ascii_lowercase(), Vec::new());
    for (from, to) in [(one, other), (other, one)] {
        for (at, _) in lower.rmatch_indices(from) {
            let capital = to[..1].to_ascii_uppercase() + &to[1..];
            let mut cases = [to.to_owned(), capital, to.to_ascii_uppercase()];
            if name[at..].starts_with(char::is_uppercase) {
                cases.reverse();
            }
            all.extend(cases.map(|to| [&name[..at], &to, &name[at + from.len()..]].concat()));
        }
    }
    all
}

fn mirror_between(one: &str, other: &str) -> Option<Mirror> {
    let mut mirrors = SPELT.iter().copied().flatten().copied();
    mirrors.find(|&it| spellings(one, it).iter().any(|it| it == other))
}

/// How likely one name is to be typed for the other.
pub(super) fn likeness(one: &str, other: &str) -> Option<Odds> {
    // Such as `x` and `nx`.
    let extends =
        |long: &str, short: &str| long.ends_with(short) && (short.len() > 1 || long.len() == 2);
    let differences = one.chars().zip(other.chars()).filter(|it| it.0 != it.1);
    let differs_once = one.len() == other.len() && differences.count() == 1;
    match one.len() {
        _ if mirror_between(one, other).is_some() => Some(Odds::Fair),
        _ if extends(one, other) || extends(other, one) => Some(Odds::Long),
        2.. if differs_once && one.get(1..) == other.get(1..) => Some(Odds::Long),
        _ => differs_once.then_some(Odds::Remote),
    }
}

impl Scopes<'_> {
    /// A change for each variable in a node that has a mirror, if the node stood at `at`.
    pub(super) fn mirror(&self, node: Node, mirroring: Mirroring, at: usize) -> Vec<Change> {
        let change = |name: Node| {
            let all: Vec<String> = match mirroring {
                Mirroring::Twins(aspect) => vec![self.twins.of(name.text(), aspect)?.0.to_owned()],
                Mirroring::Spelt(all) => all
                    .iter()
                    .flat_map(|&it| spellings(name.text(), it))
                    .collect(),
            };
            let others = self.alternatives(name, at);
            Some(name.replaced(all.iter().find(|it| others.contains(&it.as_str()))?))
        };
        Vec::from_iter(node.descendants().filter(is_variable).filter_map(change))
    }

    /// What two names differ in, if one is the other's mirror.
    pub(super) fn difference(&self, one: &str, other: &str) -> Option<String> {
        let are_twins =
            |&aspect: &Aspect| self.twins.of(one, aspect).is_some_and(|it| it.0 == other);
        let aspect = [Aspect::Axis, Aspect::Marble].into_iter().find(are_twins);
        let spelt = mirror_between(one, other).map(|it| format!("{it:?}"));
        spelt.or(aspect.map(|it| format!("{it:?}")))
    }

    /// The texts that a copy of a statement at `at` could have, other than its own.
    pub(super) fn copies(&self, statement: Node, at: usize) -> Vec<String> {
        let literals = |pairs: &[(&str, &str)]| {
            let change = |it: Node| {
                let mut both_ways = pairs.iter().flat_map(|&(a, b)| [(a, b), (b, a)]);
                // A number stands for an axis only as an index.
                (it.quoted().is_some() || it.ancestors().take(2).any(|it| it.is(Kind::Element)))
                    .then_some(())?;
                let own = it.quoted().unwrap_or(it.text());
                let (_, other) = both_ways.find(|it| it.0 == own)?;
                Some(it.replaced(it.text().replace(own, other)))
            };
            Vec::from_iter(statement.all(Kind::Literal).filter_map(change))
        };
        let mut texts = Vec::new();
        for mirroring in mirrorings() {
            let names = self.mirror(statement, mirroring, at);
            let pair = match mirroring {
                Mirroring::Spelt([("red", _), ..]) | Mirroring::Twins(Aspect::Marble) => ("R", "B"),
                _ => ("0", "1"),
            };
            for changes in [[names.clone(), literals(&[pair])].concat(), names] {
                let text = statement.text_with(&changes);
                if !changes.is_empty() && !texts.contains(&text) {
                    texts.push(text);
                }
            }
        }
        texts
    }
}
