"""What bad input raises."""

from typing import Literal


class InputError(ValueError):
    """A grid or a keyword that cannot be used.

    >>> import gridmend
    >>> try:
    ...     gridmend.complete([[2, None, None], [None, "1/0", 1], [None, 3, None]])
    ... except gridmend.InputError as error:
    ...     print(error.kind, error.place)
    input [2, 2]
    """

    kind: Literal["input", "ambiguous", "limit", "usage"]
    """It is "ambiguous" if a keyword must choose between two readings."""
    text: str
    line: int | None
    """Of the text, counted from 1. In a list or an array, each row is a line."""
    cell: int | None
    """Which field of that line."""
    place: list[int] | None
    """That cell of the grid, as [row, column]."""


def error(
    text: str, kind: str = "usage", line: int | None = None, cell: int | None = None, place: list[int] | None = None
) -> Exception:
    """The exception for an error of the library. One that is internal is a bug, and no fault of the input."""
    made = RuntimeError(text) if kind == "internal" else InputError(text)
    vars(made).update(kind=kind, text=text, line=line, cell=cell, place=place)
    return made
