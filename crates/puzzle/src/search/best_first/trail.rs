//! How each expanded position was reached.

use super::Log;
use crate::search::meter::Meter;
use crate::{Direction, Path, Resource};

/// A position that has been expanded, by its place in the [`Trail`].
#[derive(Clone, Copy, Default)]
pub(crate) struct Visit(u32);

/// The last step on the way to a position: a [`Visit`] and the tilt made from there.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Link(pub u32);

impl Visit {
    pub fn then(self, direction: Direction) -> Link {
        Link(self.0 << 2 | direction as u32)
    }
}

impl Link {
    pub const START: Self = Self(u32::MAX);
}

/// One link for each expanded position: four bytes, from which the winning path is read back.
pub(crate) struct Trail(Log<u32>);

impl Trail {
    /// A link has 30 bits for a visit, and the last number is taken by [`Link::START`].
    const MAX_LEN: usize = (1 << 30) - 1;

    pub const fn new() -> Self {
        Self(Log::new())
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    #[inline(always)]
    pub fn visit(&mut self, link: Link, meter: &mut Meter) -> Result<Visit, Resource> {
        let index = self.len();
        if index == Self::MAX_LEN {
            return Err(Resource::Memory);
        }
        self.0.push(&[link.0], meter)?;
        Ok(Visit(index as u32))
    }

    /// The tilts from the start up to and including that link.
    pub fn path(&self, mut link: Link, meter: &mut Meter) -> Result<Path, Resource> {
        let mut tilts = Vec::new();
        while link != Link::START {
            meter.push(&mut tilts, Direction::ALL[link.0 as usize & 3])?;
            link = Link(self.0.get(link.0 as usize >> 2, 1)[0]);
        }
        tilts.reverse();
        Ok(tilts.into())
    }
}
