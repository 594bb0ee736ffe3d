//! The programs of one command, and what was passed over.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use marbles_messages::{Lang, t};
use marbles_report::assignment::Assignment;
use marbles_report::text::{composed, one_line};

use super::folder::{Entry, entries_under, is_for_another_problem, is_ours};
use super::{ListedProgram, Origin};
use crate::failure::Failure;
use crate::stderr;

#[derive(Default)]
pub struct Listing {
    pub programs: Vec<ListedProgram>,
    passed_over: BTreeMap<Reason, Vec<String>>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Reason {
    OtherProblem,
    NoProgram,
    NotEntered,
}

impl Listing {
    pub fn of_command(argv: &[OsString], given: Option<&Assignment>) -> Self {
        Self {
            programs: vec![ListedProgram::new(Origin::Command(argv.to_vec()), given)],
            ..Self::default()
        }
    }

    /// With `selects`, only the programs for our problems. What is passed over is named at once,
    /// so that a long list does not bury the results.
    pub fn of_files(
        sources: &[PathBuf],
        given: Option<&Assignment>,
        selects: bool,
        lang: Lang,
    ) -> Result<Self, Failure> {
        let mut listing = Self::default();
        for source in sources {
            if source.is_dir() {
                listing.add_folder(source, given, selects);
            } else if selects && !is_ours(source) {
                listing.pass_over(source, Reason::OtherProblem);
            } else {
                listing.programs.push(ListedProgram::file(source, given));
            }
        }
        for (heading, names) in listing.passed_over(lang) {
            stderr::notice(lang, &format!("{heading}\n  {}", names.join("\n  ")));
        }
        if !listing.programs.is_empty() {
            return Ok(listing);
        }
        Err(Failure::BadInput(
            match listing.passed_over.get(&Reason::OtherProblem) {
                Some(others) => t!(lang, "group-none-selected", count = others.len()),
                None => {
                    let folders: Vec<_> =
                        sources.iter().map(|it| it.display().to_string()).collect();
                    t!(lang, "judge-no-sources", folder = folders.join(", "))
                }
            },
        ))
    }

    fn add_folder(&mut self, folder: &Path, given: Option<&Assignment>, selects: bool) {
        let is_wanted = |path: &Path| match selects {
            true => is_ours(path),
            false => given.is_some() || !is_for_another_problem(path, folder),
        };
        for (path, entry) in entries_under(folder) {
            match entry {
                Entry::Program if is_wanted(&path) => {
                    (self.programs).push(ListedProgram::new(Origin::Found(path), given));
                }
                Entry::Program => self.pass_over(&path, Reason::OtherProblem),
                Entry::Fragment => self.pass_over(&path, Reason::NoProgram),
                Entry::OtherFile if selects => self.pass_over(&path, Reason::NoProgram),
                Entry::SkippedFolder if selects => self.pass_over(&path, Reason::NotEntered),
                Entry::OtherFile | Entry::SkippedFolder => {}
            }
        }
    }

    fn pass_over(&mut self, path: &Path, reason: Reason) {
        let name = composed(&one_line(&path.display().to_string()));
        self.passed_over.entry(reason).or_default().push(name);
    }

    /// For each reason, a sentence and the paths that it speaks of.
    pub fn passed_over(&self, lang: Lang) -> impl Iterator<Item = (String, &[String])> {
        self.passed_over.iter().map(move |(&reason, names)| {
            let why = ["other-problem", "no-program", "not-entered"][reason as usize];
            (
                t!(lang, "group-passed-over", why = why, count = names.len()),
                &names[..],
            )
        })
    }

    pub fn passed_over_count(&self) -> usize {
        self.passed_over.values().map(Vec::len).sum()
    }
}
