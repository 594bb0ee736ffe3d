//! A frame for paper: outlines and letters, which need no colour and little ink.

use std::fmt::Write;

use marbles_puzzle::{Cell, Color};
use marbles_report::frames::Frame;

/// A cell's side in millimetres, and the most that a board's may be.
const CELL: f32 = 4.0;
const MOST_SIDE: f32 = 82.0;

pub fn print_svg(frame: &Frame) -> String {
    let (board, mut shapes) = (&frame.board, String::new());
    let middle = |cell: Cell| (cell.col() as f32 + 0.5, cell.row() as f32 + 0.5);
    let (mut walls, mut floor) = (String::new(), String::new());
    for cell in board.cells() {
        let squares = if board.is_wall(cell) {
            &mut walls
        } else {
            &mut floor
        };
        let _ = write!(squares, "M{} {}h1v1h-1z", cell.col(), cell.row());
    }
    let (x, y) = middle(board.hole());
    let _ = write!(
        shapes,
        r##"<path d="{floor}" fill="#fff" stroke="#999"/><path d="{walls}" fill="#a8a8a8"/><circle cx="{x}" cy="{y}" r=".36"/>"##
    );
    for motion in frame.motions.iter().filter(|it| it.from != it.to) {
        let ((x1, y1), (x2, y2)) = (middle(motion.from), middle(motion.to));
        let _ = write!(
            shapes,
            r##"<path d="M{x1} {y1}L{x2} {y2}" stroke="#000" stroke-dasharray=".12"/><circle cx="{x1}" cy="{y1}" r=".09"/>"##
        );
    }
    for motion in frame.motions.iter().filter(|it| !it.dropped) {
        let (x, y) = middle(motion.to);
        let (letter, ink) = match motion.color {
            Color::Red => ('R', "#b8261f"),
            Color::Blue => ('B', "#1d4fb0"),
        };
        let _ = write!(
            shapes,
            r##"<circle cx="{x}" cy="{y}" r=".43" fill="#fff" stroke="{ink}" stroke-width=".08"/><text x="{x}" y="{y}" dy=".22" fill="{ink}">{letter}</text>"##
        );
    }
    let (cols, rows) = (board.cols() as f32, board.rows() as f32);
    let cell = CELL.min(MOST_SIDE / cols.max(rows));
    format!(
        r#"<svg width="{:.1}mm" height="{:.1}mm" viewBox="0 0 {cols} {rows}" aria-hidden="true" stroke-width=".04" font-size=".62" font-weight="bold" text-anchor="middle">{shapes}</svg>"#,
        cols * cell,
        rows * cell,
    )
}
