use marbles_puzzle::TaskFile;

use super::*;
use crate::coverage::catches;

fn task(keys: &str) -> Task {
    let file = TaskFile::parse(&format!("version = 1\n{keys}")).unwrap();
    file.variant.task()
}

/// The suite has boards at the limit and just past it, and catches each mistake that can be made.
fn check(keys: &str) {
    let (task, limit) = (task(keys), task(keys).likely_limit());
    let boards = suite(task, 1);
    assert!(
        boards
            .iter()
            .all(|it| task.shape.admits(it) && task.is_fair(it))
    );
    for tilts in [limit, limit + 1] {
        let count = boards
            .iter()
            .filter(|it| task.fewest_tilts(it) == Some(tilts))
            .count();
        assert!(count >= 3, "{count} boards take {tilts} tilts: {keys}");
    }
    let mut missed = Vec::from_iter(variants(task).iter().map(|it| it.mistake));
    missed.dedup();
    missed.retain(|&it| !catches(task, &boards, it));
    assert_eq!(missed, [], "{keys}");
}

#[test]
fn a_small_variant_s_suite_catches_its_mistakes() {
    check("limit = 5\nrows = [4, 7]\ncolumns = [4, 7]\nreds = 2");
}

#[test]
#[ignore = "slow: makes several suites"]
fn each_kind_of_variant_s_suite_catches_its_mistakes() {
    for keys in [
        "limit = 15\nrows = [4, 12]\ncolumns = [4, 12]\nreds = 2\ndirections = 'LRD'\noutput = 'first-path'",
        "limit = 3\noutput = 'decide'",
        "limit = 40\nrows = [10, 20]\ncolumns = [10, 20]",
        "limit = 20\nblues = 0",
        "limit = 12\nblues = 3\noutput = 'path'",
    ] {
        check(keys);
    }
}
