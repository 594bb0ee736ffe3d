//! A teacher's variant, read from TOML.

use std::ops::RangeInclusive;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::{Question, Task};
use crate::{Board, Direction, Directions, Path, Shape};

/// A task that a [`TaskFile`] has been found to allow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Variant(Task);

impl Variant {
    /// What it asks.
    pub const fn task(self) -> Task {
        self.0
    }
}

/// A variant of 13460, with the teacher's own words for it.
///
/// ```
/// use marbles_puzzle::{Problem, TaskFile};
///
/// let file = TaskFile::parse("version = 1\nreds = 2\nlimit = 15")?;
/// assert_eq!(Problem::Variant(file.variant).limit(), Some(15));
/// # Ok::<(), marbles_puzzle::TaskError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TaskFile {
    /// Its rules.
    pub variant: Variant,
    /// Plain text, on one line.
    pub title: Option<String>,
    /// Plain text, for the statement.
    pub story: Option<String>,
}

/// Why a text is no task file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {fault}")]
#[non_exhaustive]
pub struct TaskError {
    /// From 1.
    pub line: usize,
    /// What is wrong there.
    pub fault: TaskFault,
}

/// What is wrong with a line of a task file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TaskFault {
    /// It is not TOML. These are the parser's words.
    #[error("{0}")]
    Syntax(String),
    /// The file has more than [`TaskFile::MAX_BYTES`].
    #[error("the file is too long")]
    TooLong,
    /// The key `version` is missing.
    #[error("there is no version")]
    NoVersion,
    /// A later release wrote it.
    #[error("version {0} is newer than this release reads")]
    NewerVersion(usize),
    /// It is none of [`TaskFile::KEYS`].
    #[error("{0:?} is not a key")]
    UnknownKey(String),
    /// This key cannot have the value.
    #[error("{0} cannot have this value")]
    BadValue(&'static str),
    /// There are more than [`Shape::MAX_MARBLES`].
    #[error("{0} marbles are too many")]
    TooManyMarbles(usize),
    /// The largest board has too few cells inside its border.
    #[error("no board has room for the hole and the marbles")]
    NoRoom,
}

impl TaskFile {
    /// The version of the format.
    pub const VERSION: usize = 1;
    /// Every key.
    pub const KEYS: [&str; 10] = [
        "version",
        "title",
        "story",
        "limit",
        "rows",
        "columns",
        "reds",
        "blues",
        "directions",
        "output",
    ];
    /// The longest file.
    pub const MAX_BYTES: usize = 1 << 16;
    /// The highest limit on tilts.
    pub const MAX_LIMIT: usize = 500;
    /// The most characters of a title.
    pub const MAX_TITLE: usize = 100;

    /// Only `version` is needed. Every other key has 13460's value until it is given.
    pub fn parse(text: &str) -> Result<Self, TaskError> {
        let error = |byte: usize, fault| {
            let before = text.bytes().take(byte);
            let line = 1 + before.filter(|&it| it == b'\n').count();
            TaskError { line, fault }
        };
        if text.len() > Self::MAX_BYTES {
            return Err(error(Self::MAX_BYTES, TaskFault::TooLong));
        }
        let table = DeTable::parse(text).map_err(|it| {
            let byte = it.span().map_or(0, |span| span.start);
            error(byte, TaskFault::Syntax(it.message().to_owned()))
        })?;
        let mut entries = Vec::from_iter(table.get_ref());
        // A newer file may have keys that are unknown here, and its version is then the news.
        entries.sort_by_key(|(key, _)| (key.get_ref() != "version", key.span().start));

        let mut file = Self {
            variant: Variant(Task::on_contest_boards(
                Question::FewestTilts,
                Some(Task::CONTEST_LIMIT),
            )),
            title: None,
            story: None,
        };
        for (key, value) in &entries {
            (file.set(key.get_ref(), value.get_ref())).map_err(|it| error(key.span().start, it))?;
        }
        let last_of = |keys: &[&str]| {
            let given = entries.iter().map(|it| it.0);
            let starts = given.filter(|it| keys.contains(&&**it.get_ref()));
            starts.map(|it| it.span().start).max()
        };
        let shape = file.variant.0.shape;
        let (byte, fault) = if last_of(&["version"]).is_none() {
            (None, TaskFault::NoVersion)
        } else if shape.marbles() > Shape::MAX_MARBLES {
            let fault = TaskFault::TooManyMarbles(shape.marbles());
            (last_of(&["reds", "blues"]), fault)
        } else if !shape.has_size(shape.largest()) {
            (last_of(&["rows", "columns"]), TaskFault::NoRoom)
        } else {
            return Ok(file);
        };
        Err(error(byte.unwrap_or(0), fault))
    }

    fn set(&mut self, key: &str, value: &DeValue<'_>) -> Result<(), TaskFault> {
        let known = Self::KEYS.into_iter().find(|&it| it == key);
        let key = known.ok_or_else(|| TaskFault::UnknownKey(key.to_owned()))?;
        let (task, bad) = (&mut self.variant.0, TaskFault::BadValue(key));
        let words = |text: &str| Some(text.trim().to_owned()).filter(|it| !it.is_empty());
        let is_title = |it: &&str| !it.contains('\n') && it.chars().count() <= Self::MAX_TITLE;
        match key {
            "version" => match number(value, 1..=usize::MAX).ok_or(bad)? {
                Self::VERSION => {}
                newer => return Err(TaskFault::NewerVersion(newer)),
            },
            "title" => self.title = words(value.as_str().filter(is_title).ok_or(bad)?),
            "story" => self.story = words(&value.as_str().ok_or(bad)?.replace("\r\n", "\n")),
            "limit" if value.as_str() == Some("none") => task.limit = None,
            "limit" => task.limit = Some(number(value, 1..=Self::MAX_LIMIT).ok_or(bad)?),
            "rows" => task.shape.rows = sides(value).ok_or(bad)?,
            "columns" => task.shape.columns = sides(value).ok_or(bad)?,
            "reds" => task.shape.reds = number(value, 1..=Shape::MAX_MARBLES).ok_or(bad)?,
            "blues" => task.shape.blues = number(value, 0..=Shape::MAX_MARBLES - 1).ok_or(bad)?,
            "directions" => task.directions = directions(value).ok_or(bad)?,
            _ => task.question = question(value).ok_or(bad)?,
        }
        Ok(())
    }
}

fn number(value: &DeValue<'_>, range: RangeInclusive<usize>) -> Option<usize> {
    let integer = value.as_integer()?;
    let number = usize::from_str_radix(integer.as_str(), integer.radix()).ok()?;
    range.contains(&number).then_some(number)
}

fn sides(value: &DeValue<'_>) -> Option<[usize; 2]> {
    let side = |it: &Spanned<DeValue<'_>>| number(it.get_ref(), Board::MIN_SIDE..=Shape::MAX_SIDE);
    let [least, most] = &value.as_array()?[..] else {
        return None;
    };
    Some([side(least)?, side(most)?]).filter(|it| it.is_sorted())
}

fn directions(value: &DeValue<'_>) -> Option<Directions> {
    let letters = value.as_str()?.to_ascii_uppercase();
    let ways: Vec<Direction> = letters.parse::<Path>().ok()?.to_vec();
    let set = Directions::from_iter(ways.iter().copied());
    (!ways.is_empty() && set.iter().count() == ways.len()).then_some(set)
}

fn question(value: &DeValue<'_>) -> Option<Question> {
    match value.as_str()? {
        "decide" => Some(Question::CanWin),
        "count" => Some(Question::FewestTilts),
        "path" => Some(Question::ShortestPath),
        "first-path" => Some(Question::FirstPath),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::TaskFault::*;
    use super::*;
    use crate::Problem;

    #[test]
    fn every_key_but_the_version_has_a_default() {
        let file = TaskFile::parse("version = 1").unwrap();
        assert_eq!(file.variant.task(), Problem::Count.task());
        assert_eq!((file.title, file.story), (None, None));
    }

    #[test]
    fn directions_have_any_case_and_order() {
        let with = |letters| TaskFile::parse(&format!("version = 1\ndirections = '{letters}'"));
        assert_eq!(with("drl").unwrap(), with("LRD").unwrap());
    }

    #[test]
    fn an_error_names_its_line() {
        for (text, line, fault) in [
            ("limit = 3", 1, NoVersion),
            ("holes = 2\nversion = 2", 2, NewerVersion(2)),
            ("version = '1'", 1, BadValue("version")),
            ("version = 1\n\nlimt = 3", 3, UnknownKey("limt".into())),
            (
                "version = 1\n[board]\nreds = 2",
                2,
                UnknownKey("board".into()),
            ),
            ("version = 1\nlimit = 0", 2, BadValue("limit")),
            ("version = 1\nlimit = -4", 2, BadValue("limit")),
            ("version = 1\nrows = [9, 4]", 2, BadValue("rows")),
            ("version = 1\ncolumns = [3, 31]", 2, BadValue("columns")),
            ("version = 1\nreds = 0", 2, BadValue("reds")),
            ("version = 1\nblues = 2\nreds = 3", 3, TooManyMarbles(5)),
            ("version = 1\nrows = [3, 3]\ncolumns = [3, 4]", 3, NoRoom),
            ("version = 1\ndirections = 'LL'", 2, BadValue("directions")),
            ("version = 1\ndirections = ''", 2, BadValue("directions")),
            ("version = 1\noutput = 'all'", 2, BadValue("output")),
            ("version = 1\ntitle = \"a\\nb\"", 2, BadValue("title")),
        ] {
            assert_eq!(
                TaskFile::parse(text),
                Err(TaskError { line, fault }),
                "{text}"
            );
        }
        let twice = TaskFile::parse("version = 1\nreds = 1\nreds = 2").unwrap_err();
        assert!(matches!(
            twice,
            TaskError {
                line: 3,
                fault: Syntax(_)
            }
        ));
    }
}
