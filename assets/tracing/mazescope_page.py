"""Runs a program in the page, where one Python serves every run.

`src/process/page.rs` says what a job and its result hold.
"""

from __future__ import annotations

import builtins
import io
import json
import os
import sys
import tempfile
from typing import Any

from mazescope_prepare import prepare
from mazescope_run import run

FOLDER = tempfile.mkdtemp()
OPEN = builtins.open
RECURSION_LIMIT = sys.getrecursionlimit()
# The program whose compiled form is in FOLDER.
prepared: list[str] = []


class OutputLimit(BaseException):
    pass


class LimitedOutput(io.StringIO):
    def __init__(self, limit: int) -> None:
        super().__init__()
        self.limit = limit

    def write(self, text: str) -> int:
        if self.tell() > self.limit:
            raise OutputLimit
        return super().write(text)


def open_file(file: Any, *arguments: Any, **options: Any) -> Any:
    """As `open`, but file 0 is the standard input of this run."""
    return sys.stdin if file == 0 else OPEN(file, *arguments, **options)


def compile_program(job: dict[str, Any]) -> None:
    program = [job["name"], job["function"], job["source"]]
    if program != prepared:
        prepared.clear()
        path = os.path.join(FOLDER, "program.txt")
        with OPEN(path, "w", encoding="utf-8") as file:
            file.write(job["source"])
        prepare(FOLDER, job["name"], job["function"])
        prepared.extend(program)


def run_program(job: dict[str, Any]) -> int:
    text = job["input"]
    if job["input_file"]:
        with OPEN(job["input_file"], "w", encoding="utf-8") as file:
            file.write(text)
        text = ""
    sys.stdin = io.TextIOWrapper(io.BytesIO(text.encode()), encoding="utf-8")
    sys.argv = [job["name"]]
    sys.setrecursionlimit(RECURSION_LIMIT)
    os.environ.update(job["variables"])
    return run(FOLDER)


def run_job(text: str) -> str:
    """A job with no input is only compiled."""
    job = json.loads(text)
    limit = job["output_bytes"]
    out, errors = LimitedOutput(limit), LimitedOutput(limit + (16 << 20))
    vars(builtins)["open"] = open_file
    code: int | None = 0
    try:
        sys.stdout, sys.stderr = io.StringIO(), errors
        compile_program(job)
        sys.stdout = out
        if job["input"] is not None:
            code = run_program(job)
    except OutputLimit:
        code = None
    except SystemExit as exit:
        if isinstance(exit.code, int):
            code = exit.code
        elif exit.code is not None:
            code = 1
            errors.write(f"{exit.code}\n")
    return json.dumps(
        {"code": code, "stdout": out.getvalue(), "stderr": errors.getvalue()}
    )
