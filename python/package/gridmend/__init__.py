"""Recovers damaged number squares: exactly, and with a readable reason when it cannot be done.

>>> import gridmend
>>> result = gridmend.complete([[2, None, None], [None, 5, 1], [None, 3, None]])
>>> result.status, result.grid, result.sum
('solved', [[2, 7, 6], [9, 5, 1], [4, 3, 8]], 15)

A grid is nested lists with None for a blank, text as it would be typed, a `pathlib.Path`, a NumPy array, a pandas frame
or an earlier result. The keywords are the `gridmend` command's flags, and the attributes are the fields of its JSON.
"""

from ._commands import (
    check,
    complete,
    completions,
    count,
    export,
    generate,
    repair,
    restore,
    solve,
    steps,
    unscramble,
    worksheet,
)
from ._errors import InputError
from ._listing import Puzzles, Steps
from ._native import VERSION
from ._records import Reason, Record, Step
from ._results import Count, Export, Marking, Puzzle, Recovery, Repair, Report, Result, Solution

__version__ = VERSION
__all__ = [
    "Count",
    "Export",
    "InputError",
    "Marking",
    "Puzzle",
    "Puzzles",
    "Reason",
    "Record",
    "Recovery",
    "Repair",
    "Report",
    "Result",
    "Solution",
    "Step",
    "Steps",
    "check",
    "complete",
    "completions",
    "count",
    "export",
    "generate",
    "repair",
    "restore",
    "solve",
    "steps",
    "unscramble",
    "worksheet",
]
