//! Finds each mistake a small board of its own.

use marbles_puzzle::Board;
use marbles_puzzle::random::Rng;
use marbles_trials::reshape::{area, random, squared, symmetries};

use super::answers::{Answers, Question};
use super::fit::Candidate;
use super::story::{self, Story};
use crate::Mistake;
use crate::model::{End, Output, Point, Rules};
use crate::variants::Variant;

/// How large the failing board may be, against the smallest example, and still be easier to follow.
const FAMILIAR_PERCENT: usize = 150;

/// A mistake that was proved.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Named {
    /// Which it is.
    pub mistake: Mistake,
    /// A small board that shows it.
    pub example: Example,
}

/// A board on which one mistake shows. The program was run on it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Example {
    /// The board.
    pub board: Board,
    /// What a right program prints, without the path.
    pub expected: String,
    /// What this one printed, or `None` if it gave no answer.
    pub actual: Option<String>,
    /// What happens by the rules.
    pub should: Story,
    /// What happens in the model.
    pub acts_as_if: Story,
}

/// A board chosen for a mistake, and the model that tells its story.
pub(super) struct Shown {
    pub(super) question: Question,
    variant: Variant,
    rules: Rules,
}

impl Shown {
    pub(super) fn named(self, answers: &mut Answers<'_>) -> Named {
        let [should, acts_as_if] =
            story::tell(answers, &self.question, &self.rules, self.variant.choice);
        let board = self.question.board;
        Named {
            mistake: self.variant.mistake,
            example: Example {
                expected: answers.expected(&board),
                actual: answers.actual(&board),
                board,
                should,
                acts_as_if,
            },
        }
    }
}

/// How well a board keeps one mistake apart from the program's others, the best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Purity {
    /// The mistake alone gives the program's answer, and mending it gives the right one.
    Alone,
    /// The mistake alone brings the search to the same end.
    SameEnd,
    /// The mistake changes the answer, but so do others.
    Mixed,
}

/// A different board for each of the variants that shows on any. The failing one is preferred.
pub(super) fn choose(
    answers: &mut Answers<'_>,
    candidate: &Candidate,
    variants: &[Variant],
    seed: u64,
) -> Vec<Shown> {
    let boards = possible_boards(answers, seed);
    let failing = (answers.failing.clone().map(Question::new))
        .filter(|it| !answers.squares_only || it.board.rows() == it.board.cols());
    let mut chosen: Vec<Shown> = Vec::new();
    for &variant in variants {
        let mut best = None;
        for question in &boards {
            let size = area(&question.board);
            if best.is_some_and(|((purity, least, _), _)| purity == Purity::Alone && least < size) {
                break;
            }
            if let Some((purity, length)) = weigh(answers, question, candidate, variant)
                && best.is_none_or(|(rank, _)| (purity, size, length) < rank)
                && chosen.iter().all(|it| it.question.board != question.board)
            {
                best = Some(((purity, size, length), question));
            }
        }
        if let (Some(((least_mixed, least, _), _)), Some(failing)) = (best, &failing)
            && let Some((purity, length)) = weigh(answers, failing, candidate, variant)
            && purity <= least_mixed
            && area(&failing.board) <= least * FAMILIAR_PERCENT / 100
            && chosen.iter().all(|it| it.question.board != failing.board)
        {
            best = Some(((purity, least, length), failing));
        }
        chosen.extend(best.map(|((purity, ..), question)| Shown {
            question: question.clone(),
            variant,
            rules: match purity {
                Purity::Mixed => candidate.rules,
                _ => candidate.only(variant),
            },
        }));
    }
    chosen
}

fn possible_boards(answers: &Answers<'_>, seed: u64) -> Vec<Question> {
    let mut rng = Rng::new(seed);
    let mut boards = answers.boards();
    let small = answers.suite.iter().filter(|board| area(board) <= 42);
    boards.extend(
        small
            .flat_map(symmetries)
            .filter(|it| answers.task.is_fair(it)),
    );
    boards.extend((0..1500).map(|at| random(answers.task, &mut rng, 5 + at % 2)));
    if answers.squares_only {
        boards = boards.iter().map(squared).collect();
    }
    boards.sort_by_key(area);
    boards.into_iter().map(Question::new).collect()
}

/// If the mistake shows on the board: how purely, and how long a story it would make.
fn weigh(
    answers: &mut Answers<'_>,
    question: &Question,
    candidate: &Candidate,
    variant: Variant,
) -> Option<(Purity, i16)> {
    let right = answers.predict(question, &Rules::default());
    let whole = answers.predict(question, &candidate.rules);
    if [right.output, Output::Undefined].contains(&whole.output) {
        return None;
    }
    let mended = answers
        .predict(question, &candidate.without(variant))
        .output;
    let alone = answers.predict(question, &candidate.only(variant));
    let purity = match alone.end == whole.end && alone.output != right.output {
        _ if mended == whole.output => return None,
        true if alone.output == whole.output && mended == right.output => Purity::Alone,
        true => Purity::SameEnd,
        false => Purity::Mixed,
    };
    let tilts = |end| if let End::Won(count) = end { count } else { 0 };
    // A wrong count is easier to see than a win that was lost to one.
    let miscounts = matches!(variant.choice.point(), Point::Count | Point::Frontier);
    let hidden = if miscounts && tilts(whole.end) == 0 {
        100
    } else {
        0
    };
    Some((purity, tilts(right.end).max(tilts(whole.end)) + hidden))
}
