//! The fast lane for contest boards that are written cleanly.
//!
//! All that a clean board of a given size shares with every other (size line, border, line
//! endings) is compared with a template in one go; its inner cells become bit sets. Whatever
//! does not match is left to the tolerant reader, so this lane never has to explain anything.

use crate::search::Packed;

/// Covers the longest clean board, 127 bytes with CRLF.
const WINDOW: usize = 128;
/// The bytes after a board that hold the next one's size line.
const LOOK_AHEAD: usize = 8;

const MARKS: [u8; 5] = *b"#.ORB";
/// For each mark, the cells that hold it. Those that a board lacks may be in any set.
type Marked = [u64; MARKS.len()];

/// The text of every clean board of one size and line ending.
struct Shape {
    /// Zero where boards differ.
    template: [u8; WINDOW],
    /// `0xff` where they do not.
    fixed: [u8; WINDOW],
    /// The cells of the 8 by 8 grid that this size has.
    inner: u64,
    /// Where each cell of the 8 by 8 grid would be in the text.
    #[cfg(target_arch = "x86_64")]
    places: [u8; 64],
    first_inner: usize,
    stride: usize,
    length: usize,
    lines: usize,
}

#[derive(Clone, Copy)]
struct SizeLine {
    rows: usize,
    cols: usize,
    crlf: bool,
}

/// The shapes met so far.
#[derive(Default)]
pub(super) struct Shapes(Vec<Option<Box<Shape>>>);

/// How much text a scan took.
#[derive(Debug, Default, PartialEq)]
pub(super) struct Passed {
    pub bytes: usize,
    pub lines: usize,
}

impl Shapes {
    pub fn scan(&mut self, text: &[u8], strict: bool, boards: &mut Vec<Packed>) -> Passed {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx512) = crate::simd::Avx512::detect() {
            return avx512.enable(
                #[inline(always)]
                || {
                    self.scan_with(
                        text,
                        strict,
                        boards,
                        #[inline(always)]
                        |shape, text| avx512.places_marked(text, &shape.places, MARKS),
                    )
                },
            );
        } else if let Some(avx2) = crate::simd::Avx2::detect() {
            return avx2.enable(
                #[inline(always)]
                || {
                    self.scan_with(
                        text,
                        strict,
                        boards,
                        #[inline(always)]
                        |shape, text| {
                            shape.by_rows(
                                text,
                                #[inline(always)]
                                |rows, mark| avx2.cells_marked(rows, mark),
                            )
                        },
                    )
                },
            );
        }
        self.scan_with(text, strict, boards, |shape, text| {
            shape.by_rows(text, cells_marked)
        })
    }

    #[inline(always)]
    fn scan_with(
        &mut self,
        text: &[u8],
        strict: bool,
        boards: &mut Vec<Packed>,
        marked: impl Fn(&Shape, &[u8; WINDOW]) -> Marked,
    ) -> Passed {
        let mut passed = Passed::default();
        let mut next = size_line(text);
        while let Some(size) = next.filter(|size| !(strict && size.crlf)) {
            let shape = self.get(size);
            // Boards of one size in a row need no parsing to find where each starts.
            let (board, mut after) = loop {
                let Some(window) = text[passed.bytes..].first_chunk::<WINDOW>() else {
                    return passed;
                };
                let Some(board) = shape.read(window, marked(shape, window)) else {
                    return passed;
                };
                let after = Passed {
                    bytes: passed.bytes + shape.length,
                    lines: passed.lines + shape.lines,
                };
                if text[after.bytes..].first_chunk::<LOOK_AHEAD>() != shape.template.first_chunk() {
                    break (board, after);
                }
                boards.push(board);
                passed = after;
            };
            if !strict {
                skip_empty_lines(text, &mut after);
            }
            // Only the next size line proves that no row or note belongs to this board.
            next = size_line(&text[after.bytes..]);
            if next.is_some() {
                boards.push(board);
                passed = after;
            }
        }
        passed
    }

    #[inline(always)]
    fn get(&mut self, size: SizeLine) -> &Shape {
        let index = ((size.rows - 3) * 8 + size.cols - 3) * 2 + usize::from(size.crlf);
        if self.0.len() <= index {
            self.0.resize_with(index + 1, || None);
        }
        self.0[index].get_or_insert_with(|| Shape::new(size))
    }
}

impl Shape {
    #[cold]
    fn new(SizeLine { rows, cols, crlf }: SizeLine) -> Box<Self> {
        let ending = if crlf { "\r\n" } else { "\n" };
        let header = format!("{rows} {cols}{ending}");
        let edge = "#".repeat(cols) + ending;
        let middle = format!("#{}#{ending}", "\0".repeat(cols - 2)).repeat(rows - 2);
        let text = format!("{header}{edge}{middle}{edge}");
        let mut template = [0; WINDOW];
        template[..text.len()].copy_from_slice(text.as_bytes());
        let first_inner = header.len() + edge.len() + 1;
        Box::new(Self {
            template,
            fixed: template.map(|byte| if byte == 0 { 0 } else { 0xff }),
            inner: (0..rows - 2)
                .map(|row| ((1 << (cols - 2)) - 1) << (8 * row))
                .sum(),
            #[cfg(target_arch = "x86_64")]
            places: std::array::from_fn(|at| (first_inner + at / 8 * edge.len() + at % 8) as u8),
            first_inner,
            stride: edge.len(),
            length: text.len(),
            lines: rows + 1,
        })
    }

    #[inline(always)]
    fn by_rows(&self, text: &[u8; WINDOW], cells_marked: impl Fn(&[u64; 8], u8) -> u64) -> Marked {
        // The caps change nothing; they show the compiler that every load is in bounds.
        let (first, stride) = (self.first_inner.min(20), self.stride.min(12));
        let rows: [u64; 8] = std::array::from_fn(|row| {
            let start = first + row * stride;
            u64::from_le_bytes(*text[start..].first_chunk().expect("within the window"))
        });
        let mut marked = Marked::default();
        for (set, mark) in marked.iter_mut().zip(MARKS) {
            *set = cells_marked(&rows, mark);
        }
        marked
    }

    #[inline(always)]
    fn read(&self, text: &[u8; WINDOW], [walls, floor, hole, red, blue]: Marked) -> Option<Packed> {
        let differences = (0..WINDOW).fold(0, |any, at| {
            any | (text[at] & self.fixed[at] ^ self.template[at])
        });
        let walls = walls | !self.inner;
        let (hole, red, blue) = (hole & self.inner, red & self.inner, blue & self.inner);
        let is_legal = (differences == 0)
            & (walls | floor | hole | red | blue == !0)
            & hole.is_power_of_two()
            & red.is_power_of_two()
            & blue.is_power_of_two();
        let cell = |set: u64| set.trailing_zeros() as u8;
        is_legal.then(|| Packed {
            walls,
            hole: cell(hole),
            red: cell(red),
            blue: cell(blue),
        })
    }
}

#[inline(always)]
fn size_line(text: &[u8]) -> Option<SizeLine> {
    fn side(text: &[u8]) -> Option<(usize, &[u8])> {
        match text {
            [b'1', b'0', rest @ ..] => Some((10, rest)),
            [digit @ b'3'..=b'9', rest @ ..] => Some((usize::from(digit - b'0'), rest)),
            _ => None,
        }
    }
    let (rows, rest) = side(text.first_chunk::<LOOK_AHEAD>()?)?;
    let (cols, rest) = side(rest.strip_prefix(b" ")?)?;
    match rest {
        [b'\n', ..] => Some(SizeLine {
            rows,
            cols,
            crlf: false,
        }),
        [b'\r', b'\n', ..] => Some(SizeLine {
            rows,
            cols,
            crlf: true,
        }),
        _ => None,
    }
}

#[inline(always)]
fn skip_empty_lines(text: &[u8], passed: &mut Passed) {
    loop {
        passed.bytes += match text[passed.bytes..] {
            [b'\n', ..] => 1,
            [b'\r', b'\n', ..] => 2,
            _ => return,
        };
        passed.lines += 1;
    }
}

/// The set of cells that hold the mark, given eight rows of eight bytes.
#[inline(always)]
fn cells_marked(rows: &[u64; 8], mark: u8) -> u64 {
    const LOW_BITS: u64 = u64::from_le_bytes([0x7f; 8]);
    const GATHER_HIGH_BITS: u64 = 0x0002_0408_1020_4081;
    u64::from_le_bytes(rows.map(|row| {
        let difference = row ^ u64::from_le_bytes([mark; 8]);
        let equal = !(((difference & LOW_BITS) + LOW_BITS) | difference | LOW_BITS);
        (equal.wrapping_mul(GATHER_HIGH_BITS) >> 56) as u8
    }))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Rng;

    #[test]
    fn the_portable_scan_equals_the_default_one_and_takes_every_size() {
        let mut rng = Rng::new(1);
        let sizes = (3..=10).flat_map(|rows| (3..=10).map(move |cols| (rows, cols)));
        let boards: Vec<_> = sizes
            .filter_map(|size| rng.board(size, 30, (1, 1)).ok())
            .collect();
        let text = boards.iter().map(ToString::to_string).collect::<String>()
            + "3 5\n"
            + &" ".repeat(WINDOW);
        let expected: Vec<_> = boards.iter().filter_map(Packed::new).collect();
        for text in [text.replace('\n', "\r\n"), text] {
            let (mut default, mut portable) = (Vec::new(), Vec::new());
            let passed = Shapes::default().scan(text.as_bytes(), false, &mut default);
            let mut shapes = Shapes::default();
            assert_eq!(
                shapes.scan_with(text.as_bytes(), false, &mut portable, |shape, text| shape
                    .by_rows(text, cells_marked)),
                passed
            );
            assert_eq!((&default, &portable), (&expected, &expected));
            #[cfg(target_arch = "x86_64")]
            if let Some(avx2) = crate::simd::Avx2::detect() {
                let mut narrow = Vec::new();
                shapes.scan_with(text.as_bytes(), false, &mut narrow, |shape, text| {
                    shape.by_rows(text, |rows, mark| avx2.cells_marked(rows, mark))
                });
                assert_eq!(narrow, expected);
            }
        }
    }
}
