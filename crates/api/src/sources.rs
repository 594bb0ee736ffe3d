//! The routes that fill in the judge's form.

use marbles_messages::{Lang, t};
use marbles_program::{Error, Language, Source, Taken};
use marbles_report::choice::{Choice, mentions};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::Refusal;

pub fn languages() -> Value {
    let one = |language: &Language| {
        json!({
            "id": language.id(),
            "label": language.label(),
            "file_name": language.file_name(),
            "extensions": language.extensions(),
        })
    };
    Language::ALL.iter().map(one).collect()
}

#[derive(Deserialize)]
pub struct Named {
    name: String,
}

/// The problem that a file's name settles.
pub fn named(Named { name }: &Named) -> Value {
    let settled = Choice::of_path(name).filter(|it| it.others.is_empty());
    json!({ "problem": settled.map(|it| it.problem.number()) })
}

/// A file's text as the judge would read it, and the language that it seems to be in.
pub fn text(bytes: &[u8], lang: Lang) -> Result<Value, Refusal> {
    // Neither the name nor the language has a say in the decoding.
    let source = Source::from_bytes("", bytes, Some(Language::C));
    let text = match &source {
        Ok(source) => source.as_saved(),
        Err(Error::EmptySource { .. }) => "",
        Err(_) => return Err(Refusal::unusable(t!(lang, "serve-not-text"))),
    };
    let mut mentioned = mentions(text);
    let (text, language) = match &code_in(text) {
        Some(code) => (
            code.text().trim_start_matches('\n').to_owned(),
            Some(code.language()),
        ),
        None => (text.to_owned(), Language::guess(text)),
    };
    let mut answer = json!({ "text": text, "language": language.map(Language::id) });
    // Only its name tells a post from code with a stray line, and the page knows that.
    if let Ok(post) = Source::from_bytes("a.txt", text.as_bytes(), None)
        && matches!(post.layout().taken, Some(Taken::Block { .. }))
    {
        answer["code"] = post.text().trim_start_matches('\n').into();
        answer["language"] = post.language().id().into();
    }
    // Those in the code are read at each judging, as they may be edited away.
    let in_code = mentions(answer["code"].as_str().unwrap_or(&text));
    mentioned.retain(|it| !in_code.contains(it));
    if !mentioned.is_empty() {
        answer["mentions"] = mentioned.iter().map(|it| it.number()).collect();
    }
    Ok(answer)
}

/// The program of a notebook or a write-up, which is what the page's editor should hold.
fn code_in(text: &str) -> Option<Source> {
    let read = |name| Source::from_bytes(name, text.as_bytes(), None).ok();
    let has_fence = text.lines().any(|line| line.starts_with("```"));
    // A fence further down may be inside a program's own comment.
    let is_meant = |it: &Source| it.seems_whole() || text.trim_start().starts_with("```");
    read("a.ipynb").or_else(|| has_fence.then(|| read("a.md"))?.filter(is_meant))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_document_opens_as_its_code() {
        let code = "print(input())\n";
        let notebook = json!({ "cells": [{ "cell_type": "code", "source": code }] });
        for file in [
            notebook.to_string(),
            format!("# BFS\n```py\n{code}```"),
            code.to_owned(),
        ] {
            let opened = text(file.as_bytes(), Lang::En).ok();
            assert_eq!(opened, Some(json!({ "text": code, "language": "python" })));
        }
        let post = text(
            format!("정답 코드\nimport sys\n{code}").as_bytes(),
            Lang::En,
        )
        .ok();
        assert_eq!(post.unwrap()["code"], format!("import sys\n{code}"));
    }
}
