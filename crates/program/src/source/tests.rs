use super::*;

fn utf16(text: &str) -> Vec<u8> {
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

#[test]
fn every_way_of_saving_gives_the_same_text() {
    let text = "// 구슬\nint main() {}\n";
    let crlf = text.replace('\n', "\r\n");
    for file in [
        utf16(&format!("\u{feff}{crlf}")),
        b"// \xb1\xb8\xbd\xbd\r\nint main() {}\r\n".to_vec(),
        text.replace('\n', "\r").into_bytes(),
        text.replace('\n', "\r\r\n").into_bytes(),
        format!("\u{feff}\u{feff}{crlf}\x1a").into_bytes(),
    ] {
        assert_eq!(plain_text(&file).as_deref(), Some(text), "{file:?}");
    }
}

#[test]
fn a_binary_file_or_unmarked_utf16_is_not_text() {
    let executable = b"\x7fELF\x02\x01\x01\0\0\0\0\0\0\0\0\0";
    assert_eq!(plain_text(executable), None);
    assert_eq!(plain_text(&utf16("// 구슬\nint main() {}")), None);
}

const PYTHON: &str = "n = input()\nif n == 'R':\n    print('B', \"#\")\n";
const CPP: &str = "#include <cstdio>\nint main() { 'R', 'B', 'O'; }\n";

fn read(name: &str, text: &str) -> Source {
    Source::from_bytes(name, text.as_bytes(), None).unwrap()
}

fn of_cells(cells: &[&str]) -> Source {
    read("a.ipynb", &notebook(cells))
}

fn cells_taken(cells: &[u32], others: &[u32]) -> Option<Taken> {
    let (cells, others) = (cells.to_vec(), others.to_vec());
    Some(Taken::Cells { cells, others })
}

/// The file after `old` is changed to `new` in its code.
fn written_back(source: &Source, old: &str, new: &str) -> String {
    let at = source.text().find(old).unwrap();
    let edits = source.edits_as_saved(&[(at..at + old.len(), new.to_owned())]);
    let mut file = source.as_saved().to_owned();
    for (span, new) in edits.unwrap()[0].spans.iter().rev() {
        file.replace_range(span.clone(), new);
    }
    file
}

#[test]
fn what_a_blog_adds_is_removed_and_warned_of() {
    let invisible = Warning::InvisibleCharacters {
        characters: vec!['\u{a0}', '\u{200b}'],
        lines: vec![1, 2, 3],
    };
    let spaced = PYTHON.replace(' ', "\u{a0}").replace("if", "\u{200b}if");
    let curled = PYTHON.replace("'R'", "‘R’").replace("\"#\"", "“#”");
    let quotes = Warning::CurlyQuotes { lines: vec![2, 3] };
    for (text, warning) in [(spaced, invisible), (curled, quotes)] {
        let source = read("a.py", &text);
        assert_eq!((source.text(), source.warnings()), (PYTHON, &[warning][..]));
    }
}

#[test]
fn comments_and_strings_may_hold_anything() {
    for (name, text) in [
        ("a.py", "print('it’s\u{a0}“so”') # ‘가’\u{3000}\n"),
        ("a.c", "/* “가”\n\u{200b} */ char *s = \"it’s\u{a0}\";\n"),
        ("a.py", "1\n2\nprint(3)\n"),
    ] {
        let source = read(name, text);
        assert_eq!((source.text(), source.warnings()), (text, &[][..]));
    }
}

#[test]
fn line_numbers_of_every_style_leave_the_indentation() {
    let code = format!("def f():\n{}\nf()\n", "    if a:\n        b\n".repeat(6));
    let styles: [fn(usize, &str) -> String; 8] = [
        |n, line| format!("{n} {line}"),
        |n, line| format!("{n}{line}"),
        |n, line| format!("{n}. {line}"),
        |n, line| format!("{n:>6}\t{line}"),
        |n, line| format!("{n:<4}{line}"),
        |n, line| format!("{n:03}: {line}"),
        |n, line| format!("{n:>2} | {line}"),
        |n, line| format!("{n:<2} | {line}"),
    ];
    for style in styles {
        let numbered = (1..).zip(code.lines()).map(|(n, it)| style(n, it) + "\n");
        let source = read("a.py", &numbered.collect::<String>());
        assert_eq!(source.text(), code, "{}", source.as_saved());
        assert_eq!(source.warnings(), [Warning::LineNumbers]);
        assert_eq!(
            written_back(&source, "def", "fed"),
            code.replace("def", "fed")
        );
    }
    let column = format!("1\n2\n3\n{PYTHON}Colored by Color Scripter\ncs\n");
    assert_eq!(read("a.py", &column).text(), format!("\n\n\n{PYTHON}"));
    assert_eq!(read("a.py", &format!("123{PYTHON}cs")).text(), PYTHON);
}

#[test]
fn a_name_without_an_extension_leaves_it_to_the_code() {
    for name in ["main", "13460. 구슬 탈출 2", "BOJ.13460", "a.TXT"] {
        let source = read(name, PYTHON);
        assert_eq!(source.language(), Language::Python, "{name}");
        assert_eq!(source.layout().taken, Some(Taken::Guessed));
    }
    let board = Source::from_bytes("board", b"3 5\n#####", None);
    assert!(matches!(board, Err(Error::UnknownLanguage { .. })));
}

#[test]
fn the_last_whole_program_of_a_write_up_is_taken() {
    let text = format!(
        "```\n#####\n```\n```c++\n{CPP}```\n```jsx\n{PYTHON}```\n```py\nf('R', 'B', '#')\n```\n\
         ```py\nprint(int(input()) + 1)\n```"
    );
    let source = read("a.md", &text);
    assert_eq!(source.text(), "\n".repeat(8) + PYTHON);
    let (lines, others) = ((9, 11), vec![5, 17]);
    assert_eq!(source.layout().taken, Some(Taken::Block { lines, others }));
    let chosen = Source::from_bytes("a.md", text.as_bytes(), Some(Language::Cpp));
    assert_eq!(chosen.unwrap().text().trim_start(), CPP);
    let prose = Source::from_bytes("a.md", b"# BFS\n```\n#####\n```", None);
    assert!(matches!(prose, Err(Error::NoCode { .. })));
}

#[test]
fn an_edit_of_a_block_keeps_its_margin() {
    for (head, margin) in [("", ""), ("1. 풀이\n", "   "), ("", "> ")] {
        let file = |code: &str| {
            let block = format!("```python\n{code}```\n");
            let lines = block.lines().map(|line| format!("{margin}{line}\n"));
            format!("{head}{}\n끝\n", lines.collect::<String>())
        };
        let source = read("a.md", &file(PYTHON));
        for (old, new) in [("if n", "m = 1\nif m"), ("\")\n", "\")\nexit()\n")] {
            let wanted = file(&PYTHON.replace(old, new));
            assert_eq!(written_back(&source, old, new), wanted);
        }
        let end = source.text().len();
        let closes = [(end..end, "```\n".to_owned())];
        assert!(source.edits_as_saved(&closes).is_none());
    }
}

fn notebook(cells: &[&str]) -> String {
    let cell = |text: &&str| {
        let kind = text.strip_prefix("# ").map_or("code", |_| "markdown");
        let lines: Vec<_> = text.split_inclusive('\n').collect();
        serde_json::json!({ "cell_type": kind, "source": lines, "outputs": [] })
    };
    let cells: Vec<_> = cells.iter().map(cell).collect();
    format!("{:#}\n", serde_json::json!({ "cells": cells }))
}

#[test]
fn a_notebook_gives_its_last_attempt_with_what_that_needs() {
    let last = format!("%%time\n{}", PYTHON.trim_end());
    let cells = [
        "# 구슬",
        "import sys\ndx = [0, -1]",
        PYTHON,
        "print(n)",
        &last,
    ];
    let source = of_cells(&cells);
    assert_eq!(
        source.text(),
        format!("import sys\ndx = [0, -1]\n\n{PYTHON}")
    );
    assert_eq!(source.layout().taken, cells_taken(&[2, 5], &[3, 4]));
    assert_eq!(
        source.layout().relocated("File \"a.ipynb\", line 5, in f"),
        "File \"a.ipynb:cell 5\", line 3, in f"
    );
    let (old, new) = ("print('B'", "n = \"가\"\n    print(n");
    let (mut wanted, edited) = (cells, last.replace(old, new));
    wanted[4] = &edited;
    let mended = written_back(&source, old, &format!("{new}, 'B'"));
    assert_eq!(mended.replace("n, 'B'", "n"), notebook(&wanted));
}

#[test]
fn a_broken_or_empty_notebook_is_refused() {
    let read = |text: &str| Source::from_bytes("a.ipynb", text.as_bytes(), None).unwrap_err();
    let (broken, empty) = (read("{\n<<<<<<< HEAD"), read(&notebook(&["# 구슬", "!ls"])));
    assert!(matches!(broken, Error::BadNotebook { line: 2, .. }));
    assert!(matches!(empty, Error::NoCode { .. }));
}

#[test]
fn what_a_notebook_says_to_colab_is_left_out() {
    let mount =
        "try:\n    from google.colab import drive\n    drive.mount(\n '/content')\nexcept E: 0";
    let source = of_cells(&[mount, "%%writefile input.txt\n3 5\n#####", PYTHON]);
    let left = format!("try:\n    pass\n    pass\n\nexcept E: 0\n{PYTHON}");
    assert_eq!(source.text(), left);
}

#[test]
fn colabs_folders_are_the_runs_own() {
    let mount = "import google.colab.drive as gd\ngd.mount('/content/drive')";
    let reads = "open('/content/drive/My Drive/' + 'input.txt')";
    let source = of_cells(&[mount, "cd /content/drive", reads]);
    assert_eq!(source.text(), "open('./' + 'input.txt')\n");
}

#[test]
fn a_file_may_be_written_in_several_cells() {
    let start = "%%writefile a.py\nn = input()";
    let source = of_cells(&[start, "!ls", "%%writefile -a a.py\nprint(n)"]);
    assert_eq!(source.text(), "\nn = input()\n\nprint(n)\n");
}

#[test]
fn a_cell_that_writes_a_file_may_be_the_program() {
    let written = format!("%%writefile main.cpp\n{CPP}");
    let mut cells = ["import os", &written, "!g++ main.cpp", "print(input())"];
    let source = of_cells(&cells);
    assert_eq!(
        (source.language(), source.text()),
        (Language::Cpp, &*format!("\n{CPP}"))
    );
    assert_eq!(source.layout().place(3).line, 3);
    assert_eq!(source.layout().taken, cells_taken(&[2], &[1, 4]));
    let edited = written.replace("'O'", "'#'");
    cells[1] = &edited;
    assert_eq!(written_back(&source, "'O'", "'#'"), notebook(&cells));
}

const SCRIPT: &str = "import sys; read = input\n\"\"\"\n구슬 두 개를 굴린다\n\"\"\"\n방향 = [\n(0, 1),\n]\n\
    n, m = map(int, input().split())\n# 탐색 시작\ndel m\ndef 탐색(칸):\n    print('R', 'B', 'O')\n\n탐색(방향)\n";

#[test]
fn the_programs_of_a_plain_post_are_found_between_its_prose() {
    let cpp = "#include <cstdio>\n/*\nWhy it works\n*/\nint main()\n{\nif (n)\nputs(\"RBO\"); 'R', 'B', '#';\n}\n";
    for (before, between, after) in [
        (
            "핵심\nseen[a][b] = True\n\n",
            "O(N^2M^2)\n",
            " 처음에는 DFS로 풀었다.\n너무 어렵다;\n",
        ),
        ("풀이\n", "시간복잡도 = O(NM)\n", "O(NM)"),
        (
            "구슬 탈출 2\nfor문을 돌려서 a[1] = 3이다. 그럼 끝\n",
            "코드(파이썬)\n",
            "\n#BFS #백준\n---\n",
        ),
        (
            "https://example.org/13460\n\n",
            "\nSecond try (accepted)\n",
            "3 5\n#####\n",
        ),
        (
            "# Title\nCode:\n",
            "and this is the one that passed in the end\n",
            "결과 : 정답",
        ),
    ] {
        for (first, last) in [(cpp, SCRIPT), (SCRIPT, cpp)] {
            let above = format!("{before}{first}{between}");
            let post = format!("{above}{last}{after}");
            for name in ["a.txt", "a.md"] {
                let source = read(name, &post);
                assert_eq!(source.text(), "\n".repeat(above.lines().count()) + last);
                let Some(Taken::Block { others, .. }) = &source.layout().taken else {
                    panic!("{post}");
                };
                assert_eq!(others, &[before.lines().count() as u32 + 1]);
                let (at, new) = (post.rfind("'B'").unwrap(), "'B' ");
                let wanted = format!("{}{new}{}", &post[..at], &post[at + 3..]);
                assert_eq!(written_back(&source, "'B'", new), wanted);
            }
        }
    }
}

#[test]
fn a_post_may_hold_an_unfinished_program() {
    let code = "import sys\nrows = []\n";
    assert_eq!(
        read("a.txt", &format!("여기까지 했다\n{code}")).text(),
        format!("\n{code}")
    );
}

#[test]
fn code_with_no_prose_is_taken_whole() {
    let source = read("a.txt", SCRIPT);
    assert_eq!(
        (source.text(), &source.layout().taken),
        (SCRIPT, &Some(Taken::Guessed))
    );
    let named_as_code = format!("정답 코드\n{SCRIPT}");
    assert_eq!(read("a.py", &named_as_code).text(), named_as_code);
}
