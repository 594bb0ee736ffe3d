//! Kotlin: its own compiler, and then Java's JVM and workers.

use std::path::{Path, PathBuf};
use std::{fs, mem};

use walkdir::WalkDir;

use super::{JAVA, JAVAC_JVM_FLAGS, Support, bare_java, launch, property};
use crate::compilation::Compilation;
use crate::language::Recipe;
use crate::process::Invocation;
use crate::toolchain::Tool;
use crate::{Error, Language};

pub(in crate::language) const KOTLIN: Recipe = Recipe {
    tool: Tool::new(&["kotlinc", "kotlinc-jvm"], "-version")
        .located(&["-J-XshowSettings:properties", "-version"], real_kotlinc),
    build,
    ..JAVA
};

/// Before Kotlin 1.8, the last two hold part of the standard library.
const LIBRARIES: [&str; 3] = [
    "kotlin-stdlib.jar",
    "kotlin-stdlib-jdk7.jar",
    "kotlin-stdlib-jdk8.jar",
];

const FLAGS: &[&str] = &[
    "-nowarn",
    // The usual name is `main`, which would then stand in classes that have no such method.
    "-module-name",
    "solution",
    // Plain classes spare each run the start-up of `invokedynamic`.
    "-Xlambdas=class",
    "-Xsam-conversions=class",
];

fn build(compilation: &mut Compilation) -> Result<Invocation, Error> {
    // From here on the tool is the JDK, so what the cache holds for Java serves here too.
    let jdk = (compilation.toolbox).toolchain(Language::Java, &JAVA.tool, compilation.cancel)?;
    let kotlinc = mem::replace(&mut compilation.tool, jdk).path;
    let folder = kotlinc.ancestors().nth(2).unwrap_or(&kotlinc).join("lib");

    // On Windows the `java` command loses whatever is outside the system's code page.
    if cfg!(windows)
        && let Some(line) = pattern!(r"(?m)^[ \t]*package\s.*").find(&compilation.code().bare)
        && !compilation.text[line.range()].is_ascii()
    {
        compilation.text.replace_range(line.range(), "");
    }
    // The launcher would choose a JVM of its own, and give it little memory.
    let compiler = (bare_java(compilation).args(JAVAC_JVM_FLAGS))
        .args(["-Xmx1536m", "-Xss16m", "-Djava.io.tmpdir=.", "-jar"])
        .arg(folder.join("kotlin-compiler.jar"))
        .args(FLAGS)
        .args(["-d", "classes", compilation.save("Main.kt")?]);
    compilation.compile_or_blame(&compiler, pattern!(r":\d+:\d+: error: "), &kotlinc)?;

    let support = Support::of(compilation)?;
    let libraries = LIBRARIES.map(|name| folder.join(name));
    let libraries: Vec<_> = libraries.into_iter().filter(|jar| jar.is_file()).collect();
    let main_class = main_class(&compilation.path("classes"));
    Ok(launch(compilation, &support, &main_class, &libraries).arg(main_class))
}

/// The class with a `main(String[])`: the file's own, or else an object's or its companion's class.
fn main_class(classes: &Path) -> String {
    // A class file spells a method's name, and its type, as constants with their lengths.
    let has_main = |bytes: Vec<u8>| {
        [
            &b"\x01\x00\x04main"[..],
            b"\x01\x00\x16([Ljava/lang/String;)V",
        ]
        .iter()
        .all(|constant| bytes.windows(constant.len()).any(|it| it == *constant))
    };
    let name_of = |file: &Path| {
        let path = file.strip_prefix(classes).ok()?.to_str()?;
        Some(path.strip_suffix(".class")?.replace(['/', '\\'], "."))
    };
    (WalkDir::new(classes).into_iter().flatten())
        .filter(|file| fs::read(file.path()).is_ok_and(has_main))
        .filter_map(|file| name_of(file.path()))
        .min_by_key(|name| (name.contains('$'), !name.ends_with("Kt"), name.clone()))
        .unwrap_or_else(|| "MainKt".to_owned())
}

/// The launcher starts a JVM on `HOME/lib/kotlin-preloader.jar`.
fn real_kotlinc(settings: &str) -> Option<PathBuf> {
    let home = property(settings, "java.class.path")?.ancestors().nth(2)?;
    let extension = if cfg!(windows) { "bat" } else { "" };
    Some(home.join("bin").join("kotlinc").with_extension(extension))
}
