use marbles_puzzle::Direction;

use super::choices::*;

/// Gives each point its name, its field in [`Rules`] and its case in [`Choice`].
macro_rules! points {
    ($($field:ident: $point:ident,)*) => {
        /// A place in the search where programs differ.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub(crate) enum Point { $($point,)* }

        impl Point {
            pub(crate) const ALL: &[Self] = &[$(Self::$point,)*];
        }

        /// What a program does at one point.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Choice { $($point($point),)* }

        impl Choice {
            pub(crate) fn point(self) -> Point {
                match self { $(Self::$point(_) => Point::$point,)* }
            }
        }

        /// A model of a program: a choice at every point. The default is a right program.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        pub(crate) struct Rules { $(pub(crate) $field: $point,)* }

        impl Rules {
            pub(crate) fn with(mut self, choice: Choice) -> Self {
                match choice { $(Choice::$point(chosen) => self.$field = chosen,)* }
                self
            }

            /// The same, but with the default at that point.
            pub(crate) fn without(mut self, point: Point) -> Self {
                match point { $(Point::$point => self.$field = Default::default(),)* }
                self
            }
        }
    };
}

// Diagnosis settles the points in this order, so those that show on most boards come first.
points! {
    frontier: Frontier,
    reach: Reach,
    forbidden: Forbidden,
    marbles: Marbles,
    hole: Hole,
    count: Count,
    key: Key,
    offset: Offset,
    print: Print,
    blue_drop: BlueDrop,
    start_cells: StartCells,
    both_drop: BothDrop,
    collision: Collision,
    limit: Limit,
    marking: Marking,
    win_test: WinTest,
    order: Order,
    cutoff: Cutoff,
    tie: Tie,
    rolling: Rolling,
}

/// A set of points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Points(u32);

const _: () = assert!(Point::ALL.len() <= u32::BITS as usize);

impl Points {
    pub(crate) fn add(&mut self, point: Point) {
        self.0 |= 1 << point as u32;
    }

    pub(crate) fn has(self, point: Point) -> bool {
        self.0 & 1 << point as u32 != 0
    }
}

impl Choice {
    /// Every habit but the default ones.
    pub(crate) fn habits() -> Vec<Self> {
        let on_dequeue = |enqueues_seen, expands_seen| {
            Self::Marking(Marking::Dequeue {
                enqueues_seen,
                expands_seen,
            })
        };
        let mut habits = vec![
            Self::Marking(Marking::EnqueueButNotStart),
            on_dequeue(true, false),
            on_dequeue(false, false),
            on_dequeue(false, true),
            Self::WinTest(WinTest::OnDequeue),
            Self::Cutoff(Cutoff::ReturnsAfterLayer),
            Self::Cutoff(Cutoff::SkipsState),
            Self::Cutoff(Cutoff::RefusesWin),
            Self::Tie(Tie::Red(Ways::ALL)),
            Self::Tie(Tie::Red(Ways::LEFT_AND_UP)),
            Self::Tie(Tie::Red(Ways::RIGHT_AND_DOWN)),
            Self::Tie(Tie::Neither),
            Self::Rolling(Rolling::MovesFirst),
            Self::Rolling(Rolling::Overshoots),
        ];
        habits.extend(Order::all().skip(1).map(Self::Order));
        habits
    }
}

impl Order {
    /// All 24, the default first.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..24).map(|rank| {
            let mut ways = Direction::ALL;
            for (at, pick) in [rank / 6, rank / 2 % 3, rank % 2].into_iter().enumerate() {
                ways[at..=at + pick].rotate_right(1);
            }
            Self(ways)
        })
    }
}
