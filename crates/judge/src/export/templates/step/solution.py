#!/usr/bin/env python3
"""Each of the four steps builds on the one before. A marble that drops is at the hole."""

import sys

STEP = "THE_STEP"
WAYS = (0, -1), (0, 1), (-1, 0), (1, 0)
NOWHERE = (-1, -1)
Cell = tuple[int, int]

rows = sys.stdin.read().split()[2:]
cell_of = {mark: (row, col) for row, line in enumerate(rows) for col, mark in enumerate(line)}
hole, start = cell_of["O"], (cell_of["R"], cell_of["B"])


def roll(cell: Cell, way: Cell, other: Cell) -> Cell:
    while cell != hole:
        ahead = cell[0] + way[0], cell[1] + way[1]
        if rows[ahead[0]][ahead[1]] == "#" or ahead == other != hole:
            break
        cell = ahead
    return cell


def tilt(red: Cell, blue: Cell, way: Cell) -> tuple[Cell, Cell]:
    # Red rolls twice, in case blue was in its way the first time.
    red = roll(red, way, blue)
    blue = roll(blue, way, red)
    return roll(red, way, blue), blue


if STEP == "read":
    for piece in (*start, hole):
        print(*piece)
elif STEP == "roll":
    for end in (roll(start[0], way, NOWHERE) for way in WAYS):
        print(*(["hole"] if end == hole else end))
elif STEP == "tilt":
    for red_end, blue_end in (tilt(*start, way) for way in WAYS):
        print(*(["lose"] if blue_end == hole else ["win"] if red_end == hole else red_end + blue_end))
else:
    found = [start]
    for position in found:
        for way in WAYS:
            after = tilt(*position, way)
            if hole not in after and after not in found:
                found.append(after)
    print(len(found))
