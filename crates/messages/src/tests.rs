use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::Entry;

use super::{CATALOGUES, Lang};

/// Each message's id, with its syntax tree as text.
fn messages(lang: Lang) -> BTreeMap<String, String> {
    let mut messages = BTreeMap::new();
    for text in CATALOGUES[lang as usize] {
        let resource = fluent_syntax::parser::parse(*text)
            .unwrap_or_else(|(_, errors)| panic!("{lang:?}: {errors:?} in\n{text}"));
        for entry in resource.body {
            if let Entry::Message(message) = entry {
                let id = message.id.name;
                let earlier = messages.insert(id.to_owned(), format!("{message:?}"));
                assert!(earlier.is_none(), "{lang:?} defines {id} twice");
            }
        }
    }
    messages
}

fn quoted_after<'a>(text: &'a str, marker: &'a str) -> impl Iterator<Item = &'a str> {
    text.split(marker)
        .skip(1)
        .filter_map(|rest| rest.split('"').next())
}

fn source_under(folder: &Path) -> String {
    let read = |path: &Path| match path.is_dir() {
        true => source_under(path),
        false => fs::read_to_string(path).unwrap_or_default(),
    };
    fs::read_dir(folder)
        .unwrap()
        .map(|entry| read(&entry.unwrap().path()))
        .collect()
}

#[test]
fn every_message_has_both_languages_with_the_same_variables() {
    let variables = |lang| -> BTreeSet<String> {
        let mut names = BTreeSet::new();
        for (id, tree) in messages(lang) {
            let used = quoted_after(&tree, "VariableReference { id: Identifier { name: \"");
            names.extend(used.map(|name| format!("{id}: ${name}")));
            let parts = quoted_after(&tree, "Attribute { id: Identifier { name: \"");
            names.extend(parts.map(|name| format!("{id}.{name}")));
            names.insert(id);
        }
        names
    };
    let (english, korean) = (variables(Lang::En), variables(Lang::Ko));
    assert!(english.contains("output-failed: $cause"));
    let lacking: Vec<_> = english.symmetric_difference(&korean).collect();
    assert!(lacking.is_empty(), "in one language only: {lacking:#?}");
}

#[test]
fn every_message_named_in_the_source_exists() {
    let source: String = ["../report/src", "../api/src", "../../src"]
        .map(|folder| source_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)))
        .concat()
        .split_whitespace()
        .collect();
    let known = messages(Lang::En);
    let named: Vec<_> = quoted_after(&source, "lang,\"").collect();
    assert!(named.contains(&"label-error") && named.contains(&"explain-won"));
    let missing: Vec<_> = named
        .into_iter()
        .filter(|id| !known.contains_key(*id))
        .collect();
    assert!(missing.is_empty(), "not in the catalogues: {missing:#?}");
}
