use std::collections::BTreeSet;

use marbles_puzzle::TaskFile;

use super::*;

#[test]
fn probe() {
    for keys in [
        "limit=15\nrows=[4,12]\ncolumns=[4,12]\nreds=2\ndirections='LRD'\noutput='first-path'",
        "limit=15",
        "limit=3\noutput='decide'",
        "limit=25\nrows=[3,30]\ncolumns=[3,30]\nreds=2\nblues=2",
        "limit='none'\nrows=[30,30]\ncolumns=[30,30]\nreds=3\nblues=1",
        "blues=0\nlimit=20",
        "reds=4\nblues=0\nlimit=7\ndirections='LD'",
        "limit=60\nrows=[10,20]\ncolumns=[10,20]",
        "limit=100\nrows=[3,6]\ncolumns=[3,6]",
        "directions='R'",
        "reds=1\nblues=3\nlimit=12\noutput='path'",
    ] {
        let task = TaskFile::parse(&format!("version=1\n{keys}"))
            .unwrap()
            .variant
            .task();
        let t = std::time::Instant::now();
        let n = pool::candidates(task, 1).len();
        let t1 = t.elapsed();
        let boards = suite(task, 1);
        let t2 = t.elapsed() - t1;
        let answers = Vec::from_iter(boards.iter().filter_map(|it| task.fewest_tilts(it)));
        let l = task.likely_limit();
        let count = |k| answers.iter().filter(|&&it| it == k).count();
        println!(
            "{keys:?}\n  pool {n} {t1:?}; suite {} {t2:?}; at {} over {} max {:?} positions {:?}\n  open {:?}",
            boards.len(),
            count(l),
            count(l + 1),
            BTreeSet::from_iter(&answers).last(),
            boards
                .iter()
                .map(|it| task.survey(it).unwrap().positions)
                .max(),
            {
                let r = if task.limit.is_none() {
                    vec![]
                } else {
                    crate::coverage::ruled_out::tests::rarely_exposed(task, &boards, 1)
                };
                let mut m = std::collections::BTreeMap::new();
                for x in r {
                    for v in variants(task) {
                        if (Rules {
                            order: x.order,
                            ..Rules::default().with(v.choice)
                        }) == x
                        {
                            *m.entry(format!("{:?}", v.choice)).or_insert(0) += 1;
                        }
                    }
                }
                m
            }
        );
    }
}
