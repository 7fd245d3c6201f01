"""Sorts whatever stands for a grid into a path, the bytes of a file, or lists of cells. The library reads those."""

import json
import os
from collections.abc import Iterable, Iterator, Mapping
from decimal import Decimal
from numbers import Complex, Integral, Rational, Real
from typing import Any

from ._results import Result

# NumPy and pandas write their missing values so.
MISSING = frozenset(["nan", "NaN", "<NA>", "NaT", "--"])


def spelled(cell: object) -> tuple[str, bool] | None:
    """The text of a cell that is no string or small integer, and whether that is a decimal number. A blank is None."""
    if isinstance(cell, Integral) and not isinstance(cell, bool):
        # `str` refuses a few thousand digits, before the reader could name its own limit.
        return str(Decimal(int(cell))), True
    if isinstance(cell, Result):
        return repr(cell), False
    if str(cell) in MISSING:
        return None
    if isinstance(cell, (Real, Decimal)):
        # `str` gives a float's shortest decimal.
        return str(cell), not isinstance(cell, Rational)
    # The reader would take 1j for an expression.
    return f"complex {cell}" if isinstance(cell, Complex) else str(cell), False


def is_a_list(value: object) -> bool:
    is_one_thing = isinstance(value, (str, bytes, Mapping, Result)) or getattr(value, "ndim", 1) == 0
    return isinstance(value, Iterable) and not is_one_thing


def items(value: Any) -> list[Any]:
    """The rows of a table or the cells of a row, in the types that they are stored in."""
    if hasattr(value, "iloc"):
        columns = (column.array for _, column in value.items())
        return list(zip(*columns, strict=True) if value.ndim == 2 else value.array)
    # Other tables may run through their columns.
    if hasattr(value, "__array__"):
        array = value if hasattr(value, "mask") else value.__array__()
        # As Python's floats, shorter ones would gain digits.
        is_short = array.dtype.kind == "f" and array.dtype.itemsize < 8
        return list(array if is_short else array.tolist())
    return list(value)


def rows_in(value: object, depth: int = 1) -> list[list[object]]:
    """A flat list is one row, and the layers of a cube follow each other."""
    # A set has no order, so it stays one cell for the reader to refuse.
    parts = items(value) if is_a_list(value) and not isinstance(value, (set, frozenset)) else [value]
    if isinstance(value, (set, frozenset)) or not parts or depth > 2 or not is_a_list(parts[0]):
        return [parts] if parts else []
    return [row for part in parts for row in rows_in(part, depth + 1) or [[]]]


def source(grid: Any) -> object:
    if grid is None or (type(grid) is list and grid and type(grid[0]) is list and is_plain(grid)):
        return grid
    if hasattr(grid, "read") and not hasattr(grid, "iloc"):
        grid = grid.read()
    if isinstance(grid, (bytes, bytearray, memoryview)):
        return bytes(grid)
    if isinstance(grid, os.PathLike):
        return grid
    if isinstance(grid, Result):
        grid = grid.json
    elif isinstance(grid, Mapping):
        grid = json.dumps(grid, default=str)
    elif is_a_list(grid) and not isinstance(grid, (set, frozenset)):
        grid = items(grid)
        if grid and all(isinstance(item, Result) for item in grid):
            grid = "\n".join(item.json for item in grid)
    return grid.encode(errors="replace") if isinstance(grid, str) else rows_in(grid)


def is_plain(rows: list[Any]) -> bool:
    """Whether it is lists of cells already, as most grids are."""
    return set(map(type, rows)) == {list} and not (rows[0] and type(rows[0][0]) is list)


def sources(value: Any) -> list[object]:
    """Those of one grid, or of a list of grids."""
    if is_a_list(value) and not hasattr(value, "read"):
        value = items(value)
        if value and all(map(is_a_grid, value)):
            return [source(grid) for grid in value]
    return [source(value)]


def is_a_grid(value: Any) -> bool:
    """Whether it is a grid, as against a row or a cell."""
    if isinstance(value, str):
        return " / " in value or "\n" in value
    if isinstance(value, (Result, Mapping, os.PathLike)):
        return True
    return is_a_list(value) and not isinstance(value, Iterator) and any(map(is_a_list, items(value)))
