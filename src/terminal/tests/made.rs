//! Reports whose traces are made up, so that every wording can be tried without a compiler.

use std::sync::LazyLock;
use std::time::Duration;

use marbles_judge::{Mistake, Options, Report, Submission, judge_on};
use marbles_puzzle::{After, Answer, Board, Color, Path};
use marbles_runner::{Error, Language, Outcome, Output, Run, Source};
use marbles_trace::{Grounds, Line, Marbles, Position, StepKind, Tracing, Whereabouts, WrongStep};
use marbles_trials::{Batch, Executable, Executor, OnRun};

/// A program that prints the length of its input, which no model does.
struct Measurer;

impl Executor for Measurer {
    fn build(&self, _: &Source) -> Result<Box<dyn Executable + '_>, Error> {
        Ok(Box::new(Self))
    }

    fn now(&self) -> Duration {
        Duration::ZERO
    }

    fn is_interrupted(&self) -> bool {
        false
    }
}

impl Executable for Measurer {
    fn language(&self) -> Option<Language> {
        Some(Language::Go)
    }

    fn run(&self, batch: &Batch<'_>, on_run: &OnRun<'_>) -> Result<(), Error> {
        let _ = (batch.inputs.iter().enumerate()).try_for_each(|(index, input)| {
            let mut run = Run::new(Outcome::Success);
            run.stdout = Output::new(input.len().to_string(), 0, String::new());
            on_run(index, run.into())
        });
        Ok(())
    }
}

/// It is won by DRU, and the marbles stack on the way. Right from the start drops blue.
pub fn board() -> Board {
    Board::from_rows(["######", "#.BO.#", "#....#", "#R...#", "######"]).unwrap()
}

/// A wrong answer on [`board`], with this trace.
pub fn report(tracing: Tracing) -> Report {
    static JUDGED: LazyLock<Report> = LazyLock::new(|| {
        let source = Source::from_bytes("main.go", b"package main", None).unwrap();
        let submission = Submission::Source(&source);
        judge_on(&Measurer, submission, &Options::default(), &|_| {}).unwrap()
    });
    let mut report = JUDGED.clone();
    let trial = &mut report.counterexample.as_mut().unwrap().trial;
    (trial.board, trial.expected) = (board(), "3".to_owned());
    trial.answer = Answer::of(trial.answer.task, &trial.board);
    trial.stdout = "7".to_owned();
    report.language = Some(Language::Python);
    report.tracing = Some(tracing);
    report
}

pub fn traced(wrong_steps: Vec<WrongStep>) -> Report {
    let mut tracing = Tracing::default();
    tracing
        .lines
        .extend(wrong_steps.iter().flat_map(|step| step.lines.clone()));
    tracing.wrong_steps = wrong_steps;
    report(tracing)
}

pub fn position(path: &str) -> Position {
    let After::Playing(board) = board().replay(&path.parse::<Path>().unwrap()).after else {
        panic!("{path} ends the game");
    };
    let place = |color| {
        let cell = board.cells_of(color).next().unwrap();
        (cell.row() as i64, cell.col() as i64)
    };
    let (red, blue) = (place(Color::Red), place(Color::Blue));
    Position { red, blue }
}

pub fn marbles(Position { red, blue }: Position) -> Marbles {
    [red, blue].map(Whereabouts::At)
}

pub fn step(path: &str, kind: StepKind, mistake: &str, lines: Vec<Line>) -> WrongStep {
    WrongStep {
        kind,
        board: board(),
        expected: "3".to_owned(),
        printed: Some("7\n".to_owned()),
        from: Some((position(path), path.parse::<Path>().unwrap().to_vec())),
        mistake: Mistake::find(mistake),
        lines,
        replay: Vec::new(),
    }
}

pub fn line(number: u32, text: &str, marked: &str, grounds: Grounds) -> Line {
    let start = text.find(marked).unwrap();
    Line {
        number,
        text: text.to_owned(),
        span: start..start + marked.len(),
        grounds,
    }
}
