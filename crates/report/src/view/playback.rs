//! A run for the page to step through.

use marbles_judge::Report;
use marbles_messages::{Lang, t};
use marbles_puzzle::{Board, Color};
use marbles_trace::{Entry, Marbles, Moment, Order, Playback, Position, Roles, Scene, Whereabouts};
use serde::Serialize;

use super::wrong_step::{cell_at, place_of, sentence, whereabouts_text};
use super::{ReplayView, place_text};
use crate::frames::{color_id, direction_name};

const COLORS: [Color; 2] = [Color::Red, Color::Blue];

#[derive(Serialize)]
pub struct PlaybackView {
    input: String,
    statements: Vec<StatementView>,
    scenes: Vec<SceneView>,
    goes_on: bool,
    /// The queue, and the visited set or else the states that were taken.
    containers: Vec<ContainerView>,
    first_wrong: Option<FirstWrong>,
}

#[derive(Serialize)]
struct StatementView {
    #[serde(flatten)]
    replay: ReplayView,
    call: usize,
    reads_values: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    lent: Vec<String>,
    follows_gap: bool,
    /// An index into the scenes.
    scene: Option<usize>,
}

#[derive(Serialize)]
struct SceneView {
    own: Side,
    rules: Side,
    is_wrong: bool,
}

#[derive(Serialize)]
struct Side {
    title: String,
    /// Those that are on the board.
    marbles: Vec<MarbleView>,
    caption: String,
}

#[derive(Serialize)]
struct MarbleView {
    color: &'static str,
    cell: [usize; 2],
}

#[derive(Serialize)]
struct ContainerView {
    id: &'static str,
    title: String,
    entries: Vec<EntryView>,
}

/// It is held from one statement, and no longer at another.
#[derive(Serialize)]
struct EntryView {
    text: String,
    from: usize,
    until: usize,
    is_wrong: bool,
}

#[derive(Serialize)]
struct FirstWrong {
    statement: usize,
    message: String,
}

impl PlaybackView {
    pub fn all(report: &Report, lang: Lang) -> Vec<Self> {
        let playbacks = report.tracing.iter().flat_map(|it| &it.playbacks);
        playbacks.map(|it| Self::new(it, report, lang)).collect()
    }

    fn new(playback: &Playback, report: &Report, lang: Lang) -> Self {
        let (mut scenes, mut statements) = (Vec::new(), Vec::new());
        for it in &playback.statements {
            scenes.extend(it.scene.filter(|scene| scenes.last() != Some(scene)));
            statements.push(StatementView {
                replay: ReplayView::new(&it.replayed, &report.layout),
                call: it.call,
                reads_values: it.reads_values,
                lent: it.lent.clone(),
                follows_gap: it.follows_gap,
                scene: it.scene.map(|_| scenes.len() - 1),
            });
        }
        let roles = report.tracing.as_ref().and_then(|it| it.roles.as_ref());
        Self {
            input: playback.board.to_string(),
            statements,
            scenes: (scenes
                .iter()
                .map(|it| SceneView::new(it, &playback.board, lang)))
            .collect(),
            goes_on: playback.goes_on,
            containers: (roles.filter(|it| it.order.is_some()))
                .map_or(Vec::new(), |it| containers(playback, it, lang)),
            first_wrong: FirstWrong::of(playback, report, lang),
        }
    }
}

impl FirstWrong {
    fn of(playback: &Playback, report: &Report, lang: Lang) -> Option<Self> {
        let (statement, step) = playback.first_wrong.as_ref()?;
        let line = playback.statements.get(*statement)?.replayed.line;
        let mut message = match step {
            Some(step) => sentence::of(step, "only", report.problem, lang),
            None => t!(lang, "replay-misplaced"),
        };
        let mut lines = report.tracing.iter().flat_map(|it| &it.lines);
        if !lines.any(|it| it.number == line) {
            message = format!("{message} {}", t!(lang, "replay-shows-here"));
        }
        let statement = *statement;
        Some(Self { statement, message })
    }
}

impl SceneView {
    fn new(scene: &Scene, board: &Board, lang: Lang) -> Self {
        let moment = match scene.moment {
            Moment::Taken | Moment::Tilting => "taken",
            Moment::Rolling => "rolling",
            Moment::Put => "put",
        };
        // Beside a state that was just taken, the tilt that led to it would pass for the next.
        let title = match scene.tilt.filter(|_| scene.moment != Moment::Taken) {
            Some(tilt) => t!(
                lang,
                "replay-rules-after",
                tilt = direction_name(tilt, lang)
            ),
            None => t!(lang, "replay-rules"),
        };
        let right = |it: Position| [it.red, it.blue].map(Whereabouts::At);
        let marbles = scene.by_the_rules.map_or([Whereabouts::Unknown; 2], right);
        let mut rules = Side::new(title, marbles, board, lang);
        let hole = place_of(board.hole());
        let note = match scene.by_the_rules {
            None if scene.tilt.is_none() => Some("no-tilt"),
            None => Some("astray"),
            Some(it) if it.blue == hole => Some("lost"),
            Some(it) => (it.red == hole).then_some("won"),
        };
        if let Some(note) = note {
            let note = t!(lang, "replay-note", note = note);
            rules.caption = format!("{}\n{note}", rules.caption).trim().to_owned();
        }
        Self {
            own: Side::new(
                t!(lang, "replay-own", moment = moment),
                scene.own,
                board,
                lang,
            ),
            rules,
            is_wrong: scene.is_wrong,
        }
    }
}

impl Side {
    fn new(title: String, marbles: Marbles, board: &Board, lang: Lang) -> Self {
        let placed = || {
            (COLORS.into_iter().zip(marbles)).filter_map(|(color, it)| Some((color, it.place()?)))
        };
        let drawn = placed().filter_map(|(color, place)| {
            let (color, cell) = (color_id(color), cell_at(board, place)?);
            let cell = [cell.row(), cell.col()];
            Some(MarbleView { color, cell })
        });
        let told = placed().map(|(color, place)| whereabouts_text(board, color, place, lang));
        Self {
            title,
            marbles: drawn.collect(),
            caption: Vec::from_iter(told).join("\n"),
        }
    }
}

fn containers(playback: &Playback, roles: &Roles, lang: Lang) -> Vec<ContainerView> {
    let state = |&(marbles, is_wrong): &(Marbles, bool)| {
        let places = ['R', 'B'].into_iter().zip(marbles);
        let places =
            places.filter_map(|(letter, it)| Some(format!("{letter}{}", place_text(it.place()?))));
        (Vec::from_iter(places).join(" "), is_wrong)
    };
    let key = |key: &Vec<i64>| {
        (
            Vec::from_iter(key.iter().map(i64::to_string)).join(", "),
            false,
        )
    };
    let waiting = match roles.order {
        Some(Order::Queue) => Some("queue"),
        Some(Order::Stack) => Some("stack"),
        Some(Order::Recursion) => Some("calls"),
        _ => None,
    };
    let container = |id, name: &Option<String>, entries| {
        let title = t!(lang, "replay-container", kind = id);
        let title = name
            .as_ref()
            .map_or(title.clone(), |it| format!("{title} `{it}`"));
        ContainerView { id, title, entries }
    };
    let waiting = waiting.map(|id| container(id, &roles.queue, entries(&playback.waiting, state)));
    let visited = match playback.visited.is_empty() {
        true => container("taken", &None, entries(&playback.taken, state)),
        false => container("visited", &roles.visited, entries(&playback.visited, key)),
    };
    waiting.into_iter().chain([visited]).collect()
}

fn entries<T>(all: &[Entry<T>], told: impl Fn(&T) -> (String, bool)) -> Vec<EntryView> {
    let one = |Entry { value, during }: &Entry<T>| {
        let ((text, is_wrong), from, until) = (told(value), during.start, during.end);
        EntryView {
            text,
            from,
            until,
            is_wrong,
        }
    };
    all.iter().map(one).collect()
}
