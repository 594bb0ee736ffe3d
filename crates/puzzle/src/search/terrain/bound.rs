//! Lower bounds on the tilts that a red marble needs.
//!
//! Either no marble ever stops this red again, and it takes its way `alone`. Or one does, and
//! then both have a way to go: the red at least `helped`, and the last marble to stop it at
//! least `helping`.

use std::hint::select_unpredictable;

use super::{Axis, End, Segments};
use crate::Resource;
use crate::search::meter::Meter;

/// The distance of what cannot be done.
pub(crate) const NEVER: u32 = u32::MAX;

/// Three distances from a segment, when the next tilt is along it.
#[derive(Clone, Copy)]
pub(crate) struct Bound {
    /// The tilts that drop a marble which only walls stop.
    pub alone: u32,
    /// The same if it may stop short of any wall, as though other marbles lay there.
    pub helped: u32,
    /// The tilts in which a marble, helped likewise, stops a red that then drops alone.
    pub helping: u32,
}

impl Bound {
    /// The bound for a red in this segment, given the least `helping` of the other marbles.
    #[inline(always)]
    pub fn with_helper(self, helping: u32) -> u32 {
        self.alone.min(self.helped.max(helping))
    }
}

/// A [`Bound`] for each segment of each axis.
pub(crate) struct Bounds([Vec<Bound>; 2]);

/// A segment, and a distance that it is known to achieve.
#[derive(Clone, Copy)]
struct Reached {
    distance: u32,
    axis: Axis,
    number: u16,
}

impl Bounds {
    /// The bounds for a board with that many marbles.
    pub fn new(segments: &Segments, marbles: usize, meter: &mut Meter) -> Result<Self, Resource> {
        let unknown = Bound {
            alone: NEVER,
            helped: NEVER,
            helping: NEVER,
        };
        let [across, down] = Axis::BOTH.map(|axis| segments.along(axis).len());
        let mut bounds = Self([meter.filled(across, unknown)?, meter.filled(down, unknown)?]);
        let mut goals = meter.with_capacity(across + down)?;
        let blank = Reached {
            distance: 0,
            axis: Axis::Horizontal,
            number: 0,
        };
        let mut queue = meter.filled(across + down + 1, blank)?;

        list_goals(segments, &mut goals, |axis, number| {
            segments.along(axis)[number].drain.map_or(NEVER, |_| 1)
        });
        bounds.spread(segments, 1, &goals, &mut queue, |bound| &mut bound.alone);
        bounds.spread(segments, marbles, &goals, &mut queue, |bound| {
            &mut bound.helped
        });
        list_goals(segments, &mut goals, |axis, number| {
            bounds.after_last_help(segments, marbles, axis, number)
        });
        bounds.spread(segments, marbles, &goals, &mut queue, |bound| {
            &mut bound.helping
        });

        meter.free(goals);
        meter.free(queue);
        Ok(bounds)
    }

    pub fn along(&self, axis: Axis) -> &[Bound] {
        &self.0[axis as usize]
    }

    /// The fewest tilts for a red that is stopped short in this segment and goes on alone.
    fn after_last_help(
        &self,
        segments: &Segments,
        marbles: usize,
        axis: Axis,
        number: usize,
    ) -> u32 {
        let segment = segments.along(axis)[number];
        let mut least = NEVER;
        for end in End::BOTH
            .into_iter()
            .filter(|&end| segment.drain != Some(end))
        {
            for ahead in 1..marbles.min(segment.len()) {
                let next = segments.crossing(axis, segment.line.into(), segment.rest(end, ahead));
                least = least.min(self.along(axis.other())[next].alone);
            }
        }
        least.saturating_add(1)
    }

    /// Fills in one distance by breadth-first search backward from the goals, which come
    /// nearest first, for a marble that may stop behind fewer than `marbles` others.
    fn spread(
        &mut self,
        segments: &Segments,
        marbles: usize,
        goals: &[Reached],
        queue: &mut [Reached],
        distance_in: impl Fn(&mut Bound) -> &mut u32,
    ) {
        // Which segments are new is too random to branch on: each is written to the queue,
        // and only a new one lengthens it.
        let mut reach = |at: Reached, allowed: bool, queue: &mut [Reached], len: &mut usize| {
            let known = distance_in(&mut self.0[at.axis as usize][usize::from(at.number)]);
            let new = allowed & (*known == NEVER);
            *known = select_unpredictable(new, at.distance, *known);
            queue[*len] = at;
            *len += usize::from(new);
        };
        let mut goals = goals.iter().copied().peekable();
        let (mut done, mut len) = (0, 0);
        for distance in 1.. {
            while let Some(goal) = goals.next_if(|goal| goal.distance == distance) {
                reach(goal, true, queue, &mut len);
            }
            if done == len && goals.peek().is_none() {
                return;
            }
            let layer = done..len;
            done = len;
            for index in layer {
                let Reached { axis, number, .. } = queue[index];
                let segment = segments.along(axis)[usize::from(number)];
                let (before, distance) = (axis.other(), distance + 1);
                for &number in segments.crossings(axis, segment) {
                    let from = segments.along(before)[usize::from(number)];
                    let allowed = from.can_stop(segment.line.into(), marbles);
                    reach(
                        Reached {
                            distance,
                            axis: before,
                            number,
                        },
                        allowed,
                        queue,
                        &mut len,
                    );
                }
            }
        }
    }
}

/// Lists the segments that have a distance of their own, nearest first.
fn list_goals(
    segments: &Segments,
    goals: &mut Vec<Reached>,
    distance: impl Fn(Axis, usize) -> u32,
) {
    goals.clear();
    for axis in Axis::BOTH {
        let all = (0..segments.along(axis).len()).map(|number| Reached {
            distance: distance(axis, number),
            axis,
            number: number as u16,
        });
        goals.extend(all.filter(|goal| goal.distance != NEVER));
    }
    goals.sort_unstable_by_key(|goal| goal.distance);
}
