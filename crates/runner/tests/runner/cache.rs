//! The cache folder, with real compilers.

use std::fs;
use std::path::{Path, PathBuf};

use marbles_runner::{Language, Runner};

use crate::support::{answer, runner_for, try_build};

fn compiled_headers(cache: &Path) -> Vec<PathBuf> {
    let files = walkdir::WalkDir::new(cache).into_iter();
    let files = files.map(|file| file.unwrap().into_path());
    (files.filter(|it| it.extension().is_some_and(|it| it == "gch"))).collect()
}

#[test]
#[ignore = "slow: compiles the whole standard library's headers, twice"]
fn the_compiled_header_is_used_and_is_made_again_when_damaged() {
    or_skip!(runner_for(Language::Cpp));
    let cache = tempfile::tempdir().unwrap();
    let text = "#include <bits/stdc++.h>\nint main() { std::cout << std::vector<int>(42).size(); }";
    let build = || {
        let runner = Runner::with_cache(Some(cache.path())).unwrap();
        let program = try_build(&runner, "a.cpp", text);
        assert_eq!(answer(&program.unwrap(), ""), "42");
    };
    build();
    assert!(
        compiled_headers(cache.path()).is_empty(),
        "the first verdict waited for it"
    );
    let made = || {
        build();
        let [header] = &compiled_headers(cache.path())[..] else {
            panic!("there is not just one header");
        };
        let facts = fs::metadata(header).unwrap();
        (header.clone(), facts.len(), facts.modified().unwrap())
    };
    let first = made();
    assert_eq!(made(), first);
    fs::write(&first.0, "damaged").unwrap();
    assert!(made().1 > first.1 / 2);
}

#[test]
#[cfg(target_os = "linux")]
fn neither_a_program_nor_its_worker_can_write_there() {
    or_skip!(runner_for(Language::C).and(runner_for(Language::Python)));
    let [cache, elsewhere] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let runner = Runner::with_cache(Some(cache.path())).unwrap();
    let cancel = marbles_runner::Cancel::new();
    let text = "try:\n open(input(), 'w')\n print('written')\nexcept OSError:\n print('refused')";
    let program = try_build(&runner, "a.py", text).unwrap();
    let inside = cache.path().join("v1/poison");
    let outside = elsewhere.path().join("file");
    if answer(&program, outside.to_str().unwrap()) == "written" {
        return crate::support::skip("this kernel has no Landlock");
    }
    let path = inside.to_str().unwrap();
    assert_eq!(answer(&program, path), "refused");
    let workers = marbles_runner::Workers::new(&runner);
    let run = workers.run(&program, path.as_bytes(), &crate::support::roomy(), &cancel);
    assert_eq!(run.unwrap().unwrap().stdout.text(), "refused\n");
    assert!(!inside.exists());
}
