//! What each stage may spend. Most of it is counted in runs, which are the same on every machine.

use marbles_program::Language;

#[derive(Clone, Copy, Debug)]
pub struct Allowances {
    /// All plain runs together, the suite's included, in hundredths of the suite's length.
    pub runs_percent: usize,
    /// What a run that is stopped at a limit counts as, in ordinary runs.
    pub overrun_cost: usize,
    /// A failure found near the end of the budget gets this fraction of it again.
    pub overtime_divisor: u32,
    /// A program is slow, and gets the light suite, once its searches have taken this fraction of the budget.
    pub slow_divisor: u32,
    /// Fresh boards are made this many at a time.
    pub fresh_batch: usize,
    /// Boards from which the place of the answer among debug prints is learnt.
    pub survey_boards: usize,
    /// The fewest boards on which something must happen to be said of every board.
    pub fewest_for_always: usize,
    /// Boards that are tried with a count of cases, before the survey's are.
    pub case_count_boards: usize,
    /// How often a failing board is run again, to see whether the result holds.
    pub repeats: usize,
    /// Of the boards that passed in workers, this many of the slowest are run in fresh processes.
    pub costliest_boards: usize,
    pub sanitizing: Sanitizing,
    pub shrinking: Shrinking,
}

/// Boards for the sanitized build, which starts ten times slower.
#[derive(Clone, Copy, Debug)]
pub struct Sanitizing {
    /// Of the suite, and as many of the user's own, for a program that has passed.
    pub boards: usize,
    /// Of the suite, for a program that has failed.
    pub boards_after_failure: usize,
    /// Of each batch of fresh boards.
    pub fresh_boards: usize,
}

#[derive(Clone, Copy, Debug)]
pub struct Shrinking {
    /// Runs before the diagnosis, and after one that has named the mistakes. Their examples are by
    /// then the smallest boards that the models know, so little is left to gain.
    pub brief_runs: usize,
    /// Runs for a board that breaks a limit.
    pub overrun_runs: usize,
    /// While a time-out is shrunk, runs get this fraction of the time limit.
    pub time_divisor: u32,
    /// Runs for a board with an invalid access.
    pub sanitized_runs: usize,
    /// How many candidates are run before the results are looked at again.
    pub batch: usize,
    /// The runs that are kept back for clearing walls.
    pub tidying_runs: usize,
}

impl Allowances {
    /// For a program in this language, or for a command.
    pub fn of(language: Option<Language>) -> Self {
        let runs_percent = match language {
            // Choosing a board takes as long as running it.
            Some(Language::C) => 150,
            // Its runs are brief beside its builds.
            Some(Language::Cpp) => 250,
            _ => 175,
        };
        Self {
            runs_percent,
            overrun_cost: 40,
            overtime_divisor: 4,
            slow_divisor: 40,
            fresh_batch: 64,
            survey_boards: 24,
            fewest_for_always: 20,
            case_count_boards: 5,
            repeats: 4,
            costliest_boards: 4,
            sanitizing: Sanitizing {
                boards: 48,
                boards_after_failure: 8,
                fresh_boards: 2,
            },
            shrinking: Shrinking {
                brief_runs: 30,
                overrun_runs: 240,
                time_divisor: 8,
                sanitized_runs: 36,
                batch: 6,
                tidying_runs: 12,
            },
        }
    }
}
