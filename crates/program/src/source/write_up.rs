//! The program in a write-up.

use std::path::Path;

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd};

use super::{Extract, Taken, line_at, signs};
use crate::Language;

pub(super) struct Block {
    /// The line of the write-up that its code starts on.
    pub first: u32,
    pub label: String,
    pub code: String,
}

/// The last whole program, as write-ups go from failed tries to the answer. Empty lines stand for
/// what is above it, so its lines keep their numbers.
pub(super) fn extract(saved: &str, blocks: &[Block], wanted: Option<Language>) -> Option<Extract> {
    let mut found: Vec<_> = (blocks.iter())
        .filter_map(|block| Some((block, block.language(wanted)?)))
        .collect();
    prefer(&mut found, |(block, _)| signs::knows_the_board(&block.code));
    prefer(&mut found, |&(block, language)| {
        signs::is_whole(&block.code, language)
    });
    // A part that is quoted to be explained can look whole too.
    let longest = found.iter().map(|(block, _)| block.code.len()).max()?;
    let &(block, language) = (found.iter()).rfind(|(block, _)| 3 * block.code.len() >= longest)?;

    let could_be = |other: &&Block| {
        let is_whole = |language| signs::is_whole(&other.code, language);
        found.iter().any(|it| it.0.first == other.first)
            || other.language(None).is_some_and(is_whole)
    };
    let others = blocks.iter().filter(could_be).map(|other| other.first);
    let last = block.first + block.code.lines().count() as u32 - 1;
    let taken = Taken::Block {
        lines: (block.first, last),
        others: others.filter(|&first| first != block.first).collect(),
    };
    let pairs = (saved.lines().skip(block.first as usize - 1)).zip(block.code.lines());
    let mut margins = pairs.filter(|(_, code)| !code.trim().is_empty());
    let margin = margins.find_map(|(line, code)| line.strip_suffix(code));
    let text = "\n".repeat(block.first as usize - 1) + &block.code;
    Some(Extract {
        margin: margin.unwrap_or_default().to_owned(),
        ..Extract::new(language, text, Some(taken))
    })
}

/// Keeps those that pass, unless none does.
fn prefer<T>(all: &mut Vec<T>, passes: impl Fn(&T) -> bool) {
    if all.iter().any(&passes) {
        all.retain(passes);
    }
}

pub(super) fn markdown_blocks(saved: &str) -> Vec<Block> {
    let (mut blocks, mut open) = (Vec::new(), None);
    let (mut line, mut counted) = (1, 0);
    for (event, span) in Parser::new(saved).into_offset_iter() {
        match (event, &mut open) {
            (Event::Start(Tag::CodeBlock(kind)), _) => {
                line += line_at(&saved[counted..], span.start - counted) - 1;
                counted = span.start;
                let (first, label) = match kind {
                    CodeBlockKind::Fenced(label) => (line + 1, label.to_lowercase()),
                    CodeBlockKind::Indented => (line, String::new()),
                };
                let code = String::new();
                open = Some(Block { first, label, code });
            }
            (Event::Text(text), Some(block)) => block.code += &text,
            // Boards and sample outputs have no parenthesis.
            (Event::End(TagEnd::CodeBlock), _) => {
                blocks.extend(open.take().filter(|block| block.code.contains('(')));
            }
            _ => {}
        }
    }
    blocks
}

impl Block {
    /// Editors label a block with a default of their own, so the code has a say too.
    fn language(&self, wanted: Option<Language>) -> Option<Language> {
        let mut seen: Vec<_> = (named(&self.label).into_iter())
            .chain(signs::guess(&self.code))
            .collect();
        prefer(&mut seen, |&it| signs::is_whole(&self.code, it));
        match (wanted, seen.first()) {
            (Some(wanted), Some(&seen)) => is_alike(wanted, seen).then_some(wanted),
            (wanted, seen) => wanted.or(seen.copied()),
        }
    }
}

pub(super) fn is_alike(one: Language, other: Language) -> bool {
    use Language::{C, Cpp, PyPy, Python};
    one == other
        || matches!(
            (one, other),
            (C | Cpp, C | Cpp) | (Python | PyPy, Python | PyPy)
        )
}

/// The language that a block's label or a notebook's kernel names, in lower case.
pub(super) fn named(label: &str) -> Option<Language> {
    let mut words = label.split(|it: char| !it.is_alphabetic() && !matches!(it, '+' | '#'));
    match words.find(|word| !word.is_empty())? {
        "javascript" | "nodejs" => Some(Language::Node),
        "golang" => Some(Language::Go),
        word => (Language::ALL.iter().copied())
            .find(|it| it.id() == word || it.name().eq_ignore_ascii_case(word))
            .or_else(|| Language::from_path(&Path::new("main").with_extension(word))),
    }
}
