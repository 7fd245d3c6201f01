"""The parts of a result."""

from __future__ import annotations

from fractions import Fraction
from types import SimpleNamespace
from typing import Any, TypeAlias

# A str is an expression in letters, such as "2x+3".
Value: TypeAlias = int | Fraction | str
Rows: TypeAlias = list[list[Value | None]]
# A place is [row, column], counted from 1.
Place: TypeAlias = list[int]


def plain(value: Any) -> Any:
    """A copy in which every record is a dictionary."""
    if isinstance(value, Record):
        return value.to_dict()
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    return [plain(item) for item in value] if isinstance(value, list) else value


class Record(SimpleNamespace):
    """A part of a result. The field `from` is spelled `from_`."""

    def to_dict(self) -> dict[str, Any]:
        """Its fields, under the names that they have in the JSON."""
        return {field.removesuffix("_"): plain(value) for field, value in vars(self).items()}

    def __str__(self) -> str:
        return str(vars(self).get("text", repr(self)))


class Reason(Record):
    """Why a puzzle is impossible. It prints as its `text`, and holds the data to check it again."""

    kind: str
    text: str
    sum: Value | None = None
    lines: list[str] | None = None
    cells: list[Place] | None = None


class Step(Record):
    """One step of a working, which prints as its `text`; or one swap that scrambles a table."""

    rule: str | None = None
    difficulty: str | None = None
    text: str | None = None
    cell: Place | None = None
    value: Value | None = None
    unknown: str | None = None
    contradiction: bool | None = None
    sum: Value | None = None
    lines: list[str] | None = None
    cases: list[Record] | None = None
    reason: Reason | None = None
    # Only a swap has these.
    swap: str | None = None
    first: int | str | None = None
    second: int | str | None = None
