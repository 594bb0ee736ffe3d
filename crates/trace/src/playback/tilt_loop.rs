//! The loop that makes one tilt a turn. A loop inside it may tell the tilts apart just as well, but
//! its turns do not begin when they do.

use std::collections::{BTreeMap, BTreeSet};

use marbles_puzzle::Direction;
use marbles_source::{SiteId, SiteKind};

use crate::search::Move;
use crate::traced::{At, Traced};

pub struct TiltLoop {
    pub site: SiteId,
    /// By the turns begun since the state was taken, which some programs do within the first.
    pub tilts: BTreeMap<usize, Direction>,
}

impl TiltLoop {
    pub fn learn(traced: &Traced<'_>, states: &[At]) -> Option<Self> {
        let recorded = traced.recorded;
        (recorded.site_ids())
            .filter(|&it| recorded.site(it).kind == SiteKind::Turn)
            .find_map(|site| Self::of(traced, states, site))
    }

    fn of(traced: &Traced<'_>, states: &[At], site: SiteId) -> Option<Self> {
        let (mut made, mut too_long) = (BTreeMap::<usize, Vec<Direction>>::new(), 0);
        for &at in states {
            let (case, search) = traced.of(at.case);
            let mut turns = search.own_events(at.state);
            turns.retain(|&it| case.site_of(it) == site);
            // A state that is taken twice in a row counts as one.
            if turns.len() > Direction::ALL.len() {
                too_long += 1;
                continue;
            }
            for child in traced
                .state(at)
                .children
                .iter()
                .map(|&state| At { state, ..at })
            {
                if let (Move::Plays(tilt), Some(put)) =
                    (traced.state(child).reached_by, traced.state(child).put)
                {
                    let turn = turns.partition_point(|&it| it <= put);
                    made.entry(turn)
                        .or_default()
                        .push(traced.tilt_meant(child).unwrap_or(tilt));
                }
            }
        }
        let only = |(turn, all): (usize, Vec<Direction>)| {
            all.iter().all(|&it| it == all[0]).then_some((turn, all[0]))
        };
        let tilts: BTreeMap<_, _> = made.into_iter().map(only).collect::<Option<_>>()?;
        let is_varied = tilts.len() > 1 && BTreeSet::from_iter(tilts.values()).len() == tilts.len();
        (is_varied && 3 * too_long < states.len()).then_some(Self { site, tilts })
    }
}
