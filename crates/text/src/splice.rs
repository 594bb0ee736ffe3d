//! Changing parts of a file's text, and leaving every other byte as it is.

use std::ops::Range;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

/// The file with spans of its text replaced, in its own encoding and with its own line ends.
///
/// `text` is the file's text with LF endings, and perhaps with plain spaces for odd ones and without
/// invisible characters. The spans are in order. `None` if the text is not the file's.
pub fn splice(file: &[u8], text: &str, changes: &[(Range<usize>, &str)]) -> Option<Vec<u8>> {
    let encoding = crate::encoding(file);
    let places = places(&characters(file, encoding), text, file.len())?;
    let decoded = crate::decode(file);
    let line_end = decoded.find(['\r', '\n']).map_or("\n", |at| {
        let after_returns = decoded[at..].trim_start_matches('\r');
        match after_returns.starts_with('\n') {
            true => &decoded[at..=decoded.len() - after_returns.len()],
            false => "\r",
        }
    });
    let (mut spliced, mut done) = (Vec::new(), 0);
    for (span, new) in changes {
        spliced.extend(file.get(done..*places.get(span.start)?)?);
        spliced.extend(encode(&new.replace('\n', line_end), encoding));
        done = *places.get(span.end)?;
    }
    spliced.extend(&file[done..]);
    Some(spliced)
}

/// Each character of a file, with the place of its first byte.
fn characters(file: &[u8], encoding: &'static Encoding) -> Vec<(usize, char)> {
    let mut decoder = encoding.new_decoder_without_bom_handling();
    let (mut characters, mut start, mut decoded) = (Vec::new(), 0, String::with_capacity(16));
    for at in 0..file.len() {
        decoded.clear();
        let _ = decoder.decode_to_string(&file[at..=at], &mut decoded, at + 1 == file.len());
        for character in decoded.chars() {
            characters.push((start, character));
            // A second character means that this byte ended a broken sequence, and stands alone.
            start = at;
        }
        if !decoded.is_empty() {
            start = at + 1;
        }
    }
    characters
}

/// For each byte of the text, and for its end, the place in the file.
fn places(characters: &[(usize, char)], text: &str, end: usize) -> Option<Vec<usize>> {
    let (mut rest, mut places) = (characters, Vec::with_capacity(text.len() + 1));
    for wanted in text.chars() {
        let stands_for = |it: char| {
            it == wanted
                || (wanted, it) == ('\n', '\r')
                || wanted == ' ' && !it.is_ascii() && it.is_whitespace()
        };
        let skipped = rest
            .iter()
            .take_while(|it| !stands_for(it.1) && !it.1.is_ascii())
            .count();
        let &(place, found) = rest.get(skipped).filter(|it| stands_for(it.1))?;
        rest = &rest[skipped + 1..];
        let returns = rest.iter().take_while(|it| it.1 == '\r').count();
        if found == '\r' && rest.get(returns).is_some_and(|it| it.1 == '\n') {
            rest = &rest[returns + 1..];
        }
        places.extend(std::iter::repeat_n(place, wanted.len_utf8()));
    }
    places.push(rest.first().map_or(end, |it| it.0));
    Some(places)
}

fn encode(text: &str, encoding: &'static Encoding) -> Vec<u8> {
    // The library writes no UTF-16.
    match encoding {
        _ if encoding == UTF_16LE => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        _ if encoding == UTF_16BE => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        _ => encoding.encode(text).0.into_owned(),
    }
}

#[cfg(test)]
mod tests {
    use encoding_rs::{EUC_KR, UTF_8};

    use super::*;

    #[test]
    fn every_way_of_saving_is_kept() {
        let (text, edited) = ("a // 구슬\nb\nc", "x // 구슬\n빨강\ny\nc\nd");
        let changes = [(0..1, "x"), (12..13, "빨강\ny"), (15..15, "\nd")];
        for (encoding, mark) in [
            (UTF_8, ""),
            (UTF_8, "\u{feff}"),
            (EUC_KR, ""),
            (UTF_16LE, "\u{feff}"),
            (UTF_16BE, "\u{feff}"),
        ] {
            for line_end in ["\n", "\r\n", "\r", "\r\r\n"] {
                let saved = |text: &str| {
                    encode(&format!("{mark}{}", text.replace('\n', line_end)), encoding)
                };
                assert_eq!(
                    splice(&saved(text), text, &changes),
                    Some(saved(edited)),
                    "{encoding:?} {line_end:?}"
                );
            }
        }
    }

    #[test]
    fn bytes_that_are_no_text_stay() {
        let file = [
            "// 빨강 파랑 구슬 구멍\n".as_bytes(),
            b"a; // \xff\xe3\nb;\n",
        ]
        .concat();
        let text = crate::decode(&file);
        let at = text.find("b;").unwrap();
        let wanted = [&file[..file.len() - 3], b"c;\n"].concat();
        assert_eq!(splice(&file, &text, &[(at..at + 1, "c")]), Some(wanted));
        assert_eq!(splice(&file, "another text", &[]), None);
    }
}
