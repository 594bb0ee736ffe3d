//! A frame in the form that the JSON gives it.

use marbles_puzzle::{Cell, Color, Direction};
use serde::{Serialize, Serializer};

use crate::frames::Frame;

/// A frame, and the tilt that led to it.
#[derive(Clone)]
pub struct StepView {
    pub tilt: Option<Direction>,
    pub frame: Frame,
}

impl StepView {
    /// Frames that follow from no tilt.
    pub(crate) fn all(frames: impl IntoIterator<Item = Frame>) -> Vec<Self> {
        frames
            .into_iter()
            .map(|frame| Self { tilt: None, frame })
            .collect()
    }

    /// The board after the tilt. `X` is both marbles in one cell.
    fn rows(&self) -> Vec<String> {
        let Frame { board, motions, .. } = &self.frame;
        let mark = |cell| {
            let mut here = motions.iter().filter(|it| it.to == cell && !it.dropped);
            match (here.next().map(|motion| motion.color), here.next()) {
                (Some(_), Some(_)) => 'X',
                (Some(Color::Red), _) => 'R',
                (Some(Color::Blue), _) => 'B',
                _ if cell == board.hole() => 'O',
                _ if board.is_wall(cell) => '#',
                _ => '.',
            }
        };
        let row = |row| {
            (0..board.cols())
                .map(|col| mark(Cell::new(row, col)))
                .collect()
        };
        (0..board.rows()).map(row).collect()
    }
}

impl Serialize for StepView {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Fields<'a> {
            tilt: Option<char>,
            title: &'a str,
            caption: &'a str,
            rows: Vec<String>,
        }
        let fields = Fields {
            tilt: self.tilt.map(Direction::letter),
            title: &self.frame.title,
            caption: &self.frame.caption,
            rows: self.rows(),
        };
        fields.serialize(serializer)
    }
}
