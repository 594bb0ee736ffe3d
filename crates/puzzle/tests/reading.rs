//! The reader, on text as people paste it and on text that is wrong.

use std::io::{self, Read};

use marbles_puzzle::random::Rng;
use marbles_puzzle::{Batch, Board, Budget, Reader, solve};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn read(text: &[u8]) -> Vec<Board> {
    Reader::new(text)
        .map(|entry| entry.unwrap().board)
        .collect()
}

/// How many boards were read, then the error's place and cause.
fn refusal(reader: Reader<impl Read>) -> String {
    let results: Vec<_> = reader.collect();
    let error = results.last().unwrap().as_ref().expect_err("refused");
    format!(
        "{} {}:{} {:?}",
        results.len() - 1,
        error.line(),
        error.column(),
        error.cause()
    )
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

/// Each way to paste one board, given its clean text.
fn pastings(clean: &str) -> Vec<Vec<u8>> {
    let rows = clean.split_once('\n').unwrap().1;
    let mut texts = Vec::new();
    for text in [clean, rows] {
        let spaced = |space: &str| {
            ["#", ".", "O", "R", "B"]
                .iter()
                .fold(text.to_owned(), |text, mark| {
                    text.replace(mark, &format!("{mark}{space}"))
                })
        };
        texts.extend(
            [
                text.to_owned(),
                text.trim_end().to_owned(),
                text.replace('\n', "\r\n"),
                text.replace('\n', "\r"),
                text.replace('\n', "\r\r\n"),
                text.replace('\n', "  \n\t "),
                text.replace('\n', "\u{a0}\u{200b}\n\u{3000}"),
                text.replace('\n', "\n\n"),
                text.replace('\n', " //7\n"),
                text.replace('O', "0").replace("...", "…"),
                text.to_lowercase(),
                spaced(" "),
                spaced("\t"),
                format!("\u{feff}{text}\u{1a}"),
                format!("### Board 1\n```text\n{text}```\n### Example\n# 1\n"),
                format!("예제 입력 1\n{text}\n예제 출력 1\n0\nR\n"),
            ]
            .map(String::into_bytes),
        );
        let titled = format!("예제 입력\r\n{text}//주석\n");
        texts.push(encoding_rs::EUC_KR.encode(&titled).0.into_owned());
        for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            texts.push(utf16(&format!("\u{feff}{titled}"), bytes));
        }
    }
    texts
}

/// Gives its bytes a few at a time, as a pipe may.
struct Trickle<'a>(&'a [u8], usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        (&mut self.0).take(self.1 as u64).read(buffer)
    }
}

fn boards(most_side: usize, most_each: usize) -> impl Strategy<Value = Board> {
    let (side, marbles) = (3..=most_side, (1..=most_each, 0..=most_each));
    (any::<u64>(), (side.clone(), side), 0..=100_usize, marbles)
        .prop_filter_map("the pieces fit", |(seed, size, walls, marbles)| {
            Rng::new(seed).board(size, walls, marbles).ok()
        })
}

/// The answers and any error, reading with or without the fast lane.
fn answers(text: &[u8], fast: bool) -> Vec<Result<Option<usize>, String>> {
    let (mut reader, mut batch, mut answers) = (Reader::new(text), Batch::default(), Vec::new());
    while let Some(entry) = reader.next() {
        let count = |board| {
            solve(&board, &Budget::default())
                .path()
                .map(|path| path.len())
        };
        answers.push(
            entry
                .map(|entry| count(entry.board))
                .map_err(|error| error.to_string()),
        );
        if fast {
            reader.read_clean(&mut batch);
            answers.extend(batch.counts(None).map(Ok));
        }
    }
    answers
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(13460), failure_persistence: None, ..Default::default() })]

    #[test]
    fn printing_then_reading_gives_the_same_boards(boards in prop::collection::vec(boards(40, 32), 1..5)) {
        let text: String = boards.iter().map(ToString::to_string).collect();
        prop_assert_eq!(read(text.as_bytes()), boards);
    }

    #[test]
    fn a_pasted_board_is_the_clean_board(board in boards(12, 2), step in 1..9_usize) {
        for text in pastings(&board.to_string()) {
            let entries: Result<Vec<_>, _> = Reader::new(Trickle(&text, step)).map(|entry| entry.map(|entry| entry.board)).collect();
            prop_assert_eq!(entries.ok(), Some(vec![board.clone()]), "{:?}", String::from_utf8_lossy(&text));
        }
    }

    #[test]
    fn the_fast_lane_changes_nothing_whichever_byte_is_damaged(
        boards in prop::collection::vec(boards(10, 1), 12),
        damage in prop::collection::vec((any::<prop::sample::Index>(), prop::sample::select(&b"#.ORB0 x\n\r/3"[..]), any::<bool>()), 8),
        ending in prop::sample::select(&["\n", "\r\n"][..]),
    ) {
        let clean = boards.iter().map(ToString::to_string).collect::<String>().replace('\n', ending);
        for (at, byte, inserted) in damage {
            let mut text = clean.clone().into_bytes();
            let at = at.index(text.len());
            text.splice(at..at + usize::from(!inserted), [byte]);
            prop_assert_eq!(answers(&text, true), answers(&text, false));
        }
    }
}

#[test]
fn the_largest_board_is_read_in_any_encoding() {
    let board = Rng::new(1).board((256, 256), 20, (32, 32)).unwrap();
    let text = format!(
        "\u{feff}{}",
        format!("{}\n{board}", "구슬".repeat(9000)).repeat(6)
    );
    assert_eq!(read(text.as_bytes()), vec![board.clone(); 6]);
    assert_eq!(read(&utf16(&text, u16::to_le_bytes)), vec![board; 6]);
}

#[test]
fn bad_input_is_refused_with_its_place_and_cause() {
    for (text, expected) in [
        ("", "0 1:1 Empty"),
        (" |\t|", "0 1:1 Empty"),
        ("hello|7", "0 1:1 NoBoard"),
        ("3 5|#####|#R.B#|#####", "0 1:1 Board(NoHole)"),
        ("3 5|#####|#OR0#|#####", "0 3:4 Board(SecondHole"),
        ("3 5|#####|#O.B#|#####", "0 1:1 Board(NoRed)"),
        (
            "3 5|#####|#OR#|#####",
            "0 3:5 Board(RowLength { row: 1, found: 4",
        ),
        (
            "####|#ORB#|#####",
            "0 1:5 Board(RowLength { row: 0, found: 4",
        ),
        (
            "3 5|#####|#ORB#|#",
            "0 4:2 Board(RowLength { row: 2, found: 1",
        ),
        (
            "4 5|#####|#ORB#|#####|3 5",
            "0 4:1 MissingRow { stated: 4, found: 3 }",
        ),
        ("3 5|#####|#ORB#|#####||#####", "0 6:1 LeftOverRow"),
        (
            "3 5|#####|#ORB#|#####|// wall|#...#|#####",
            "0 6:1 LeftOverRow",
        ),
        ("3 5|#####|  # O R B .|#####", "0 3:11 Board(GapInBorder"),
        ("#####|.ORB.|#####", "0 2:1 Board(GapInBorder"),
        ("3 5|#####|#OR가#|#####", "0 3:4 Board(Stray"),
        ("3 5|#####|#OR*B#|#####", "0 3:4 Board(Stray"),
        (
            "5 3|#####|#ORB#|#####",
            "0 1:1 SizeDisagrees { stated: (5, 3), found: (3, 5) }",
        ),
        (
            "3 4|###|#O#|#R#|###",
            "0 1:1 SizeDisagrees { stated: (3, 4), found: (4, 3) }",
        ),
        ("2 5|#####|#####", "0 1:1 Board(TooSmall)"),
        ("257 5", "0 1:1 Board(TooLarge)"),
        ("99999999999999999999999 5", "0 1:1 Board(TooLarge)"),
        ("#####|#ORB#|#####|#####|#BOR#|#####", "0 4:1 Ambiguous"),
        ("#####|#OR.#|#####||#####|#.RB#|#####", "0 5:1 Ambiguous"),
        ("3 5|#####|#ORB#|#####|\0\0", "1 5:1 Binary"),
        ("3 5|#####|#ORB#|#####|3 5|#####", "1 6:1 MissingRow"),
    ] {
        let refusal = refusal(Reader::new(text.replace('|', "\n").as_bytes()));
        assert!(refusal.starts_with(expected), "{text}: {refusal}");
    }
}

#[test]
fn an_encoding_outside_the_manual_is_read_rightly_or_refused() {
    let clean = "3 5\n#####\n#BOR#\n#####\n";
    for mark in ["#", "B", "O", "R", "\n"] {
        let text = clean.replace(mark, &format!("\u{a0}{mark}"));
        let bytes = encoding_rs::WINDOWS_1252.encode(&text).0;
        if let Ok(entry) = Reader::new(&bytes[..]).next().unwrap() {
            assert_eq!(entry.board.to_string(), clean);
        }
    }
}

#[test]
fn endless_input_is_refused() {
    struct Forever(&'static [u8]);
    impl Read for Forever {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            { self.0 }.read(buffer)
        }
    }
    assert_eq!(refusal(Reader::new(io::repeat(b'#'))), "0 1:1 EndlessLine");
    assert_eq!(refusal(Reader::new(io::repeat(0))), "0 1:1 Binary");
    for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let unmarked = utf16("3 5\n#####\n#ORB#\n#####\n", bytes);
        assert_eq!(refusal(Reader::new(&unmarked[..])), "0 1:1 Binary");
    }
    assert_eq!(
        refusal(Reader::new(Forever(b"#.#\n"))),
        "0 257:1 Board(TooLarge)"
    );
    assert_eq!(
        refusal(Reader::new(b"3 3\n".chain(Forever(b"#.#\n")))),
        "0 5:1 LeftOverRow { stated: 3 }"
    );
}

#[test]
fn a_strict_reader_takes_only_the_contest_format() {
    let clean = "4 6\n######\n#...B#\n#.O.R#\n######\n";
    assert_eq!(
        Reader::new(clean.repeat(2).as_bytes())
            .strict(true)
            .flatten()
            .count(),
        2
    );
    for text in pastings(clean)
        .into_iter()
        .skip(1)
        .chain([clean.replace('B', "R").into()])
    {
        let refusal = refusal(Reader::new(&text[..]).strict(true));
        assert!(
            refusal.contains("NotStrict"),
            "{:?}: {refusal}",
            String::from_utf8_lossy(&text)
        );
    }
}

#[test]
fn a_note_goes_to_the_board_that_it_stands_with() {
    for (layout, expected) in [
        ("@//1|@//-1|", [Some(1), Some(-1)]),
        ("@|// 1||@", [Some(1), None]),
        ("//1|@//2|@", [Some(1), Some(2)]),
        ("@|//2|@", [None, Some(2)]),
        ("@//one|@2|", [None, None]),
    ] {
        let text = layout
            .replace('@', "3 5|#####|#BOR#|#####|")
            .replace('|', "\n");
        let notes: Vec<_> = Reader::new(text.as_bytes())
            .map(|entry| entry.unwrap().note)
            .collect();
        assert_eq!(notes, expected, "{layout}");
    }
}

#[test]
fn at_a_terminal_a_board_is_given_without_reading_on() {
    struct NotYetTyped;
    impl Read for NotYetTyped {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            panic!("waited for more input")
        }
    }
    for typed in ["3 5\n#####\n#BOR#\n#####\n", "#####\n#BOR#\n#####\n\n"] {
        let mut reader = Reader::new(typed.as_bytes().chain(NotYetTyped)).interactive(true);
        assert_eq!(
            reader.next().unwrap().unwrap().board,
            typed.parse().unwrap()
        );
    }
}

#[test]
fn a_blog_s_tags_are_not_rows() {
    let rows = "#####\n#BOR#\n#####\n";
    let clean: Board = rows.parse().unwrap();
    for tags in ["#BOJ", "#BOJ #BFS", "#boj13460", "#BOJ #백준 #구슬_탈출"] {
        for size in ["", "3 5\n"] {
            let text = format!("{tags}\n{size}{rows}{tags}\n");
            assert_eq!(text.parse::<Board>().unwrap(), clean, "{text}");
        }
    }
    let mistyped = "3 5\n#####\n#BORx\n#####".parse::<Board>().unwrap_err();
    assert_eq!((mistyped.line(), mistyped.column()), (3, 5));
}
