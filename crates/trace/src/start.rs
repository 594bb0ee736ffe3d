//! For a program whose states were not recovered: whether an edited copy gets to the start position.

use std::collections::BTreeMap;
use std::rc::Rc;

use marbles_puzzle::Board;
use marbles_source::variants::VariantRun;
use marbles_source::{Members, Probed, Probing, SiteKind, add_probes};

use crate::game::position_of;
use crate::trace::Trace;
use crate::{boards, record};

const BOARDS: usize = 3;

pub struct StartWatch {
    pub probed: Rc<Probed>,
    pub boards: Vec<Board>,
}

impl StartWatch {
    /// `None` if both marbles were found already, or there was no recording.
    pub fn of(trace: &Trace<'_>) -> Option<Self> {
        let task = trace.batches.judging.task;
        let has_search = task.shape.is_pair() && !task.asks_for_lines();
        let recorded = trace
            .recorded
            .filter(|_| has_search && trace.scorer().is_none())?;
        let may_take = |&site: &usize| {
            let site = recorded.site(site);
            let sets = matches!(site.kind, SiteKind::Turn | SiteKind::Assign { .. });
            sets && site.in_loop.is_some() || matches!(site.kind, SiteKind::Enter { .. })
        };
        let probing = Probing {
            events_a_site: 1,
            only: Some(recorded.site_ids().filter(may_take).collect()),
            ..recorded.probed.probing.clone()
        };
        Some(Self {
            probed: Rc::new(add_probes(trace.batches.parsed, probing)),
            boards: boards::for_learning(task, BOARDS),
        })
    }

    /// Whether on every board some list of statements first has all four of the start's numbers.
    pub fn sees_start(&self, runs: &[VariantRun]) -> bool {
        self.boards.iter().zip(runs).all(|(board, run)| {
            let recording = record::read(run, &self.probed, &mut Members::default());
            let mut blocks = BTreeMap::<_, Vec<i64>>::new();
            for event in (0..recording.len()).map(|it| recording.event(it)) {
                let block = blocks.entry(self.probed.sites[event.site].block);
                block
                    .or_default()
                    .extend(event.numbers.iter().map(|it| it.1));
            }
            let start = position_of(board);
            let wanted = [start.red.0, start.red.1, start.blue.0, start.blue.1];
            let holds =
                |numbers: &Vec<i64>, first| wanted.iter().all(|it| numbers.contains(&(it + first)));
            blocks.values().any(|it| holds(it, 0) || holds(it, 1))
        })
    }
}
