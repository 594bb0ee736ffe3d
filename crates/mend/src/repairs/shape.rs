//! Where a source has its search, its grid and its count of tilts.

use marbles_puzzle::Task;
use marbles_source::Node;
use marbles_source::edits::{body, enclosing_function, is_statement};
use marbles_source::syntax::{
    Parsed, ancestors, children, descendants, field, is_block, is_call, is_loop,
};

const TAKES: &[&str] = &[
    "popleft",
    "pop",
    "poll",
    "pollFirst",
    "pollLast",
    "remove",
    "removeFirst",
    "removeLast",
    "shift",
    "front",
    "pop_front",
    "dequeue",
    "deque",
    "heappop",
    "top",
    "peek",
    "get",
];
const PUTS: &[&str] = &[
    "append",
    "push",
    "push_back",
    "emplace",
    "emplace_back",
    "offer",
    "offerLast",
    "add",
    "addLast",
    "enqueue",
    "put",
    "heappush",
];
const COLOURS: &[(&str, &str)] = &[("red", "blue"), ("r", "b")];

pub(super) struct Shape<'a> {
    pub parsed: &'a Parsed<'a>,
    pub task: Task,
    /// Every node, in order.
    pub nodes: Vec<Node<'a>>,
    pub searches: Vec<EditSearch<'a>>,
    /// The names of the tables whose cells are compared with a wall or with the floor.
    pub grids: Vec<&'a str>,
}

/// A loop that takes states from a queue, or a function that calls itself.
pub(super) struct EditSearch<'a> {
    pub node: Node<'a>,
    /// The statements that work on one state.
    pub work: Vec<Node<'a>>,
    /// The call or element that takes a state, and the queue's name. A recursion has none.
    pub take: Option<(Node<'a>, String)>,
    pub parameters: Vec<Node<'a>>,
    /// The calls that hand a new state on.
    pub puts: Vec<Node<'a>>,
    /// The expressions that may count the tilts.
    pub counts: Vec<String>,
}

impl<'a> Shape<'a> {
    pub fn new(parsed: &'a Parsed<'a>, task: Task, counts: &[String]) -> Self {
        let mut shape = Self {
            parsed,
            task,
            nodes: descendants(parsed.root()).collect(),
            searches: Vec::new(),
            grids: Vec::new(),
        };
        for &node in &shape.nodes {
            if let Some(search) = shape.queue_search(node)
                && shape.searches.iter().all(|it| it.node != search.node)
            {
                shape.searches.push(search);
            }
            if let Some((cell, "#" | ".", _)) = shape.letter_test(node)
                && let Some(grid) = shape.table_of(cell).filter(|it| !shape.grids.contains(it))
            {
                shape.grids.push(grid);
            }
        }
        for (node, name, parameters) in parsed.recursive_functions() {
            shape.searches.push(EditSearch {
                node,
                work: field(node, &["body"]).map_or(Vec::new(), body),
                take: None,
                parameters,
                puts: descendants(node)
                    .filter(|&it| is_call(it) && parsed.called_name(it) == name)
                    .collect(),
                counts: Vec::new(),
            });
        }
        for search in &mut shape.searches {
            let found = descendants(search.node).filter_map(|it| counted(parsed, it));
            for count in counts.iter().map(String::as_str).chain(found) {
                if !search.counts.iter().any(|it| it == count) {
                    search.counts.push(count.to_owned());
                }
            }
            search.counts.truncate(4);
        }
        shape
    }

    fn queue_search(&self, take: Node<'a>) -> Option<EditSearch<'a>> {
        let parsed = self.parsed;
        let is_array_queue = parsed.element(take).is_some_and(|it| {
            it.1.kind() == "update_expression" || ["head", "front"].contains(&parsed.of(it.1))
        });
        let is_taken = is_call(take)
            && TAKES.contains(&parsed.called_name(take))
            && parsed.arguments(take).len() < 2;
        if !is_array_queue && !is_taken {
            return None;
        }
        let statement = statement_of(take)?;
        let node = ancestors(statement).find(|&it| is_loop(it))?;
        let is_put = |it: &Node<'_>| is_call(*it) && PUTS.contains(&parsed.called_name(*it));
        let queue = parsed.names(take).into_iter().next()?;
        let mut puts: Vec<_> = descendants(node).filter(is_put).collect();
        let is_on_queue = |it: &Node<'_>| parsed.names(*it).first() == Some(&queue);
        if puts.iter().any(is_on_queue) {
            puts.retain(is_on_queue);
        }
        let list = statement.parent().filter(|&it| is_block(it))?;
        (field(node, &["body"]) == Some(list)).then(|| EditSearch {
            node,
            work: body(list),
            take: Some((take, queue)),
            parameters: Vec::new(),
            puts,
            counts: Vec::new(),
        })
    }

    /// The value, the letter and its literal, of a test such as `cell == '#'` or `cell.equals("#")`.
    pub fn letter_test(&self, node: Node<'a>) -> Option<(Node<'a>, &'a str, Node<'a>)> {
        let parsed = self.parsed;
        let (one, other) = match parsed.binary(node) {
            Some(it) if it.is("==") || it.is("!=") => (it.left, it.right),
            _ if is_call(node) && parsed.called_name(node) == "equals" => {
                (field(node, &["object"])?, *parsed.arguments(node).first()?)
            }
            _ => return None,
        };
        let with = |value, literal| Some((value, parsed.quoted(literal)?, literal));
        with(one, other).or_else(|| with(other, one))
    }

    /// The name of the table in `table[row][column]`.
    pub fn table_of(&self, cell: Node<'_>) -> Option<&'a str> {
        let (row, _) = self.parsed.element(cell)?;
        Some(self.parsed.of(self.parsed.element(row)?.0))
    }

    /// The same code for the other marble.
    pub fn other_colour(&self, node: Node<'_>) -> Option<String> {
        self.parsed.mirrored(node, COLOURS)
    }

    /// What is printed for a board without a win.
    pub fn no_win(&self) -> String {
        self.task.number_printed(None).to_string()
    }
}

impl<'a> EditSearch<'a> {
    /// The place in `work` of the statement that holds a node.
    pub fn place_of(&self, node: Node<'_>) -> Option<usize> {
        (self.work.iter()).position(|it| it.byte_range().contains(&node.start_byte()))
    }

    /// The loop over the four tilts.
    pub fn tilts(&self) -> Option<Node<'a>> {
        let around = ancestors(*self.puts.last()?).take_while(|&it| it != self.node);
        around.filter(|&it| is_loop(it)).last()
    }

    /// The function that it runs in.
    pub fn function(&self) -> Option<Node<'a>> {
        match self.take {
            Some(_) => enclosing_function(self.node),
            None => Some(self.node),
        }
    }
}

pub(super) fn statement_of(node: Node<'_>) -> Option<Node<'_>> {
    ancestors(node).find(|&it| is_statement(it))
}

/// What an expression adds one to, or holds against a number near the limit.
fn counted<'a>(parsed: &Parsed<'a>, node: Node<'_>) -> Option<&'a str> {
    let it = parsed.binary(node)?;
    let is_index = ancestors(node)
        .take(2)
        .any(|it| parsed.element(it).is_some());
    let counts = match parsed.number(it.right)? {
        1 => it.is("+") && !is_index,
        5..=12 => it.compares(),
        _ => false,
    };
    let is_sum =
        parsed.binary(it.left).is_some() || children(node).iter().any(|&it| !parsed.is_pure(it));
    (counts && !is_sum).then(|| parsed.of(it.left))
}
