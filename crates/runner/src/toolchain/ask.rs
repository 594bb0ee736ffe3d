//! Running a tool for what it says about itself.

use std::path::Path;
use std::process::Stdio;

use crate::process::{Invocation, Job};
use crate::scratch::Scratch;
use crate::{Cancel, Error, Limits, Outcome};
use marbles_program::MEBIBYTE;

/// Generous, since an antivirus may scan a tool on its first start.
const TRIAL_LIMITS: Limits = Limits::new(15, 1024);

/// What a tool prints, or `None` if it fails. Standard error counts only when nothing else is printed.
pub(super) fn ask(
    scratch: &Scratch,
    cancel: &Cancel,
    in_folder: impl FnOnce(&Path) -> Result<Invocation, Error>,
) -> Result<Option<String>, Error> {
    let folder = scratch.subfolder("trial-")?;
    let invocation = in_folder(folder.path())?
        .env("RUSTUP_AUTO_INSTALL", "0")
        .env("GOTOOLCHAIN", "local")
        .env("DOTNET_CLI_TELEMETRY_OPTOUT", "1")
        .env("DOTNET_NOLOGO", "1")
        .env("DOTNET_SYSTEM_GLOBALIZATION_INVARIANT", "1")
        // It maps a file far larger than a job may write.
        .env("DOTNET_EnableWriteXorExecute", "0")
        // A JVM would announce these before its version.
        .without_env(&["JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS", "JDK_JAVAC_OPTIONS"])
        .with_stack(8 * MEBIBYTE);
    let mut job = Job::confined(&invocation, folder.path(), TRIAL_LIMITS);
    job.is_confined = false;
    match job.run(Stdio::null(), cancel) {
        Ok(run) if run.outcome == Outcome::Success => Ok(Some(if run.stdout.head.is_empty() {
            run.stderr.head
        } else {
            run.stdout.head
        })),
        Ok(_) | Err(Error::Start { .. }) => Ok(None),
        Err(error) => Err(error),
    }
}
