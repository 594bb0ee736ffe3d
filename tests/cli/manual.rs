//! The manual and the test programs keep in step with the catalogue of mistakes.

use marbles_judge::Mistake;

#[test]
fn the_manual_lists_every_mistake_and_no_other() {
    let manual = include_str!("../../docs/reference/mistakes.md");
    let catalogue = manual.split("\n## ").nth(1).unwrap();
    let listed: Vec<_> = (catalogue.lines())
        .filter_map(|line| line.strip_prefix("| `")?.split_once("` | "))
        .map(|(id, rest)| (id, rest.split(" | ").next().unwrap().to_owned()))
        .collect();
    let known: Vec<_> = Mistake::all()
        .map(|mistake| (mistake.id(), mistake.english().title))
        .collect();
    assert_eq!(listed, known);
}

#[test]
fn every_mistake_has_a_program_that_makes_it_alone() {
    let manifest = include_str!("../programs/manifest.tsv");
    for mistake in Mistake::all() {
        let found = manifest.lines().any(|row| {
            // An answer that is not printed leaves no output, which is named too.
            let mut diagnosis_and_warnings = row.split('\t').skip(3).take(2);
            diagnosis_and_warnings.any(|it| it.trim_start_matches("no-output,") == mistake.id())
        });
        let is_planted = (include_str!("../tasks/slips.tsv").lines())
            .any(|row| row.split('\t').nth(4) == Some(mistake.id()));
        // tests/cli/judge/half_written.rs has the programs with no search.
        assert!(
            found || is_planted || mistake == Mistake::NoSearch,
            "{}",
            mistake.id()
        );
    }
}
