"""Usage: large_stack.py MEBIBYTES BYTECODE

Runs a program on a thread with that much stack, where the system gives the main thread less.
"""

from __future__ import annotations

import marshal
import sys
import threading

PYC_HEADER_BYTES = 16


def run(path: str, endings: list[SystemExit]) -> None:
    with open(path, "rb") as file:
        code = marshal.loads(file.read()[PYC_HEADER_BYTES:])
    sys.argv[:] = [path]
    sys.modules["__main__"] = type(sys)("__main__")
    vars(sys.modules["__main__"])["__builtins__"] = sys.modules["builtins"]
    try:
        exec(code, vars(sys.modules["__main__"]))  # noqa: S102
    except SystemExit as ending:
        endings.append(ending)
    except BaseException as error:  # noqa: BLE001
        trace = error.__traceback__.tb_next if error.__traceback__ else None
        sys.excepthook(type(error), error.with_traceback(trace), trace)
        endings.append(SystemExit(1))


def main(mebibytes: str, path: str) -> None:
    endings: list[SystemExit] = []
    threading.stack_size(int(mebibytes) << 20)
    thread = threading.Thread(target=run, args=(path, endings))
    thread.start()
    thread.join()
    if endings:
        raise endings[0]


# Replacing `__main__` must not free the module that is running.
this_module = sys.modules[__name__]
main(*sys.argv[1:])
