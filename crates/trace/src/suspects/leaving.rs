//! Where a program broke off its work on a state.

use marbles_source::{SiteId, SiteKind};

use crate::facts::Order;
use crate::traced::{At, Traced};

/// The event by which the work on a state, or the whole search, was broken off. `None` if it ran out.
pub fn leaving(traced: &Traced<'_>, at: At) -> Option<usize> {
    let (recorded, (case, search)) = (traced.recorded, traced.of(at.case));
    let take = traced.reading.take.site();
    let outermost = recorded.loops(take).last();
    let is_in_search = |site: SiteId| match traced.reading.order {
        Order::Recursion => {
            recorded.site(site).function == recorded.site(take).function
                && recorded.site(site).kind != SiteKind::Exit
        }
        _ => {
            outermost.is_some_and(|turn| site == turn || recorded.loops(site).any(|it| it == turn))
        }
    };
    let last = search
        .own_events(at.state)
        .into_iter()
        .rfind(|&it| is_in_search(case.site_of(it)))?;
    let site = case.site_of(last);
    let is_loop_test = recorded.is_loop_test(site) && recorded.site(site).in_loop == outermost;
    let has_waiting = search.states.iter().any(|it| it.taken.is_none());
    let ends_program = last + 1 == case.recording.len() && recorded.text(site).contains("exit");
    let leaves = match recorded.site(site).kind {
        SiteKind::Return => true,
        // `if queue is empty: break` is how such a loop runs out.
        SiteKind::Jump => {
            recorded.text(site).starts_with("break")
                && (has_waiting || recorded.site(site).in_loop != outermost)
        }
        _ => ends_program || is_loop_test && has_waiting,
    };
    leaves.then_some(last)
}

/// The `break` or `return` that cut short the loop over a state's directions, if one did.
pub fn leaving_directions(traced: &Traced<'_>, at: At) -> Option<SiteId> {
    let recorded = traced.recorded;
    let put = traced.states().find_map(|it| traced.put_site(it))?;
    let directions = recorded.site(put).in_loop.filter(|&it| {
        recorded
            .loops(traced.reading.take.site())
            .all(|outer| outer != it)
    })?;
    let leaves = |&it: &SiteId| {
        let about = recorded.site(it);
        about.in_loop == Some(directions)
            && (about.kind == SiteKind::Return
                || about.kind == SiteKind::Jump && recorded.text(it).starts_with("break"))
    };
    traced.sites_of(at).into_iter().find(leaves)
}

/// Whether the program ended in the call for this state.
pub fn exits_inside(traced: &Traced<'_>, at: At) -> bool {
    let recording = &traced.case(at).recording;
    leaving(traced, at).is_some_and(|it| {
        traced
            .recorded
            .text(recording.event(it).site)
            .contains("exit")
    })
}
