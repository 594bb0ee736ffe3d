//! What a node can be, in words that every grammar's own names are mapped to.

use Kind::*;

/// A node may be of several kinds, and a grammar may have no node of some.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Function,
    /// A function that goes by the name of the variable that holds it.
    Closure,
    Macro,
    MacroText,
    /// The body of a class or a struct.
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

/// For each of tree-sitter's ids, a bit for each kind.
pub(super) struct Table(Vec<u128>);

impl Table {
    pub fn new(language: &tree_sitter::Language, names: &[KindNames]) -> Self {
        let ids = 0..language.node_kind_count() as u16;
        let all = Vec::from_iter(ids.map(|id| language.node_kind_for_id(id).unwrap_or_default()));
        let mut table = vec![0; all.len()];
        for (kind, names) in names.iter().copied().flatten() {
            for name in names.split(' ') {
                let end = name.strip_prefix('*');
                let fits = |it: &str| end.map_or(it == name, |end| it.ends_with(end));
                debug_assert!(all.iter().any(|it| fits(it)), "no node is named {name}");
                for (bits, _) in table.iter_mut().zip(&all).filter(|it| fits(it.1)) {
                    *bits |= kind.bits();
                }
            }
        }
        for bits in table.iter_mut().filter(|it| **it & bit(Block) != 0) {
            *bits &= !bit(Statement);
        }
        Self(table)
    }

    pub fn has(&self, node: tree_sitter::Node, kind: Kind) -> bool {
        let bits = self.0.get(usize::from(node.kind_id()));
        bits.is_some_and(|it| it & bit(kind) != 0)
    }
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

fn bit(kind: Kind) -> u128 {
    1 << kind as u32
}
