"""Runs a prepared program once. The desktop and the page both call `run`.

These environment variables are its settings:

    MAZESCOPE_MAZE      for a maze that is written into the program, a line
                        with the start and the goal, and then the rows
    MAZESCOPE_EVENTS    how many events it may log
    MAZESCOPE_LINES     how many lines it may log, with their variables
    MAZESCOPE_SECONDS   how long it may take
"""

from __future__ import annotations

import builtins
import io
import marshal
import os
import sys
import time

from mazescope_log import Log, OutOfTime, is_sequence, numbers_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType
    from typing import Any


def supply_maze(text: str) -> None:
    """Defines the functions that stand in place of the program's own maze."""
    first_line, *rows = text.split("\n")
    numbers = [int(word) for word in first_line.split()]
    vars(builtins).update(
        mazescope_row=lambda row: rows[row],
        mazescope_cell=lambda row, column: rows[row][column],
        mazescope_number=lambda at, own: numbers[at] if numbers else own,
    )


def print_result(result: Any) -> None:
    """Prints what a function returned: a length, a path, or yes or no."""
    if hasattr(result, "tolist"):
        result = result.tolist()
    if isinstance(result, (bool, int, float)):
        print("Answer:", result)
    elif not result:
        print("Path: None")
    elif isinstance(result, str):
        print("Path:", result)
    elif isinstance(result, tuple) and not is_cell(result[0]):
        # As in `return length, path`.
        for part in result:
            print_result(part)
    elif isinstance(result, (dict, set)) or not hasattr(result, "__iter__"):
        return
    elif all(isinstance(part, str) for part in result):
        print("Path:", *result)
    elif all(is_cell(part) for part in result):
        print("Path:", *[tuple(numbers_of(part)[:2]) for part in result])
    else:
        for part in result:
            if is_sequence(part) and all(is_cell(cell) for cell in part):
                print_result(part)


def is_cell(value: Any) -> bool:
    if is_sequence(value):
        return 2 <= len(value) <= 3 and not is_sequence(value[0])
    return len(numbers_of(value)) >= 2


def call_function(scope: dict[str, Any], name: str) -> None:
    """Calls a function with the arguments on standard input, one a line."""
    arguments = [eval(line, {}) for line in sys.stdin.read().splitlines()]
    owner, _, method = name.rpartition(".")
    function = getattr(scope[owner](), method) if owner else scope[name]
    out, sys.stdout = sys.stdout, io.StringIO()
    try:
        result = function(*arguments)
    finally:
        printed, sys.stdout = sys.stdout.getvalue(), out
        print(printed, end="")
    # A function that prints its answer may return nothing.
    if result is not None or not printed:
        print_result(result)


def define_functions(code: CodeType, scope: dict[str, Any]) -> None:
    """Runs a file for its functions, and hides what its examples print."""
    out, sys.stdout = sys.stdout, io.StringIO()
    given, sys.stdin = sys.stdin, io.StringIO()
    try:
        exec(code, scope)
    finally:
        sys.stdout, sys.stdin = out, given


def print_traceback(error: BaseException, name: str, source: str) -> None:
    """Prints an error as Python does, without the frames of this script."""
    import linecache
    import traceback

    linecache.cache[name] = (len(source), None, source.splitlines(True), name)
    frames = traceback.extract_tb(error.__traceback__)
    shown = [frame for frame in frames if "mazescope_" not in frame.filename]
    lines = ["Traceback (most recent call last):\n"]
    for frame in shown[-20:]:
        place = f'"{frame.filename}", line {frame.lineno}, in {frame.name}'
        lines.append(f"  File {place}\n    {frame.line}\n")
    lines += traceback.format_exception_only(type(error), error)
    sys.stderr.write("".join(lines))


def connect(log: Log) -> None:
    vars(builtins).update(
        mazescope_log=log.log,
        mazescope_log_row=log.log_row,
        mazescope_log_column=log.log_column,
        mazescope_tick=log.tick,
    )


def run(folder: str) -> int:
    """Returns the program's exit code, unless that calls `sys.exit`."""
    with open(os.path.join(folder, "program.bin"), "rb") as file:
        code, source, imports, function = marshal.load(file)
    seconds = float(os.environ["MAZESCOPE_SECONDS"])
    log = Log(sys.stderr, int(os.environ["MAZESCOPE_EVENTS"]), seconds)
    supply_maze(os.environ.get("MAZESCOPE_MAZE", ""))
    # An animation would otherwise take the whole time limit.
    vars(time)["sleep"] = lambda seconds: None
    if "random" in source:
        # The same maze then gives the same steps each time.
        import random
        random.seed(0)
    module = type(sys)("solution" if function else "__main__")
    sys.modules[module.__name__] = module
    scope = vars(module)
    scope["__file__"] = sys.argv[0]
    try:
        if function:
            connect(Log(sys.stderr, 0, seconds))
            exec(imports, scope)
            define_functions(code, scope)
        connect(log)
        max_lines = int(os.environ.get("MAZESCOPE_LINES", 0))
        if max_lines > 0:
            from mazescope_variables import LineLog
            sys.settrace(LineLog(log, code.co_filename, max_lines).trace)
        if function:
            call_function(scope, function)
        else:
            exec(code, scope)
    except OutOfTime:
        log.records.append("\x1etimeout\n")
        return 1
    except Exception as error:
        sys.settrace(None)
        print_traceback(error, code.co_filename, source)
        return 1
    finally:
        sys.settrace(None)
        log.flush()
    return 0
