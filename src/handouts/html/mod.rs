//! `judge --html`: a page for each program, one for each member of a group, and an index. A page needs no other file, and runs no script.

mod index;
mod member;
mod parts;
mod report;
mod stamp;
pub mod worksheet;

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::fs;
use std::path::{self, Path, PathBuf};

use marbles_judge::Hints;
use marbles_messages::{Lang, t};
use marbles_report::text::composed;
use marbles_report::view::ReportView;
use maud::Markup;

use super::Row;
use crate::failure::Failure;
use crate::output_file::{OutputFile, digest, unwritten};
use crate::programs::{ChosenBy, ListedProgram, Listing};
use crate::tally::Tally;
use crate::{members, stderr};
use stamp::EarlierPage;

pub(super) use member::attempt;

const INDEX: &str = "index.html";
/// Of a path, this much of the end names its page. In Korean it stays under a name's 255 bytes.
const MOST_LETTERS: usize = 56;

pub(super) struct Pages {
    folder: PathBuf,
    index: Page,
    /// One for each program of the listing.
    pages: Vec<Page>,
    /// By the member's name.
    members: BTreeMap<String, Page>,
    /// The earlier pages that give away more than these will.
    fuller: Vec<OutputFile>,
    hints: Hints,
    lang: Lang,
}

struct Page {
    name: String,
    program_id: String,
    file: OutputFile,
}

impl Pages {
    /// Names every page, and refuses now what may not be replaced.
    pub(super) fn new(
        folder: PathBuf,
        programs: &[ListedProgram],
        hints: Hints,
        is_forced: bool,
        lang: Lang,
    ) -> Result<Self, Failure> {
        (fs::create_dir_all(&folder).and_then(|()| tempfile::tempfile_in(&folder)))
            .map_err(|error| Failure::BadInput(unwritten(&folder, &error, lang)))?;
        let earlier = EarlierPage::all_in(&folder);
        let claim =
            |name: &str| OutputFile::claim(folder.join(name), stamp::is_sealed, is_forced, lang);
        let page = |name: String, program_id| {
            let file = claim(&name)?;
            Ok(Page {
                name,
                program_id,
                file,
            })
        };
        let mut taken = HashSet::from([INDEX.to_owned()]);
        let mut named = |id: String, path: String| {
            let own = earlier.iter().filter(|it| it.is_of(&id, &path));
            let unused = names_for(&path).filter(|it| folder.join(it).symlink_metadata().is_err());
            let mut names = own.map(|it| it.name.clone()).chain(unused);
            let name = names.find(|name| taken.insert(name.clone()));
            page(name.expect("a folder holds only so many files"), id)
        };
        let pages = programs
            .iter()
            .map(|it| named(program_id(it, &folder), composed(&it.name)));
        let pages = pages.collect::<Result<_, Failure>>()?;
        let names = BTreeSet::from_iter(members::of(programs).into_iter().flatten());
        let members = names.into_iter().map(|name| {
            let title = format!("member {name}");
            Ok((name, named(digest(title.as_bytes()), title)?))
        });
        let fuller = earlier.iter().filter(|it| it.hints() > hints);
        Ok(Self {
            index: page(INDEX.to_owned(), "index".to_owned())?,
            pages,
            members: members.collect::<Result<_, Failure>>()?,
            fuller: fuller.map(|it| claim(&it.name)).collect::<Result<_, _>>()?,
            folder,
            hints,
            lang,
        })
    }

    /// It comes before any judging, so that no interruption leaves one behind.
    pub(super) fn remove_fuller(&self) -> Result<(), String> {
        self.fuller.iter().try_for_each(OutputFile::remove)?;
        let (lang, count) = (self.lang, self.fuller.len());
        if count > 0 {
            let (folder, hints) = (self.folder.display().to_string(), self.hints.id());
            let told = t!(
                lang,
                "group-pages-removed",
                count = count,
                folder = folder,
                hints = hints
            );
            stderr::notice(lang, &told);
        }
        Ok(())
    }

    /// Writes the page of the listing's program at that index, and gives its name.
    pub(super) fn add(
        &self,
        index: usize,
        view: &ReportView,
        chosen_by: ChosenBy,
    ) -> Result<String, String> {
        let page = &self.pages[index];
        let title = format!("{}: {}", composed(&view.source), view.verdict_text);
        self.write(page, &title, report::body(view, chosen_by, self.lang))?;
        Ok(page.name.clone())
    }

    pub(super) fn has_members(&self) -> bool {
        !self.members.is_empty()
    }

    /// Writes the members' pages and the index, and gives the index's path.
    pub(super) fn finish(
        &self,
        listing: &Listing,
        rows: &[Row],
        tally: &Tally,
    ) -> Result<&Path, String> {
        for member in tally.members() {
            let body = member::body(&member, listing, rows, self.lang);
            self.write(&self.members[member.name], member.name, body)?;
        }
        let page_of = |member: &str| self.members[member].name.clone();
        let body = index::body(listing, rows, tally, page_of, self.hints, self.lang);
        self.write(&self.index, &t!(self.lang, "group-title"), body)?;
        Ok(self.index.file.path())
    }

    fn write(&self, page: &Page, title: &str, body: Markup) -> Result<(), String> {
        let stamp = stamp::stamp(self.hints, &page.program_id);
        let text = parts::document(title, stamp, include_str!("style.css"), body, self.lang);
        page.file.write(&stamp::sealed(text.0.as_bytes()))
    }
}

/// It stands for the way from the pages to the program, which is the same from any working folder,
/// and after both have moved together.
fn program_id(program: &ListedProgram, folder: &Path) -> String {
    let real = |path: &Path| (path.canonicalize().or_else(|_| path::absolute(path))).ok();
    let way = || pathdiff::diff_paths(real(program.name.as_ref())?, real(folder)?);
    let way = way().unwrap_or(program.name.clone().into());
    digest(way.as_os_str().as_encoded_bytes())
}

/// The words of the path, and then those with a number.
fn names_for(path: &str) -> impl Iterator<Item = String> + use<> {
    let path = path.to_lowercase();
    let words = path.split(|it: char| !it.is_alphanumeric());
    let words = words
        .filter(|it| !it.is_empty())
        .collect::<Vec<_>>()
        .join("-");
    let start = words.char_indices().nth_back(MOST_LETTERS);
    let stem = words[start.map_or(0, |it| it.0)..]
        .trim_start_matches('-')
        .to_owned();
    let plain = format!("{stem}.html");
    [plain]
        .into_iter()
        .chain((2..).map(move |number| format!("{stem}-{number}.html")))
}
