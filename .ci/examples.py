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


def run(command: str, marbles: Path, locale: str) -> str:
    """Runs it beside links to the project's files, so that what it writes is thrown away."""
    path = f"{marbles.resolve().parent}{os.pathsep}{os.environ['PATH']}"
    environment = {**os.environ, "PATH": path, "LC_MESSAGES": locale, "LC_ALL": ""}
    with tempfile.TemporaryDirectory() as folder:
        for entry in Path.cwd().iterdir():
            Path(folder, entry.name).symlink_to(entry)
        return subprocess.run(
            command, shell=True, cwd=folder, env=environment, stdout=subprocess.PIPE, encoding="utf-8", check=False
        ).stdout


def main() -> int:
    marbles, *files = map(Path, sys.argv[1:])
    passed = failed = 0
    for file in files:
        locale = "ko_KR.UTF-8" if ".ko" in file.suffixes else "C.UTF-8"
        for command, expected in examples(file.read_text(encoding="utf-8")):
            actual = run(command, marbles, locale)
            if matches(expected, actual):
                passed += 1
            else:
                failed += 1
                print(f"{file}: {command}\n--- expected\n{expected}--- actual\n{actual}")
    print(f"{passed} passed, {failed} failed")
    return 0 if passed and not failed else 1


if __name__ == "__main__":
    sys.exit(main())
