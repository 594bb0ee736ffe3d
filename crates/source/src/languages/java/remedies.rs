//! What cures the small errors of Java.

use crate::languages::curly;
use crate::syntax::Remedies;
use crate::{Change, Kind, Node};

pub const REMEDIES: Remedies = Remedies {
    imports: &[
        (
            "java.util",
            "Scanner StringTokenizer Arrays Collections Objects Queue Deque ArrayDeque List \
             ArrayList LinkedList PriorityQueue Stack Set HashSet Map HashMap",
        ),
        (
            "java.io",
            "BufferedReader BufferedWriter InputStreamReader OutputStreamWriter IOException",
        ),
    ],
    import: |package| format!("import {package}.*;"),
    punctuation: ";",
    declaration: |node, error| {
        curly::declare_counter(node, error).or(declare_exception(node, error))
    },
};

fn declare_exception(node: Node, error: &str) -> Option<Change> {
    let function = node
        .enclosing(Kind::Function)
        .filter(|_| error.contains("unreported exception"))?;
    let parameters = function.field("parameters")?;
    (!function.heading().contains("throws")).then(|| parameters.followed_by(" throws Exception"))
}
