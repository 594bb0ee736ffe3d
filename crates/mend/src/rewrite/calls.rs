//! Handing a state on to a recursion.

use marbles_source::Kind::*;
use marbles_source::Node;
use marbles_trace::Role;

use super::block::Handing;
use super::handing::Values;
use super::letters;
use crate::program::distinct;

impl Values<'_, '_> {
    /// The recursion's call of itself, and each way to use its result.
    pub fn calls(&self) -> Option<Vec<Handing>> {
        let (block, parsed, function) = (self.block, self.block.parsed, self.block.search.node);
        let copies_grid =
            parsed.grammar.declares_by_assigning && block.outer_roles().next().is_none();
        let call = self.call(copies_grid)?;
        let [before, after] = self.around_call(copies_grid)?;
        let with = |call: String, using: Option<String>| {
            [
                before.clone(),
                vec![call],
                after.clone(),
                Vec::from_iter(using),
            ]
            .concat()
            .join("\n")
        };
        if function.returns_nothing() {
            let lines = with(parsed.statement(&call), None);
            return Some(vec![Handing {
                lines,
                ..Handing::default()
            }]);
        }
        let (spelling, giving) = (&parsed.grammar.spelling, |it: &str| {
            parsed.statement(&format!("return {it}"))
        });
        let [result, best] = ["result", "best"].map(|it| parsed.unused_name(it));
        let least = |none: String| {
            let is_less = parsed.infix(
                &parsed.infix(&best, "==", &none),
                "||",
                &format!("{result} < {best}"),
            );
            let is_better = parsed.infix(
                &parsed.infix(&result, "!=", &none),
                "&&",
                &format!("({is_less})"),
            );
            let keep = parsed.guarded(&is_better, &parsed.statement(&format!("{best} = {result}")));
            Handing {
                before: Some((spelling.integer)(&best, &none)),
                lines: with((spelling.integer)(&result, &call), Some(keep)),
                after: Some(giving(&best)),
            }
        };
        let any = Handing {
            before: None,
            lines: with(parsed.guarded(&call, &giving(spelling.truths[1])), None),
            after: Some(giving(spelling.truths[0])),
        };
        let any = (!block.program.task.asks_for_count()).then_some(any);
        Some(
            any.into_iter()
                .chain(self.results_without_win().into_iter().map(least))
                .collect(),
        )
    }

    fn call(&self, copies_grid: bool) -> Option<String> {
        let (block, function) = (self.block, self.block.search.node);
        let (name, mut parameters) = (
            function.function_name()?,
            Vec::from_iter(function.parameters().into_iter().enumerate()),
        );
        parameters.retain(|it| it.1.text() != "self");
        let own_call = function
            .all(Call)
            .find(|it| it.called_name() == name && it.arguments().len() == parameters.len());
        let mut arguments = Vec::new();
        for (at, &(place, parameter)) in parameters.iter().enumerate() {
            let numbers = Vec::from_iter(
                block
                    .search
                    .code
                    .take
                    .iter()
                    .filter(|it| !it.is_target && it.place == place),
            );
            let has = |role| numbers.iter().any(|it| it.role == Some(role));
            arguments.push(match own_call.map(|it| it.arguments()[at]) {
                _ if has(Role::Grid) && !copies_grid => parameter.text().to_owned(),
                _ if numbers.iter().any(|it| it.role.is_some()) => {
                    let written = block
                        .program
                        .scopes
                        .type_of(parameter.text(), block.region.start());
                    self.composed(&numbers, 0, written.unwrap_or_default().0)?
                }
                old => old
                    .filter(|_| !self.is_as_taken)
                    .and_then(|it| block.carried(it, None))
                    .unwrap_or(parameter.text().to_owned()),
            });
        }
        Some(format!(
            "{}({})",
            own_call.map_or(name, Node::callee),
            arguments.join(", ")
        ))
    }

    /// What the recursion may return where there is no win: a constant that it returns or starts from.
    fn results_without_win(&self) -> Vec<String> {
        let (block, work) = (self.block, &self.block.search.work);
        let returned = block.search.node.all(Return).flat_map(Node::children);
        let first = work.iter().filter_map(|it| it.assignment()).map(|it| it.1);
        let parameters = Vec::from_iter(block.search.node.parameters().into_iter().map(Node::text));
        let is_constant = |it: &Node| {
            it.is_pure()
                && !it.has(Element)
                && it
                    .variables()
                    .all(|it| block.has(it.text()) && !parameters.contains(&it.text()))
        };
        let own = returned
            .chain(first)
            .filter(is_constant)
            .map(|it| it.text().to_owned());
        let mut all = distinct(own.chain([block.program.no_win()]));
        all.truncate(3);
        all
    }

    /// What sets the part of the state that is not passed, and what puts it back.
    fn around_call(&self, copies_grid: bool) -> Option<[Vec<String>; 2]> {
        let block = self.block;
        let set = |target: &str, operator: &str, value: &str| {
            block
                .parsed
                .statement(&format!("{target} {operator} {value}"))
        };
        let (mut before, mut after) = (Vec::new(), Vec::new());
        for (expression, role) in block.outer_roles() {
            if let Some(at) = Role::MARBLES.iter().position(|&it| it == role) {
                before.push(set(expression, "=", &block.new[at]));
                after.push(set(expression, "=", &block.old[at]));
            } else if role == Role::Count {
                before.push(set(expression, "+=", "1"));
                after.push(set(expression, "-=", "1"));
            }
        }
        match block.search.grid() {
            Some(grid) if !copies_grid => {
                before.push(letters::moved(block.program, grid, &block.old, &block.new));
                after.push(letters::moved(block.program, grid, &block.new, &block.old));
            }
            _ => before.extend(self.copied_grid()?),
        }
        Some([before, after])
    }
}
