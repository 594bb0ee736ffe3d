//! Compiling as Baekjoon's Java 11 would, whichever JDK is here.

use std::fs;
use std::path::Path;

use super::{JAVAC_FLAGS, JAVAC_JVM_FLAGS, OLD_LANGUAGE, Support, bare_java, javac, version};
use crate::compilation::Compilation;
use crate::pool::Service;
use crate::process::COMPILER_LIMITS;
use crate::{Error, Warning};

/// Compiles files of the build's folder into `classes`.
pub(super) fn compile(
    compilation: &mut Compilation,
    support: &Support,
    files: &[&str],
) -> Result<(), Error> {
    fs::create_dir(compilation.path("classes"))?;
    let version = version(compilation);
    if version > 11 {
        match attempt(compilation, support, &OLD_LANGUAGE, files) {
            Err(Error::Compile(_)) => compilation.warnings.push(Warning::JavaTooNew),
            result => return result,
        }
    }
    match attempt(compilation, support, &[], files) {
        Err(Error::Compile(refusal)) if version < 11 && lacks_only_java_11(&refusal.output) => {
            Err(compilation.local_refusal(refusal))
        }
        result => result,
    }
}

fn attempt(
    compilation: &Compilation,
    support: &Support,
    flags: &[&str],
    files: &[&str],
) -> Result<(), Error> {
    let arguments = [flags, &["-d", "classes", "-cp", "classes"], files].concat();
    match in_worker(compilation, support, &arguments, files)? {
        Some(result) => result,
        None => compilation.compile(&javac(compilation, &support.quick_start).args(arguments)),
    }
}

fn in_worker(
    compilation: &Compilation,
    support: &Support,
    arguments: &[&str],
    files: &[&str],
) -> Result<Option<Result<(), Error>>, Error> {
    let (Some(pool), Some(classes)) = (compilation.pool, &support.workers) else {
        return Ok(None);
    };
    let worker = (bare_java(compilation).args(JAVAC_JVM_FLAGS))
        .args(&support.quick_start)
        .arg("-cp")
        .arg(classes)
        .arg("MarblesCompiler");
    let words: Vec<_> = JAVAC_FLAGS.iter().chain(arguments).map(Path::new).collect();
    let Some(service) = Service::new(worker, &words) else {
        return Ok(None);
    };
    let before = |folder: &Path| {
        fs::create_dir(folder.join("classes"))?;
        (files.iter())
            .try_for_each(|name| fs::copy(compilation.path(name), folder.join(name)).map(drop))
    };
    let after = |folder: &Path, run| {
        fs::remove_dir_all(compilation.path("classes"))?;
        fs::rename(folder.join("classes"), compilation.path("classes"))?;
        Ok(compilation.result_of(&run))
    };
    let cancel = compilation.cancel;
    pool.serve(&service, &COMPILER_LIMITS, cancel, before, after)
}

/// Whether each error is a missing name that Java 9 to 11 added, and that solutions use.
fn lacks_only_java_11(output: &str) -> bool {
    let added = pattern!(
        r"symbol:\s+(class var\b|method (of|copyOf|repeat|strip\w*|isBlank|lines|readAllBytes|requireNonNullElse)\(.*\s+location: .*\b(List|Set|Map|String|InputStream|Objects)\b)"
    );
    let errors: Vec<_> = output.split(" error: ").skip(1).collect();
    !errors.is_empty() && errors.iter().all(|error| added.is_match(error))
}
