"""Prints, for programs of the manifest, the smallest board on which each is seen to fail."""

import argparse
import csv
import subprocess
import tempfile
from collections.abc import Iterator
from functools import cache
from itertools import product
from pathlib import Path

from programs import HERE, Runner, build, build_helper

Case = tuple[str, int]
"""A board, rows joined by `/`, and its answer without a limit (-1 for none)."""

DRAWS_A_SIZE = 1_000_000
BOARDS_A_BATCH = 2000
STEPS = {"L": (0, -1), "R": (0, 1), "U": (-1, 0), "D": (1, 0)}
SIZES = sorted(
    (size for size in product(range(3, 11), repeat=2) if size[0] * size[1] >= 15),
    key=lambda size: size[0] * size[1],
)


@cache
def draw(rows: int, cols: int, keep: int, scratch: Path) -> list[Case]:
    command = [build_helper("draw", scratch), rows, cols, DRAWS_A_SIZE, keep]
    lines = subprocess.check_output(list(map(str, command)), text=True).splitlines()
    return [(board, int(answer)) for answer, board in map(str.split, lines)]


def as_input(board: str) -> str:
    rows = board.split("/")
    return "\n".join([f"{len(rows)} {len(rows[0])}", *rows, ""])


def path_wins(board: str, path: str) -> bool:
    """Whether the last tilt of the path drops red, and no tilt drops blue."""
    rows = board.split("/")
    cells = "".join(rows)
    marbles = {colour: cells.index(colour) for colour in "RB"}
    for letter in path:
        if letter not in STEPS or len(marbles) < 2:
            return False
        step = STEPS[letter][0] * len(rows[0]) + STEPS[letter][1]
        for colour in sorted(marbles, key=marbles.__getitem__, reverse=step > 0):
            cell = marbles.pop(colour)
            while cells[cell] != "O":
                if cells[cell + step] == "#" or cell + step in marbles.values():
                    marbles[colour] = cell
                    break
                cell += step
    return list(marbles) == ["B"]


def is_right(problem: str, case: Case, output: str) -> bool:
    board, answer = case
    tokens = output.split()
    if problem != "15653" and answer > 10:
        answer = -1
    if problem == "13459":
        return tokens == ["1" if answer > 0 else "0"]
    if problem == "15644" and answer > 0 and len(tokens) == 2:
        count, path = tokens
        return count == str(answer) and len(path) == answer and path_wins(board, path)
    return tokens == [str(answer)] and (problem != "15644" or answer < 0)


def failures(run: Runner, problem: str, cases: list[Case]) -> Iterator[str]:
    for start in range(0, len(cases), BOARDS_A_BATCH):
        batch = cases[start : start + BOARDS_A_BATCH]
        outputs = run([as_input(board) for board, _ in batch])
        for case, output in zip(batch, outputs, strict=True):
            if not is_right(problem, case, output):
                yield case[0]


def smallest(program: dict[str, str], keep: int, scratch: Path) -> str:
    sanitize = "out-of-bounds" in program["diagnosis"]
    run = build(HERE.parent / program["path"], scratch, sanitize=sanitize)
    for rows, cols in SIZES:
        for board in failures(run, program["problem"], draw(rows, cols, keep, scratch)):
            return board
    return "-"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", nargs="*", help="default: every wrong program")
    parser.add_argument(
        "--keep", type=int, default=2000, help="boards to try for each size and answer"
    )
    options = parser.parse_args()
    with (HERE.parent / "manifest.tsv").open(encoding="utf-8") as manifest:
        programs = {
            row["path"]: row for row in csv.DictReader(manifest, delimiter="\t")
        }
    wrong = [path for path, row in programs.items() if row["verdict"] != "accepted"]
    for path in set(options.paths) - set(programs):
        parser.error(f"{path} is not in the manifest")
    with tempfile.TemporaryDirectory() as scratch:
        for path in options.paths or wrong:
            board = smallest(programs[path], options.keep, Path(scratch))
            print(path, board, sep="\t", flush=True)


if __name__ == "__main__":
    main()
