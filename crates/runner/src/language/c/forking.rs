//! The worker of C and C++ on Linux: the program itself, stopped before its own code, and forked
//! for each run. The executable is the one that a fresh process gets.

use crate::Error;
use crate::compilation::Compilation;
use crate::language::File;
use crate::pool::Service;
use crate::process::Invocation;

const SERVER: File = support!("fork_server.c");
const LIBRARY: &str = "fork_server.so";

/// Lets a worker run the program, and gives its invocation back.
pub(crate) fn with_worker(
    compilation: &mut Compilation,
    program: Invocation,
) -> Result<Invocation, Error> {
    if !cfg!(target_os = "linux") {
        return Ok(program);
    }
    let compiler = compilation.compiler();
    let folder = compilation.cached("fork-server", SERVER, |maker| {
        maker.write(&[SERVER])?;
        maker.run(&compiler.args([
            "-O1", "-shared", "-fPIC", "-x", "c", SERVER.0, "-o", LIBRARY,
        ]))
    })?;
    // The loader splits its list at these, and has no way to quote them.
    let library = folder.map(|it| it.join(LIBRARY));
    let library = library.filter(|it| !it.to_string_lossy().contains([' ', ':']));
    compilation.service = library.and_then(|library| {
        // Each fork would otherwise look the same functions up again.
        let worker = program
            .clone()
            .env("LD_PRELOAD", library)
            .env("LD_BIND_NOW", "1");
        Service::new(worker, &[])
    });
    Ok(program)
}
