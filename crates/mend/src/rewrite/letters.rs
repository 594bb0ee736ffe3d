//! For a state that is a grid: finding the marbles in it, and writing them into the next.

use marbles_source::Kind::*;
use marbles_source::Node;

use crate::fragments::Cells;
use crate::program::Program;

/// The lines that declare these four coordinates at a place, and set them.
pub fn find(
    program: &Program,
    at: usize,
    grid: &str,
    marbles: &[String; 4],
) -> Option<Vec<String>> {
    let (parsed, spelling) = (program.parsed, &program.parsed.grammar.spelling);
    let [rows, columns] =
        (parsed.grammar.idioms.size_of)(grid).or_else(|| size_as_read(program, at))?;
    let [row, column] = ["row", "col"].map(|it| parsed.unused_name(it));
    let cells = Cells::of_letters(program, grid);
    let note = |(marble, letter): (&[String], &str)| {
        let lines = [(&marble[0], &row), (&marble[1], &column)]
            .map(|it| parsed.statement(&format!("{} = {}", it.0, it.1)));
        parsed.guarded(
            &cells.test(&row, &column, "==", &program.letter(letter)),
            &lines.join("\n"),
        )
    };
    let tests = Vec::from_iter(marbles.chunks(2).zip(["R", "B"]).map(note)).join("\n");
    let inner = parsed.block(&(spelling.counting)(&column, &columns), &tests);
    let mut lines = Vec::from_iter(marbles.iter().map(|it| (spelling.integer)(it, "0")));
    lines.push(parsed.block(&(spelling.counting)(&row, &rows), &inner));
    Some(lines)
}

/// The bounds of the first two nested loops that can be named at a place.
fn size_as_read(program: &Program, at: usize) -> Option<[String; 2]> {
    let bound = |repetition: Node| {
        let bound = repetition.condition()?.operation(&["<"])?.right;
        (bound.is(Identifier) && program.scopes.exists(bound.text(), at))
            .then(|| bound.text().to_owned())
    };
    let mut loops = program.nodes().filter(|it| it.is(For));
    loops.find_map(|inner| Some([bound(inner.outer(For).next()?)?, bound(inner)?]))
}

/// The lines that move the letters in a grid.
pub fn moved(program: &Program, grid: &str, from: &[String; 4], to: &[String; 4]) -> String {
    let cells = from.chunks(2).chain(to.chunks(2)).zip([".", ".", "R", "B"]);
    let write = |(cell, letter): (&[String], &str)| {
        let letter = program.letter(letter);
        program
            .parsed
            .statement(&format!("{grid}[{}] = {letter}", cell.join("][")))
    };
    Vec::from_iter(cells.map(write)).join("\n")
}
