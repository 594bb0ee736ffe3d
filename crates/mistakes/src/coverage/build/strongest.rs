//! Chooses each suite's strongest boards. After the suites have changed:
//!
//! ```text
//! cargo test -p marbles-mistakes --lib -- --ignored rebuild_the_suites_strongest_boards
//! ```

use std::cmp::Reverse;

use marbles_puzzle::{Problem, Task};
use marbles_trials::suite::boards;

use super::{Aim, Subject, faults, offers_up_to};
use crate::coverage::ruled_out::exposes;
use crate::model::{Order, Rules};
use crate::variants::variants;

const MOST_BOARDS: usize = 48;

/// Each variant of each mistake, under each order of directions.
fn mistakes(task: Task) -> Vec<Aim> {
    let aim = |rules: Rules| Aim {
        wanted: 1,
        test: Box::new(move |subject, machine| {
            let right = machine.predict(&subject.grid, &Rules::default()).output;
            exposes(machine, &subject.grid, right, &rules)
        }),
    };
    let all = variants(task).into_iter().flat_map(|variant| {
        let rules = Rules::default().with(variant.choice);
        Order::all().map(move |order| Rules { order, ..rules })
    });
    all.map(aim).collect()
}

/// Chooses greedily: first until every modelled mistake is exposed, and then for the faults that
/// have no name. Of equals, the smallest board wins.
fn choose(task: Task) -> Vec<usize> {
    let suite: Vec<_> = boards(task).into_iter().map(Subject::new).collect();
    let mut chosen: Vec<usize> = Vec::new();
    for aims in [mistakes(task), faults::all(task)] {
        let rows = offers_up_to(usize::MAX, task, &suite, &aims);
        let mut is_open = vec![true; aims.len()];
        while chosen.len() < MOST_BOARDS {
            (chosen.iter().flat_map(|&at| &rows[at])).for_each(|&aim| is_open[aim] = false);
            let worth = |at: usize| rows[at].iter().filter(|&&aim| is_open[aim]).count();
            let best = (0..rows.len()).min_by_key(|&at| Reverse(worth(at)));
            match best.filter(|&at| worth(at) > 0) {
                Some(best) => chosen.push(best),
                None => break,
            }
        }
        let open = is_open.iter().filter(|&&it| it).count();
        println!(
            "{task:?}: {} boards leave {open} of {} aims",
            chosen.len(),
            aims.len()
        );
    }
    chosen
}

#[test]
#[ignore = "rewrites the lists of strongest boards"]
fn rebuild_the_suites_strongest_boards() {
    let mut text =
        "; Places in each suite, from 0. Made by `rebuild_the_suites_strongest_boards`. Do not edit.\n".to_owned();
    // Without a limit on tilts, no program tries every sequence of them.
    for task in [Problem::Decide, Problem::Count].map(Problem::task) {
        let places: Vec<_> = choose(task).iter().map(usize::to_string).collect();
        text += &format!(
            "{}: {}\n",
            marbles_trials::suite::file(task),
            places.join(" ")
        );
    }
    let path = format!(
        "{}/../trials/src/suite/strongest.txt",
        env!("CARGO_MANIFEST_DIR")
    );
    std::fs::write(path, text).unwrap();
}
