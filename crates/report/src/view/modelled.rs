//! A mistake that a model of the program proves, with the two stories of its board.

use marbles_judge::{Ending, Example, Movement, Named, Report, Step, Story};
use marbles_messages::{Lang, t};
use marbles_puzzle::Color;
use serde::Serialize;

use super::Grounds;
use super::advice::Lesson;
use super::step::StepView;
use crate::frames::{self, Frame, Motion};
use crate::text::quoted;

#[derive(Serialize)]
pub struct ModelledMistake {
    pub id: &'static str,
    pub message: String,
    pub grounds: Grounds,
    #[serde(flatten)]
    pub lesson: Lesson,
    pub example: ExampleView,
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
        Self {
            id: mistake.id(),
            grounds: Grounds::Inferred,
            message: lesson.does.clone(),
            lesson,
            example: ExampleView {
                input: example.board.to_string(),
                expected: example.expected.clone(),
                actual: example.actual.clone(),
                should: should(example, lang),
                acts_as_if: acts_as_if(example, lang),
                agreed_tilts: pairs.take_while(|(ours, theirs)| ours == theirs).count(),
            },
        }
    }
}

fn should(example: &Example, lang: Lang) -> StoryView {
    let path: Vec<_> = example.should.steps.iter().map(|step| step.tilt).collect();
    let tilts = [None].into_iter().chain(path.iter().copied().map(Some));
    let frames = tilts.zip(frames::play(&example.board, &path, lang));
    let answer = t!(lang, "diagnosis-right-answer", answer = &example.expected);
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
    let actual = quoted(example.actual.as_deref(), lang);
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
    if let [red, blue] = step.marbles[..]
        && red.to == blue.to
        && !(red.dropped || blue.dropped)
    {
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
        Ending::NeedsSquare(answer) => {
            let answer = quoted(Some(answer), lang);
            t!(lang, "diagnosis-needs-square", answer = answer)
        }
        _ => t!(lang, "diagnosis-plays-on"),
    }
}
