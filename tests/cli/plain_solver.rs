//! The rules once more, on a grid of letters. It uses nothing of the product.

use std::collections::{HashSet, VecDeque};

/// The marbles are letters in it.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Grid(Vec<Vec<char>>);

/// A linear congruential generator.
pub struct Dice(pub u64);

impl Dice {
    pub fn between(&mut self, least: usize, most: usize) -> usize {
        self.0 = self
            .0
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1);
        least + (self.0 >> 33) as usize % (most - least + 1)
    }
}

impl Grid {
    pub fn random(dice: &mut Dice, rows: usize, columns: usize, pieces: &str) -> Self {
        let (mut cells, walls) = (vec![vec!['#'; columns]; rows], dice.between(0, 35));
        for row in &mut cells[1..rows - 1] {
            row[1..columns - 1].fill_with(|| {
                if dice.between(1, 100) > walls {
                    '.'
                } else {
                    '#'
                }
            });
        }
        for piece in pieces.chars() {
            let mut places = std::iter::repeat_with(|| {
                (dice.between(1, rows - 2), dice.between(1, columns - 2))
            });
            let (row, column) = places
                .find(|&(row, column)| ".#".contains(cells[row][column]))
                .unwrap();
            cells[row][column] = piece;
        }
        Self(cells)
    }

    pub fn parse(text: &str) -> Self {
        Self(
            text.lines()
                .skip(1)
                .map(|it| it.chars().collect())
                .collect(),
        )
    }

    pub fn text(&self) -> String {
        let rows = self.0.iter().map(|it| String::from_iter(it) + "\n");
        format!(
            "{} {}\n{}",
            self.0.len(),
            self.0[0].len(),
            String::from_iter(rows)
        )
    }

    fn find(&self, letter: char) -> Vec<(usize, usize)> {
        let cells = (0..self.0.len()).flat_map(|row| (0..self.0[0].len()).map(move |it| (row, it)));
        cells
            .filter(|&(row, column)| self.0[row][column] == letter)
            .collect()
    }

    fn place(&self, letter: char) -> Option<String> {
        self.find(letter)
            .first()
            .map(|(row, column)| format!("{row} {column}"))
    }

    /// Any marble that can go one cell does, until none can.
    pub fn tilted(&self, way: char) -> Self {
        let mut grid = self.clone();
        let next = |(row, column): (usize, usize)| match way {
            'L' => (row, column - 1),
            'R' => (row, column + 1),
            'U' => (row - 1, column),
            _ => (row + 1, column),
        };
        let mut marbles = [self.find('R'), self.find('B')].concat();
        while let Some(at) = marbles
            .iter()
            .position(|&it| ".O".contains(grid.0[next(it).0][next(it).1]))
        {
            let from = marbles.swap_remove(at);
            let (letter, to) = (
                std::mem::replace(&mut grid.0[from.0][from.1], '.'),
                next(from),
            );
            if grid.0[to.0][to.1] == '.' {
                grid.0[to.0][to.1] = letter;
                marbles.push(to);
            }
        }
        grid
    }

    /// Whether the last of these tilts wins.
    pub fn is_won_by(&self, path: &str) -> bool {
        let end = path
            .chars()
            .fold(self.clone(), |grid, way| grid.tilted(way));
        end.find('R').is_empty() && end.find('B').len() == self.find('B').len()
    }

    /// How many positions can be reached, and the first shortest win in the order of `ways`.
    pub fn search(&self, ways: &str) -> (usize, Option<String>) {
        let (mut seen, mut win) = (HashSet::from([self.clone()]), None);
        let mut queue = VecDeque::from([(self.clone(), String::new())]);
        let blues = self.find('B').len();
        while let Some((grid, path)) = queue.pop_front() {
            for way in ways.chars() {
                let (next, path) = (grid.tilted(way), format!("{path}{way}"));
                if next.find('B').len() < blues {
                    continue;
                } else if next.find('R').is_empty() {
                    win.get_or_insert(path);
                } else if seen.insert(next.clone()) {
                    queue.push_back((next, path));
                }
            }
        }
        (seen.len(), win)
    }

    /// What a program for this step prints.
    pub fn step(&self, name: &str) -> String {
        let each_way = |line: &dyn Fn(char) -> String| Vec::from_iter("LRUD".chars().map(line));
        let lines = match name {
            "read" => Vec::from_iter("RBO".chars().filter_map(|it| self.place(it))),
            "roll" => {
                let alone = Self::parse(&self.text().replace('B', "."));
                each_way(&|way| alone.tilted(way).place('R').unwrap_or("hole".into()))
            }
            "tilt" => each_way(
                &|way| match ['R', 'B'].map(|it| self.tilted(way).place(it)) {
                    [_, None] => "lose".into(),
                    [None, _] => "win".into(),
                    [Some(red), Some(blue)] => format!("{red} {blue}"),
                },
            ),
            _ => vec![self.search("LRUD").0.to_string()],
        };
        lines.join("\n") + "\n"
    }
}
