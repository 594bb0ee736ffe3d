//! Where a program's final answer stands among its debug prints, prompts and colour codes.

use marbles_program::pattern;

/// How to get at a program's answers. The default is how a right program gives them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct AnswerPlace {
    pub stream: Stream,
    pub spot: Spot,
    /// A number counts even if the exit code after it is not 0.
    pub ignores_exit_code: bool,
}

/// What the answer is written to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stream {
    #[default]
    Stdout,
    Stderr,
    File,
}

/// Where in its output a program puts the answer. Prints may come before it or after it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Spot {
    /// The last word, or the last number if a path is to follow.
    #[default]
    LastWord,
    FirstWord,
    /// The last line that is a number and nothing else.
    LastLoneNumber,
    FirstLoneNumber,
    /// The last number, even if it is a part of a word, as in `answer:5`.
    LastDigits,
    FirstDigits,
}

/// An output, taken apart.
#[derive(Debug, PartialEq, Eq)]
pub struct Parts<'a> {
    pub answer: &'a str,
    /// All that comes before the answer, and all that comes after it.
    pub around: [&'a str; 2],
    /// What follows the answer, up to the end of the next line that holds anything.
    pub path: &'a str,
}

impl Spot {
    /// Those that take a word apart.
    pub const WITHIN_WORDS: [Self; 2] = [Self::LastDigits, Self::FirstDigits];

    /// The others, the likeliest first.
    pub const WHOLE_WORDS: [Self; 4] = [
        Self::LastWord,
        Self::FirstWord,
        Self::LastLoneNumber,
        Self::FirstLoneNumber,
    ];

    /// An output with no number in the place looked at is its own answer, as `no solution` is.
    pub fn parts(self, output: &str, with_path: bool) -> Parts<'_> {
        let output = output.trim_ascii();
        let mut words = output.split_ascii_whitespace();
        let mut lines = output.lines().map(str::trim_ascii);
        let found = match self {
            Self::LastWord if with_path => words.rfind(|word| is_number(word)),
            Self::LastWord => words.next_back(),
            Self::FirstWord => words.next(),
            Self::LastLoneNumber => lines.rfind(|line| is_number(line)),
            Self::FirstLoneNumber => lines.find(|line| is_number(line)),
            Self::LastDigits => numbers(output).last(),
            Self::FirstDigits => numbers(output).next(),
        };
        match found {
            Some(answer) if is_number(answer) => {
                let end = answer.as_ptr().addr() - output.as_ptr().addr() + answer.len();
                let path = output[end..]
                    .trim_ascii()
                    .lines()
                    .next()
                    .unwrap_or_default();
                Parts {
                    answer,
                    around: [&output[..end - answer.len()], &output[end..]],
                    path: path.trim_ascii(),
                }
            }
            _ => match output.split_ascii_whitespace().next_back() {
                Some(last) if NULLS.contains(&last) => Parts {
                    answer: last,
                    around: ["", ""],
                    path: "",
                },
                _ => Parts {
                    answer: output,
                    around: ["", ""],
                    path: "",
                },
            },
        }
    }
}

impl<'a> Parts<'a> {
    /// An answer of several lines is told from the prints around it only where it is right.
    pub fn of_lines(output: &'a str, expected: &str) -> Self {
        let output = output.trim_ascii();
        let start_of = |word: &str| word.as_ptr().addr() - output.as_ptr().addr();
        let [words, wanted] =
            [output, expected].map(|it| Vec::from_iter(it.split_ascii_whitespace()));
        let found = words.windows(wanted.len()).rfind(|it| *it == wanted);
        let (start, end) = found.map_or((0, output.len()), |it| {
            let last = it[it.len() - 1];
            (start_of(it[0]), start_of(last) + last.len())
        });
        Self {
            answer: &output[start..end],
            around: [&output[..start], &output[end..]],
            path: "",
        }
    }

    /// Whether other text touches the answer.
    pub fn is_joined(&self) -> bool {
        let is_text = |letter: char| !letter.is_ascii_whitespace();
        self.around[0].ends_with(is_text) || self.around[1].starts_with(is_text)
    }
}

/// What languages print for a function that returned nothing.
const NULLS: [&str; 3] = ["None", "null", "undefined"];

/// Every number of a text but those of its colour codes.
fn numbers(text: &str) -> impl Iterator<Item = &str> {
    let found = pattern!(r"\x1b\[[0-9;?]*[A-Za-z]|-?[0-9]+").find_iter(text);
    found.map(|it| it.as_str()).filter(|it| is_number(it))
}

pub fn is_number(word: &str) -> bool {
    word.parse::<i64>().is_ok()
}

pub fn has_digits(text: &str) -> bool {
    text.contains(|letter: char| letter.is_ascii_digit())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_place_is_looked_in() {
        let output = "7 7\n3\nqueue 5\n4\ntook 12\n";
        let answers = Spot::WHOLE_WORDS.map(|place| place.parts(output, false).answer);
        assert_eq!(answers, ["12", "7", "4", "3"]);
    }

    #[test]
    fn a_path_is_what_follows_the_count() {
        for (output, path) in [("at 1 1\n2\nRD\n", "RD"), ("2 R D", "R D"), ("2\n", "")] {
            let parts = Spot::LastWord.parts(output, true);
            assert_eq!((parts.answer, parts.path), ("2", path));
        }
    }

    #[test]
    fn a_number_is_found_inside_a_word_and_between_colour_codes() {
        for output in ["N M:-1", "\x1b[1;32m-1\x1b[0m\n", "[-1]", "답=-1번"] {
            for spot in Spot::WITHIN_WORDS {
                assert_eq!(spot.parts(output, false).answer, "-1", "{output:?}");
            }
        }
    }

    #[test]
    fn right_lines_are_found_among_prints() {
        let parts = |output| Parts::of_lines(output, "1 2\nhole");
        assert_eq!(parts("size 3\n1 2\nhole\n").around, ["size 3\n", ""]);
        assert_eq!(parts("size 3\n1 3\nhole\n").answer, "size 3\n1 3\nhole");
    }

    #[test]
    fn words_in_place_of_a_number_are_the_answer() {
        for (output, answer) in [
            ("", ""),
            ("no solution\n", "no solution"),
            ("1 2\nNone\n", "None"),
        ] {
            assert_eq!(Spot::LastWord.parts(output, false).answer, answer);
        }
    }
}
