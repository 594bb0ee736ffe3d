"""Runs each variant of a program on each input, with fresh variables, and says how it ended."""

from __future__ import annotations

import io
import sys
from time import process_time
from types import CodeType

MOST_SPINS = 5000
MOST_OVERRUNS = 2
SECONDS_A_STEP = 1.5e-6


class Stopped(BaseException):
    """A variant has looped for too long."""


def leave(code: object = None) -> None:
    raise SystemExit(code)


def run(code: CodeType, given: bytes, most_steps: int) -> tuple[str, int, str]:
    steps = spins = last_site = 0
    ending = "finished"
    # One step can be slow, as when it copies the grid.
    deadline = process_time() + most_steps * SECONDS_A_STEP

    def step(site: int) -> bool:
        nonlocal steps, spins, last_site, ending
        steps += 1
        spins = spins + 1 if site == last_site else 0
        last_site = site
        if spins > MOST_SPINS or steps > most_steps or steps % 256 == 0 and process_time() > deadline:
            ending = "endless" if spins > MOST_SPINS else "overran"
            raise Stopped
        return True

    def open_input(_path: object, mode: str = "r", *_rest: object, **_named: object) -> object:
        data = io.BytesIO(given)
        return data if "b" in mode else io.TextIOWrapper(data, "utf-8")

    printed = io.StringIO()
    sys.stdin, sys.stdout = io.TextIOWrapper(io.BytesIO(given), "utf-8"), printed
    sys.setrecursionlimit(1000)
    try:
        exec(code, {"__name__": "__main__", "step_": step, "open": open_input, "exit": leave, "quit": leave})  # noqa: S102
    except Stopped:
        pass
    except SystemExit as left:
        if left.code:
            ending = "crashed"
    except Exception:  # noqa: BLE001
        ending = "crashed"
    return ending, steps, "" if printed.closed else printed.getvalue()


def main() -> None:
    report = sys.stdout
    inputs, *variants = sys.stdin.read().split("\x1e")
    for variant in variants:
        most_steps, text = variant.split("\x1f", 1)
        code: CodeType | None
        try:
            code = compile(text, "variant", "exec")
        except (SyntaxError, ValueError):
            code = None
        overruns = 0
        for given in inputs.split("\x1f"):
            ending, steps, printed = "overran" if code else "crashed", 0, ""
            if code and overruns < MOST_OVERRUNS:
                ending, steps, printed = run(code, given.encode(), int(most_steps))
            overruns += ending == "overran"
            words = " ".join(printed[-200:].split())[-60:]
            report.write(f"{ending} {steps} {words.encode('ascii', 'replace').decode()}\n")
        report.flush()
    sys.stdout = report


main()
