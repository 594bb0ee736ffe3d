"""What the probes in a Python program call. recording.rs describes the format."""

from __future__ import annotations

import os
from collections import deque

# Importing typing would take longer than a run.
TYPE_CHECKING: bool = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

MOST_ELEMENTS: int = 10
MOST_DEPTH: int = 3
LAST_PASSES: int = 256


def spell(value: Any, letters: str, depth: int) -> str:
    kind = type(value)
    if kind is int:
        return str(value)
    if kind is bool:
        return "=1" if value else "=0"
    if kind is str:
        return spell_text(value, letters)
    if depth == MOST_DEPTH:
        return "?"
    if isinstance(value, (list, tuple)):
        first = value[0] if value else None
        if len(value) > 2 and isinstance(first, (str, list, tuple)):
            table = spell_table(value, letters)
            if table:
                return table
        if len(value) > MOST_ELEMENTS or (len(value) > 4 and is_table(first)):
            return f"( # {len(value)} )"
        elements = " ".join([spell(it, letters, depth + 1) for it in value])
        return f"( # {len(value)} {elements} )"
    if kind is dict and len(value) <= MOST_ELEMENTS:
        fields = {key: it for key, it in value.items() if type(key) is str and key.isidentifier()}
    elif kind.__module__ == "__main__":
        fields = {key: getattr(value, key, None) for key in getattr(value, "__slots__", None) or vars(value)}
    else:
        return "?"
    members = " ".join([f".{key} {spell(it, letters, depth + 1)}" for key, it in fields.items()])
    return f"( {members} )"


def is_table(value: Any) -> bool:
    return type(value) is list and len(value) > 2 and type(value[0]) is list


def place(text: str, letter: str) -> int:
    return -2 if text.count(letter) > 1 else text.find(letter)


def spell_text(text: str, letters: str) -> str:
    if len(text) == 1:
        return f"'{ord(text)}"
    if len(text) > 14 and text[0] == letters[0]:
        return f"( @a {place(text, letters[1])} @b {place(text, letters[2])} )"
    return f"( # {len(text)} )"


def row_text(row: Any) -> str:
    try:
        text = "".join(row)
        if len(text) == len(row):
            return text
    except TypeError:
        pass
    return "".join([str(it)[:1] or " " for it in row])


def spell_table(rows: Any, letters: str) -> str:
    try:
        if letters[0] not in rows[1][:2]:
            return ""
        text = "\n".join(map(row_text, rows))
    except TypeError:
        return ""
    places = []
    for letter in letters[1:]:
        at = place(text, letter)
        places += [at, at] if at < 0 else [text.count("\n", 0, at), at - text.rfind("\n", 0, at) - 1]
    return "( @0 {} @1 {} @2 {} @3 {} )".format(*places)


class Probes:
    def __init__(self, sites: int, events: int, letters: str, name: str) -> None:
        self.sites, self.events, self.letters, self.path = sites, events, letters, os.path.abspath(name)
        self.lines: list[str] = []
        self.last: deque[int] = deque(maxlen=LAST_PASSES)

    def begin_run(self) -> dict[str, Any]:
        """The names that the probes call."""
        left, letters, add_line, passed = [self.events] * self.sites, self.letters, self.lines.append, self.last.append
        current = 0

        def begin(site: int) -> bool:
            nonlocal current
            passed(site)
            if left[site]:
                left[site] -= 1
                current = site
                return True
            return False

        def first(site: int) -> bool:
            return left[site] == self.events and begin(site)

        def record(*values: Any) -> None:
            add_line(" ".join([str(current)] + [str(it) if type(it) is int else spell(it, letters, 0) for it in values]))

        def test(site: int, value: Any) -> Any:
            if begin(site):
                add_line(f"{site} ={1 if value else 0}")
            return value

        def read(variable: Callable[[], Any]) -> Any:
            try:
                return variable()
            except NameError:
                return None

        def frame(site: int) -> Callable[[Any], Any]:
            def wrap(function: Any) -> Any:
                def call(*arguments: Any, **named: Any) -> Any:
                    result = function(*arguments, **named)
                    if begin(site):
                        record()
                    return result

                return call

            return wrap

        return {f"_probe_{it.__name__}": it for it in (begin, first, record, test, read, frame)}

    def end_run(self, is_stopped: bool) -> None:
        if self.sites:
            stopped = ["!", *map(str, self.last)] if is_stopped else []
            with open(self.path, "a", encoding="utf-8") as file:
                file.write("\n".join([*self.lines, *stopped, ";\n"]))
        self.lines.clear()
        self.last.clear()
