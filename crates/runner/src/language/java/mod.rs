mod compile;
mod kotlin;
mod support;

use std::env::consts::EXE_EXTENSION;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use marbles_source::JavaOutline;

use super::Recipe;
use crate::Error;
use crate::compilation::Compilation;
use crate::pool::Service;
use crate::process::Invocation;
use crate::toolchain::{Tool, in_home};
pub(super) use kotlin::KOTLIN;
use support::Support;

pub(super) const JAVA: Recipe = Recipe {
    tool: Tool::new(&["javac"], "-version")
        .located(&["-J-XshowSettings:properties", "-J-version"], real_javac),
    out_of_memory: &["java.lang.OutOfMemoryError"],
    build,
};

const LAUNCHER: &str = include_str!("../support/MarblesLauncher.java");

/// Settings of the user's that would add flags, and a line of output.
const SETTINGS: &[&str] = &[
    "JAVA_TOOL_OPTIONS",
    "_JAVA_OPTIONS",
    "JDK_JAVA_OPTIONS",
    "JDK_JAVAC_OPTIONS",
    "CLASSPATH",
];

const JVM_FLAGS: &[&str] = &[
    "-Xss512m",
    // Above the memory limit, so that the verdict does not depend on the machine's size.
    "-Xmx1920m",
    "-XX:+UseSerialGC",
    // Else the JVM writes to /tmp, whatever TMPDIR says.
    "-XX:-UsePerfData",
    "-Djava.io.tmpdir=.",
    "-Dfile.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
    "-DONLINE_JUDGE=1",
    "-DBOJ=1",
];

/// A driver loads its classes afresh for each run, so checking or optimising them never pays.
const PROBED_FLAGS: &[&str] = &[
    "-XX:+IgnoreUnrecognizedVMOptions",
    "-XX:+UnlockDiagnosticVMOptions",
    "-XX:-PrintWarnings",
    "-XX:-BytecodeVerificationRemote",
    "-XX:TieredStopAtLevel=1",
];

const JAVAC_JVM_FLAGS: &[&str] = &[
    "-XX:+UseSerialGC",
    "-XX:TieredStopAtLevel=1",
    "-XX:-UsePerfData",
    "-Dfile.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
];

const JAVAC_FLAGS: &[&str] = &[
    "-encoding",
    "UTF-8",
    "-proc:none",
    // Joining strings the old way spares each run the start-up of `invokedynamic`.
    "-XDstringConcat=inline",
];

/// The language and library of Baekjoon's usual Java.
const OLD_LANGUAGE: [&str; 2] = ["--release", "11"];

fn build(compilation: &mut Compilation) -> Result<Invocation, Error> {
    let outline = JavaOutline::new(&compilation.text);
    compilation.warnings.extend(outline.warnings());
    // A type that is not public may be in a file of any name.
    for (_, public) in outline.misplaced_types() {
        compilation.text.replace_range(public.clone(), "      ");
    }
    let mut files = vec![compilation.save("Main.java")?];

    let main_class = outline.main_class();
    let mut first_class = main_class.as_str();
    // On Windows the `java` command loses whatever is outside the system's code page.
    if !main_class.is_ascii() {
        let launcher = LAUNCHER.replace("MAIN_CLASS", &main_class);
        compilation.write(("MarblesLauncher.java", &launcher))?;
        files.push("MarblesLauncher.java");
        first_class = "MarblesLauncher";
    }
    let support = Support::of(compilation)?;
    compile::compile(compilation, &support, &files)?;
    Ok(launch(compilation, &support, &main_class, &[]).arg(first_class))
}

/// Lets a worker run the compiled `classes` with these libraries. It gives a fresh JVM's command, up
/// to the class's name.
fn launch(
    compilation: &mut Compilation,
    support: &Support,
    main_class: &str,
    libraries: &[PathBuf],
) -> Invocation {
    let class_path = |first: &Path| {
        let mut path = OsString::from(first);
        for library in libraries {
            path.push(if cfg!(windows) { ";" } else { ":" });
            path.push(library);
        }
        path
    };
    let java = java(compilation, &support.quick_start)
        // The heap's size is given, so the container's need not be read.
        .args((!support.quick_start.is_empty()).then_some("-XX:-UseContainerSupport"))
        .args(PROBED_FLAGS.iter().filter(|_| compilation.is_probed))
        .arg("-cp");
    let classes = compilation.path("classes");
    compilation.service = support.workers.as_ref().and_then(|workers| {
        let worker = java.clone().arg(class_path(workers)).arg("MarblesWorker");
        Service::new(worker, &[&classes, Path::new(main_class)])
    });
    java.arg(class_path(&classes))
}

/// The JDK's major version, from `javac 1.8.0_412` or `javac 17.0.15`, or 0 if it is not told.
fn version(compilation: &Compilation) -> u32 {
    let found = pattern!(r"javac (?:1\.)?(\d+)").captures(&compilation.tool.version);
    found.and_then(|it| it[1].parse().ok()).unwrap_or(0)
}

fn javac(compilation: &Compilation, jvm_flags: &[OsString]) -> Invocation {
    let usual = JAVAC_JVM_FLAGS.iter().map(OsString::from);
    let for_its_jvm = |flag| OsString::from_iter([OsString::from("-J"), flag]);
    compilation
        .compiler()
        .without_env(SETTINGS)
        .args(usual.chain(jvm_flags.iter().cloned()).map(for_its_jvm))
        .args(JAVAC_FLAGS)
}

fn java(compilation: &Compilation, flags: &[OsString]) -> Invocation {
    bare_java(compilation).args(JVM_FLAGS).args(flags)
}

/// The `java` beside `javac`. The first on the path may be too old for its classes.
fn bare_java(compilation: &Compilation) -> Invocation {
    let java = compilation.tool.path.with_file_name("java");
    Invocation::new(java.with_extension(EXE_EXTENSION)).without_env(SETTINGS)
}

fn real_javac(settings: &str) -> Option<PathBuf> {
    let home = property(settings, "java.home")?;
    // Java 8's home is a `jre` folder inside the JDK.
    home.ancestors()
        .take(2)
        .map(|folder| in_home(folder, "javac"))
        .find(|javac| javac.is_file())
}

/// A path among the settings that a JVM has shown.
fn property<'a>(settings: &'a str, name: &str) -> Option<&'a Path> {
    let mut pairs = settings
        .lines()
        .filter_map(|it| it.trim().split_once(" = "));
    pairs.find(|it| it.0 == name).map(|it| Path::new(it.1))
}
