//! Turns the bytes of a source file, a board file or an upload into text.
//!
//! This crate is internal to `marbles`: its interface may change in any release.

mod splice;
mod stream;

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

pub use splice::splice;
pub use stream::Stream;

/// The text that the bytes hold, without a byte-order mark. Line endings stay as they are.
///
/// UTF-16 without a mark keeps its zero bytes, for which the callers refuse it as binary.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding(bytes).decode(bytes).0
}

fn encoding(bytes: &[u8]) -> &'static Encoding {
    if let Some((marked, _)) = Encoding::for_bom(bytes) {
        return marked;
    }
    // The detector gives the same answer, but only after scoring every other encoding.
    if str::from_utf8(bytes).is_ok() {
        return UTF_8;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // With Korea's domain as the hint, valid CP949 wins however short it is.
    detector.guess(Some(b"kr"), Utf8Detection::Allow)
}

#[cfg(test)]
mod tests {
    use std::io::Read;

    use encoding_rs::EUC_KR;

    use super::*;

    // 똠 is in code page 949 but not in plain EUC-KR, and 가 has a zero byte in UTF-16.
    const TEXT: &str = "// 가 구슬 똠\r\nint main() {}\n";

    fn in_utf16(mark: &str) -> [Vec<u8>; 2] {
        let text = format!("{mark}{TEXT}");
        [u16::to_le_bytes, u16::to_be_bytes]
            .map(|bytes| text.encode_utf16().flat_map(bytes).collect())
    }

    #[test]
    fn every_promised_encoding_gives_the_same_text() {
        let others = [
            TEXT.into(),
            format!("\u{feff}{TEXT}").into(),
            EUC_KR.encode(TEXT).0.into_owned(),
        ];
        for file in in_utf16("\u{feff}").into_iter().chain(others) {
            assert_eq!(decode(&file), TEXT, "{file:?}");
        }
        assert!(in_utf16("").iter().all(|file| decode(file).contains('\0')));
    }

    #[test]
    fn one_syllable_is_enough_to_tell_cp949() {
        for syllable in '가'..='힣' {
            let text = format!("int {syllable};");
            let bytes = EUC_KR.encode(&text).0;
            // A few hundred syllables are also one character of UTF-8, which comes first.
            if str::from_utf8(&bytes).is_err() {
                assert_eq!(decode(&bytes), text);
            }
        }
    }

    #[test]
    fn code_survives_comments_in_mixed_encodings() {
        let korean = EUC_KR.encode("// 파랑\nint blue;\n").0;
        let file = ["// 빨강\nint red;\n".as_bytes(), &korean, b"// \xff\n"].concat();
        let text = decode(&file);
        let code: Vec<_> = text
            .lines()
            .filter(|line| !line.starts_with("//"))
            .collect();
        assert_eq!(code, ["int red;", "int blue;"]);
    }

    #[test]
    fn a_stream_changes_only_utf16() {
        let streamed = |file: &[u8]| {
            let (mut stream, mut bytes) = (Stream::new(file), Vec::new());
            stream.read_to_end(&mut bytes).unwrap();
            (bytes, stream.is_utf16())
        };
        for file in in_utf16("\u{feff}") {
            assert_eq!(streamed(&file), (TEXT.into(), true));
        }
        for file in [&EUC_KR.encode(TEXT).0[..], b"", b"3\n", b"\x1f\x8b\x08\0"] {
            assert_eq!(streamed(file), (file.into(), false));
        }
    }
}
