#!/usr/bin/env python3
"""Runs the `console` blocks of Markdown files, and compares what the commands print.

Usage: examples.py MARBLES FILE...
In the expected output, `…` stands for any text, and alone on a line for any lines.
"""

import os
import re
import subprocess
import sys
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


def main() -> int:
    marbles, *files = map(Path, sys.argv[1:])
    path = f"{marbles.resolve().parent}{os.pathsep}{os.environ['PATH']}"
    passed = failed = 0
    for file in files:
        locale = "ko_KR.UTF-8" if ".ko" in file.suffixes else "C.UTF-8"
        environment = {**os.environ, "PATH": path, "LC_MESSAGES": locale, "LC_ALL": ""}
        for command, expected in examples(file.read_text(encoding="utf-8")):
            actual = subprocess.run(
                command, shell=True, env=environment, stdout=subprocess.PIPE, encoding="utf-8", check=False
            ).stdout
            if matches(expected, actual):
                passed += 1
            else:
                failed += 1
                print(f"{file}: {command}\n--- expected\n{expected}--- actual\n{actual}")
    print(f"{passed} passed, {failed} failed")
    return 0 if passed and not failed else 1


if __name__ == "__main__":
    sys.exit(main())
