"""Runs bytecode as `__main__`, inside an interpreter that was started on another script."""

from __future__ import annotations

import marshal
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType

PYC_HEADER_BYTES = 16

# Replacing `__main__` must not free the script that is running.
launcher = sys.modules["__main__"]


def load(path: str) -> CodeType:
    with open(path, "rb") as file:
        code: CodeType = marshal.loads(file.read()[PYC_HEADER_BYTES:])
    return code


def run(path: str, code: CodeType) -> None:
    """Raises SystemExit unless the program ends well."""
    sys.argv[:] = [path]
    sys.modules["__main__"] = type(sys)("__main__")
    vars(sys.modules["__main__"])["__builtins__"] = sys.modules["builtins"]
    try:
        exec(code, vars(sys.modules["__main__"]))  # noqa: S102
    except SystemExit as ending:
        if ending.code is not None and not (type(ending.code) is int and ending.code == 0):
            raise
    except BaseException as error:  # noqa: BLE001
        trace = error.__traceback__.tb_next if error.__traceback__ else None
        sys.excepthook(type(error), error.with_traceback(trace), trace)
        sys.exit(1)
