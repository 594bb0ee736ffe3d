//! What a page says of itself, so that a later judging knows whose it is, how much it tells, and
//! whether it has been edited.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use marbles_judge::Hints;
use maud::{Markup, PreEscaped, html};

use crate::output_file::digest;

/// Near the start of every page, and followed by the release.
const GENERATOR: &str = r#"<meta name="generator" content="marbles "#;
/// The number is the version of what follows it: the level of hints, and the program's id.
const STAMP: &str = r#"<meta name="marbles-page" content="1 "#;
/// The title ends within this much of a page.
const HEAD_BYTES: u64 = 32 << 10;

/// A page that an earlier judging left in the folder.
pub(super) struct EarlierPage {
    pub name: String,
    head: String,
}

pub(super) fn stamp(hints: Hints, program_id: &str) -> Markup {
    let (release, hints) = (env!("CARGO_PKG_VERSION"), hints.id());
    PreEscaped(format!(
        r#"{GENERATOR}{release}">{STAMP}{hints} {program_id}">"#
    ))
}

/// The page, with a last line that holds its digest.
pub(super) fn sealed(page: &[u8]) -> Vec<u8> {
    [page, format!("\n<!-- {} -->\n", digest(page)).as_bytes()].concat()
}

pub(super) fn is_sealed(bytes: &[u8]) -> bool {
    (bytes.len().checked_sub(sealed(b"").len())).is_some_and(|end| sealed(&bytes[..end]) == bytes)
}

impl EarlierPage {
    pub fn all_in(folder: &Path) -> Vec<Self> {
        let read = |entry: fs::DirEntry| {
            let name = entry.file_name().into_string().ok()?;
            let path = Some(entry.path()).filter(|it| name.ends_with(".html") && it.is_file())?;
            let mut bytes = Vec::new();
            File::open(path)
                .ok()?
                .take(HEAD_BYTES)
                .read_to_end(&mut bytes)
                .ok()?;
            let head = String::from_utf8_lossy(&bytes)
                .split("<style>")
                .next()?
                .to_owned();
            head.contains(GENERATOR).then_some(Self { name, head })
        };
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        let mut pages: Vec<_> = entries.filter_map(read).collect();
        pages.sort_by(|a, b| (a.name.len(), &a.name).cmp(&(b.name.len(), &b.name)));
        pages
    }

    fn stamped(&self) -> Option<(&str, &str)> {
        let (_, rest) = self.head.split_once(STAMP)?;
        rest.split('"').next()?.split_once(' ')
    }

    /// One that does not say may tell everything.
    pub fn hints(&self) -> Hints {
        (self.stamped().and_then(|it| it.0.parse().ok())).unwrap_or(Hints::Line)
    }

    /// One with no stamp is known by the path in its title.
    pub fn is_of(&self, program_id: &str, path: &str) -> bool {
        match self.stamped() {
            Some((_, id)) => id == program_id,
            None => self
                .head
                .contains(&format!("<title>{}: ", html! { (path) }.0)),
        }
    }
}
