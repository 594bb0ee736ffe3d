#!/usr/bin/env python3
"""Usage: .ci/circles.py

Fails if modules of one folder import each other, directly or not. A parent's re-export counts as
the module that it comes from. Tests may import anything.
"""

import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

Module = tuple[str, ...]


def spelt_out(tree: str) -> Iterator[Module]:
    """Each path of a `use` tree, such as `a::{b, c::d}`."""
    path: list[str] = []
    lengths = [0]
    for token in [*re.findall(r"[\w*]+|[{},]", re.sub(r" as \w+", "", tree)), ","]:
        if token == "{":
            lengths.append(len(path))
        elif token in ",}":
            if len(path) > lengths[-1]:
                yield tuple(path)
            if token == "}":
                lengths.pop()
            del path[lengths[-1] :]
        else:
            path.append(token)


def circle_in(source: Path) -> str | None:
    code: dict[Module, str] = {}
    for file in source.rglob("*.rs"):
        parts = file.relative_to(source).with_suffix("").parts
        if not any(part.endswith("tests") for part in parts):
            text = re.sub(r"//.*", "", file.read_text(encoding="utf-8"))
            module = parts[:-1] if parts[-1] in ("mod", "lib", "main") else parts
            code[module] = text.split("mod tests {")[0]

    def absolute(module: Module, path: Module) -> Module:
        if path[0] == "crate":
            return path[1:]
        return absolute(module[:-1], path[1:] or ("self",)) if path[0] == "super" else module + path

    trees = {it: re.findall(r"(?m)^ *(?:pub\S* )?use ([^;]+);", text) for it, text in code.items()}
    used = {it: [absolute(it, path) for tree in trees[it] for path in spelt_out(tree)] for it in code}
    origin = {(*it, path[-1]): path for it in code for path in used[it]}
    imports: dict[Module, set[Module]] = defaultdict(set)
    for module, text in code.items():
        inline = re.findall(r"\b(?:crate|super)(?:::\w+)+", text)
        for path in used[module] + [absolute(module, tuple(it.split("::"))) for it in inline]:
            depth = next((at for at, (a, b) in enumerate(zip(module, path)) if a != b), None)
            if depth is not None:
                sibling = origin.get(path[: depth + 1], path)[: depth + 1]
                if sibling in code and sibling[:-1] == module[:depth] and sibling != module[: depth + 1]:
                    imports[module[: depth + 1]].add(sibling)
    try:
        TopologicalSorter(imports).prepare()
    except CycleError as error:
        return f"{source}: " + " <- ".join("::".join(it) for it in error.args[1])
    return None


if __name__ == "__main__":
    circles = filter(None, map(circle_in, [Path("src"), *sorted(Path().glob("crates/*/src"))]))
    sys.exit("\n".join(circles) or None)
