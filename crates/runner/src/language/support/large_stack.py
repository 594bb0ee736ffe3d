"""Usage: large_stack.py MEBIBYTES BYTECODE

Runs a program on a thread with that much stack, where the system gives the main thread less.
"""

from __future__ import annotations

import sys
import threading

import as_main

mebibytes, path = sys.argv[1:]
endings: list[SystemExit] = []


def run() -> None:
    try:
        as_main.run(path, as_main.load(path))
    except SystemExit as ending:
        endings.append(ending)


threading.stack_size(int(mebibytes) << 20)
thread = threading.Thread(target=run)
thread.start()
thread.join()
if endings:
    raise endings[0]
