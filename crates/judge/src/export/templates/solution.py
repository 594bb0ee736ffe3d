#!/usr/bin/env python3
"""Breadth-first search that moves the front marble first. Cells are numbered row by row."""

import sys

DROPPED = -1
MOST_TILTS = 0  # only: template


def roll(cells: str, cell: int, step: int, other: int) -> int:
    while cells[cell + step] != "#" and cell + step != other:
        cell += step
        if cells[cell] == "O":
            return DROPPED
    return cell


def shortest_win(cells: str, cols: int) -> str:
    """The tilts of a shortest win, or the empty string."""
    queue = [(cells.index("R"), cells.index("B"), "")]
    seen = {queue[0][:2]}
    for from_red, from_blue, path in queue:
        if len(path) == MOST_TILTS:  # only: limit
            break  # only: limit
        for letter, step in ("D", cols), ("U", -cols), ("R", 1), ("L", -1):
            if (from_red - from_blue) * step > 0:
                red = roll(cells, from_red, step, from_blue)
                blue = roll(cells, from_blue, step, red)
            else:
                blue = roll(cells, from_blue, step, from_red)
                red = roll(cells, from_red, step, blue)
            if blue == DROPPED or (red, blue) in seen:
                continue
            if red == DROPPED:
                return path + letter
            seen.add((red, blue))
            queue.append((red, blue, path + letter))
    return ""


def main() -> None:
    _, cols, *rows = sys.stdin.read().split()
    path = shortest_win("".join(rows), int(cols))
    print(1 if path else 0)  # only: can-win
    print(len(path) if path else -1)  # only: count
    print(f"{len(path)}\n{path}" if path else -1)  # only: path


main()
