"""Runs compiled programs, each time in a new child of a process that never runs one itself.

A request is the path of the bytecode. process/resident.rs describes the replies.
"""

from __future__ import annotations

import gc
import posix  # Importing `os` would take longer than several runs.
import resource
import sys

import as_main

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType
    from typing import NoReturn

# Modules that take time to import and hold no state of the process, so children may share them.
SHARED_MODULES = {"bisect", "collections", "copy", "dataclasses", "enum", "functools", "heapq",
                  "io", "itertools", "math", "operator", "os", "pprint", "re", "typing"}  # fmt: skip
# Above every language's limit. It stops a child that nobody is left to watch.
BACKSTOP_SECONDS = 30
SEEK_CUR = 1
SIGKILL = 9


def end_children_with_this_process() -> int:
    """Starts a process that kills the group that this one leads, once the returned descriptor is closed."""
    watched, held = posix.pipe()
    leader = posix.getpid()
    if posix.fork() == 0:
        for descriptor in (0, 1, held):
            posix.close(descriptor)
        posix.read(watched, 1)
        try:
            posix.killpg(leader, SIGKILL)
        finally:
            posix._exit(0)
    posix.close(watched)
    return held


def load(path: str) -> CodeType:
    code = as_main.load(path)
    for name in SHARED_MODULES.intersection(code.co_names):
        __import__(name)
    if hasattr(gc, "freeze"):
        # A child's collector then leaves the shared pages alone.
        gc.freeze()
    return code


def open_streams(stdin: int) -> None:
    outputs = [posix.open(name, posix.O_WRONLY | posix.O_APPEND) for name in (".stdout", ".stderr")]
    for descriptor, opened in enumerate([stdin, *outputs]):
        posix.dup2(opened, descriptor)
        posix.close(opened)
    # The old objects have noted that they are on pipes.
    for descriptor, name in enumerate(["stdin", "stdout", "stderr"]):
        old = getattr(sys, name)
        buffering = 1 if old.line_buffering else -1
        new = open(descriptor, old.mode, buffering, old.encoding, old.errors, "\n", closefd=False)  # noqa: SIM115
        setattr(sys, name, new)
        setattr(sys, f"__{name}__", new)


def set_backstop() -> None:
    most = resource.getrlimit(resource.RLIMIT_CPU)[1]
    if most == resource.RLIM_INFINITY or most > BACKSTOP_SECONDS:
        resource.setrlimit(resource.RLIMIT_CPU, (BACKSTOP_SECONDS, BACKSTOP_SECONDS))


def leave() -> NoReturn:
    """Ends as the interpreter would. Its own way takes longer than most runs, so is kept for when it matters."""
    if (
        sys.implementation.name == "cpython"
        and (sys.stdout, sys.stderr) == (sys.__stdout__, sys.__stderr__)
        and not {"threading", "atexit"}.intersection(sys.modules)
    ):
        try:
            sys.stdout.flush()
            # This closes, and so flushes, the files that the program left open.
            del sys.modules["__main__"]
            gc.collect()
            sys.stdout.flush()
            sys.stderr.flush()
            posix._exit(0)
        except (OSError, ValueError):
            pass
    sys.exit(0)


def serve() -> NoReturn:
    held = end_children_with_this_process()
    loaded: tuple[str, CodeType] | None = None
    posix.write(1, b"ready\n")
    while True:
        # There is never more than one request in the pipe.
        path = posix.read(0, 8192).decode()[:-1]
        if not path:
            posix._exit(0)
        if loaded is None or loaded[0] != path:
            loaded = path, load(path)
        stdin = posix.open("input.txt", posix.O_RDONLY)
        child = posix.fork()
        if child == 0:
            posix.close(held)
            open_streams(stdin)
            set_backstop()
            sys.path[0] = path.rpartition("/")[0]
            as_main.run(*loaded)
            leave()
        _, status, usage = posix.wait4(child, 0)
        ending = -posix.WTERMSIG(status) if posix.WIFSIGNALED(status) else posix.WEXITSTATUS(status)
        microseconds = int((usage.ru_utime + usage.ru_stime) * 1e6)
        peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
        # The child's descriptor shared this one's position.
        has_read = posix.lseek(stdin, 0, SEEK_CUR) > 0
        posix.close(stdin)
        posix.write(1, f"done {ending} {microseconds} {peak} {has_read:d}\n".encode())


serve()
