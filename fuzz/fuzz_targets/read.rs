//! Whatever the bytes: no panic, boards round-trip, the fast lane changes no answer and no
//! error, and what a strict reader accepts is exactly the boards as they print.

#![no_main]

use marbles_puzzle::{Batch, Board, Budget, Reader, solve};

/// The answers to the contest boards, and any error.
fn answers(text: &[u8], strict: bool, fast: bool) -> (Vec<Option<usize>>, Option<String>) {
    let mut reader = Reader::new(text).strict(strict);
    let (mut batch, mut counts) = (Batch::default(), Vec::new());
    while let Some(entry) = reader.next() {
        let board = match entry {
            Ok(entry) => entry.board,
            Err(error) => return (counts, Some(error.to_string())),
        };
        if board.is_contest() {
            counts.push(
                solve(&board, &Budget::default())
                    .path()
                    .map(|path| path.len()),
            );
        }
        if fast {
            reader.read_clean(&mut batch);
            counts.extend(batch.counts(None));
        }
    }
    (counts, None)
}

libfuzzer_sys::fuzz_target!(|text: &[u8]| {
    for entry in Reader::new(text)
        .chain(Reader::new(text).interactive(true))
        .flatten()
    {
        assert_eq!(
            entry.board.to_string().parse::<Board>().unwrap(),
            entry.board
        );
    }
    for strict in [false, true] {
        assert_eq!(answers(text, strict, true), answers(text, strict, false));
    }
    let printed = Reader::new(text)
        .strict(true)
        .map(|entry| entry.map(|entry| entry.board.to_string()));
    if let Ok(printed) = printed.collect::<Result<String, _>>() {
        assert_eq!(printed.as_bytes(), text);
    }
});
