//! A Java program whose classes are in several files of one folder.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use marbles_program::{Code, FileKind, MEBIBYTE, Syntax, line_at};
use marbles_source::JavaOutline;

use crate::{Cancel, Error, Language, Runner, Source};

/// Each round is a build, and joins the classes that the last round's need.
const MOST_ROUNDS: usize = 8;

impl Runner {
    /// Reads a program. Java gets the classes that it lacks from the files beside it.
    pub fn open(
        &self,
        path: &Path,
        language: Option<Language>,
        cancel: &Cancel,
    ) -> Result<Source, Error> {
        let mut source = Source::read(path, language)?;
        if FileKind::of(path) != FileKind::Code(source.language())
            || source.language() != Language::Java
        {
            return Ok(source);
        }
        if lacks_main(&source) {
            let name = source.name().to_owned();
            return Err(Error::NoMain { name });
        }
        let neighbours: Vec<_> = java_files_beside(path)
            .map(|(path, text)| (path, declared(&text)))
            .collect();
        for _ in 0..MOST_ROUNDS {
            let code = bare(&source);
            let (used, own) = (words(&code).collect::<BTreeSet<_>>(), declared(&code));
            let offered = neighbours.iter().flat_map(|(_, names)| names);
            let mut lacking: BTreeSet<_> = offered
                .filter(|&name| used.contains(&**name) && !own.contains(name))
                .collect();
            if lacking.is_empty() {
                break;
            }
            // Only the compiler knows whether `Queue` is the library's, or that of another solution.
            let refusal = match self.build(&source, cancel) {
                Err(Error::Compile(refusal)) => refusal.output,
                Err(Error::Cancelled) => return Err(Error::Cancelled),
                _ => break,
            };
            let missing = pattern!(r"symbol:\s+\w+ (\S+)|package (\S+) does not exist");
            let missing: Vec<_> = missing.find_iter(&refusal).map(|it| it.as_str()).collect();
            lacking.retain(|&name| missing.iter().any(|it| words(it).any(|word| word == name)));
            let length = source.text().len();
            for name in lacking {
                let holders = neighbours.iter().filter(|(_, names)| names.contains(name));
                join(&mut source, name, holders.map(|(path, _)| &**path));
            }
            if source.text().len() == length {
                break;
            }
        }
        Ok(source)
    }
}

/// Whether it is a Java file with no `main`, whose class a file beside it uses.
pub fn is_part_of_neighbour(path: &Path) -> bool {
    let class = path.file_stem().unwrap_or_default().to_string_lossy();
    Language::from_path(path) == Some(Language::Java)
        && Source::read(path, None).is_ok_and(|source| lacks_main(&source))
        && java_files_beside(path).any(|(_, text)| {
            words(&text).any(|word| word == class) && !declared(&text).contains(&*class)
        })
}

/// A `Main` without one, or a text that is hardly Java, is left for the judging to explain.
fn lacks_main(source: &Source) -> bool {
    let code = bare(source);
    let types = declared(&code);
    !words(&code).any(|word| word == "main") && !types.is_empty() && !types.contains("Main")
}

/// Adds a top-level type of the same package: that of the file named for it, or else the only one.
fn join<'a>(source: &mut Source, name: &str, holders: impl Iterator<Item = &'a Path>) {
    let package = JavaOutline::new(source.text()).package;
    let mut found = Vec::new();
    for path in holders {
        let Ok(neighbour) = Source::read(path, None) else {
            continue;
        };
        let outline = JavaOutline::new(neighbour.text());
        let span = outline.types.into_iter().find(|it| it.0 == name);
        let span = span.filter(|_| outline.package == package);
        found.extend(span.map(|(_, span)| (neighbour, span)));
    }
    if found.len() > 1 {
        found.retain(|(neighbour, _)| neighbour.name() == format!("{name}.java"));
    }
    let [(neighbour, span)] = &found[..] else {
        return;
    };

    // Imports must come first, and share a line there so that no other moves.
    let (own, code) = (bare(source), bare(neighbour));
    let imports = pattern!(r"\bimport\s[^;\n]+;").find_iter(&code[..span.start]);
    let imports = imports.map(|it| it.as_str()).filter(|it| !own.contains(it));
    let after_package = pattern!(r"\A\s*package\s[^;]+;").find(&own);
    let mut text = source.text().to_owned();
    text.insert_str(
        after_package.map_or(0, |it| it.end()),
        &imports.collect::<String>(),
    );
    *source = source.with_text(text);

    // A file may have only one public type.
    let mut lines = neighbour.text()[span.clone()].to_owned();
    if let Some(found) = pattern!(r"\A[^{]*?\b(public )").captures(&code[span.clone()]) {
        lines.replace_range(found.get(1).map_or(0..0, |it| it.range()), "");
    }
    source.join(neighbour, line_at(&code, span.start), &lines);
}

/// Each with enough of its text to look for names in.
fn java_files_beside(path: &Path) -> impl Iterator<Item = (PathBuf, String)> {
    let entries = fs::read_dir(path.with_file_name(".")).into_iter().flatten();
    let others = entries.flatten().map(|entry| entry.path());
    others
        .filter(move |other| other.file_name() != path.file_name())
        .filter(|other| Language::from_path(other) == Some(Language::Java))
        .filter(|other| (other.metadata()).is_ok_and(|it| it.is_file() && it.len() <= MEBIBYTE))
        .filter_map(|other| {
            let text = String::from_utf8_lossy(&fs::read(&other).ok()?).into_owned();
            // In another encoding, only the file's name tells its class.
            let named = format!(" class {}", other.file_stem()?.to_string_lossy());
            Some((other, text + &named))
        })
}

fn bare(source: &Source) -> String {
    Code::new(source.text(), Syntax::Slashes).bare
}

fn words(code: &str) -> impl Iterator<Item = &str> {
    code.split(|it: char| !it.is_alphanumeric() && !matches!(it, '_' | '$'))
        .filter(|word| !word.is_empty())
}

/// The names of its types, at any depth.
fn declared(code: &str) -> BTreeSet<String> {
    (words(code).zip(words(code).skip(1)))
        .filter(|(word, _)| matches!(*word, "class" | "interface" | "enum" | "record"))
        .map(|(_, name)| name.to_owned())
        .collect()
}
