//! All that a language has to say of itself. Each folder in `languages` fills this in.

use super::kind::KindNames;
use super::{Node, Parsed, Syntax};
use crate::{Change, SiteId, Step};

/// Text, and the byte before which it goes.
pub type Insertion = (usize, String);
/// What goes before something, and what goes after it.
pub type Around = [Insertion; 2];
/// The lines that save something, and those that put it back.
pub type Saving = [String; 2];

/// The values that another is made of, each with the way to it.
pub type Parts = [(Step, String)];

pub struct Grammar {
    pub(crate) tree_sitter: fn() -> tree_sitter::Language,
    /// Gives a node the form that the other grammars have. Its parts have been reshaped already.
    pub(crate) reshape: fn(Syntax, text: &str) -> Syntax,
    pub(crate) kinds: &'static [KindNames],
    /// Whether statements run outside functions.
    pub(crate) is_script: bool,
    /// Whether a variable exists only once it has been assigned to.
    pub declares_by_assigning: bool,
    pub(crate) returns_nothing: fn(function: Node) -> bool,
    /// The variables of a scope that a function inside it can see.
    pub(crate) variables: for<'a> fn(scope: Node<'a>, function: Node<'a>) -> Vec<Node<'a>>,
    pub layout: Layout,
    pub spelling: Spelling,
    pub idioms: Idioms,
    pub(crate) remedies: Remedies,
    pub(crate) probes: Probes,
    pub driver: Driver,
}

/// How statements are put together.
pub struct Layout {
    pub(crate) terminator: &'static str,
    pub(crate) comment: &'static str,
    /// What must stand in a block that has nothing to do.
    pub filler: Option<&'static str>,
    pub has_loop_else: bool,
    pub(crate) before_else: &'static str,
    /// The heading of an `if` or a `while`.
    pub(crate) heading: fn(keyword: &str, test: &str) -> String,
    /// Each of the `indented` lines follows a line break.
    pub(crate) block: fn(heading: &str, lines: &str, indented: &str) -> String,
    /// What parts the lines from a statement in a block, unless they need a new block.
    pub(crate) gap: fn(statement: Node, lines: &str) -> Option<String>,
    /// Puts the lines in the place of a statement that has no gap.
    pub(crate) new_block: fn(statement: Node, lines: &str) -> Change,
    pub(crate) remove: fn(statement: Node) -> Change,
    pub(crate) probe_function: fn(Node, body: Node, probe: &str, frame: [String; 2]) -> Around,
    pub(crate) probe_turn: fn(body: Node, probe: &str) -> Around,
    pub(crate) probe_statement: fn(Node, before: Option<String>, after: Option<String>) -> Around,
}

/// How to write what every language has.
pub struct Spelling {
    /// Edits name operators as C does. These are the ones that the language writes otherwise.
    pub(crate) operators: &'static [(&'static str, &'static str)],
    /// Declares a whole number.
    pub integer: fn(name: &str, value: &str) -> String,
    pub(crate) length: fn(list: &str) -> String,
    pub queue_size: fn(queue: &str) -> String,
    pub choice: fn(test: &str, then: &str, otherwise: &str) -> String,
    /// A copy of the list with one more item.
    pub appended: fn(list: &str, item: &str) -> String,
    /// The statement that prints a number on a line.
    pub print: fn(&Parsed, number: &str) -> String,
    pub save_numbers: fn(&Parsed, names: &[&str], copies: &[String]) -> Saving,
    /// Declares a list of whole numbers.
    pub numbers: fn(name: &str, items: &str) -> String,
    /// The heading of a loop that counts from 0 to just below the bound.
    pub counting: fn(name: &str, bound: &str) -> String,
    /// Declares a table of zeros that has four dimensions of this size. In a function it is made
    /// anew at each call, unless [`Self::has_static_locals`].
    pub table_of_zeros: fn(name: &str, size: usize, is_in_function: bool) -> String,
    pub has_static_locals: bool,
    /// A value that is made of these parts. `written` is its type, where that is declared.
    pub composed: fn(&Parsed, &Parts, written: &str) -> Option<String>,
    /// The statement that ends the program.
    pub exit: &'static str,
    pub truths: [&'static str; 2],
    pub(crate) is_camel_case: bool,
}

/// How to write what a language may lack. An edit that needs a missing one is not proposed.
pub struct Idioms {
    /// For a call that takes a queue's newest item, the one that takes its oldest.
    pub take_oldest: fn(call: Node) -> Option<&'static str>,
    /// Whether that is so slow that programs avoid it on purpose.
    pub is_oldest_slow: bool,
    pub copy_rows: fn(table: &str) -> Option<String>,
    /// For an expression that repeats one row, one that makes each row anew.
    pub separate_rows: fn(Node) -> Option<String>,
    pub save_table: fn(&Parsed, table: &str, copy: &str) -> Option<Saving>,
    /// The node's new text, if it gives that table its two dimensions.
    pub two_more_dimensions: fn(Node, table: &str) -> Option<String>,
    /// New containers for a variable of this type, which is given so many indices. They are empty,
    /// or hold one line of the input, or as many as the variable `lines` says.
    pub(crate) first_values: fn(written: &str, depth: usize, lines: &str) -> Vec<String>,
    /// Two values as one member of a set.
    pub pair: fn(&str, &str) -> Option<String>,
    /// The declaration of a map, and the lines that jump if it has this grid with no more tilts, or
    /// else note them.
    pub skip_seen_grid: fn(&Parsed, grid: &str, tilts: &str, jump: &str) -> Option<[String; 2]>,
    /// The number of a table's rows, and of a row's cells, if a table knows them.
    pub size_of: fn(table: &str) -> Option<[String; 2]>,
    /// Declares a variable whose type is that of its value.
    pub variable: fn(name: &str, value: &str) -> Option<String>,
    /// The field that an `int` in the memory of a value is, given the value's type.
    pub word_of: fn(&Parsed, written: &str, word: usize) -> Option<String>,
}

impl Idioms {
    pub(crate) const NONE: Self = Self {
        take_oldest: |_| None,
        is_oldest_slow: false,
        copy_rows: |_| None,
        separate_rows: |_| None,
        save_table: |_, _, _| None,
        two_more_dimensions: |_, _| None,
        first_values: |_, _, _| Vec::new(),
        pair: |_, _| None,
        skip_seen_grid: |_, _, _, _| None,
        size_of: |_| None,
        variable: |_, _| None,
        word_of: |_, _, _| None,
    };
}

/// What a language's small errors are cured with.
pub(crate) struct Remedies {
    /// What there is to import, each with the names that it brings, between spaces.
    pub imports: &'static [(&'static str, &'static str)],
    /// The line that imports one of those.
    pub import: fn(&str) -> String,
    /// What a line may lack at its end.
    pub punctuation: &'static str,
    /// The change at a node that an error on its line asks for.
    pub declaration: fn(Node, error: &str) -> Option<Change>,
}

impl Remedies {
    pub const NONE: Self = Self {
        imports: &[],
        import: str::to_owned,
        punctuation: "",
        declaration: |_, _| None,
    };
}

/// How to write probes. What they must record is in `recording`.
pub struct Probes {
    /// A constructor, say, which sees an object that is only half made.
    pub skips: fn(function: Node) -> bool,
    /// A statement, without its terminator. It records `when` is `begin`, or only the `first` time.
    pub record: fn(when: &str, SiteId, values: &[String]) -> String,
    /// What goes around a condition.
    pub test: fn(SiteId) -> (String, &'static str),
    /// What goes around a function, to record its end.
    pub frame: fn(SiteId) -> [String; 2],
    /// Reads a variable that may have no value yet.
    pub if_defined: fn(name: &str) -> String,
}

/// How to run many edited copies in one build, and what that costs. See `variants`.
pub struct Driver {
    /// The changes at a node that count steps, and give the driver control.
    pub(crate) adapt: fn(Node, site: usize) -> Vec<Change>,
    pub(crate) loading: Loading,
    /// A test that comes out the other way at one of its passes, counted from 1.
    pub flipped: fn(test: &str, pass: usize) -> String,
    pub steps_in_10_ms: u64,
    /// Whether one process can make many runs.
    pub(crate) repeats: bool,
    /// Whether each run has a process to itself, and so does as a plain build does.
    pub is_isolated: bool,
}

pub(crate) enum Loading {
    /// It gives a driver that is handed each variant's text. The settings start the probes.
    Interpreted(fn(settings: &str) -> String),
    Compiled(Switches),
}

/// For writing all the variants into one source.
pub(crate) struct Switches {
    pub add_driver: fn(&Parsed, settings: &str) -> Insertion,
    /// The number of the variant that is running.
    pub variant: &'static str,
    /// The table that says of each switch whether that variant turns it on.
    pub switches: &'static str,
    /// Whether the values of globals are worked out by the compiler.
    pub has_constant_globals: fn(&Parsed) -> bool,
    /// Whether `if` chooses between values, as `?:` does elsewhere. Then braces alone are no block.
    pub has_if_values: bool,
}

impl Driver {
    pub(crate) fn switches(&self) -> Option<&Switches> {
        match &self.loading {
            Loading::Interpreted(_) => None,
            Loading::Compiled(switches) => Some(switches),
        }
    }

    pub fn compiles(&self) -> bool {
        self.switches().is_some()
    }
}
