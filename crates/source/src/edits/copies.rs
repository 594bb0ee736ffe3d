//! Collecting edits, and joining the same edit in copied code into one.

use std::collections::{BTreeMap, HashSet};

use super::Odds;
use crate::{Change, Kind, Node, Parsed};

/// Four directions, for each of two things.
const MOST_COPIES: usize = 8;

/// Changes that are made together, for one reason.
#[derive(Clone, Debug)]
pub struct Edit<K> {
    pub kind: K,
    pub odds: Odds,
    /// They do not overlap. The first says most about the edit.
    pub changes: Vec<Change>,
}

impl<K> Edit<K> {
    pub fn overlaps(&self, others: &[Change]) -> bool {
        (self.changes.iter()).any(|own| others.iter().any(|it| it.overlaps(own)))
    }
}

/// The edits proposed so far.
pub struct Edits<'a, K> {
    parsed: &'a Parsed<'a>,
    edits: Vec<Edit<K>>,
    /// The edits that are alike in some way.
    alike: BTreeMap<(K, String), Vec<usize>>,
}

impl<'a, K: Copy + Ord> Edits<'a, K> {
    pub fn new(parsed: &'a Parsed<'a>) -> Self {
        Self {
            parsed,
            edits: Vec::new(),
            alike: BTreeMap::new(),
        }
    }

    /// An edit that stands alone.
    pub fn add(&mut self, kind: K, odds: Odds, changes: impl IntoIterator<Item = Change>) {
        let changes = changes.into_iter().collect();
        self.edits.push(Edit {
            kind,
            odds,
            changes,
        });
    }

    /// An edit at `node`. It is also joined with those of the same `form` in copies of its code.
    pub fn add_at(
        &mut self,
        (kind, odds): (K, Odds),
        node: Node,
        form: &str,
        changes: impl IntoIterator<Item = Change>,
    ) {
        let index = self.edits.len();
        self.add(kind, odds, changes);
        let Some(first) = self.edits[index].changes.first() else {
            return;
        };
        let function = node.enclosing(Kind::Function).map_or(0, Node::start);
        let outline = format!("{form} {}", outline(node));
        let words = format!("{} -> {}", node.text(), first.text.trim());
        let mut keys = vec![format!("{outline} {words}"), outline];
        if node.children().len() > 1 {
            keys.push(format!("{function} {words}"));
        }
        for key in keys {
            self.alike.entry((kind, key)).or_default().push(index);
        }
    }

    /// Puts `text` in the place of `node`, here and in its copies.
    pub fn replace(&mut self, why: (K, Odds), node: Node, form: &str, text: impl Into<String>) {
        self.add_at(why, node, form, [node.replaced(text)]);
    }

    /// Every edit once, the likeliest first.
    pub fn finish(self) -> Vec<Edit<K>> {
        let is_copied = |group: &&Vec<usize>| (2..=MOST_COPIES).contains(&group.len());
        let join = |group: &Vec<usize>| Edit {
            changes: (group.iter().flat_map(|&it| self.edits[it].changes.clone())).collect(),
            ..self.edits[group[0]]
        };
        let mut edits: Vec<_> = self.alike.values().filter(is_copied).map(join).collect();
        edits.splice(0..0, self.edits);
        edits.sort_by_key(|edit| edit.odds);
        let (text, mut seen) = (self.parsed.text, HashSet::new());
        edits.retain(|Edit { changes, .. }| {
            let is_apart = |at: usize| !changes[..at].iter().any(|it| it.overlaps(&changes[at]));
            changes.iter().any(|it| text[it.bytes.clone()] != it.text)
                && (0..changes.len()).all(is_apart)
                && seen.insert(changes.clone())
        });
        edits
    }
}

/// The form of the test or statement around a node, and the node's place in it. Names, numbers and
/// offsets are left out, as they differ from one copy to the next.
fn outline(node: Node) -> String {
    let mut around = std::iter::once(node).chain(node.ancestors());
    let around = around.find(|it| it.is(Kind::Statement) || it.decided().is_some());
    let mut outline = String::new();
    for part in around.unwrap_or(node).descendants() {
        if part == node {
            outline.push('@');
        }
        if part.is(Kind::Literal) && part.number().is_none() {
            outline += part.text();
        } else if !part.is(Kind::Literal) && part.operation(&["+", "-"]).is_none() {
            outline += &format!("{},", part.name());
        }
    }
    outline
}
