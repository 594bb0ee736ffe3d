//! Reading what the probes wrote in one run.
//!
//! Each line is a site's number and its values, with spaces between all tokens. A value is a whole
//! number, `'` and a letter's code, `=` and a truth value's number, `?` for anything else, or members
//! between `(` and `)`. A member is a value, after a label unless it is the next element: `.name` for
//! a field, `#` for a length, `<0>` for a part of a C++ tuple, `~0` for a number read from memory of
//! unknown type, and for a table of characters `@0` to `@3` (each letter's row and column) or `@a`
//! and `@b` (each letter's offset). A letter that is missing is at -1, and one that is repeated at -2.
//!
//! The line `!` says that the driver stopped the run. The lines after it are the last sites passed.

use std::str::SplitAsciiWhitespace;

use crate::{Grammar, Probed, SiteId, Step};

/// A recorded number, as what it was in the program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    Number(i64),
    Letter(char),
    Truth(bool),
}

/// One number among a site's values: which value, and which part of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Member(u32);

/// The members met in the recordings of one program.
#[derive(Clone, Debug)]
pub struct Members {
    /// For each, the one that it is part of, and its label. The first stands for the whole line.
    all: Vec<(Member, Label)>,
    /// For each, its own members.
    children: Vec<Vec<(Label, Member)>>,
    names: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Label {
    Element(usize),
    /// An index into the names.
    Named(usize),
}

const LINE: Member = Member(0);

impl Default for Members {
    fn default() -> Self {
        Self {
            all: vec![(LINE, Label::Element(0))],
            children: vec![Vec::new()],
            names: Vec::new(),
        }
    }
}

impl Members {
    fn child(&mut self, parent: Member, label: Label) -> Member {
        let siblings = &mut self.children[parent.0 as usize];
        if let Some(&(_, known)) = siblings.iter().find(|(other, _)| *other == label) {
            return known;
        }
        let member = Member(self.all.len() as u32);
        siblings.push((label, member));
        self.all.push((parent, label));
        self.children.push(Vec::new());
        member
    }

    fn named(&mut self, name: &str) -> Label {
        let known = self.names.iter().position(|known| known == name);
        Label::Named(known.unwrap_or_else(|| {
            self.names.push(name.to_owned());
            self.names.len() - 1
        }))
    }

    /// The index of the site's value that it is part of.
    pub fn value(&self, member: Member) -> usize {
        match self.all[member.0 as usize] {
            (LINE, Label::Element(index)) => index,
            (LINE, Label::Named(_)) => 0,
            (parent, _) => self.value(parent),
        }
    }

    /// Empty for an element.
    pub fn label(&self, member: Member) -> &str {
        match self.all[member.0 as usize].1 {
            Label::Named(index) => &self.names[index],
            Label::Element(_) => "",
        }
    }

    /// Whether it is the place of a letter in a table.
    pub fn is_in_table(&self, member: Member) -> bool {
        self.label(member).starts_with('@')
    }

    pub fn is_length(&self, member: Member) -> bool {
        self.label(member) == "#"
    }

    /// Whether [`Self::expression`] has exactly its value.
    pub fn is_exact(&self, member: Member) -> bool {
        let parent = self.all[member.0 as usize].0;
        !self.label(member).starts_with(['@', '~']) && (parent == LINE || self.is_exact(parent))
    }

    /// The way to it from its site's value. For a letter's place or a length, it ends at the table.
    pub fn path(&self, member: Member) -> Vec<Step> {
        let (parent, label) = self.all[member.0 as usize];
        if parent == LINE {
            return Vec::new();
        }
        let (mut path, name) = (self.path(parent), self.label(member));
        let number = name.trim_matches(['<', '>', '~']).parse().ok();
        path.extend(match label {
            Label::Element(index) => Some(Step::Index(index)),
            _ if name.starts_with('<') => number.map(Step::Part),
            _ if name.starts_with('~') => number.map(Step::Word),
            _ => name.strip_prefix('.').map(|it| Step::Field(it.to_owned())),
        });
        path
    }

    /// An expression for it, given the site's values. For a letter's place, that is the table.
    pub fn expression(&self, member: Member, values: &[String], grammar: &Grammar) -> String {
        let (parent, label) = self.all[member.0 as usize];
        if parent == LINE {
            return values.get(self.value(member)).cloned().unwrap_or_default();
        }
        let whole = self.expression(parent, values, grammar);
        match (label, self.label(member)) {
            (Label::Element(index), _) => format!("{whole}[{index}]"),
            (_, "#") => (grammar.spelling.length)(&whole),
            (_, name) if name.starts_with('<') => format!("get{name}({whole})"),
            (_, name) if name.starts_with(['@', '~']) => whole,
            (_, name) => format!("{whole}{name}"),
        }
    }
}

/// One pass of a probe.
#[derive(Clone, Copy, Debug)]
pub struct Event<'a> {
    pub site: SiteId,
    pub numbers: &'a [(Member, i64)],
    /// The sign that came before each number.
    signs: &'a [u8],
}

impl Event<'_> {
    pub fn values(&self) -> impl Iterator<Item = (Member, Value)> {
        let value = |(&(member, number), sign): (&(Member, i64), &u8)| {
            let letter = u32::try_from(number).ok().and_then(char::from_u32);
            let value = match (sign, letter.filter(|it| !it.is_control())) {
                (b'\'', Some(letter)) => Value::Letter(letter),
                (b'=', _) => Value::Truth(number != 0),
                _ => Value::Number(number),
            };
            (member, value)
        };
        self.numbers.iter().zip(self.signs).map(value)
    }

    /// That member's number, if it was one this time.
    pub fn get(&self, member: Member) -> Option<i64> {
        let found = self.numbers.iter().find(|(other, _)| *other == member);
        found.map(|&(_, number)| number)
    }
}

/// The events of one run, in order.
#[derive(Clone, Debug, Default)]
pub struct Recording {
    /// Each event's site, and where its numbers end.
    events: Vec<(u32, u32)>,
    numbers: Vec<(Member, i64)>,
    signs: Vec<u8>,
    events_a_site: usize,
    /// For each site, its events.
    by_site: Vec<Vec<usize>>,
    /// If the run was stopped: the sites that it was then passing, in order.
    pub cut_at: Option<Vec<SiteId>>,
}

impl Recording {
    /// Reads as much as is well formed, since a crash can cut the last line short.
    pub fn parse(text: &str, probed: &Probed, members: &mut Members) -> Self {
        let sites = probed.sites.len();
        let mut recording = Self {
            by_site: vec![Vec::new(); sites],
            events_a_site: probed.probing.events_a_site,
            ..Self::default()
        };
        for line in text[..text.rfind('\n').unwrap_or(0)].lines() {
            let mut tokens = line.split_ascii_whitespace();
            let first = tokens.next().unwrap_or_default();
            match (first.parse::<SiteId>(), &mut recording.cut_at) {
                (Ok(site), Some(passed)) if site < sites => passed.push(site),
                (Ok(site), None) if site < sites => recording.add(site, tokens, members),
                (_, None) if first == "!" => recording.cut_at = Some(Vec::new()),
                _ => break,
            }
        }
        recording
    }

    fn add(&mut self, site: SiteId, tokens: SplitAsciiWhitespace, members: &mut Members) {
        let (mut open, mut outer) = ((LINE, 0), Vec::new());
        let mut label = None;
        for token in tokens {
            if token == ")" {
                open = outer.pop().unwrap_or(open);
            } else if token.starts_with(['.', '#', '<', '@', '~']) {
                label = Some(members.named(token));
            } else {
                let label = label.take().unwrap_or_else(|| {
                    open.1 += 1;
                    Label::Element(open.1 - 1)
                });
                let member = members.child(open.0, label);
                if token == "(" {
                    outer.push(std::mem::replace(&mut open, (member, 0)));
                } else if let Ok(number) = token.trim_start_matches(['\'', '=']).parse() {
                    self.numbers.push((member, number));
                    self.signs.push(token.as_bytes()[0]);
                }
            }
        }
        self.by_site[site].push(self.events.len());
        self.events.push((site as u32, self.numbers.len() as u32));
    }

    pub fn len(&self) -> usize {
        self.events.len()
    }

    pub fn is_empty(&self) -> bool {
        self.events.is_empty()
    }

    pub fn event(&self, index: usize) -> Event<'_> {
        let start = self.events[..index].last().map_or(0, |before| before.1);
        let (site, end) = self.events[index];
        Event {
            site: site as SiteId,
            numbers: &self.numbers[start as usize..end as usize],
            signs: &self.signs[start as usize..end as usize],
        }
    }

    /// The indexes of one site's events.
    pub fn of_site(&self, site: SiteId) -> &[usize] {
        &self.by_site[site]
    }

    /// The index up to which no event of these sites is missing.
    pub fn whole_until(&self, sites: impl IntoIterator<Item = SiteId>) -> usize {
        let silent_from = |site: SiteId| Some(self.by_site[site].get(self.events_a_site - 1)? + 1);
        (sites.into_iter().filter_map(silent_from).min()).unwrap_or(self.len())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn members_keep_their_places_when_a_list_grows() {
        let mut members = Members::default();
        let text = "0 ( # 1 7 ) ( .row 3 )\n0 ( # 2 7 ? ) ( .row 4 )\n!\n1\n0 ( #";
        let python = crate::grammar_of(marbles_program::Language::Python).unwrap();
        let probing = crate::Probing::of_all(
            crate::Letters {
                border: '#',
                sought: ['R', 'B'],
            },
            9,
        );
        let probed = crate::add_probes(
            &crate::Parsed::new("a = 1\nb = 2", python).unwrap(),
            probing,
        );
        let recording = Recording::parse(text, &probed, &mut members);
        let (row, _) = *recording.event(0).numbers.last().unwrap();
        assert_eq!(recording.event(1).get(row), Some(4));
        let values = ["path".to_owned(), "red".to_owned()];
        let spell = |it: &(Member, i64)| members.expression(it.0, &values, python);
        let spelt: Vec<_> = recording.event(1).numbers.iter().map(spell).collect();
        assert_eq!(spelt, ["len(path)", "path[0]", "red.row"]);
        assert_eq!((recording.len(), recording.cut_at), (2, Some(vec![1])));
    }
}
