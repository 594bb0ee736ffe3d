//! Whose each program is, in a group that keeps a folder for each member.

use std::collections::BTreeSet;
use std::path::{self, Component, Path};

use marbles_program::pattern;
use marbles_report::text::{composed, one_line};
use marbles_report::titles::problem_in_name;

use crate::programs::{ListedProgram, Origin};

/// One for each program. All are `None` unless there are two members or more.
///
/// A member's is the first folder below the one that holds every program, not counting those that
/// are named for a week, a problem or a language.
pub fn of(programs: &[ListedProgram]) -> Vec<Option<String>> {
    let folders = |program: &ListedProgram| match &program.origin {
        Origin::File(path) | Origin::Found(path) => folders_of(path),
        Origin::Command(_) => Vec::new(),
    };
    members(&Vec::from_iter(programs.iter().map(folders)))
}

fn folders_of(file: &Path) -> Vec<String> {
    let file = path::absolute(file).unwrap_or(file.to_owned());
    let parts = file.parent().into_iter().flat_map(Path::components);
    let names = parts.filter(|it| matches!(it, Component::Normal(_)));
    names
        .map(|it| composed(&one_line(&it.as_os_str().to_string_lossy())))
        .collect()
}

fn members(folders: &[Vec<String>]) -> Vec<Option<String>> {
    let first = folders.first().map_or(&[][..], |it| it);
    let is_shared = |&at: &usize| folders.iter().all(|it| it.get(at) == Some(&first[at]));
    let shared = (0..first.len()).take_while(is_shared).count();
    let member = |own: &Vec<String>| own[shared..].iter().find(|it| !is_topic(it)).cloned();
    let mut members = Vec::from_iter(folders.iter().map(member));
    if BTreeSet::from_iter(members.iter().flatten()).len() < 2 {
        members.fill(None);
    }
    members
}

fn is_topic(name: &str) -> bool {
    let topic = pattern!(
        r"(?i)\A((week|day|w)[\s_.-]*[0-9]+.*|.*[0-9]\s*(주차|주|일차|회차)([\s_.-].*)?|[0-9]{1,6}|src|boj|baekjoon|백준|c|cpp|c\+\+|java|python|kotlin|js|javascript)\z"
    );
    topic.is_match(name) || problem_in_name(name).is_some()
}

#[cfg(test)]
mod tests {
    fn members(paths: &[&str]) -> String {
        let folders = Vec::from_iter(paths.iter().map(|it| super::folders_of(it.as_ref())));
        let names = super::members(&folders).into_iter();
        Vec::from_iter(names.map(|it| it.unwrap_or("-".to_owned()))).join(" ")
    }

    #[test]
    fn a_member_is_found_above_or_below_the_weeks() {
        assert_eq!(
            members(&["g/a/week1/x.py", "g/a/y.py", "g/b/x.py", "g/x.py"]),
            "a a b -"
        );
        assert_eq!(members(&["g/1주차/a/x.py", "g/week2/13460/b/x.py"]), "a b");
        assert_eq!(
            members(&["g/20231234/x.py", "g/20235678/x.py"]),
            "20231234 20235678"
        );
    }

    #[test]
    fn one_persons_folders_are_no_group() {
        assert_eq!(
            members(&["me/week1/x.py", "me/week2/x.py", "me/15653/x.py"]),
            "- - -"
        );
        assert_eq!(members(&["a/x.py", "a/y.py"]), "- -");
    }
}
