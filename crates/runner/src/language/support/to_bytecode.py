"""Compiles SOURCE to BYTECODE, to be run with `python -S`, or prints its syntax error."""

import ast
import marshal
import sys
from importlib.util import MAGIC_NUMBER

# Without the site module there is no exit() or quit(). A file "beside the script" is in the run's folder.
PRELUDE: str = 'exit = quit = __import__("sys").exit; __file__ = "./main.py"'


def to_bytecode(path: str) -> bytes:
    with open(path, encoding="utf-8") as file:
        module = ast.parse(file.read(), path)
    start = 0 if ast.get_docstring(module) is None else 1
    for index, statement in enumerate(module.body):
        if isinstance(statement, ast.ImportFrom) and statement.module == "__future__":
            start = index + 1
    module.body[start:start] = ast.parse(PRELUDE).body
    # The rest of the header says when to recompile, which is never.
    return MAGIC_NUMBER + bytes(12) + marshal.dumps(compile(module, path, "exec"))


def main(source: str, target: str) -> None:
    try:
        bytecode = to_bytecode(source)
    except (SyntaxError, ValueError, RecursionError) as error:
        import traceback

        sys.exit("".join(traceback.format_exception_only(type(error), error)))
    with open(target, "wb") as file:
        file.write(bytecode)


main(*sys.argv[1:])
