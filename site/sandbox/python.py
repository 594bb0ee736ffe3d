"""Compiles and runs a learner's program inside Pyodide. python.js undoes all that a run does to memory."""

import atexit
import errno
import gc
import linecache
import os
import sys
import threading
import traceback
from contextlib import suppress
from types import CodeType
from typing import NoReturn

# Importing these takes longer than most runs.
SHARED_MODULES: str = "bisect collections copy dataclasses enum functools heapq itertools math pprint queue re typing"
LACKS_FILE: str = "/job/lacks"

program: CodeType


def start_at_once(thread: threading.Thread) -> None:
    """There are no threads. Programs start one only for its larger stack."""
    with suppress(SystemExit):
        thread.run()


def prepare() -> None:
    for module in SHARED_MODULES.split():
        __import__(module)
    for name, stand_in in [("start", start_at_once), ("join", lambda *_, **__: None)]:
        setattr(threading.Thread, name, stand_in)
    vars(threading)["stack_size"] = lambda _=0: 0
    vars(sys.modules["builtins"]).update(exit=sys.exit, quit=sys.exit)
    sys.setrecursionlimit(1000)
    atexit._clear()
    gc.freeze()


def open_streams() -> None:
    for descriptor, (name, mode) in enumerate([("stdin", "r"), ("stdout", "w"), ("stderr", "w")]):
        stream = open(descriptor, mode, 1 if name == "stderr" else -1, "utf-8", "backslashreplace", "\n", False)  # noqa: SIM115
        vars(sys).update({name: stream, f"__{name}__": stream})


def load() -> None:
    """Compiles /job/source, or prints why it cannot."""
    global program
    with open("/job/name", encoding="utf-8") as name_file, open("/job/source", encoding="utf-8") as file:
        name, text = name_file.read(), file.read()
    linecache.cache[name] = (len(text), None, text.splitlines(keepends=True), name)
    try:
        program = compile(text, name, "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError) as error:
        os.write(2, "".join(traceback.format_exception_only(error)).encode())
        os._exit(1)


def lacking(error: BaseException) -> str | None:
    """What a real Python has and this one lacks, if that is why the program died."""
    if isinstance(error, ImportError) and (error.name or "").partition(".")[0] in sys.stdlib_module_names:
        return error.name if isinstance(error, ModuleNotFoundError) else None
    if isinstance(error, OSError) and error.errno in (errno.ENOSYS, errno.ENOTSUP):
        return str(error)
    return None


def run() -> NoReturn:
    open_streams()
    sys.argv[:] = [program.co_filename]
    main = sys.modules["__main__"] = type(sys)("__main__")
    vars(main).update(__builtins__=sys.modules["builtins"], __file__="./main.py")
    # This frame and its caller's would not count towards the limit at a judge.
    sys.setrecursionlimit(1002)
    status = 0
    try:
        exec(program, vars(main))  # noqa: S102
    except SystemExit as ending:
        status = ending.code if isinstance(ending.code, int) else int(ending.code is not None)
        if not isinstance(ending.code, int | None):
            print(ending.code, file=sys.stderr)
    except BaseException as error:  # noqa: BLE001
        status = 1
        traceback.print_exception(error.with_traceback(error.__traceback__ and error.__traceback__.tb_next))
        if lacks := lacking(error):
            with open(LACKS_FILE, "w", encoding="utf-8") as file:
                file.write(lacks)
    atexit._run_exitfuncs()
    # This closes, and so flushes, the files that the program left open.
    flush()
    vars(main).clear()
    gc.collect()
    flush()
    os._exit(status & 255)


def flush() -> None:
    for stream in (sys.stdout, sys.stderr, sys.__stdout__):
        with suppress(OSError, ValueError):
            if stream:
                stream.flush()
