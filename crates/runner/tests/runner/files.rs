//! Source files as people keep them.

use std::fs;

use marbles_runner::{Cancel, Error, Language, Source};

use crate::support::{answer, build, runner_for, source, try_build, warning_ids};

/// Builds a program that doubles its input, and checks its answer and the ids of its warnings.
fn check(source: &Source, warnings: &[&str]) {
    let Some(program) = build(source) else { return };
    assert_eq!(answer(&program, "21\n"), "42", "{}", source.text());
    assert_eq!(warning_ids(&program), warnings, "{}", source.text());
}

fn cp949(text: &str) -> Vec<u8> {
    let text = text.replace('\n', "\r\n");
    encoding_rs::EUC_KR.encode(&text).0.into_owned()
}

#[test]
fn java_as_eclipse_saves_it() {
    let _shared = runner_for(Language::Java);
    let text = r#"package 백준.gold; // 구슬 탈출 2
import java.io.*;
import 백준.gold.구슬탈출2.Pair;
class Helper { String decoy = "public class Decoy { void main(String[] a) {"; }
public class 구슬탈출2 {
    static class Pair { int 값; }
    public static void main(String[] args) throws Exception {
        System.setIn(new FileInputStream("res/예제 입력.txt"));
        Pair pair = new Pair();
        pair.값 = new java.util.Scanner(System.in).nextInt();
        System.out.print(pair.값 * 2);
    }
}"#;
    check(
        &source("BOJ 13460.java", cp949(text)),
        &["reads-input-file", "java-package", "java-class-name"],
    );

    let text = "\u{feff}public class Solution { public static void main(String[] a) { System.out.println(42); } }";
    check(&source("Other.java", text), &["java-class-name"]);
}

#[test]
fn an_odd_path_is_read_and_left_alone() {
    let folder = tempfile::TempDir::with_prefix("백준 [골드] ").unwrap();
    let path = folder
        .path()
        .join("-13460.\u{2005}구슬\u{2005}탈출 (2) $x.PYTHON");
    let bytes = cp949(
        "# -*- coding: cp949 -*-\n값 = int(input())  # 입력\nprint(값 * len('구슬'))\nexit(0)",
    );
    fs::write(&path, &bytes).unwrap();
    check(&Source::read(&path, None).unwrap(), &[]);
    assert_eq!(fs::read(&path).unwrap(), bytes);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn utf16_from_visual_studio() {
    let text = "\u{feff}#include <cstdio>\r\n// 구슬\r\nint main() { int n; scanf(\"%d\", &n); printf(\"%d\", n * 2); }";
    let bytes = text.encode_utf16().flat_map(u16::to_le_bytes);
    check(&source("소스.cc", Vec::from_iter(bytes)), &[]);
}

#[test]
fn cpp_saved_as_c() {
    let runner = or_skip!(runner_for(Language::C).and(runner_for(Language::Cpp)));
    let text = "#include <stdio.h>\nvoid twice(int &n) { n *= 2; }\nint main() { int n = 21; twice(n); printf(\"%d\", n); }";
    check(&source("a.c", text), &["cpp-saved-as-c"]);

    let errors = |text| match try_build(&runner, "a.c", text) {
        Err(Error::Compile(error)) => error.output,
        other => panic!("{other:?}"),
    };
    let as_cpp = errors("#include <cstdio>\nint main() { return typo; }");
    assert!(
        as_cpp.contains("a.c:2") && as_cpp.contains("typo"),
        "{as_cpp}"
    );
    let as_c = errors("int new;\nint main() { return typo; }");
    assert!(as_c.contains("a.c:2") && !as_c.contains("a.c:1"), "{as_c}");
}

#[test]
#[ignore = "slow: compiles the whole standard library's headers"]
fn bits_stdcxx_is_there_on_every_compiler() {
    let body = "int main() { std::queue<int> q; q.push(42); std::cout << q.front(); }";
    // Naming the stand-in is the only way to reach it where the real header exists.
    for header in ["<bits/stdc++.h>", "\"fallback/bits/stdc++.h\""] {
        check(&source("a.cpp", format!("#include {header}\n{body}")), &[]);
    }
}

#[test]
fn input_from_a_file() {
    let c = |open: &str| {
        format!(
            "#include <stdio.h>\nint main() {{\n{open}\nint n; scanf(\"%d\", &n); printf(\"%d\", n * 2); }}"
        )
    };
    let reads = &["reads-input-file"][..];
    for (name, text, warnings) in [
        ("a.c", &*c("freopen(\"input.txt\", \"r\", stdin);"), reads),
        (
            "a.c",
            &c("#ifndef ONLINE_JUDGE\nfreopen(\"in.txt\", \"r\", stdin); return 1;\n#endif"),
            &[],
        ),
        (
            "a.py",
            "import sys\nsys.stdin = open(r'C:\\Users\\나\\13460.txt')\nprint(int(input()) * 2)",
            reads,
        ),
        (
            "a.py",
            "import os\nprint(int(open(os.path.dirname(__file__) + '/input.txt').read()) * 2)",
            reads,
        ),
        (
            "a.py",
            "# sys.stdin = open('input.txt')\nprint(int(open(0).read()) * 2)",
            &[],
        ),
        (
            "a.js",
            "console.log(require('fs').readFileSync('./dev/stdin') * 2)",
            &[],
        ),
        (
            "a.js",
            "console.log(require('fs').readFileSync(__dirname + '/input.txt') * 2)",
            reads,
        ),
        (
            "a.js",
            "import fs from 'fs';\nconsole.log(fs.readFileSync(process.platform === 'linux' ? '/dev/stdin' : '../예제.txt') * 2 + '')",
            &[],
        ),
    ] {
        check(&source(name, text), warnings);
    }
}

#[test]
fn what_is_no_source_is_refused() {
    for (name, bytes, why) in [
        ("a.py", &b"\r\n"[..], "EmptySource"),
        ("notes.hwp", b"", "UnknownLanguage"),
        ("a.c", b"MZ\x90\0\x03\0\0\0", "NotText"),
        ("a.c", &vec![b' '; 2 << 20], "SourceTooLarge"),
    ] {
        let error = Source::from_bytes(name, bytes, None).unwrap_err();
        assert!(format!("{error:?}").starts_with(why), "{error:?}");
    }
    let missing = Source::read("no/such.c".as_ref(), None);
    assert!(matches!(missing, Err(Error::ReadSource { .. })));
}

#[test]
fn the_habits_of_visual_studio_are_allowed_and_warned_of() {
    let habits = r#"#include "StdAfx.h"
#include <conio.h>
void main() {
    char tens, rest[4], copy[4], line[8];
    __int64 ones;
    gets_s(line, sizeof line);
    sscanf_s(line, "%c%[0-9]%*s", &tens, 1, rest, 4);
    strcpy_s(copy, 4, rest);
    sscanf_s(copy, "%lld", &ones);
    printf_s("%lld", 2 * (10 * (tens - '0') + ones));
    _getch();
    return;
}"#;
    for name in ["a.c", "a.cpp"] {
        check(&source(name, habits), &["visual-studio"]);
    }
    let own = r#"#include <stdio.h>
#define scanf_s scanf
int main() { int n; scanf_s("%d", &n); printf("%d", 2 * n); } // void main() { gets_s"#;
    check(&source("a.c", own), &[]);
}

#[test]
fn java_takes_from_its_neighbours_only_what_it_lacks() {
    let runner = or_skip!(runner_for(Language::Java));
    let folder = tempfile::tempdir().unwrap();
    let main = "public class Main { public static void main(String[] a) {
        System.out.println(new Twice(new Scanner(System.in).nextInt()).value); } }";
    let twice = "import java.math.BigInteger;\npublic class Twice { BigInteger value;
        Twice(int n) { value = BigInteger.valueOf(n * Factor.TWO); } }";
    for (name, text) in [
        ("Main", &*format!("import java.util.*;\n{main}")),
        ("Twice", twice),
        (
            "Other",
            "public class Other {}\nclass Factor { static int TWO = 2; }",
        ),
        (
            "Stranger",
            "package elsewhere; class Factor { static int TWO = 3; }",
        ),
        ("Old", "class Old { static class Scanner {} }"),
    ] {
        fs::write(folder.path().join(format!("{name}.java")), text).unwrap();
    }
    let path = folder.path().join("Main.java");
    let joined = runner.open(&path, None, &Cancel::new()).unwrap();
    assert!(joined.neighbours().eq(["Other.java", "Twice.java"]));
    check(&joined, &[]);
    assert_eq!(
        joined.layout().relocated("Main.java:5: Main.java:2"),
        "Twice.java:3: Main.java:2"
    );
}
