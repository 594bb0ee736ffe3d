//! Learning from a program's runs where it puts its answers.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use marbles_program::Outcome;

use crate::Trial;
use crate::answer_place::{AnswerPlace, Spot, Stream, has_digits, is_number};

/// The place with the most right answers. One that a judge would never look in must be seen to hold answers.
pub fn find_answer_place(trials: &[Rc<Trial>]) -> AnswerPlace {
    let wrong = |place: &AnswerPlace| {
        (trials
            .iter()
            .filter(|trial| !trial.answered_rightly(*place)))
        .count()
    };
    let at = |spot| AnswerPlace {
        spot,
        ..AnswerPlace::default()
    };
    let usual = Spot::WHOLE_WORDS.map(at).into_iter().min_by_key(wrong);
    let usual = usual.unwrap_or_default();

    let streams: &[Stream] = match trials.iter().any(|trial| has_digits(&trial.stdout)) {
        true => &[Stream::Stdout],
        false => &[Stream::File, Stream::Stderr],
    };
    let mut places = vec![usual];
    for ignores_exit_code in [false, true] {
        // A traceback is full of numbers, and none of them is an answer.
        let is_possible = |stream: &&Stream| !(ignores_exit_code && **stream == Stream::Stderr);
        for &stream in streams.iter().filter(is_possible) {
            let spots = Spot::WHOLE_WORDS.into_iter().chain(Spot::WITHIN_WORDS);
            places.extend(spots.map(|spot| AnswerPlace {
                stream,
                ignores_exit_code,
                ..at(spot)
            }));
        }
    }
    places.retain(|&place| {
        let is_read_anew = |trial: &&Rc<Trial>| trial.reply(place) != trial.reply(usual);
        place == usual || place.holds_answers(trials.iter().filter(is_read_anew))
    });
    places.into_iter().min_by_key(wrong).unwrap_or(usual)
}

impl AnswerPlace {
    /// Whether what stands here in these runs is an answer, and not some number that is right now
    /// and then by chance. Either it is mostly right, or, for a search that is wrong too, it is
    /// sometimes right and has always the same text around it.
    pub fn holds_answers<'a>(self, trials: impl Iterator<Item = &'a Rc<Trial>>) -> bool {
        let trials: Vec<_> = trials.collect();
        let right = trials.iter().filter(|trial| trial.answered_rightly(self));
        let right: Vec<_> = right.map(|trial| trial.answer.without_path()).collect();
        let varies = BTreeSet::from_iter(&right).len() > 1;

        let mut settings = BTreeMap::new();
        for trial in &trials {
            let parts = trial.parts(self);
            // What a program printed before it crashed is seldom its answer.
            let has_crashed = self.ignores_exit_code && trial.has_crashed();
            if is_number(parts.answer) && !has_crashed {
                let after = parts.around[1].strip_suffix(parts.path);
                let after = after
                    .filter(|_| trial.has_path())
                    .unwrap_or(parts.around[1]);
                *settings
                    .entry((parts.around[0], after.trim_ascii()))
                    .or_insert(0) += 1;
            }
        }
        let is_steady = settings
            .into_values()
            .any(|runs: usize| 2 * runs > trials.len());
        (varies && 2 * right.len() > trials.len())
            || (is_steady && right.len() > 1 && 8 * right.len() >= trials.len())
    }
}

/// Whether a failed run gave some number besides, or in place of, a plain answer.
pub fn may_hide_its_answer(trial: &Trial) -> bool {
    let words = |text: &str| text.split_ascii_whitespace().count();
    let has_ended_well = trial.outcome == Outcome::Success;
    match has_digits(&trial.stdout) {
        true => {
            let is_plain = trial
                .stdout
                .split_ascii_whitespace()
                .next()
                .is_some_and(is_number);
            !(has_ended_well && is_plain) || words(&trial.stdout) > words(&trial.expected)
        }
        false => {
            has_digits(trial.text(Stream::File)) || has_ended_well && has_digits(&trial.stderr)
        }
    }
}
