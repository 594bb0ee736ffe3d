//! Which name does for one marble, or one axis, what another does for the other.
//!
//! A trace knows that of the names that hold coordinates. The rest follows from code that was
//! copied: where two statements differ in such names, they differ in twins throughout.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::syntax::is_variable;
use crate::{Kind, Node, Parsed};

/// Longer code is seldom copied without other changes.
const MOST_WORDS: usize = 80;
/// Of the copies of one statement, each is compared with this many that follow it.
const NEIGHBOURS: usize = 8;

/// What twins differ in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aspect {
    Marble,
    Axis,
}

/// For each aspect, whether a name is on its first side, where that is known.
pub type Sides = [Option<bool>; 2];

type Pair<'a> = (&'a str, &'a str);

#[derive(Clone, Default)]
pub struct Twins([Vec<(String, String)>; 2]);

impl Twins {
    pub fn learn(parsed: &Parsed, sides: impl Fn(&str) -> Sides) -> Self {
        let differences = differences(parsed.root());
        Self([0, 1].map(|aspect| {
            let mut votes = BTreeMap::<Pair, usize>::new();
            for pairs in &differences {
                for pair in oriented(pairs, aspect, &sides).unwrap_or_default() {
                    *votes.entry(pair).or_default() += 1;
                }
            }
            let mut voted = Vec::from_iter(votes.keys().copied());
            voted.sort_by_key(|it| Reverse(votes[it]));
            let mut twins = Vec::<(String, String)>::new();
            for (one, other) in voted.into_iter().chain(by_rank(parsed, aspect, &sides)) {
                let is_taken = |name| twins.iter().any(|it| it.0 == name || it.1 == name);
                if !is_taken(one) && !is_taken(other) {
                    twins.push((one.to_owned(), other.to_owned()));
                }
            }
            twins
        }))
    }

    /// A name's twin, and whether the name is on the first side.
    pub fn of(&self, name: &str, aspect: Aspect) -> Option<(&str, bool)> {
        self.0[aspect as usize]
            .iter()
            .find_map(|(one, other)| match name {
                _ if name == one => Some((other.as_str(), true)),
                _ => (name == other).then_some((one.as_str(), false)),
            })
    }

    /// A node's text with each name's twin in its place. `None` if none has one.
    pub fn exchanged(&self, node: Node, aspect: Aspect) -> Option<String> {
        let change = |name: Node| Some(name.replaced(self.of(name.text(), aspect)?.0));
        let changes = Vec::from_iter(node.descendants().filter(is_variable).filter_map(change));
        (!changes.is_empty()).then(|| node.text_with(&changes))
    }
}

/// For each two pieces of code that differ only in names and literals, the names that differ.
fn differences(root: Node<'_>) -> Vec<Vec<Pair<'_>>> {
    let is_piece =
        |it: &Node| it.is(Kind::Statement) || it.is(Kind::Declarator) || it.is(Kind::Binary);
    let mut alike = BTreeMap::<Vec<&str>, Vec<Vec<&str>>>::new();
    for piece in root.descendants().filter(is_piece) {
        let words = piece.words();
        if words.len() <= MOST_WORDS {
            let is_fixed = |it: &&Node| !is_variable(it) && !it.is(Kind::Literal);
            let form = words
                .iter()
                .map(|it| Some(it).filter(is_fixed).map_or("", |it| it.text()));
            let names = words
                .iter()
                .map(|it| if is_variable(it) { it.text() } else { "" });
            alike
                .entry(form.collect())
                .or_default()
                .push(names.collect());
        }
    }
    let mut all = Vec::new();
    for copies in alike.values() {
        for (at, one) in copies.iter().enumerate() {
            for other in copies[at + 1..].iter().take(NEIGHBOURS) {
                let pairs = one.iter().copied().zip(other.iter().copied());
                all.push(pairs.filter(|it| it.0 != it.1).collect());
            }
        }
    }
    all
}

/// The pairs with their first sides first, if some are known to differ in this aspect, and all
/// that are known agree with those.
fn oriented<'a>(
    pairs: &[Pair<'a>],
    aspect: usize,
    sides: impl Fn(&str) -> Sides,
) -> Option<Vec<Pair<'a>>> {
    let mut is_first = None;
    for &(one, other) in pairs {
        let (one_sides, other_sides) = (sides(one), sides(other));
        let known = |aspect: usize| one_sides[aspect].zip(other_sides[aspect]);
        if one.is_empty() || other.is_empty() || known(1 - aspect).is_some_and(|it| it.0 != it.1) {
            return None;
        }
        if let Some((own, others)) = known(aspect) {
            (own != others && *is_first.get_or_insert(own) == own).then_some(())?;
        }
    }
    let is_first = is_first?;
    Some(Vec::from_iter(
        pairs
            .iter()
            .map(|&(a, b)| if is_first { (a, b) } else { (b, a) }),
    ))
}

/// People bring in the names for both sides in the same order.
fn by_rank<'a>(parsed: &'a Parsed, aspect: usize, sides: impl Fn(&str) -> Sides) -> Vec<Pair<'a>> {
    let names = parsed.root().names();
    let mut pairs = Vec::new();
    for other_side in [Some(true), Some(false), None] {
        let [first, second] = [true, false].map(|side| {
            let fits =
                |it: &&str| sides(it)[aspect] == Some(side) && sides(it)[1 - aspect] == other_side;
            Vec::from_iter(names.iter().copied().filter(fits))
        });
        if first.len() == second.len() {
            pairs.extend(first.into_iter().zip(second));
        }
    }
    pairs
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn copied_code_pairs_names_that_hold_no_coordinate() {
        let text = "p, q, fell = roll(a, b)\ns, t, gone = roll(c, d)\np += up\nq += side\n";
        let python = crate::grammar_of(marbles_program::Language::Python).unwrap();
        let sides = |name: &str| match ["ap", "bq", "cs", "dt"]
            .iter()
            .position(|it| it.contains(name))
        {
            Some(at) => [Some(at < 2), Some(at % 2 == 0)],
            None => [None; 2],
        };
        let twins = Twins::learn(&Parsed::new(text, python).unwrap(), sides);
        assert_eq!(twins.of("fell", Aspect::Marble), Some(("gone", true)));
        assert_eq!(twins.of("side", Aspect::Axis), Some(("up", false)));
        assert_eq!(twins.of("c", Aspect::Axis), Some(("d", true)));
        assert_eq!(twins.of("fell", Aspect::Axis), None);
    }
}
