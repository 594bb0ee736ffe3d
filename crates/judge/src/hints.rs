//! Giving less away. Facts are removed before anything words, draws or saves them.

use std::str::FromStr;

use marbles_trace::Tracing;

use crate::{Caution, Counterexample, Event, Fault, Report, Slip, Trial};

/// How much a report gives away. Each level includes those before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Hints {
    /// The verdict, and the results on the user's own boards.
    Verdict,
    /// The failing board.
    Board,
    /// The wrong steps and the mistakes.
    Cause,
    /// The lines of the source.
    #[default]
    Line,
}

/// A report that holds nothing above its level. Every output takes one, so none can leak.
#[derive(Clone, Debug)]
pub struct Hinted {
    report: Report,
    hints: Hints,
    rechecked: Vec<Trial>,
}

impl Hinted {
    /// Removes what the level keeps back.
    pub fn new(report: Report, hints: Hints) -> Self {
        Self {
            report: hints.limit(report),
            hints,
            rechecked: Vec::new(),
        }
    }

    /// Adds the runs on the boards that failed in an earlier judging.
    pub fn with_rechecked(self, trials: Vec<Trial>) -> Self {
        let rechecked = self.hints.keep(Hints::Board, trials);
        Self { rechecked, ..self }
    }

    /// What is left of the report.
    pub fn report(&self) -> &Report {
        &self.report
    }

    /// The level.
    pub fn hints(&self) -> Hints {
        self.hints
    }

    /// What is left of [`Self::with_rechecked`].
    pub fn rechecked(&self) -> &[Trial] {
        &self.rechecked
    }
}

impl Hints {
    /// From the least to the most.
    pub const ALL: [Self; 4] = [Self::Verdict, Self::Board, Self::Cause, Self::Line];

    /// A stable identifier, such as `board`.
    pub fn id(self) -> &'static str {
        ["verdict", "board", "cause", "line"][self as usize]
    }

    /// The level that gives away a little more.
    pub fn more(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }

    /// Whether this news may be told while the judging goes on.
    pub fn allows(self, event: Event<'_>) -> bool {
        match event {
            Event::Stage(_) | Event::Progress { .. } => true,
            _ => self >= Self::Board,
        }
    }

    fn keep<T: Default>(self, from: Self, fact: T) -> T {
        if self >= from { fact } else { T::default() }
    }

    /// Every field is named, so that a new one does not compile until it has its level.
    fn limit(self, report: Report) -> Report {
        let has_failed = report.counterexample.is_some();
        // A missing or an unwanted limit is a cause. Another form of output is another task.
        let hides_fit = self < Self::Cause && report.fits_but_for_the_limit();
        let shown = |it| self.counterexample(it);
        Report {
            problem: report.problem,
            language: report.language,
            limits: report.limits,
            stretched_time: report.stretched_time,
            verdict: report.verdict,
            boards_run: report.boards_run,
            boards_planned: report.boards_planned,
            boards_sanitized: report.boards_sanitized,
            boards_traced: report.boards_traced,
            slowest: report.slowest,
            peak_memory_bytes: report.peak_memory_bytes,
            compile_error: report.compile_error,
            source_warnings: report.source_warnings,
            unfinished: report.unfinished,
            layout: report.layout,
            text: self.keep(Self::Line, report.text),
            own_trials: (report.own_trials.into_iter().map(|it| self.trial(it))).collect(),
            counterexample: self.keep(Self::Board, report.counterexample.map(shown)),
            wrong_beneath: self.keep(Self::Cause, report.wrong_beneath.map(|it| self.trial(it))),
            right_beneath: self.keep(Self::Cause, report.right_beneath),
            findings: self.keep(
                Self::Cause,
                report.findings.into_iter().map(shown).collect(),
            ),
            diagnosis: self.keep(Self::Cause, report.diagnosis),
            fits_problem: report.fits_problem.filter(|_| !hides_fit),
            cautions: (report.cautions.into_iter())
                .filter_map(|it| self.caution(it, has_failed))
                .collect(),
            tracing: report.tracing.map(|it| self.tracing(it)),
        }
    }

    fn trial(self, mut trial: Trial) -> Trial {
        // A traceback names the line.
        trial.stderr = self.keep(Self::Line, trial.stderr);
        trial.written_file = self.keep(Self::Cause, trial.written_file);
        trial
    }

    fn counterexample(self, Counterexample { trial, mut fault }: Counterexample) -> Counterexample {
        match &mut fault {
            Fault::WrongAnswer => {}
            _ if self < Self::Cause => fault = Fault::Withheld,
            Fault::InvalidAccess(note) => note.line = self.keep(Self::Line, note.line.take()),
            Fault::Slip(Slip::CrashesAlways { line, .. }) => {
                *line = self.keep(Self::Line, line.take());
            }
            Fault::Unstable(other) => **other = self.trial((**other).clone()),
            Fault::Ended
            | Fault::ExtraOutput
            | Fault::BadPath(_)
            | Fault::LaterPath
            | Fault::Slip(_)
            | Fault::Withheld => {}
            // A kind that is not listed here may hold a line.
            _ if self < Self::Line => fault = Fault::Withheld,
            _ => {}
        }
        let trial = self.trial(trial);
        Counterexample { trial, fault }
    }

    /// What may be why a program has failed is a cause. Of one that has passed, it is a warning.
    fn caution(self, mut caution: Caution, has_failed: bool) -> Option<Caution> {
        let cause = if has_failed {
            Self::Cause
        } else {
            Self::Verdict
        };
        let level = match &mut caution {
            Caution::NoSanitizer | Caution::LeadingWhitespace => Self::Verdict,
            Caution::TimedOutOnce(_) => Self::Board,
            Caution::Anomaly(_) => Self::Cause,
            Caution::TimeGrows { .. } => cause,
            Caution::UndefinedBehaviour(note) => {
                note.line = self.keep(Self::Line, note.line.take());
                cause
            }
        };
        self.keep(level, Some(caution))
    }

    fn tracing(self, mut tracing: Tracing) -> Tracing {
        for step in &mut tracing.wrong_steps {
            step.lines = self.keep(Self::Line, std::mem::take(&mut step.lines));
            step.replay = self.keep(Self::Line, std::mem::take(&mut step.replay));
        }
        Tracing {
            untraced: tracing.untraced,
            wrong_steps: self.keep(Self::Cause, tracing.wrong_steps),
            half_written: self.keep(Self::Cause, tracing.half_written),
            searches: self.keep(Self::Cause, tracing.searches),
            lines: self.keep(Self::Line, tracing.lines),
            playbacks: self.keep(Self::Line, tracing.playbacks),
            roles: self.keep(Self::Line, tracing.roles),
        }
    }
}

impl FromStr for Hints {
    type Err = &'static str;

    fn from_str(id: &str) -> Result<Self, Self::Err> {
        let known = Self::ALL.into_iter().find(|hints| hints.id() == id);
        known.ok_or("unknown level")
    }
}
