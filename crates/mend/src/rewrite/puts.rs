//! Handing a state on to a container.

use marbles_source::Kind::*;
use marbles_source::{Node, Step};
use marbles_trace::{Held, Role};

use super::handing::Values;
use super::letters;
use crate::program::{expression, first_word};

impl<'a> Values<'_, 'a> {
    /// What takes the place of one old value.
    fn instead_of(&self, old: Node, numbers: &[&Held]) -> Option<String> {
        let block = self.block;
        if numbers.iter().all(|it| it.role.is_none()) {
            let is_grid = |it: &&Held| it.path.is_empty() && it.is_in_table;
            let same_table = || {
                Some(
                    block
                        .program
                        .grids
                        .iter()
                        .find(|it| block.has(it))?
                        .to_string(),
                )
            };
            return block
                .carried(old, None)
                .or_else(|| match numbers.iter().any(is_grid) {
                    true => same_table(),
                    false => numbers
                        .first()
                        .map_or(Some("0".to_owned()), |_| self.composed(numbers, 0, "")),
                });
        }
        let names = old
            .first_name()
            .into_iter()
            .chain([first_word(&numbers[0].value)]);
        let written = names
            .filter_map(|it| block.program.scopes.type_of(it, old.end()))
            .next();
        self.composed(numbers, 0, written.unwrap_or_default().0)
    }

    /// For a variable that the old code declares and then fills: the same, with the new values.
    fn filled(&self, variable: Node, numbers: &[&Held]) -> Option<Vec<String>> {
        let block = self.block;
        let declares = |it: &Node| {
            it.end() <= variable.start() && it.bound().iter().any(|it| it.text() == variable.text())
        };
        let declaration = block
            .region
            .statements()
            .flat_map(|it| it.all(Declaration))
            .filter(declares)
            .last()?;
        let is_blank =
            declaration.all(Call).all(|it| it.arguments().is_empty()) && !declaration.has(List);
        let mut lines = vec![block.carried(declaration, None).filter(|_| is_blank)?];
        for held in numbers
            .iter()
            .filter(|it| !it.path.is_empty() && !it.is_in_table)
        {
            let place = expression(&block.program.scopes, block.parsed, held);
            let value = self.composed(&[held], held.path.len(), "")?;
            lines.extend(
                (place != value).then(|| block.parsed.statement(&format!("{place} = {value}"))),
            );
        }
        let grid = numbers.iter().find(|it| it.role == Some(Role::Grid));
        lines.extend(
            grid.map(|it| letters::moved(block.program, &it.expression, &block.old, &block.new)),
        );
        (lines.len() > 1).then_some(lines)
    }

    /// The program's own last put, and the statements that go with it, with the new values.
    pub fn puts(&self) -> Option<String> {
        let search = self.block.search;
        let holds = |numbers: &&Vec<Held>, put: &Node| {
            numbers
                .iter()
                .any(|it| it.role.is_some() && it.span.start == put.start())
        };
        let mut seen = search
            .puts
            .iter()
            .rev()
            .filter_map(|put| Some((*put, search.code.puts.iter().find(|it| holds(it, put))?)));
        let (last, numbers) = match seen.next().filter(|_| !self.is_as_taken) {
            Some((put, numbers)) => (put, numbers.clone()),
            None => (*search.puts.last()?, self.as_taken(*search.puts.last()?)?),
        };
        let mut lines = Vec::new();
        for statement in self.going_with(last, &numbers) {
            let own = Vec::from_iter(
                numbers
                    .iter()
                    .filter(|it| it.span.start == statement.start()),
            );
            let is_target = own.first().is_some_and(|it| it.is_target);
            let leaves = match statement.assignment().filter(|_| is_target) {
                Some((_, value)) => vec![value],
                None => statement.parts(),
            };
            let mut changes = Vec::new();
            for (place, leaf) in leaves.into_iter().enumerate() {
                let own = Vec::from_iter(own.iter().copied().filter(|it| it.place == place));
                let filled = self.filled(leaf, &own).filter(|_| !is_target);
                if filled.is_none() && own.iter().any(|it| it.role == Some(Role::Grid)) {
                    lines.extend(self.copied_grid()?);
                }
                changes.push(match &filled {
                    Some(_) => leaf.replaced(leaf.text()),
                    None => leaf.replaced(self.instead_of(leaf, &own)?),
                });
                lines.extend(filled.unwrap_or_default());
            }
            lines.push(self.block.carried_with(statement, changes, None)?);
        }
        Some(lines.join("\n"))
    }

    /// A state may be spread over several stores or containers, and an index may rise after them.
    fn going_with(&self, last: Node<'a>, numbers: &[Held]) -> Vec<Node<'a>> {
        let search = self.block.search;
        let marbles = |it: &Node| {
            numbers.iter().any(|own| {
                own.span.start == it.start() && own.role.is_some_and(|it| it != Role::Count)
            })
        };
        let indices = Vec::from_iter(
            last.targets()
                .into_iter()
                .flat_map(|it| it.all(Element))
                .flat_map(Node::indices)
                .flat_map(Node::names),
        );
        let method = |it: Node<'a>| {
            it.all(Call)
                .next()
                .filter(|call| call.start() == it.start())
                .map(Node::called_name)
        };
        let belongs = |it: &Node<'a>| {
            let has_index = it
                .targets()
                .iter()
                .flat_map(|it| it.names())
                .any(|it| indices.contains(&it));
            let is_beside = method(*it).is_some()
                && method(*it) == method(last)
                && it
                    .first_name()
                    .is_some_and(|it| search.containers().contains(&it));
            marbles(it) || it.is_simple() && (has_index || is_beside)
        };
        let mut statements = last.siblings();
        statements.retain(belongs);
        // Copies of one put, for the other directions, may stand in the same list.
        if statements
            .iter()
            .filter(|it| search.puts.contains(it))
            .count()
            > statements.iter().filter(|it| marbles(it)).count() + 1
            || statements.is_empty()
        {
            statements = vec![last];
        }
        statements
    }

    /// For a put that never ran: its values are taken to be in the order that they come out in.
    fn as_taken(&self, put: Node) -> Option<Vec<Held>> {
        let (search, containers) = (self.block.search, self.block.search.containers());
        let first = search.code.take.first()?.span.clone();
        let is_first = |it: &&Held| it.span == first || it.span.start <= search.code.taken_by.start;
        let mut taken = Vec::from_iter(search.code.take.iter().filter(is_first));
        let records = self.block.parsed.records();
        let declared = |step: &Step| {
            records
                .iter()
                .flat_map(|it| &it.fields)
                .position(|it| *step == Step::Field(it.0.to_owned()))
        };
        taken.sort_by_key(|it| (it.span.start, it.place, it.path.first().and_then(declared)));
        let leaves = put.parts().into_iter().enumerate();
        let leaves = Vec::from_iter(leaves.filter(|it| !containers.contains(&it.1.text())));
        let values = Vec::from_iter(taken.chunk_by(|a, b| a.value == b.value));
        let is_by_value = values.len() == leaves.len();
        let groups = if is_by_value {
            values
        } else {
            taken.chunks(1).collect()
        };
        let moved = |(group, &(place, leaf)): (&[&Held], &(usize, Node))| {
            Vec::from_iter(group.iter().map(|&it| Held {
                span: put.bytes(),
                is_target: false,
                place,
                path: if is_by_value {
                    it.path.clone()
                } else {
                    Vec::new()
                },
                value: leaf.text().to_owned(),
                expression: it.expression.replacen(&it.value, leaf.text(), 1),
                ..it.clone()
            }))
        };
        (groups.len() >= leaves.len())
            .then(|| groups.into_iter().zip(&leaves).flat_map(moved).collect())
    }
}
