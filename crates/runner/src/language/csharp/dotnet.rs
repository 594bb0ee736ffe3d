//! The .NET SDK's compiler, called directly: `dotnet build` takes seconds, and may use the network.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use super::{STACK_BYTES, mono, source_error};
use crate::Error;
use crate::compilation::Compilation;
use crate::process::Invocation;
use crate::toolchain::Tool;

pub(super) const TOOL: Tool = Tool {
    fallback: Some(&mono::TOOL),
    // Asking for its version fails where there is a runtime and no SDK.
    ..Tool::new(&["dotnet"], "--version").located(&["--list-sdks"], real_dotnet)
};

/// The compiler's own optimising loses the line of an exception. This leaves the JIT's on without it.
const ASSEMBLY: &str = "[assembly: System.Diagnostics.Debuggable(\
    System.Diagnostics.DebuggableAttribute.DebuggingModes.IgnoreSymbolStoreSequencePoints)]";

const REFERENCES: &str = "Microsoft.NETCore.App.Ref";

pub(super) fn build(compilation: &Compilation, source: &str) -> Result<Invocation, Error> {
    let tool = &compilation.tool;
    let sdk = Sdk::find(&tool.path).map_err(|source| Error::Start {
        program: tool.path.clone(),
        source,
    })?;
    // There are too many for a command line on Windows.
    let mut references = String::new();
    for library in entries(&sdk.libraries)? {
        if library.extension().is_some_and(|it| it == "dll") {
            let _ = writeln!(references, "-reference:\"{}\"", library.display());
        }
    }
    compilation.write(("references", &references))?;
    compilation.write(("Assembly.cs", ASSEMBLY))?;
    let framework = format!(
        r#"{{"runtimeOptions": {{"framework": {{"name": "Microsoft.NETCore.App", "version": "{}"}}}}}}"#,
        sdk.runtime_version
    );
    compilation.write(("solution.runtimeconfig.json", &framework))?;

    let dotnet = Invocation::new(&tool.path)
        .without_env(&["DOTNET_STARTUP_HOOKS"])
        .env("DOTNET_EnableDiagnostics", "0")
        // It maps a file far larger than a run may write.
        .env("DOTNET_EnableWriteXorExecute", "0")
        // Else it needs the system's ICU, and follows the user's way of writing numbers.
        .env("DOTNET_SYSTEM_GLOBALIZATION_INVARIANT", "1")
        .with_stack(STACK_BYTES);
    let compiler = (dotnet.clone().arg(&sdk.compiler))
        .args(["-nologo", "-noconfig", "-warn:0", "-debug:portable"])
        .args(["-utf8output", "-codepage:65001", "-out:solution.dll"])
        .args(["@references", "Assembly.cs", source]);
    compilation.compile_or_blame(&compiler, source_error(), &tool.path)?;
    Ok(dotnet.arg(compilation.path("solution.dll")))
}

struct Sdk {
    compiler: PathBuf,
    /// The folder of the assemblies to compile against.
    libraries: PathBuf,
    runtime_version: String,
}

impl Sdk {
    /// The newest one beside `dotnet`. An SDK is added or removed without that file changing.
    fn find(dotnet: &Path) -> io::Result<Self> {
        let compiler = |sdk: &Path| sdk.join("Roslyn").join("bincore").join("csc.dll");
        let mut sdks = entries(&dotnet.with_file_name("sdk"))?;
        sdks.retain(|sdk| compiler(sdk).is_file());
        let sdk = (sdks.iter().max_by_key(|sdk| version(sdk))).ok_or_else(|| missing("SDK"))?;
        let packs = entries(&dotnet.with_file_name("packs").join(REFERENCES))?;
        // A runtime stands in for any earlier patch of itself.
        let pack = (packs.iter())
            .filter(|pack| version(pack).first() == version(sdk).first())
            .min_by_key(|pack| version(pack))
            .ok_or_else(|| missing(REFERENCES))?;
        Ok(Self {
            compiler: compiler(sdk),
            libraries: (entries(&pack.join("ref"))?.pop()).ok_or_else(|| missing("ref"))?,
            runtime_version: pack.file_name().unwrap_or_default().display().to_string(),
        })
    }
}

fn missing(part: &str) -> io::Error {
    io::Error::other(format!("this .NET has no {part}"))
}

fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    fs::read_dir(folder)?.map(|it| Ok(it?.path())).collect()
}

/// The numbers of a folder such as `8.0.404`.
fn version(folder: &Path) -> Vec<u32> {
    let name = folder.file_name().unwrap_or_default().to_string_lossy();
    let parts = name.split(['.', '-']);
    parts.map_while(|part| part.parse().ok()).collect()
}

/// Each line of the list is like `8.0.404 [/usr/lib/dotnet/sdk]`.
fn real_dotnet(sdks: &str) -> Option<PathBuf> {
    let (_, folder) = sdks.lines().last()?.strip_suffix(']')?.split_once(" [")?;
    let dotnet = Path::new(folder).with_file_name("dotnet");
    Some(dotnet.with_extension(env::consts::EXE_EXTENSION))
}
