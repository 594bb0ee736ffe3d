//! Proves from the far end that a board is impossible.
//!
//! If red cannot drop alone, every win has a *rescue*: a tilt in which blue stops red in a
//! segment from which it can. Few pairs make a rescue, and when the start leads to none of them,
//! few pairs tend to. Listing those is far cheaper than listing all that the start leads to.

use super::pair_set::PairSet;
use super::pairs::{Pair, Pairs, Tilted};
use crate::Resource;
use crate::search::meter::Meter;
use crate::search::terrain::{Axis, End, Segments};

/// A backward flood from every pair that makes a rescue.
pub(super) struct Rescues {
    found: PairSet,
    waiting: Vec<(Axis, Pair)>,
}

/// How the flood stands.
pub(super) enum Flood {
    Spreading,
    /// It has every pair that leads to a rescue, and the start is not among them.
    Drained,
    /// The start leads to a rescue, so the flood can prove nothing.
    Met,
}

impl Rescues {
    /// `None` if red might drop without help.
    pub fn new(pairs: &Pairs, meter: &mut Meter) -> Result<Option<Self>, Resource> {
        if Axis::BOTH
            .into_iter()
            .any(|axis| pairs.drops_alone(axis, pairs.start(axis).red))
        {
            return Ok(None);
        }
        let mut flood = Self {
            found: PairSet::new(pairs, meter)?,
            waiting: Vec::new(),
        };
        for axis in Axis::BOTH {
            let numbers = 0..pairs.segments(axis) as u16;
            for segment in numbers.filter(|&segment| !pairs.drops_alone(axis, segment)) {
                for end in End::BOTH {
                    let red_behind = Pair::new(segment, segment, end == End::High);
                    if let Tilted::Playing(next) = pairs.tilt(axis, red_behind, end)
                        && pairs.drops_alone(axis.other(), next.red)
                    {
                        flood.add(axis, red_behind, meter)?;
                    }
                }
            }
        }
        Ok(Some(flood))
    }

    /// Goes back from up to `effort` more pairs. `reached` are pairs that the start leads to.
    pub fn spread(
        &mut self,
        effort: usize,
        (pairs, segments): (&Pairs, &Segments),
        reached: &PairSet,
        meter: &mut Meter,
    ) -> Result<Flood, Resource> {
        for _ in 0..effort {
            let Some((axis, pair)) = self.waiting.pop() else {
                return Ok(Flood::Drained);
            };
            if reached.contains(axis, pair) || pair == pairs.start(axis) {
                return Ok(Flood::Met);
            }
            self.add_sources(axis, pair, (pairs, segments), meter)?;
        }
        Ok(Flood::Spreading)
    }

    pub fn free(self, meter: &mut Meter) {
        self.found.free(meter);
        meter.free(self.waiting);
    }

    /// Adds every pair that one tilt turns into this one.
    fn add_sources(
        &mut self,
        axis: Axis,
        pair: Pair,
        (pairs, segments): (&Pairs, &Segments),
        meter: &mut Meter,
    ) -> Result<(), Resource> {
        let before = axis.other();
        let [reds, blues] = [pair.red, pair.blue]
            .map(|number| segments.crossings(axis, segments.along(axis)[usize::from(number)]));
        for end in End::BOTH {
            let leads_here = |source| matches!(pairs.tilt(before, source, end), Tilted::Playing(next) if next == pair);
            for &red in reds {
                let together = [false, true].map(|red_first| Pair::new(red, red, red_first));
                let red_arrives = pairs.rolls_to(before, red, end) == pair.red;
                let blues = if red_arrives { blues } else { &[] };
                let apart = blues.iter().map(|&blue| Pair::new(red, blue, false));
                for source in together
                    .into_iter()
                    .chain(apart)
                    .filter(|&source| leads_here(source))
                {
                    self.add(before, source, meter)?;
                }
            }
        }
        Ok(())
    }

    fn add(&mut self, axis: Axis, pair: Pair, meter: &mut Meter) -> Result<(), Resource> {
        if self.found.insert(axis, pair, meter)? {
            meter.push(&mut self.waiting, (axis, pair))?;
        }
        Ok(())
    }
}
