//! What the probes recorded.

use std::rc::Rc;

use marbles_program::Source;
use marbles_puzzle::{Answer, Task};
use marbles_source::{Grammar, Member, Members, Probed, Recording, Site, SiteId, SiteKind};
use marbles_trials::{Reply, Trial};

use crate::game::Game;
use crate::lines::{Grounds, Line, Seen};

/// One number that one probe records.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Slot {
    pub site: SiteId,
    pub member: Member,
}

impl Slot {
    /// The slot's event that goes with another event: the last before it, or the next after it if
    /// the slot comes later in the source.
    pub fn event_beside(self, recording: &Recording, event: usize) -> Option<usize> {
        let own = recording.of_site(self.site);
        let after = own.partition_point(|&it| it <= event);
        let is_later = self.site > recording.event(event).site;
        own.get(if is_later {
            after
        } else {
            after.checked_sub(1)?
        })
        .copied()
    }

    pub fn read(self, recording: &Recording, event: usize) -> Option<i64> {
        recording
            .event(self.event_beside(recording, event)?)
            .get(self.member)
    }
}

/// A program, and what its probes recorded on some boards.
pub(super) struct Recorded<'a> {
    pub task: Task,
    pub source: &'a Source,
    pub grammar: &'static Grammar,
    pub probed: Rc<Probed>,
    pub members: Members,
    pub cases: Vec<Case>,
    /// Whether time ran out before every board was recorded.
    pub is_cut_short: bool,
}

/// One board's recording.
pub(super) struct Case {
    pub game: Rc<Game>,
    pub answer: Answer,
    pub recording: Recording,
    /// The plain build's run. A run that the probes cut short may have none.
    pub trial: Option<Rc<Trial>>,
    pub reply: Option<Reply>,
}

impl Recorded<'_> {
    pub fn site(&self, site: SiteId) -> &Site {
        &self.probed.sites[site]
    }

    pub fn text(&self, site: SiteId) -> &str {
        &self.source.text()[self.site(site).span.bytes.clone()]
    }

    /// What the program calls the number in a slot.
    pub fn expression(&self, slot: Slot) -> String {
        self.members
            .expression(slot.member, &self.site(slot.site).values, self.grammar)
    }

    /// Whether a slot holds an index of the element that its site stores to.
    pub fn is_index(&self, slot: Slot) -> bool {
        let site = self.site(slot.site);
        self.members.value(slot.member) + site.indices >= site.values.len()
    }

    pub fn line(&self, site: SiteId, seen: Seen) -> Line {
        let bytes = self.site(site).span.bytes.clone();
        Line::at(self.source.text(), bytes, Grounds::Seen(seen))
    }

    /// Whether it ever printed a win, rightly or not.
    pub fn claims_a_win(&self) -> bool {
        let mut counts = self.cases.iter().filter_map(Case::printed_count);
        counts.any(|it| it <= u8::MAX.into())
    }

    pub fn answers_a_win(&self) -> bool {
        self.cases.iter().any(Case::answers_a_win)
    }

    pub fn has_run(&self, site: SiteId) -> bool {
        self.cases
            .iter()
            .any(|it| !it.recording.of_site(site).is_empty())
    }

    pub fn site_ids(&self) -> std::ops::Range<SiteId> {
        0..self.probed.sites.len()
    }

    /// The loops around a site, the innermost first.
    pub fn loops(&self, site: SiteId) -> impl Iterator<Item = SiteId> {
        std::iter::successors(self.site(site).in_loop, |&it| self.site(it).in_loop)
    }

    pub fn is_loop_test(&self, site: SiteId) -> bool {
        let site = self.site(site);
        site.kind == SiteKind::Test
            && site.in_loop.is_some_and(|it| {
                self.site(it).span.line == site.span.line && self.site(it).span.holds(&site.span)
            })
    }

    /// The tests that decide whether a site is reached, the innermost first.
    pub fn guards(&self, site: SiteId) -> impl Iterator<Item = SiteId> {
        std::iter::successors(self.site(site).guard, |&it| self.site(it).guard)
    }
}

impl Case {
    /// Of a copy, with no run of the plain build beside it.
    pub fn unjudged(game: Rc<Game>, answer: Answer, recording: Recording) -> Self {
        let (trial, reply) = (None, None);
        Self {
            game,
            answer,
            recording,
            trial,
            reply,
        }
    }

    /// Whether the copy ran to its own end.
    pub fn is_whole(&self) -> bool {
        self.recording.cut_at.is_none() && self.reply != Some(Reply::Crashed)
    }

    pub fn site_of(&self, event: usize) -> SiteId {
        self.recording.event(event).site
    }

    /// The number that it printed, if that could be a count of tilts.
    pub fn printed_count(&self) -> Option<usize> {
        // A larger number is a program's "infinity".
        self.printed()?
            .parse()
            .ok()
            .filter(|it| (1..1000).contains(it) && self.answer.task.asks_for_win())
    }

    /// The final answer, if the program finished.
    pub fn printed(&self) -> Option<&str> {
        match &self.reply {
            Some(Reply::Answer(text)) => Some(text),
            _ => None,
        }
    }

    pub fn answers_a_win(&self) -> bool {
        self.answer.win().is_some() && self.printed().is_some() && !self.is_answered_wrongly()
    }

    pub fn is_answered_wrongly(&self) -> bool {
        self.printed()
            .is_some_and(|it| !self.answer.is_given_by(it))
    }
}
