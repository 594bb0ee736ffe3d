#!/usr/bin/env python3
"""Breadth-first search that moves the front marble first. Cells are numbered row by row."""

import sys

# In alphabetical order, so the first win found is also the first of the shortest.
LETTERS = "THE_DIRECTIONS"
MOST_TILTS = 0  # only: template


def tilt(cells: str, marbles: "dict[int, str]", step: int) -> "dict[int, str]":
    """The colour of each marble that is left, by its cell."""
    resting: dict[int, str] = {}
    for start in sorted(marbles, reverse=step > 0):
        cell = start
        while cells[cell] != "O" and cells[cell + step] != "#" and cell + step not in resting:
            cell += step
        if cells[cell] != "O":
            resting[cell] = marbles[start]
    return resting


def shortest_win(cells: str, cols: int) -> str:
    """The tilts of a shortest win, or the empty string."""
    steps = {"L": -1, "R": 1, "U": -cols, "D": cols}
    queue = [({cell: mark for cell, mark in enumerate(cells) if mark in "RB"}, "")]
    seen = {frozenset(queue[0][0].items())}
    blues = cells.count("B")
    for marbles, path in queue:
        if len(path) == MOST_TILTS:  # only: limit
            break  # only: limit
        for letter in LETTERS:
            left = tilt(cells, marbles, steps[letter])
            colors, key = list(left.values()), frozenset(left.items())
            if colors.count("B") < blues or key in seen:
                continue
            if "R" not in colors:
                return path + letter
            seen.add(key)
            queue.append((left, path + letter))
    return ""


def main() -> None:
    _, cols, *rows = sys.stdin.read().split()
    path = shortest_win("".join(rows), int(cols))
    print(1 if path else 0)  # only: can-win
    print(len(path) if path else -1)  # only: count
    print(f"{len(path)}\n{path}" if path else -1)  # only: path first-path


main()
