"""Logs each line that a program runs, with what changed in its variables.

A record is written once its line has run. `src/judge/watched/lines.rs` reads
the records, and names their fields.
"""

from __future__ import annotations

import json
from collections import deque
from types import FrameType, ModuleType
from typing import Any

from mazescope_log import Log, fields_of, numbers_of

COLLECTIONS = (list, deque, set, frozenset, dict)
SIMPLE = (bool, int, float, str, type(None))
# Of a larger collection, only the size is logged.
MAX_ENTRIES = 20_000
MAX_TEXT = 60
MAX_BYTES = 12_000_000


def text_of(value: Any, depth: int = 0) -> str:
    """As `repr`, but short, and without running the program's own code."""
    if isinstance(value, float):
        return repr(round(value, 2))
    if isinstance(value, SIMPLE):
        return repr(value)[:MAX_TEXT]
    if hasattr(value, "tolist"):
        return text_of(value.tolist(), depth)
    if depth > 1:
        return "…"
    if isinstance(value, (tuple, list)):
        parts = [text_of(part, depth + 1) for part in value[:6]]
        text = ", ".join(parts + ["…"] * (len(value) > 6))
        return f"({text})" if isinstance(value, tuple) else f"[{text}]"
    parts = [
        f"{name}={text_of(part, depth + 1)}"
        for name, part in fields_of(value).items()
        if isinstance(part, (int, float, tuple))
    ]
    return f"{type(value).__name__}({', '.join(parts[:6])})"


def collection_in(value: Any) -> Any:
    """The value as a collection, or None. A queue may be a class's field."""
    if isinstance(value, SIMPLE) or isinstance(value, tuple):
        return None
    if isinstance(value, list) and 2 <= len(value) <= 3:
        if all(type(part) is int for part in value):
            # It is one cell.
            return None
    if isinstance(value, COLLECTIONS):
        return value
    if hasattr(value, "tolist"):
        return collection_in(value.tolist())
    name = type(value).__name__.lower()
    if any(word in name for word in ["queue", "stack", "heap", "frontier"]):
        for part in fields_of(value).values():
            if isinstance(part, COLLECTIONS):
                return part
    return None


def is_grid(collection: Any) -> bool:
    """Whether it is a list of rows, as against a list of cells."""
    if not isinstance(collection, list) or len(collection) == 0:
        return False
    first = collection[0]
    return isinstance(first, (list, str)) and len(first) > 3 and all(
        type(row) is type(first) for row in collection
    )


def shape_of(collection: Any) -> tuple[str, list[int]]:
    if is_grid(collection):
        return "grid", [len(collection), len(collection[0])]
    if isinstance(collection, dict):
        return "map", [len(collection)]
    if isinstance(collection, (set, frozenset)):
        return "set", [len(collection)]
    return "list", [len(collection)]


def copy_of(collection: Any, shape: str) -> Any:
    if shape == "grid":
        return [row[:] for row in collection]
    if shape == "map":
        return dict(collection)
    return set(collection) if shape == "set" else list(collection)


def is_same(copy: Any, other: Any) -> bool:
    try:
        return bool(copy == other)
    except Exception:
        # Its entries have an `==` of their own, which failed.
        return False


def entries_of(copy: Any, shape: str) -> dict[Any, Any]:
    if shape == "grid":
        return {
            (row, column): value
            for row, values in enumerate(copy)
            for column, value in enumerate(values)
        }
    if shape == "map":
        return dict(copy)
    return dict.fromkeys(copy) if shape == "set" else dict(enumerate(copy))


class Collection:
    """A collection as it was last logged."""

    def __init__(self, number: int, owner: object) -> None:
        self.number = number
        # While the owner is kept, no other object can have its id.
        self.owner = owner
        self.copy: Any = None
        self.entries: dict[Any, Any] = {}

    def changes(self, collection: Any, shape: str) -> list[Any]:
        """The entries that are gone, and then those that are new."""
        copy = copy_of(collection, shape)
        if is_same(copy, self.copy):
            return []
        old, new = self.entries, entries_of(copy, shape)
        self.copy, self.entries = copy, new
        changes: list[Any] = []
        for key in old.keys() - new.keys():
            changes.append([self.number, text_of(key), None])
        for key, value in new.items():
            if key not in old or not (
                old[key] is value or is_same(old[key], value)
            ):
                entry = [numbers_of(key), text_of(value), numbers_of(value)]
                changes.append([self.number, text_of(key), entry])
        return changes


def variables_of(frame: FrameType) -> dict[str, Any]:
    """Its own variables, and the global ones that its function uses."""
    variables = dict(frame.f_locals)
    if frame.f_code.co_name.endswith(("comp>", "expr>")) and frame.f_back:
        # A comprehension is part of the line that it stands in.
        variables = {**variables_of(frame.f_back), **variables}
    for name in frame.f_code.co_names:
        if name in frame.f_globals:
            variables.setdefault(name, frame.f_globals[name])
    if "self" in variables:
        for name, value in fields_of(variables.pop("self")).items():
            variables[f"self.{name}"] = value
    return {
        name: value for name, value in variables.items()
        if name[0] not in "._" and not callable(value)
        and not isinstance(value, ModuleType)
    }


class LineLog:
    def __init__(self, log: Log, file_name: str, max_lines: int) -> None:
        self.log = log
        self.file_name = file_name
        self.lines_left = max_lines
        self.bytes_left = MAX_BYTES
        # The line that is running, and its frame.
        self.running: tuple[int, FrameType] | None = None
        self.logged: dict[str, Any] = {}
        self.collections: dict[int, Collection] = {}

    def trace(self, frame: FrameType, event: str, _: Any) -> Any:
        if frame.f_code.co_filename != self.file_name or self.lines_left < 0:
            return None
        if event == "exception":
            return self.trace
        if self.running:
            self.write(*self.running)
        self.running = None
        caller = frame.f_back
        if event == "line":
            self.running = (frame.f_lineno, frame)
        elif event == "return" and caller:
            if caller.f_code.co_filename == self.file_name:
                self.running = (caller.f_lineno, caller)
        return self.trace

    def write(self, line: int, frame: FrameType) -> None:
        if self.lines_left == 0 or self.bytes_left < 0:
            self.lines_left = -1
            self.log.write("line-limit")
            return
        changes: list[Any] = []
        now = {
            name: self.describe(value, changes)
            for name, value in variables_of(frame).items()
        }
        changed = [[name, None] for name in self.logged if name not in now]
        for name, value in now.items():
            if self.logged.get(name) != value:
                changed.append([name, value])
        self.logged = now
        record = json.dumps([line, changed, changes], separators=(",", ":"))
        self.lines_left -= 1
        self.bytes_left -= len(record)
        self.log.write(f"line {record}")

    def describe(self, value: Any, changes: list[Any]) -> Any:
        """A variable's value. What changed inside it is added to `changes`."""
        collection = collection_in(value)
        if collection is None:
            return {"plain": [text_of(value), numbers_of(value)]}
        if id(value) not in self.collections:
            number = len(self.collections)
            self.collections[id(value)] = Collection(number, value)
        known = self.collections[id(value)]
        shape, sides = shape_of(collection)
        if sides[0] * (sides[1] if shape == "grid" else 1) <= MAX_ENTRIES:
            changes += known.changes(collection, shape)
        return {"collection": [known.number, shape, sides]}
