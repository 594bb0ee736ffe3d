//! Edits to a number that stands for a position, where two positions may get the same one.

use marbles_source::edits::Odds::Likely;
use marbles_source::{Kind, Node};

use super::{Program, Proposed, Repair};

const JOINTS: &[&str] = &["+", "|", "^"];
/// Enough for a row or a column, and for a cell.
const FACTORS: [i64; 2] = [10, 100];
/// A prime above four digits.
const DIVISOR: i64 = 10_007;

pub(super) fn propose(program: &Program, edits: &mut Proposed) {
    let why = (Repair::SeparateKeys, Likely);
    for node in program.nodes() {
        if let Some(product) = node.operation(&["*"]).filter(|_| is_joined(node)) {
            for own in [product.left, product.right] {
                let is_larger = |it: &i64| own.number().is_some_and(|own| (4..*it).contains(&own));
                for factor in FACTORS.into_iter().filter(is_larger) {
                    edits.replace(why, own, &factor.to_string(), factor.to_string());
                }
            }
        }
        if node.operation(JOINTS).is_some() && !is_joined(node) {
            let mut shifts =
                Vec::from_iter(node.descendants().filter_map(|it| it.operation(&["<<"])));
            shifts.retain(|it| it.right.number().is_some() && !it.left.is(Kind::Literal));
            shifts.sort_by_key(|it| it.right.number());
            let bits = if shifts.len() == 1 { 7 } else { 4 };
            let widened = (1..)
                .zip(shifts)
                .map(|(place, it)| it.right.replaced((bits * place).to_string()));
            edits.add_at(why, node, "shifts", widened);
        }
        if let Some(remainder) = node.operation(&["%"]) {
            widen_table(program, remainder.right, edits);
        }
    }
}

/// Whether it is one part of a sum, or of a union of bits.
fn is_joined(node: Node) -> bool {
    let holder = node.ancestors().find(|it| !it.is(Kind::Parentheses));
    holder.is_some_and(|it| it.operation(JOINTS).is_some())
}

/// The divisor is the size of a table too, so it grows wherever it stands.
fn widen_table(program: &Program, divisor: Node, edits: &mut Proposed) -> Option<()> {
    let mut assignments = program.nodes().filter_map(Node::assignment);
    let value = divisor.number().or_else(|| {
        assignments
            .find(|it| it.0.text() == divisor.text())?
            .1
            .number()
    });
    let value = value.filter(|it| (100..DIVISOR).contains(it))?;
    let mut all = Vec::from_iter(program.nodes().filter(|it| it.number() == Some(value)));
    all.sort_by_key(|&it| it != divisor);
    let changes = all.iter().map(|it| it.replaced(DIVISOR.to_string()));
    edits.add(Repair::SeparateKeys, Likely, changes);
    Some(())
}
