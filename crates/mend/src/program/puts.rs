//! Where a search hands new states on.

use marbles_source::Kind::*;
use marbles_source::{Node, Step};
use marbles_trace::{Order, Role};

use super::{Search, distinct, printed};

impl<'a> Search<'a> {
    pub(super) fn find_puts(&self) -> Vec<Node<'a>> {
        let parsed = self.node.parsed;
        if self.code.order == Order::Recursion {
            let recursive =
                Vec::from_iter(parsed.recursive_functions().filter_map(Node::function_name));
            let calls = self.node.all(Call).filter(|it| it.calls(&recursive));
            return distinct(calls.filter_map(|it| it.enclosing(Statement)));
        }
        let spans = self
            .code
            .puts
            .iter()
            .flatten()
            .filter(|it| it.role.is_some_and(|it| it != Role::Count));
        let seen = spans.filter_map(|it| parsed.around(&it.span).find(|it| it.is(Statement)));
        let seen = distinct(seen.filter(|it| !it.is(Return)));
        let is_elsewhere = |it: &&Node| {
            self.place_of(**it).is_none()
                && it.enclosing(Function) != self.work[0].enclosing(Function)
        };
        // A put that never ran is known by its container, and by what it is given.
        let containers = self.containers();
        let is_put = |it: &Node| {
            let is_like = |other: &Node| {
                other.all(Call).next().map(Node::callee) == it.all(Call).next().map(Node::callee)
            };
            let names_it = it.names().iter().take(2).any(|it| containers.contains(it));
            let passes = it.all(Call).next().is_some_and(|call| {
                call.start() == it.start()
                    && call
                        .arguments()
                        .iter()
                        .any(|it| !it.is(Literal) && !containers.contains(&it.text()))
            });
            seen.contains(it)
                || names_it
                    && passes
                    && printed(*it).is_none()
                    && (seen.is_empty() || seen.iter().any(is_like))
        };
        let later = self
            .work
            .iter()
            .filter(|it| it.start() > self.code.taken_by.start);
        let own = later
            .flat_map(|it| it.all(ExpressionStatement))
            .filter(is_put);
        let own = Vec::from_iter(own);
        if own.is_empty() {
            seen.iter().filter(is_elsewhere).copied().collect()
        } else {
            own
        }
    }

    /// The places in `work` of the statements that put a state, or call a function that does.
    pub fn putting(&self) -> Vec<usize> {
        let elsewhere = self.puts.iter().filter(|&&it| self.place_of(it).is_none());
        let functions =
            Vec::from_iter(elsewhere.filter_map(|it| it.enclosing(Function)?.function_name()));
        let puts = |it: Node| self.puts.contains(&it) || it.calls(&functions);
        Vec::from_iter((0..self.work.len()).filter(|&it| self.work[it].descendants().any(puts)))
    }

    /// The expressions for the new state where it is last handed on, as [`Self::marbles`] are.
    pub fn new_marbles(&self) -> Option<[String; 4]> {
        let put = *self
            .puts
            .last()
            .filter(|&&it| self.place_of(it).is_some())?;
        let find = |role: Role| {
            if self.code.order != Order::Recursion {
                let mut all = self.code.puts.last()?.iter();
                let held = all.find(|it| it.role == Some(role))?;
                let own = self
                    .code
                    .puts
                    .iter()
                    .flatten()
                    .filter(|it| it.span == held.span);
                let value = put
                    .assignment()
                    .filter(|_| held.is_target && own.count() == 1);
                return Some(value.map_or(held.expression.clone(), |it| it.1.text().to_owned()));
            }
            let held = self.code.take.iter().find(|it| it.role == Some(role))?;
            let call = put
                .all(Call)
                .find(|it| Some(it.called_name()) == self.node.function_name())?;
            Some(match (call.arguments().get(held.place), &held.path[..]) {
                (None, _) => held.expression.clone(),
                (Some(list), [Step::Index(at)]) if list.is(List) => {
                    list.children().get(*at)?.text().to_owned()
                }
                (Some(value), _) => value.text().to_owned() + &held.expression[held.value.len()..],
            })
        };
        distinct(Role::MARBLES.into_iter().filter_map(find))
            .try_into()
            .ok()
    }
}
