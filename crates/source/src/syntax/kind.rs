//! What a node can be, in words that every grammar's own names are mapped to.

use std::collections::HashMap;

use Kind::*;

/// A node may be of several kinds, and a grammar may have no node of some.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Function,
    /// A function that goes by the name of the variable that holds it.
    Closure,
    Macro,
    MacroText,
    /// A class or a struct.
    Class,
    /// The body of one.
    Members,
    /// Members that a program may use as its globals.
    ClassBody,
    /// No probe may stand inside it.
    Unprobed,

    /// A list of statements.
    Block,
    Case,
    /// It holds the value that a case is for.
    CaseLabel,
    /// A `Block` is never one.
    Statement,
    ExpressionStatement,
    Declaration,
    FieldDeclaration,
    /// A statement that does nothing but bring names in, if that.
    Directive,
    Global,
    If,
    ElseIf,
    Else,
    /// An expression that is a statement where it stands in a block.
    Switch,
    Loop,
    For,
    While,
    Jump,
    Continue,
    Return,
    Yield,
    /// Its labels must stay directly on the statement inside it.
    Labeled,
    /// The statement inside it cannot be given neighbours.
    Prefix,
    /// What stands for the test of an `if` or a loop, and is no expression.
    Condition,
    /// A test that declares a variable.
    DeclaringTest,

    /// Of a variable, a field, a function or a type.
    Name,
    /// A name that stands by itself.
    Identifier,
    /// The name of a variable or a field, unless it is called.
    Variable,
    Literal,
    /// It may be a whole number with its sign.
    Number,
    Interpolation,
    Call,
    Arguments,
    Assignment,
    /// `++` or `--`.
    Update,
    Unary,
    Binary,
    /// A `Binary` that may work out a number.
    Arithmetic,
    /// Comparisons, where the grammar has a node for a chain of them.
    Comparisons,
    Parentheses,
    /// `table[index]`.
    Element,
    /// A list or an array that is written out.
    List,
    Comprehension,
    /// `a, b`, without brackets.
    BareTuple,
    /// Its items may change places.
    Sequence,
    /// Reading it again changes nothing.
    Atom,
    /// The same, if that holds of its children.
    Pure,
    /// It passes on its children's values.
    Group,
    /// It passes on its field `value`.
    Wrapper,

    /// What can be assigned to.
    Place,
    /// It binds what its children bind.
    Pattern,
    /// It binds what one field binds.
    Binding,
    /// Where a variable is introduced, perhaps with its first value.
    Declarator,
    /// A declarator that has its name as its last child.
    Reference,
    /// Its last child is the size of an array.
    Dimension,
}

/// A grammar's names for each kind, with spaces between them. `*_end` is all that end so.
pub type KindNames = &'static [(Kind, &'static str)];

/// For each name of a node, a bit for each of its kinds.
pub(super) struct Table {
    names: &'static [KindNames],
    known: HashMap<&'static str, u128>,
}

impl Table {
    pub fn new(names: &'static [KindNames]) -> Self {
        let known = HashMap::new();
        Self { names, known }
    }

    pub fn of(&mut self, own: &'static str) -> u128 {
        *self.known.entry(own).or_insert_with(|| {
            let all = self.names.iter().copied().flatten();
            let kinds = all.filter(|it| it.1.split(' ').any(|name| fits(name, own)));
            let bits = kinds.fold(0, |bits, it| bits | it.0.bits());
            if bits & bit(Block) == 0 {
                bits
            } else {
                bits & !bit(Statement)
            }
        })
    }
}

fn fits(name: &str, own: &str) -> bool {
    (name.strip_prefix('*')).map_or(own == name, |end| own.ends_with(end))
}

impl Kind {
    /// Its own bit, and those of the kinds that follow from it, which a grammar need not list.
    fn bits(self) -> u128 {
        let wider: &[Self] = match self {
            Case => &[Block],
            Declaration | Loop => &[Statement],
            FieldDeclaration => &[Declaration],
            ClassBody => &[Members],
            Closure => &[Function],
            ElseIf => &[If],
            For | While => &[Loop],
            Continue => &[Jump],
            ExpressionStatement | Return | List | BareTuple => &[Group],
            Arithmetic | Comparisons => &[Binary],
            Identifier => &[Name, Variable, Place],
            Variable => &[Atom],
            Element => &[Place, Pure],
            Parentheses => &[Pure, Group, Pattern],
            Reference => &[Pattern],
            _ => &[],
        };
        wider.iter().fold(bit(self), |all, it| all | it.bits())
    }
}

pub(super) fn bit(kind: Kind) -> u128 {
    1 << kind as u32
}

#[cfg(test)]
mod tests {
    use marbles_program::Language;

    use crate::grammar_of;

    #[test]
    fn every_name_in_a_table_of_kinds_is_that_of_a_node() {
        let reshaping = include_str!("../languages/kotlin/reshape.rs");
        for &language in Language::ALL {
            let Some(grammar) = grammar_of(language) else {
                continue;
            };
            let own = (grammar.tree_sitter)();
            let ids = 0..own.node_kind_count() as u16;
            let mut all = Vec::from_iter(ids.filter_map(|id| own.node_kind_for_id(id)));
            let mut tables = grammar.kinds;
            if language == Language::Kotlin {
                // It has only some nodes of the table that it shares, and names others itself.
                tables = &tables[1..];
                all.extend(reshaping.split('"'));
            }
            let lists = tables.iter().copied().flatten();
            for name in lists.flat_map(|it| it.1.split(' ')) {
                let is_known = all.iter().any(|own| super::fits(name, own));
                assert!(is_known, "{language:?}: no node is named {name}");
            }
        }
    }
}
