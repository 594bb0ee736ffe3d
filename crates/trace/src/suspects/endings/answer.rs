//! The lines that made the printed number.

use marbles_source::{SiteId, SiteKind};

use super::Evidence;
use crate::facts::Part;
use crate::suspects::origin::{Hop, follow};

impl Evidence<'_> {
    /// Follows the answer back from the statement that printed it.
    pub(super) fn printed_value(&mut self, weight: f64) {
        let (recorded, recording) = (self.recorded, &self.case.recording);
        let value = self.case.printed().and_then(|it| it.parse::<i64>().ok());
        let about = |event: usize| recorded.site(recording.event(event).site);
        // Which of an event's expressions is the answer.
        let holder = |event: usize| {
            let held = recording
                .event(event)
                .numbers
                .iter()
                .filter(|it| Some(it.1) == value);
            let mut held = held.map(|it| {
                recorded
                    .members
                    .expression(it.0, &about(event).values, recorded.grammar)
            });
            held.find(|it| about(event).values.contains(it))
        };
        let prints = (0..recording.len()).filter(|&it| about(it).prints());
        let Some(print) = prints
            .clone()
            .rfind(|&it| holder(it).is_some())
            .or(prints.clone().next_back())
        else {
            return;
        };
        self.add(self.site(print), Part::Printed, weight * 0.6);
        // What a call returns into a print comes after the probe of the print.
        let is_called = |function: SiteId| {
            about(print)
                .callees
                .iter()
                .any(|it| recorded.site(function).names.contains(it))
        };
        let last_inside = (print + 1..recording.len()).rfind(|&it| {
            about(it).function.is_some_and(is_called) && about(it).kind != SiteKind::Exit
        });
        let source = last_inside
            .filter(|&it| about(it).kind == SiteKind::Return)
            .unwrap_or(print);
        if source != print {
            self.add(self.site(source), Part::Left, weight * 0.7);
        }
        let Some((value, expression)) = value.zip(holder(source)) else {
            return;
        };
        let events: Vec<_> = (0..source).collect();
        let hops = follow(recorded, recording, &events, value, &expression);
        let is_statement = |hop: &&Hop| {
            matches!(
                recorded.site(hop.site).kind,
                SiteKind::Assign { .. } | SiteKind::Return
            )
        };
        for (nearness, hop) in hops.iter().filter(is_statement).enumerate() {
            let is_kept = !hop.makes_it && recorded.site(hop.site).guard.is_some();
            let assigned = Part::Assigned {
                variable: hop.expression.clone(),
                value,
                should_be: None,
            };
            let is_likely = hop.makes_it || is_kept && nearness == 0;
            self.add(
                hop.site,
                if is_kept { Part::Kept } else { assigned },
                weight * if is_likely { 1.0 } else { 0.5 },
            );
        }
        for (name, span) in recorded
            .probed
            .declarations
            .iter()
            .filter(|(name, _)| hops.is_empty() && *name == expression)
        {
            self.lines.add(
                span,
                Part::Assigned {
                    variable: name.clone(),
                    value,
                    should_be: None,
                },
                weight,
            );
        }
    }

    /// The step on the way to the win whose count did not rise by one.
    pub(super) fn miscounted_step(&mut self) {
        let Self {
            recorded,
            case,
            search,
            ..
        } = *self;
        let Some(slot) = self.traced.reading.take.count else {
            return;
        };
        let count = |state: usize| search.number(case, state, slot);
        let is_off = |&it: &usize| {
            search.states[it]
                .parent
                .and_then(count)
                .zip(count(it))
                .is_some_and(|(parent, own)| own != parent + 1)
        };
        let first_off = search
            .lineage(self.at.state)
            .filter(is_off)
            .last()
            .map(|it| &search.states[it]);
        if let Some(put) = first_off.and_then(|it| it.put) {
            self.add(self.site(put), Part::Stored, 1.1);
        }
        // The count may also have been changed in place, while its state was worked on.
        let variable = recorded
            .site(slot.site)
            .values
            .get(recorded.members.value(slot.member));
        for event in search.own_events(first_off.and_then(|it| it.parent).unwrap_or(self.at.state))
        {
            let about = recorded.site(self.site(event));
            let changes = matches!(
                about.kind,
                SiteKind::Assign { computes: true } | SiteKind::Call
            ) && about.names.first() == variable;
            if changes && self.site(event) != slot.site {
                self.add(self.site(event), Part::RanInWrongSteps, 1.3);
                let puts = self
                    .traced
                    .reading
                    .puts
                    .sites
                    .iter()
                    .filter(|&&it| recorded.site(it).block == about.block);
                puts.for_each(|&it| self.add(it, Part::Stored, 0.8));
            }
        }
    }

    /// Where the answer for a search that runs out belongs.
    pub(super) fn end_of_search(&mut self) {
        let take = self.traced.reading.take.site();
        let heading = self.recorded.loops(take).last().unwrap_or(take);
        self.add(heading, Part::Left, 0.65);
    }
}
