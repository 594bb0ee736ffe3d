use super::{File, Recipe};
use crate::Error;
use crate::compilation::Compilation;
use crate::pool::Service;
use crate::process::{Invocation, allows_stack};
use crate::toolchain::Tool;
use marbles_program::MEBIBYTE;
use marbles_program::adapt::node::with_run_folder;

pub(super) const NODE: Recipe = Recipe {
    tool: Tool::new(&["node", "nodejs"], "--version")
        .located(&["-p", "process.execPath"], |path| Some(path.into())),
    out_of_memory: &[
        "JavaScript heap out of memory",
        "Array buffer allocation failed",
    ],
    build,
};

/// What the judge gives a script.
const STACK_MEBIBYTES: u64 = 64;

/// Room for that, and for Node's own frames. Each of its threads reserves as much.
const STACK_BYTES: u64 = (STACK_MEBIBYTES + 16) * MEBIBYTE;

const CONTEXT_SERVER: File = support!("context_server.cjs");

fn build(compilation: &mut Compilation) -> Result<Invocation, Error> {
    let code = compilation.code().bare;
    compilation.text = with_run_folder(&compilation.text);
    // With either extension, no `package.json` further up has a say.
    let is_module = pattern!(r#"(?m)^\s*(import|export)(\s+\w|\s*[{*"'])"#).is_match(&code);
    let script = compilation.save(if is_module { "main.mjs" } else { "main.cjs" })?;

    // Node reads every certificate at start-up when it is given extra ones.
    let node = Invocation::new(&compilation.tool.path)
        .without_env(&["NODE_OPTIONS", "NODE_EXTRA_CA_CERTS"])
        .with_stack(STACK_BYTES);
    compilation
        .compile(&node.clone().args(["--check", script]))
        .map_err(without_node_frames)?;
    let script = compilation.path(script);
    let preload = compilation.write(support!("judge_system.cjs"))?;
    // Claiming more stack than there is can stop Node from starting.
    let has_stack = allows_stack(STACK_BYTES);
    let node = node.args(has_stack.then(|| format!("--stack-size={}", STACK_MEBIBYTES * 1024)));
    if !is_module && let Some(folder) = compilation.scripts(&[CONTEXT_SERVER])? {
        let server = folder.join(CONTEXT_SERVER.0);
        compilation.service = Service::new(node.clone().arg(server), &[&script]);
    }
    let node = match has_stack {
        true => node.arg("--require"),
        false => (node.arg(compilation.write(support!("large_stack.cjs"))?))
            .arg(STACK_MEBIBYTES.to_string()),
    };
    Ok(node.args([preload, script]))
}

/// Node ends a syntax error with a trace of its own loader.
fn without_node_frames(mut error: Error) -> Error {
    if let Error::Compile(compile) = &mut error
        && let Some(trace) = pattern!(r"\n    at .*\(node:").find(&compile.output)
    {
        compile.output.truncate(trace.start());
    }
    error
}
