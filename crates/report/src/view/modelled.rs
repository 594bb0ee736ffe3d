//! A mistake that a model of the program proves, with the two stories of its board.

use marbles_judge::{Ending, Example, Movement, Named, Report, Step, Story};
use marbles_messages::{Lang, t};
use marbles_puzzle::Color;
use serde::Serialize;

use super::Grounds;
use super::advice::Lesson;
use super::step::StepView;
use crate::frames::{self, Frame, Motion};
use crate::practice;
use crate::text::quoted;

#[derive(Serialize)]
pub struct ModelledMistake {
    pub id: &'static str,
    pub message: String,
    pub grounds: Grounds,
    #[serde(flatten)]
    pub lesson: Lesson,
    pub example: ExampleView,
    /// What goes above the example. `None` if the failing board's own drawing shows as much.
    #[serde(skip)]
    pub introduction: Option<String>,
}

#[derive(Serialize)]
pub struct ExampleView {
    pub input: String,
    pub expected: String,
    pub actual: Option<String>,
    pub should: StoryView,
    pub acts_as_if: StoryView,
    /// How many tilts the two stories share before they part.
    #[serde(skip)]
    pub agreed_tilts: usize,
}

#[derive(Serialize)]
pub struct StoryView {
    pub title: String,
    /// The start, then one for each tilt.
    pub frames: Vec<StepView>,
    pub ending: String,
}

impl ModelledMistake {
    pub fn new(
        Named {
            mistake, example, ..
        }: &Named,
        report: &Report,
        lang: Lang,
    ) -> Self {
        let pairs = example.should.steps.iter().zip(&example.acts_as_if.steps);
        let lesson = Lesson::new(*mistake, report, lang);
        let is_failing =
            (report.counterexample.as_ref()).is_some_and(|it| it.trial.board == example.board);
        let board = if is_failing { "failing" } else { "other" };
        let (stories, introduction) = match printed_lines(example, report, lang) {
            Some((stories, told)) => (stories, told.filter(|_| !is_failing)),
            None => {
                let stories = [should(example, lang), acts_as_if(example, lang)];
                (stories, Some(t!(lang, "diagnosis-story", board = board)))
            }
        };
        let [should, acts_as_if] = stories;
        Self {
            introduction,
            id: mistake.id(),
            grounds: Grounds::Inferred,
            message: lesson.does.clone(),
            lesson,
            example: ExampleView {
                input: example.board.to_string(),
                expected: example.expected.clone(),
                actual: example.actual.clone(),
                should,
                acts_as_if,
                agreed_tilts: pairs.take_while(|(ours, theirs)| ours == theirs).count(),
            },
        }
    }
}

/// For a step whose output can be drawn: that drawing, and what introduces it if there is one.
fn printed_lines(
    example: &Example,
    report: &Report,
    lang: Lang,
) -> Option<([StoryView; 2], Option<String>)> {
    let task = report.problem.task();
    let step = task
        .practice_step()
        .filter(|_| example.acts_as_if.ending == Ending::Misprints)?;
    let found = practice::compare(step, &example.board, example.actual.as_deref()?, lang)?;
    let is_drawn = found.printed.is_some();
    let story = |title: String, frames: Vec<Frame>| StoryView {
        title,
        frames: StepView::all(frames),
        ending: String::new(),
    };
    let stories = [
        story(t!(lang, "diagnosis-should"), found.expected),
        story(t!(lang, "step-frame-seen"), Vec::from_iter(found.printed)),
    ];
    let told = format!("{} {}", t!(lang, "judge-on-another-board"), found.message);
    Some((stories, is_drawn.then_some(told)))
}

fn should(example: &Example, lang: Lang) -> StoryView {
    let path: Vec<_> = example.should.steps.iter().map(|step| step.tilt).collect();
    let tilts = [None].into_iter().chain(path.iter().copied().map(Some));
    let frames = tilts.zip(frames::play(&example.board, &path, lang));
    let answer = t!(
        lang,
        "diagnosis-right-answer",
        answer = example.expected.replace('\n', " / ")
    );
    StoryView {
        title: t!(lang, "diagnosis-should"),
        frames: frames
            .map(|(tilt, frame)| StepView { tilt, frame })
            .collect(),
        ending: format!("{}\n{answer}", ending(&example.should, lang)),
    }
}

fn acts_as_if(example: &Example, lang: Lang) -> StoryView {
    let story = &example.acts_as_if;
    // Up to the first difference both sides show the same frames, in the same words.
    let mut frames = should(example, lang).frames;
    // The last true frame says who won, which is no part of a story that ends otherwise.
    let ends_otherwise = story.ending != example.should.ending;
    let shareable = (example.should.steps.len()).saturating_sub(ends_otherwise.into());
    let agreed = (story.steps.iter().zip(&example.should.steps[..shareable]))
        .take_while(|(ours, theirs)| ours == theirs)
        .count();
    frames.truncate(1 + agreed);
    for (number, step) in (1..).zip(&story.steps).skip(agreed) {
        let frame = Frame::moved(&example.board, step.marbles.iter().map(motion))
            .titled(frames::tilt_title(number, step.tilt, lang))
            .captioned(caption(step, number, lang));
        let tilt = Some(step.tilt);
        frames.push(StepView { tilt, frame });
    }
    let actual = example
        .actual
        .as_ref()
        .map(|it| it.replace('\n', " / "))
        .filter(|_| example.expected.contains('\n'));
    let actual = quoted(actual.as_deref().or(example.actual.as_deref()), lang);
    let answer = t!(lang, "diagnosis-your-answer", answer = actual);
    StoryView {
        title: t!(lang, "diagnosis-acts-as-if"),
        frames,
        ending: format!("{}\n{answer}", ending(story, lang)),
    }
}

fn motion(movement: &Movement) -> Motion {
    Motion {
        color: movement.color,
        from: movement.from,
        to: movement.to,
        dropped: movement.dropped,
    }
}

fn caption(step: &Step, number: usize, lang: Lang) -> String {
    let line = |&Movement {
                    color,
                    from,
                    to,
                    dropped,
                    ..
                }: &Movement| {
        let color = if color == Color::Red { "red" } else { "blue" };
        let who = t!(lang, "draw-marble", color = color);
        let cells = from.row().abs_diff(to.row()) + from.col().abs_diff(to.col());
        let backwards = from.step(step.tilt.opposite()) == to;
        match cells {
            _ if dropped => t!(lang, "draw-drops", who = who, cells = cells),
            0 => t!(lang, "diagnosis-stays", who = who),
            _ if backwards => t!(lang, "diagnosis-backs-up", who = who),
            _ => t!(lang, "diagnosis-rolls", who = who, cells = cells),
        }
    };
    let mut lines: Vec<_> = step.marbles.iter().map(line).collect();
    let resting = Vec::from_iter(step.marbles.iter().filter(|it| !it.dropped).map(|it| it.to));
    if (1..resting.len()).any(|at| resting[..at].contains(&resting[at])) {
        lines.push(t!(lang, "diagnosis-share-a-cell"));
    }
    if step.count != number {
        lines.push(t!(lang, "diagnosis-counted-as", count = step.count));
    }
    lines.join("\n")
}

fn ending(story: &Story, lang: Lang) -> String {
    let tilts = story.steps.len();
    match &story.ending {
        Ending::Wins => match story.steps.last().filter(|last| last.count != tilts) {
            Some(last) => t!(
                lang,
                "diagnosis-wins-miscounted",
                tilts = tilts,
                count = last.count
            ),
            None => t!(lang, "diagnosis-wins", tilts = tilts),
        },
        Ending::BlueDrops => t!(lang, "diagnosis-blue-drops"),
        Ending::NoWin => t!(lang, "diagnosis-no-win"),
        Ending::OverLimit => t!(lang, "diagnosis-over-limit", tilts = tilts),
        Ending::TakenAsVisited => t!(lang, "diagnosis-taken-as-visited"),
        Ending::GivesUp => t!(lang, "diagnosis-gives-up"),
        Ending::SkipsOtherTilts => t!(lang, "diagnosis-skips-other-tilts"),
        Ending::StopsShort => t!(lang, "diagnosis-stops-short"),
        Ending::Misprints => t!(lang, "diagnosis-misprints"),
        Ending::Counted => t!(lang, "diagnosis-counted"),
        Ending::CountedAgain => t!(lang, "diagnosis-counted-again"),
        Ending::TakenAsCounted => t!(lang, "diagnosis-taken-as-counted"),
        Ending::NotCounted => t!(lang, "diagnosis-not-counted"),
        Ending::NeedsSquare(answer) => {
            let answer = quoted(Some(answer), lang);
            t!(lang, "diagnosis-needs-square", answer = answer)
        }
        _ => t!(lang, "diagnosis-plays-on"),
    }
}
