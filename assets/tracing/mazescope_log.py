"""Writes the events of a search to standard error, one on each line.

An event is a site (its kind, its container and its line) and then the numbers
of the value that was taken, added or marked. `src/judge/watched/` reads them.
"""

from __future__ import annotations

import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, TextIO

# It begins each record, to tell it from what the program itself writes.
RECORD = "\x1e"
MAX_NUMBERS = 8
RECORDS_PER_WRITE = 500


class OutOfTime(BaseException):
    """It is no Exception, so `except Exception` does not catch it."""


def is_sequence(value: object) -> bool:
    return isinstance(value, (tuple, list))


def numbers_of(value: Any, depth: int = 0) -> list[int]:
    """The numbers in an entry such as `(cost, (row, column))` or a node."""
    if isinstance(value, bool) or depth > 2:
        return []
    if isinstance(value, int):
        return [value if abs(value) < 1 << 30 else 0]
    if isinstance(value, float):
        # A cost may be whole or not, and must take one place either way.
        return [int(value) if abs(value) < 1 << 30 else 0]
    if isinstance(value, list) and len(value) > 0 and is_sequence(value[-1]):
        if is_sequence(value[0]) and len(value[0]) == len(value[-1]):
            # An entry that is a whole path stands for its last cell.
            return numbers_of(value[-1], depth + 1)
    if is_sequence(value):
        parts = value[:MAX_NUMBERS]
    elif hasattr(value, "tolist"):
        return numbers_of(value.tolist(), depth + 1)
    else:
        # A node's parent is left out, since the first node has none.
        parts = [
            part for part in fields_of(value).values()
            if type(part) is not type(value)
        ]
    numbers: list[int] = []
    for part in parts:
        if type(part) is int and abs(part) < 1 << 30:
            numbers.append(part)
        else:
            numbers += numbers_of(part, depth + 1)
    return numbers[:MAX_NUMBERS]


def fields_of(value: object) -> dict[str, Any]:
    if hasattr(value, "__dict__"):
        return dict(vars(value))
    names = getattr(value, "__slots__", ())
    return {name: getattr(value, name, None) for name in names}


class Log:
    def __init__(self, out: TextIO, max_events: int, seconds: float) -> None:
        self.out = out
        self.events_left = max_events
        self.deadline = time.monotonic() + seconds
        self.records: list[str] = []
        self.row: Any = 0

    def write(self, record: str) -> None:
        self.records.append(f"{RECORD}{record}\n")
        if len(self.records) >= RECORDS_PER_WRITE:
            self.flush()
            self.tick()

    def flush(self) -> None:
        self.out.write("".join(self.records))
        self.out.flush()
        self.records.clear()

    def tick(self) -> bool:
        """Each `while` calls it, so an endless loop ends at the limit."""
        if time.monotonic() > self.deadline:
            raise OutOfTime
        return True

    def log(self, site: str, value: Any) -> Any:
        if self.events_left > 0:
            numbers = numbers_of(value)
            if numbers:
                self.events_left -= 1
                self.write(f"{site} {' '.join(map(str, numbers))}")
                if self.events_left == 0:
                    self.write("limit")
        return value

    def log_row(self, row: Any) -> Any:
        self.row = row
        return row

    def log_column(self, site: str, column: Any) -> Any:
        self.log(site, (self.row, column))
        return column
