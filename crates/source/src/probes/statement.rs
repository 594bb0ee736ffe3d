//! The probes before and after one statement that holds no others.

use super::{Context, Walk, texts};
use crate::syntax::Kind::*;
use crate::{Node, SiteKind};

pub(super) fn takes_probes(node: Node) -> bool {
    let is_local = node.is(Declaration) && !node.is(FieldDeclaration);
    let is_simple = node.is(Jump) || node.is(Return) || node.is(ExpressionStatement);
    (is_local || is_simple) && !node.is_in(Prefix)
}

impl<'a> Walk<'a> {
    pub(super) fn statement(&mut self, node: Node<'a>, context: Context) {
        let call = node.all(Call).next();
        let is_macro = |it: Node| self.functions.macros.contains(it.called_name());
        if node.has_error() || call.is_some_and(|it| it.start() == node.start() && is_macro(it)) {
            return;
        }

        let (mut targets, mut parts) = (node.targets(), node.parts());
        // What it declares does not exist before it, nor does `b` before `a = b = 0`.
        let declared: Vec<_> = node.bound().into_iter().map(Node::text).collect();
        parts.retain(|it| !targets.contains(it));
        parts.retain(|it| !it.names().iter().any(|name| declared.contains(name)));
        let before = match node {
            _ if node.is(Return) => Some(SiteKind::Return),
            _ if node.is(Continue) => Some(SiteKind::Continue),
            _ if node.is(Jump) => Some(SiteKind::Jump),
            _ if targets.iter().any(|it| !it.is_pure()) => Some(SiteKind::Store),
            _ => (!node.callees().is_empty()).then_some(SiteKind::Call),
        };
        let before = before.map(|kind| self.site(kind, node, texts(&parts), context));

        if let Some((site, call)) = before.zip(call) {
            let mut around = call.ancestors().take_while(|&it| it != node);
            self.probed.sites[site].keeps_result =
                node.is(Declaration) || around.any(|it| it.is(Assignment));
        }

        targets.retain(|it| it.is_pure());
        let computes = node.computes();
        let own_call = call.filter(|it| self.functions.is_defined(it.called_name()));
        // Which cell is stored to is as telling as what is stored.
        let indices = match targets[..] {
            [only] => only.indices(),
            _ => Vec::new(),
        };
        targets.extend(&indices);
        let after = match own_call.and_then(|it| it.field("arguments")) {
            _ if node.is(Return) => None,
            _ if !targets.is_empty() => Some((SiteKind::Assign { computes }, targets)),
            Some(arguments) if !node.is(Declaration) => {
                let mut passed = arguments.children();
                passed.retain(|it| parts.contains(it));
                Some((SiteKind::Called, passed))
            }
            _ => None,
        };
        let after = after.map(|(kind, values)| self.site(kind, node, texts(&values), context));

        if let Some(site) = after {
            self.probed.sites[site].indices = indices.len();
        }

        let [before, after] = [before, after].map(|site| self.probe(site?));
        let around = (self.grammar.layout.probe_statement)(node, before, after);
        self.visit_between(node, Some(around), node.inner_functions(), context);
    }
}
