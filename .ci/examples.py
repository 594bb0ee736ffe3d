#!/usr/bin/env python3
"""Runs the `console` blocks of Markdown files, and compares what the commands print.

Usage: examples.py MARBLES FILE...
In the expected output, `…` stands for any text, and alone on a line for any lines.
"""

import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path


def examples(markdown: str) -> Iterator[tuple[str, str]]:
    for block in re.findall(r"^```console\n(.*?)^```", markdown, re.MULTILINE | re.DOTALL):
        for example in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]:
            command, _, expected = example.partition("\n")
            yield command, expected


def matches(expected: str, actual: str) -> bool:
    pattern = "".join(
        r"(?:.*\n)*?" if line == "…" else ".*".join(map(re.escape, line.split("…"))) + r" *\n"
        for line in expected.splitlines()
    )
    return re.fullmatch(pattern, actual) is not None


def run(command: str, marbles: Path, locale: str, folder: str) -> str:
    path = f"{marbles.resolve().parent}{os.pathsep}{os.environ['PATH']}"
    environment = {**os.environ, "PATH": path, "LC_MESSAGES": locale, "LC_ALL": ""}
    return subprocess.run(
        command, shell=True, cwd=folder, env=environment, stdout=subprocess.PIPE, encoding="utf-8", check=False
    ).stdout


def results(file: Path, marbles: Path) -> Iterator[bool]:
    """A file's commands share a folder of links to the project's files, so that what they write is thrown away."""
    locale = "ko_KR.UTF-8" if ".ko" in file.suffixes or file.parent.name == "ko" else "C.UTF-8"
    with tempfile.TemporaryDirectory() as folder:
        for entry in Path.cwd().iterdir():
            Path(folder, entry.name).symlink_to(entry)
        for command, expected in examples(file.read_text(encoding="utf-8")):
            actual = run(command, marbles, locale, folder)
            has_passed = matches(expected, actual)
            if not has_passed:
                print(f"{file}: {command}\n--- expected\n{expected}--- actual\n{actual}")
            yield has_passed


def main() -> int:
    marbles, *files = map(Path, sys.argv[1:])
    passes = [result for file in files for result in results(file, marbles)]
    print(f"{passes.count(True)} passed, {passes.count(False)} failed")
    return 0 if passes and all(passes) else 1


if __name__ == "__main__":
    sys.exit(main())
