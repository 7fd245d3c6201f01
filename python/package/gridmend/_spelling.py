"""Spells Python's values as text. What the text means is left to the library's reader."""

import json
import os
import re
from collections.abc import Iterable, Mapping
from decimal import Decimal
from itertools import chain
from numbers import Complex, Real
from typing import Any

from ._options import SWITCHES
from ._results import PLAIN, Result

# These flags take one value each time that they are given. Any other list is one value.
REPEATED = frozenset(["also", "difficulty", "kind", "merge", "unknowns"])
# These name a file as `@FILE`.
NAME_A_FILE = frozenset(["figure", "numbers"])
JSON_NUMBER = re.compile(r"-?\d+(\.\d+)?([eE][-+]?\d+)?")


def cell(value: object) -> str:
    """`str` gives a float's shortest decimal, and for the missing values of NumPy and pandas a sign of a blank."""
    if value is None:
        return "_"
    if type(value) is int:
        # `str` refuses a few thousand digits, before the reader could name its own limit.
        return str(Decimal(value))
    if isinstance(value, Real):
        # As a label, 2.0 must be the same as 2.
        return str(value).removesuffix(".0")
    if isinstance(value, Result):
        return repr(value)
    # The reader would take 1j for an expression.
    return f"complex {value}" if isinstance(value, Complex) else str(value)


def is_a_list(value: object) -> bool:
    return isinstance(value, Iterable) and not isinstance(value, (str, bytes)) and getattr(value, "ndim", 1) > 0


def items(value: Any) -> Iterable[object]:
    """The rows of a table or the cells of a row, in the types that they are stored in."""
    if hasattr(value, "iloc"):
        return zip(*(column.array for _, column in value.items()), strict=True) if value.ndim == 2 else value.array
    # Other tables may run through their columns. A masked array would lose its mask.
    is_an_array = hasattr(value, "__array__") and not hasattr(value, "mask")
    listed: Iterable[object] = value.__array__() if is_an_array else value
    return listed


def in_json(value: object) -> str:
    """A number stays a number, so that the reader never takes its point for anything else."""
    if value is None:
        return "null"
    text = cell(value)
    is_a_number = isinstance(value, (Real, Decimal)) and JSON_NUMBER.fullmatch(text)
    return text if is_a_number else json.dumps(text, ensure_ascii=False)


def nested(value: Any) -> str:
    """Nested lists with a row to a line, so that an error's line is its row."""
    if not is_a_list(value) or isinstance(value, (set, frozenset, Mapping)):
        return in_json(value)
    parts = list(map(nested, items(value)))
    return "[" + (",\n" if parts and parts[0][0] == "[" else ", ").join(parts) + "]"


def plain(value: Any) -> str | None:
    """The same, but much sooner; None unless it is lists of whole numbers and blanks."""
    if type(value) is not list or set(map(type, value)) != {list} or not PLAIN.issuperset(map(type, chain(*value))):
        return None
    try:
        return repr(value).replace("None", "null").replace("], ", "],\n")
    except ValueError:  # A number is too long for `repr`.
        return None


def grid(value: Any) -> bytes:
    """The file that would hold this."""
    if rows := plain(value):
        return rows.encode()
    if hasattr(value, "read") and not hasattr(value, "iloc"):
        value = value.read()
    if isinstance(value, bytes):
        return value
    if isinstance(value, Result):
        value = value.json
    elif isinstance(value, list) and value and all(isinstance(item, Result) for item in value):
        value = "\n".join(item.json for item in value)
    elif isinstance(value, Mapping):
        value = json.dumps(value, default=cell)
    text: str = value if isinstance(value, str) else nested(value)
    return text.encode(errors="replace")


def grids(value: Any) -> bytes:
    """The file that would hold this grid, or this list of grids."""
    if isinstance(value, (list, tuple)) and all(map(is_a_grid, value)):
        return b"\n\n".join(map(grid, value))
    return grid(value)


def is_a_grid(value: Any) -> bool:
    """And not a row or a cell."""
    if isinstance(value, str):
        return " / " in value or "\n" in value
    return isinstance(value, (Result, Mapping)) or (is_a_list(value) and any(map(is_a_list, items(value))))


def flags(keyword: str, value: Any) -> list[str]:
    flag = "--" + keyword.rstrip("_").replace("_", "-")
    if value is None or keyword in SWITCHES:
        return [flag] if value else []
    if isinstance(value, os.PathLike) and keyword in NAME_A_FILE:
        return [f"{flag}=@{os.fsdecode(value)}"]
    values = list(map(cell, items(value))) if is_a_list(value) else [cell(value)]
    if keyword in REPEATED:
        return [f"{flag}={one}" for one in values]
    return [f"{flag}={('/' if keyword == 'shard' else ', ').join(values)}"]
