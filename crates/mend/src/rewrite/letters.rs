//! For a state that is a grid: finding the marbles in it, and writing them into the next.

use marbles_source::Kind::*;
use marbles_source::Node;

use super::block::Block;
use crate::fragments::Cells;

/// The lines that set the block's old coordinates.
pub fn find(block: &Block, grid: &str) -> Option<Vec<String>> {
    let (parsed, spelling) = (block.parsed, &block.parsed.grammar.spelling);
    let [rows, columns] = (parsed.grammar.idioms.size_of)(grid).or_else(|| size_as_read(block))?;
    let [row, column] = ["row", "col"].map(|it| parsed.unused_name(it));
    let cells = Cells::of_letters(block.program, grid);
    let note = |(marble, letter): (&[String], &str)| {
        let lines = [(&marble[0], &row), (&marble[1], &column)]
            .map(|it| parsed.statement(&format!("{} = {}", it.0, it.1)));
        parsed.guarded(
            &cells.test(&row, &column, "==", &block.program.letter(letter)),
            &lines.join("\n"),
        )
    };
    let tests = Vec::from_iter(block.old.chunks(2).zip(["R", "B"]).map(note)).join("\n");
    let inner = parsed.block(&(spelling.counting)(&column, &columns), &tests);
    let mut lines = block.declared(&block.old, &["0"; 4].map(str::to_owned));
    lines.push(parsed.block(&(spelling.counting)(&row, &rows), &inner));
    Some(lines)
}

/// The bounds of the first two nested loops that can be named in the block.
fn size_as_read(block: &Block) -> Option<[String; 2]> {
    let bound = |repetition: Node| {
        let bound = repetition.condition()?.operation(&["<"])?.right;
        block.carried(bound, None).filter(|_| bound.is(Identifier))
    };
    let mut loops = block.program.nodes().filter(|it| it.is(For));
    loops.find_map(|inner| Some([bound(inner.outer(For).next()?)?, bound(inner)?]))
}

/// The lines that move the letters in a grid.
pub fn moved(block: &Block, grid: &str, from: &[String; 4], to: &[String; 4]) -> String {
    let cells = from.chunks(2).chain(to.chunks(2)).zip([".", ".", "R", "B"]);
    let write = |(cell, letter): (&[String], &str)| {
        let letter = block.program.letter(letter);
        block
            .parsed
            .statement(&format!("{grid}[{}] = {letter}", cell.join("][")))
    };
    Vec::from_iter(cells.map(write)).join("\n")
}
