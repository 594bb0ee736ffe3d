//! Why a board could not be read.

use marbles_messages::{Lang, t};
use marbles_puzzle::{Board, BoardError, Cause, Liberty, ReadError};

use super::io_cause;

/// The cause alone, without its place.
pub fn read_error_message(error: &ReadError, lang: Lang) -> String {
    match *error.cause() {
        Cause::Io(ref error) => t!(lang, "read-io", cause = io_cause(error, lang)),
        Cause::Empty => t!(lang, "read-empty"),
        Cause::NoBoard => t!(lang, "read-no-board"),
        Cause::Binary => t!(lang, "read-binary"),
        Cause::EndlessLine => t!(lang, "read-endless-line"),
        Cause::Board(error) => describe_board(error, lang),
        Cause::SizeDisagrees { stated, found } => t!(
            lang,
            "read-size-disagrees",
            rows = stated.0,
            cols = stated.1,
            found_rows = found.0,
            found_cols = found.1,
        ),
        Cause::MissingRow { stated, found } => {
            t!(lang, "read-missing-row", stated = stated, found = found)
        }
        Cause::LeftOverRow { stated } => t!(lang, "read-left-over-row", stated = stated),
        Cause::Ambiguous => t!(lang, "read-ambiguous"),
        Cause::LostLineBreaks => t!(lang, "read-lost-line-breaks"),
        Cause::SecondBoard => t!(lang, "read-second-board"),
        Cause::NotStrict(liberty) => {
            t!(lang, "read-not-strict", rule = describe_rule(liberty, lang))
        }
        ref newer => newer.to_string(),
    }
}

fn describe_board(error: BoardError, lang: Lang) -> String {
    match error {
        BoardError::TooSmall => t!(lang, "board-too-small"),
        BoardError::TooLarge => t!(lang, "board-too-large", most = Board::MAX_SIDE),
        BoardError::RowLength {
            found, expected, ..
        } if found < expected => {
            t!(lang, "board-short-row", found = found, expected = expected)
        }
        BoardError::RowLength {
            found, expected, ..
        } => {
            t!(lang, "board-long-row", found = found, expected = expected)
        }
        BoardError::Stray(_, stray) => t!(lang, "board-stray", character = format!("{stray:?}")),
        BoardError::GapInBorder(_) => t!(lang, "board-gap"),
        BoardError::NoHole => t!(lang, "board-no-hole"),
        BoardError::SecondHole(_) => t!(lang, "board-second-hole"),
        BoardError::NoRed => t!(lang, "board-no-red"),
        BoardError::TooManyMarbles(_) => t!(lang, "board-too-many", most = Board::MAX_MARBLES),
        newer => newer.to_string(),
    }
}

fn describe_rule(liberty: Liberty, lang: Lang) -> String {
    match liberty {
        Liberty::Encoding => t!(lang, "strict-encoding"),
        Liberty::LineEnding => t!(lang, "strict-line-ending"),
        Liberty::ExtraLine => t!(lang, "strict-extra-line"),
        Liberty::Character => t!(lang, "strict-character"),
        Liberty::NoSizeLine => t!(lang, "strict-no-size-line"),
        Liberty::NotContest => t!(lang, "strict-not-contest"),
        newer => newer.to_string(),
    }
}
