use std::{env, fs};

use super::*;
use crate::language::recipe;

/// Writes a script that prints `line` and ends with `code`.
fn script(folder: &Path, name: &str, line: &str, code: u8) -> PathBuf {
    fs::create_dir_all(folder).unwrap();
    let (path, text) = if cfg!(windows) {
        (
            folder.join(format!("{name}.bat")),
            format!("@echo {line}\r\n@exit /b {code}\r\n"),
        )
    } else {
        (
            folder.join(name),
            format!("#!/bin/sh\necho '{line}'\nexit {code}\n"),
        )
    };
    fs::write(&path, text).unwrap();
    #[cfg(unix)]
    fs::set_permissions(&path, std::os::unix::fs::PermissionsExt::from_mode(0o755)).unwrap();
    path
}

fn find(language: Language, folders: &[&Path], toolbox: &Toolbox) -> Option<Toolchain> {
    let (tool, search_path) = (&recipe(language).tool, env::join_paths(folders).unwrap());
    tool.find(&search_path, toolbox, &Cancel::new()).unwrap()
}

#[test]
fn a_stub_is_passed_over_and_a_launcher_is_resolved() {
    let toolbox = Toolbox::new(None).unwrap();
    let [store, launcher, home] =
        ["store", "launcher", "home"].map(|name| toolbox.scratch.path().join(name));
    let real = script(&home, "real", "Python 3.99", 0);
    for name in ["python", "python3", "py"] {
        script(&store, name, "Python was not found", 49);
    }
    script(&launcher, "py", real.to_str().unwrap(), 0);

    assert!(find(Language::Python, &[&store], &toolbox).is_none());
    let found = find(Language::Python, &[&store, &launcher], &toolbox).unwrap();
    assert_eq!((found.path, found.version.as_str()), (real, "Python 3.99"));
}

#[test]
#[cfg(unix)]
fn a_compiler_that_gives_its_version_and_cannot_build_is_passed_over() {
    let toolbox = Toolbox::new(None).unwrap();
    let folder = toolbox.scratch.path().join("old");
    let old = script(&folder, "g++", "g++ (tdm64-1) 4.9.2", 0);
    let text = fs::read_to_string(&old).unwrap();
    fs::write(&old, text.replace("exit 0", "[ $1 = --version ]")).unwrap();
    let find = || find(Language::Cpp, &[&folder], &toolbox);
    assert!(find().is_none());
    let working = script(&folder, "clang++", "clang version 99", 0);
    assert_eq!(find().unwrap().path, working);
}

#[test]
#[cfg(unix)]
fn a_tool_is_asked_again_only_once_it_has_changed() {
    let toolbox = Toolbox::new(None).unwrap();
    let (folder, log) = (toolbox.scratch.path(), toolbox.scratch.path().join("log"));
    let install = |version: &str| {
        let text = format!("#!/bin/sh\necho >>{log:?}\n[ $1 = -p ] && echo $0 || echo {version}\n");
        fs::write(script(folder, "node", "", 0), text).unwrap();
    };
    let found = || {
        let found = find(Language::Node, &[folder], &toolbox).unwrap();
        (found.version, fs::read(&log).unwrap().len())
    };
    install("v8");
    assert_eq!([found(), found()], [("v8".into(), 2), ("v8".into(), 2)]);
    install("v10");
    assert_eq!(found(), ("v10".into(), 4));
}
