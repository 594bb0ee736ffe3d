//! Where a source has its search, its grid and its count of tilts.

use marbles_puzzle::Task;
use marbles_source::Kind::*;
use marbles_source::{Node, Parsed};

const TAKES: &str = "popleft pop poll pollFirst pollLast remove removeFirst removeLast shift \
    front pop_front dequeue deque heappop top peek get";
const PUTS: &str = "append push push_back emplace emplace_back offer offerLast add addLast \
    enqueue put heappush";

pub(super) struct Shape<'a> {
    pub parsed: &'a Parsed<'a>,
    pub task: Task,
    nodes: Vec<Node<'a>>,
    pub searches: Vec<Search<'a>>,
    /// The names of the tables whose cells are compared with a wall or with the floor.
    pub grids: Vec<&'a str>,
}

/// A loop that takes states from a queue, or a function that calls itself.
pub(super) struct Search<'a> {
    pub node: Node<'a>,
    /// The statements that work on one state.
    pub work: Vec<Node<'a>>,
    /// The call or element that takes a state, and the queue's name. A recursion has none.
    pub take: Option<(Node<'a>, &'a str)>,
    /// The calls that hand a new state on.
    pub puts: Vec<Node<'a>>,
    /// The expressions that may count the tilts.
    pub counts: Vec<&'a str>,
}

impl<'a> Shape<'a> {
    pub fn new(parsed: &'a Parsed<'a>, task: Task, counts: &'a [String]) -> Self {
        let nodes: Vec<_> = parsed.root().descendants().collect();
        let mut searches: Vec<Search> = Vec::new();
        for search in nodes.iter().filter_map(|&it| queue_search(it)) {
            if searches.iter().all(|it| it.node != search.node) {
                searches.push(search);
            }
        }
        for node in parsed.recursive_functions() {
            let calls_it = |it: &Node| Some(it.called_name()) == node.function_name();
            let puts = node.all(Call).filter(calls_it).collect();
            searches.push(Search::new(node, None, puts));
        }
        for search in &mut searches {
            let found = search.node.descendants().filter_map(counted);
            search.counts = distinct(counts.iter().map(String::as_str).chain(found));
            search.counts.truncate(4);
        }
        let tests = nodes.iter().filter_map(|&it| letter_test(it));
        let cells = tests.filter(|it| matches!(it.1, "#" | "."));
        Self {
            parsed,
            task,
            grids: distinct(cells.filter_map(|it| table_of(it.0))),
            nodes,
            searches,
        }
    }

    /// Every node, in order.
    pub fn nodes(&self) -> impl Iterator<Item = Node<'a>> {
        self.nodes.iter().copied()
    }

    pub fn is_in_search(&self, node: Node) -> bool {
        self.searches.iter().any(|it| it.place_of(node).is_some())
    }

    /// Whether a variable is a struct or an object, and so no number.
    pub fn has_fields(&self, name: &str) -> bool {
        let text = self.parsed.text;
        self.nodes().any(|it| {
            it.is(Identifier) && it.text() == name && text[it.end()..].starts_with(['.', '['])
        })
    }

    /// What is printed for a board without a win.
    pub fn no_win(&self) -> String {
        self.task.number_printed(None).to_string()
    }
}

impl<'a> Search<'a> {
    fn new(node: Node<'a>, take: Option<(Node<'a>, &'a str)>, puts: Vec<Node<'a>>) -> Self {
        Self {
            node,
            work: node.body(),
            take,
            puts,
            counts: Vec::new(),
        }
    }

    /// The place in `work` of the statement that holds a node.
    pub fn place_of(&self, node: Node) -> Option<usize> {
        (self.work.iter()).position(|it| it.bytes().contains(&node.start()))
    }

    /// The statement that takes a state.
    pub fn taking(&self) -> Option<Node<'a>> {
        self.take?.0.enclosing(Statement)
    }

    /// The ancestors of a node that are inside the search, the innermost first.
    pub fn around(&self, node: Node<'a>) -> impl Iterator<Item = Node<'a>> {
        node.ancestors().take_while(|&it| it != self.node)
    }

    /// The loop over the four tilts.
    pub fn tilts(&self) -> Option<Node<'a>> {
        let around = self.around(*self.puts.last()?);
        around.filter(|it| it.is(Loop)).last()
    }
}

fn queue_search(take: Node<'_>) -> Option<Search<'_>> {
    let calls = |node: Node, names: &str| names.split(' ').any(|it| node.calls(&[it]));
    let is_head = |index: Node| index.is(Update) || matches!(index.text(), "head" | "front");
    let is_taken = calls(take, TAKES) && take.arguments().len() < 2;
    if !is_taken && !take.element().is_some_and(|it| is_head(it.1)) {
        return None;
    }
    let (list, queue) = (take.enclosing(Statement)?.parent()?, take.first_name()?);
    let node = list.parent().filter(|it| it.is(Loop) && list.is(Block))?;
    let mut puts: Vec<_> = node.all(Call).filter(|&it| calls(it, PUTS)).collect();
    let is_on_queue = |it: &Node| it.first_name() == Some(queue);
    if puts.iter().any(is_on_queue) {
        puts.retain(is_on_queue);
    }
    Some(Search::new(node, Some((take, queue)), puts))
}

/// The value and the letter of a test such as `cell == '#'` or `cell.equals("#")`.
pub(super) fn letter_test<'a>(node: Node<'a>) -> Option<(Node<'a>, &'a str)> {
    let (one, other) = match node.operation(&["==", "!="]) {
        Some(it) => (it.left, it.right),
        None if node.calls(&["equals"]) => (node.field("object")?, *node.arguments().first()?),
        None => return None,
    };
    let with = |value, literal: Node<'a>| Some((value, literal.quoted()?));
    with(one, other).or_else(|| with(other, one))
}

/// The name of the table in `table[row][column]`.
pub(super) fn table_of(cell: Node<'_>) -> Option<&str> {
    Some(cell.element()?.0.element()?.0.text())
}

/// The same code for the other marble.
pub(super) fn other_colour(node: Node) -> Option<String> {
    node.mirrored(&[("red", "blue"), ("r", "b")])
}

/// Each once, where it first comes.
pub(super) fn distinct<T: PartialEq>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut kept = Vec::new();
    for item in items {
        if !kept.contains(&item) {
            kept.push(item);
        }
    }
    kept
}

/// What an expression adds one to, or holds against a number near the limit.
fn counted(node: Node<'_>) -> Option<&str> {
    let it = node.binary()?;
    let counts = match it.right.number()? {
        1 => it.is("+") && node.ancestors().take(2).all(|it| it.element().is_none()),
        5..=12 => node.comparison().is_some(),
        _ => false,
    };
    (counts && it.left.binary().is_none() && it.left.is_pure()).then(|| it.left.text())
}
