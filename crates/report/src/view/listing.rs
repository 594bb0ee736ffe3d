//! A whole program, with the lines that its report points at.

use marbles_judge::{Hints, Report};
use marbles_messages::{Lang, t};
use marbles_program::Place;

use super::run::compiler_place;
use super::{Grounds, TracingView};

pub struct ListedLine {
    pub place: Place,
    pub text: String,
    /// What is said of it, and on what grounds.
    pub remark: Option<(Grounds, String)>,
}

pub(super) fn of(
    report: &Report,
    tracing: &TracingView,
    hints: Hints,
    lang: Lang,
) -> Vec<ListedLine> {
    let of_steps = tracing.wrong_steps.iter().flat_map(|it| &it.source_lines);
    let marked = Vec::from_iter(tracing.source_lines.iter().chain(of_steps));
    let refused = compiler_place(report).filter(|_| hints == Hints::Line);
    let line = |(number, text): (u32, &str)| {
        let place = report.layout.place(number);
        let remark = match marked.iter().find(|it| it.place() == place) {
            Some(line) => Some((line.grounds, line.message.clone())),
            None => (refused.as_ref() == Some(&place))
                .then(|| (Grounds::Seen, t!(lang, "line-refused"))),
        };
        let text = text.to_owned();
        ListedLine {
            place,
            text,
            remark,
        }
    };
    (1..).zip(report.text.lines()).map(line).collect()
}
