//! The loop that makes one tilt a turn. A loop inside it may tell the tilts apart just as well, but
//! its turns do not begin when they do.

use std::collections::{BTreeMap, BTreeSet};

use marbles_puzzle::Direction;
use marbles_source::{SiteId, SiteKind};

use crate::search::Move;
use crate::traced::{At, Traced};

pub struct TiltLoop {
    pub site: SiteId,
    /// By turn, from 1.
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
        let mut tilts = BTreeMap::new();
        for &at in states {
            let (case, search) = traced.of(at.case);
            let mut turns = search.own_events(at.state);
            turns.retain(|&it| case.site_of(it) == site);
            if turns.len() > Direction::ALL.len() {
                return None;
            }
            for child in traced
                .state(at)
                .children
                .iter()
                .map(|&state| At { state, ..at })
            {
                let (Move::Plays(made), Some(put)) =
                    (traced.state(child).reached_by, traced.state(child).put)
                else {
                    continue;
                };
                let (turn, tilt) = (
                    turns.partition_point(|&it| it <= put),
                    traced.tilt_meant(child).unwrap_or(made),
                );
                if turn == 0 || *tilts.entry(turn).or_insert(tilt) != tilt {
                    return None;
                }
            }
        }
        let is_varied = tilts.len() > 1 && BTreeSet::from_iter(tilts.values()).len() == tilts.len();
        is_varied.then_some(Self { site, tilts })
    }
}
