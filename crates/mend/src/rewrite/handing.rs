//! How the new block hands a state on, in the form that the program keeps its states in.

use marbles_source::Step;
use marbles_trace::{Held, Order, Role};

use super::block::{Block, Handing};
use super::letters;
use crate::program::{distinct, expression};

/// Writes the values of a new state.
pub struct Values<'v, 'a> {
    pub block: &'v Block<'v, 'a>,
    /// Whether a sequence whose type is not declared is made one that can be changed.
    has_lists: bool,
    /// Whether the form of a state is that of the taken one, whatever the old code handed on.
    pub is_as_taken: bool,
    /// The name of the new state's grid.
    grid: String,
}

pub fn all(block: &Block) -> Vec<Handing> {
    let ways = [(false, false), (true, false), (false, true), (true, true)]
        .into_iter()
        .flat_map(|(has_lists, is_as_taken)| {
            let values = Values {
                block,
                has_lists,
                is_as_taken,
                grid: block.parsed.unused_name("new_grid"),
            };
            match block.search.code.order {
                Order::Recursion => values.calls().unwrap_or_default(),
                _ => Vec::from_iter(values.puts().map(|lines| Handing {
                    lines,
                    ..Handing::default()
                })),
            }
        });
    distinct(ways)
}

impl Values<'_, '_> {
    fn of_role(&self, role: Role) -> Option<String> {
        match Role::MARBLES.iter().position(|&it| it == role) {
            Some(at) => Some(self.block.new[at].clone()),
            None if role == Role::Grid => Some(self.grid.clone()),
            None => Some(format!("{} + 1", self.block.search.count.as_ref()?)),
        }
    }

    /// The value that has these numbers, from the step `depth` of their paths on.
    pub fn composed(&self, numbers: &[&Held], depth: usize, written: &str) -> Option<String> {
        let (parsed, spelling) = (self.block.parsed, &self.block.parsed.grammar.spelling);
        if numbers[0].path.len() == depth {
            let (own, role) = (numbers[0], numbers.iter().find_map(|it| it.role));
            let is_kept = depth > 0
                && self
                    .block
                    .search
                    .code
                    .take
                    .iter()
                    .any(|it| it.value == own.value);
            return match role {
                Some(role) => self.of_role(role),
                None if is_kept => Some(expression(&self.block.program.scopes, parsed, own)),
                None => Some(
                    if own.is_truth {
                        spelling.truths[0]
                    } else {
                        "0"
                    }
                    .to_owned(),
                ),
            };
        }
        let part = |own: &[&Held]| {
            Some((
                own[0].path[depth].clone(),
                self.composed(own, depth + 1, "")?,
            ))
        };
        let parts = numbers.chunk_by(|a, b| a.path.get(depth) == b.path.get(depth));
        let parts: Vec<(Step, String)> = parts.map(part).collect::<Option<_>>()?;
        let is_untyped = parsed.grammar.declares_by_assigning && self.has_lists;
        (spelling.composed)(parsed, &parts, if is_untyped { "list" } else { written })
    }

    /// A copy of the grid, with the marbles at their new places.
    pub fn copied_grid(&self) -> Option<Vec<String>> {
        let (block, idioms) = (self.block, &self.block.parsed.grammar.idioms);
        let Some(grid) = block.search.grid() else {
            return Some(Vec::new());
        };
        let copy = (idioms.copy_rows)(grid).unwrap_or(grid.to_owned());
        let moved = letters::moved(block.program, &self.grid, &block.old, &block.new);
        Some(vec![(idioms.variable)(&self.grid, &copy)?, moved])
    }
}
