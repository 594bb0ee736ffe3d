"""Runs each variant of a program on each input, with fresh variables, and says how it ended."""

from __future__ import annotations

import io
import sys
import threading
from time import process_time
from types import CodeType

TYPE_CHECKING: bool = False
if TYPE_CHECKING:
    from probes import Probes

MOST_SPINS = 5000
MOST_OVERRUNS = 2
LEAST_SECONDS = 0.05
SECONDS_A_STEP = 1.5e-6
SECONDS_A_PROBED_STEP = 2e-5


class Stopped(BaseException):
    """A variant has looped for too long."""


def leave(code: object = None) -> None:
    raise SystemExit(code)


def run(code: CodeType, given: bytes, most_steps: int, probes: Probes) -> tuple[str, int, str]:
    steps = spins = last_site = passes = 0
    ending = "finished"
    # One step can be slow, as when it copies the grid.
    deadline = process_time() + LEAST_SECONDS + most_steps * (SECONDS_A_PROBED_STEP if probes.sites else SECONDS_A_STEP)

    def step(site: int) -> bool:
        nonlocal steps, spins, last_site, ending
        steps += 1
        spins = spins + 1 if site == last_site else 0
        last_site = site
        if spins > MOST_SPINS or steps > most_steps or steps % 256 == 0 and process_time() > deadline:
            ending = "endless" if spins > MOST_SPINS else "overran"
            raise Stopped
        return True

    def flip(wanted: int, holds: object) -> object:
        nonlocal passes
        passes += 1
        return not holds if passes == wanted else holds

    def open_input(_path: object, mode: str = "r", *_rest: object, **_named: object) -> object:
        data = io.BytesIO(given)
        return data if "b" in mode else io.TextIOWrapper(data, "utf-8")

    printed = io.StringIO()
    sys.stdin, sys.stdout = io.TextIOWrapper(io.BytesIO(given), "utf-8"), printed
    sys.setrecursionlimit(1000)
    names = {"__name__": "__main__", "step_": step, "flip_": flip, "open": open_input, "exit": leave, "quit": leave}
    try:
        exec(code, {**names, **probes.begin_run()})  # noqa: S102
    except Stopped:
        pass
    except SystemExit as left:
        if left.code:
            ending = "crashed"
    except Exception:  # noqa: BLE001
        ending = "crashed"
    return ending, steps, "" if printed.closed else printed.getvalue()


def serve(probes: Probes) -> None:
    if probes.sites:
        # Each call of a recursive function takes two frames.
        set_limit = sys.setrecursionlimit
        vars(sys)["setrecursionlimit"] = lambda limit: set_limit(min(2 * limit, 2**31 - 1))
    # Programs start a thread only for its larger stack.
    for name, stand_in in [("start", threading.Thread.run), ("join", lambda *_: None)]:
        setattr(threading.Thread, name, stand_in)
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
                ending, steps, printed = run(code, given.encode(), int(most_steps), probes)
            probes.end_run(ending in ("endless", "overran"))
            overruns += ending == "overran" and not probes.sites
            words = " ".join(printed[-200:].split())[-60:]
            report.write(f"{ending} {steps} {words.encode('ascii', 'replace').decode()}\n")
        report.flush()
    sys.stdout = report
