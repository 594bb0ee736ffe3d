//! Taking expressions and statements apart.

use super::{Kind, Node};
use super::{is_member, is_variable};

#[derive(Clone, Copy)]
pub struct Binary<'a> {
    pub left: Node<'a>,
    pub operator: Node<'a>,
    pub right: Node<'a>,
}

impl Binary<'_> {
    /// Whether it is this operator, as C writes it.
    pub fn is(&self, operator: &str) -> bool {
        let own = match self.operator.name() {
            "and" => "&&",
            "or" => "||",
            "===" => "==",
            "!==" => "!=",
            other => other,
        };
        own == operator
    }
}

impl<'a> Node<'a> {
    /// An assignment is none.
    pub fn binary(self) -> Option<Binary<'a>> {
        let [left, right] = self.is(Kind::Binary).then(|| self.children())?[..] else {
            return None;
        };
        Some(Binary {
            left,
            operator: self.first_field(&["operator", "operators"])?,
            right,
        })
    }

    pub fn operation(self, operators: &[&str]) -> Option<Binary<'a>> {
        (self.binary()).filter(|binary| operators.iter().any(|it| binary.is(it)))
    }

    pub fn comparison(self) -> Option<Binary<'a>> {
        self.operation(&["<", "<=", ">", ">=", "==", "!="])
    }

    /// The operands of a chain of one operator, such as `a && b && c`.
    pub fn operands(self, operator: &str) -> Vec<Self> {
        match self.operation(&[operator]) {
            Some(it) => [it.left.operands(operator), it.right.operands(operator)].concat(),
            None => vec![self],
        }
    }

    pub(crate) fn is_negation(self) -> bool {
        self.is(Kind::Unary) && self.text().starts_with(self.parsed.operator("!").trim())
    }

    pub fn number(self) -> Option<i64> {
        self.is(Kind::Number).then(|| self.text().parse().ok())?
    }

    /// What a character or a string holds.
    pub fn quoted(self) -> Option<&'a str> {
        let text = self.is(Kind::Literal).then(|| self.text())?;
        text.strip_prefix(['\'', '"'])?.strip_suffix(['\'', '"'])
    }

    /// The table and the index of `table[index]`.
    pub fn element(self) -> Option<(Self, Self)> {
        match self.is(Kind::Element).then(|| self.children())?[..] {
            [table, list] if list.is(Kind::Arguments) => Some((table, *list.children().first()?)),
            [table, index] => Some((table, index)),
            _ => None,
        }
    }

    /// `row` and `column` of `table[row][column]`.
    pub fn indices(self) -> Vec<Self> {
        let Some((table, index)) = self.element() else {
            return Vec::new();
        };
        let mut indices = table.indices();
        // A slice is no value.
        indices.extend((!index.text().contains(':')).then_some(index));
        indices
    }

    /// The element that it is the table of.
    pub fn indexed(self) -> Option<Self> {
        (self.parent()).filter(|up| up.element().is_some_and(|it| it.0 == self))
    }

    /// Without the brackets around it.
    pub fn unwrapped(self) -> Self {
        match self.children()[..] {
            [inner] if self.is(Kind::Parentheses) => inner.unwrapped(),
            _ => self,
        }
    }

    /// Every name in it, each once.
    pub fn names(self) -> Vec<&'a str> {
        let mut seen = std::collections::HashSet::new();
        let names = self.all(Kind::Name).map(Self::text);
        names.filter(|&it| seen.insert(it)).collect()
    }

    /// The variables that it reads or sets, without fields and functions.
    pub fn variables(self) -> impl Iterator<Item = Self> {
        self.descendants()
            .filter(|it| is_variable(it) && !is_member(*it))
    }

    pub fn first_name(self) -> Option<&'a str> {
        self.all(Kind::Name).next().map(Self::text)
    }

    /// What a call calls, as written.
    pub fn callee(self) -> &'a str {
        let end = self.field("arguments").map_or(self.end(), Self::start);
        self.parsed.text[self.start()..end].trim()
    }

    /// The last name of what a call calls: `get` for `std::get<0>`.
    pub fn called_name(self) -> &'a str {
        let callee = self.callee();
        let plain = callee.strip_suffix('>').and_then(|it| it.rsplit_once('<'));
        let mut names = plain.map_or(callee, |it| it.0).rsplit(['.', ':', '>', ' ']);
        names.next().unwrap_or_default()
    }

    pub fn calls(self, names: &[&str]) -> bool {
        self.is(Kind::Call) && names.contains(&self.called_name())
    }

    pub fn arguments(self) -> Vec<Self> {
        self.field("arguments").map_or(Vec::new(), Self::children)
    }

    /// Whether it has no operator but `=`.
    pub(crate) fn is_plain(self) -> bool {
        matches!(self.text_of("operator"), "" | "=")
    }

    /// What a plain `=` or a declarator sets, and to what.
    pub fn sides(self) -> Option<(Self, Self)> {
        let target = self.first_field(&["left", "declarator", "name"])?;
        let value = self.first_field(&["right", "value"])?;
        self.is_plain().then_some((target, value))
    }

    pub(crate) fn is_value_of(self, name: &str) -> bool {
        let up = self
            .parent()
            .filter(|up| up.first_field(&["right", "value"]) == Some(self));
        let target = up.and_then(|it| it.first_field(&["left", "name"]));
        target.is_some_and(|it| it.text() == name)
    }

    /// The sides of a statement that is one plain `=`, or declares one variable.
    pub fn assignment(self) -> Option<(Self, Self)> {
        let inner = self.children().pop()?;
        let assigns = self.is(Kind::ExpressionStatement) && inner.is(Kind::Assignment);
        let declares_one = self.is(Kind::Declaration) && self.targets().len() == 1;
        inner.sides().filter(|_| assigns || declares_one)
    }

    /// The test of an `if` or a loop, without the brackets that the language asks for.
    pub fn condition(self) -> Option<Self> {
        let test = self.field("condition")?;
        match test.children()[..] {
            [inner] if test.is(Kind::Parentheses) || test.is(Kind::Condition) => Some(inner),
            _ => (!test.is(Kind::Condition)).then_some(test),
        }
    }

    pub fn if_condition(self) -> Option<Self> {
        self.is(Kind::If).then(|| self.condition())?
    }

    /// The statement that it is the condition of.
    pub(crate) fn decided(self) -> Option<Self> {
        let mut near = self.ancestors().take(2);
        near.find(|it| it.condition() == Some(self) && (it.is(Kind::Statement) || it.is(Kind::If)))
    }

    pub(crate) fn is_assignment_in_test(self) -> bool {
        let is_test = || self.decided().is_some_and(|it| it.is(Kind::If));
        self.is(Kind::Assignment) && self.is_plain() && is_test()
    }

    /// The statements of a block, or the one statement that stands for a block.
    pub fn statements(self) -> Vec<Self> {
        let mut all = self.children();
        match all[..] {
            [inner] if self.is(Kind::Else) => return inner.statements(),
            _ if self.is(Kind::Case) => all.retain(|it| it.is(Kind::Statement)),
            _ if self.is(Kind::Block) => {}
            _ => return vec![self],
        }
        all
    }

    /// The statements of a function or a loop, or those that an `if` runs when its test holds.
    pub fn body(self) -> Vec<Self> {
        let body = self.first_field(&["body", "consequence"]);
        body.map_or(Vec::new(), Self::statements)
    }

    /// The statements of its block, if it is directly in one.
    pub fn siblings(self) -> Vec<Self> {
        let block = self.parent().filter(|it| it.is(Kind::Block));
        block.map_or(Vec::new(), Self::statements)
    }

    /// Whether it is a statement with no body.
    pub fn is_simple(self) -> bool {
        self.is(Kind::Statement) && self.first_field(&["body", "consequence"]).is_none()
    }

    /// Whether a statement leaves its list: by a jump, a `return`, or ending the program.
    pub fn leaves(self) -> bool {
        let exits = || self.children().iter().any(|it| it.calls(&["exit", "quit"]));
        self.is(Kind::Jump)
            || self.is(Kind::Return)
            || self.is(Kind::ExpressionStatement) && exits()
    }
}
