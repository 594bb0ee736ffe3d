//! The programs of the steps.

use marbles_puzzle::PracticeStep::{self, *};

use super::{Programs, applying};

pub(super) fn programs(step: PracticeStep) -> Programs {
    Programs {
        cpp: include_str!("../templates/step/solution.cpp"),
        python: include_str!("../templates/step/solution.py"),
        edits: applying([
            (
                step != Reach,
                "counted_from_one",
                "it counts rows from 1",
                "to_string(cell / cols)",
                "to_string(cell / cols + 1)",
            ),
            (
                step != Read,
                "hole_only_at_stop",
                "a marble rolls over the hole",
                "cell != hole && cells",
                "cells",
            ),
            (
                step >= Tilt,
                "wrong_marble_steps_back",
                "the front marble steps back",
                "* step > 0",
                "* step < 0",
            ),
            (
                step == Reach,
                "start_not_counted",
                "it leaves the start out",
                "<< found.size()",
                "<< found.size() - 1",
            ),
        ]),
    }
}
