"""The library's JSON as objects: fields are attributes, and numbers are exact."""

from __future__ import annotations

import json
from collections.abc import Iterable
from fractions import Fraction
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, TypeAlias, TypeVar

from . import _native

# A str is an expression in letters, such as "2x+3".
Value: TypeAlias = int | Fraction | str
Rows: TypeAlias = list[list[Value | None]]
# [row, column], counted from 1.
Place: TypeAlias = list[int]
Item = TypeVar("Item")

# These hold words or labels, which may look like numbers.
WORDS = frozenset(["also", "figure", "first", "kind", "line", "lines", "name", "numbers", "second", "status", "text"])
# These are the same in JSON and in Python.
PLAIN = frozenset([int, type(None)])


class Record(SimpleNamespace):
    """A part of a result. The field `from` is spelled `from_`."""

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
    # unscramble
    swap: str | None = None
    first: int | str | None = None
    second: int | str | None = None


RECORDS: dict[str, type[Record]] = {"reason": Reason, "steps": Step}


def exact(field: str, value: Any) -> Any:
    """The value of a field, from JSON's types to Python's."""
    if type(value) is list:
        return value if PLAIN.issuperset(map(type, value)) else [exact(field, item) for item in value]
    if type(value) is str and field not in WORDS and (ratio := _native.ratio(value)):
        return ratio[0] if ratio[1] == 1 else Fraction(*ratio)
    if type(value) is not dict:
        return value
    if field == "relabelling":
        return {int(total): label for total, label in value.items()}
    if field in ("counts", "totals", "unknowns"):
        return {name: exact("value", number) for name, number in value.items()}
    fields = {("from_" if name == "from" else name): exact(name, inner) for name, inner in value.items()}
    return RECORDS.get(field, Record)(**fields)


class Copy(NamedTuple):
    """Stands for an account in a result that was pickled."""

    as_text: str
    as_html: str | None

    def text(self, notes: list[str]) -> str:
        return self.as_text

    def html(self, notes: list[str]) -> str | None:
        return self.as_html


class Result:
    """What became of one grid. A field that does not apply is None.

    It is true if its `status` is "solved". It prints as the command would print it, and a notebook draws it.

    >>> import gridmend
    >>> result = gridmend.complete("5 _ _ / _ _ _ / _ _ _")
    >>> bool(result), result.status, result.grid
    (False, 'impossible', None)
    """

    status: Literal["solved", "impossible", "incomplete", "unknown"] = "solved"
    """It is "incomplete" for an attempt with no mistake and a blank left, and "unknown" if `timeout` stopped the work."""
    grid: Rows | None = None
    sum: Value | None = None
    product: Value | None = None
    reason: Reason | None = None
    only_by_rounding: bool | None = None
    """Whether a grid that is impossible as written is within the rounding of its floats of one that is not."""
    totals: dict[str, Value | None] | None = None
    row_sums: list[Value | None] | None = None
    column_sums: list[Value | None] | None = None
    unknowns: dict[str, Value] | None = None
    rules: Record | None = None
    free_letters: list[str] | None = None
    steps: list[Step] | None = None
    nudge: Record | None = None
    # complete
    unique: bool | None = None
    another: Rows | None = None
    least: bool | None = None
    clash: Record | None = None
    # restore
    free_choices: int | None = None
    sign_choices: int | None = None
    answers: int | None = None
    sum_forced: bool | None = None
    product_forced: bool | None = None
    forced: list[Place] | None = None
    # unscramble
    row_order: list[int] | None = None
    column_order: list[int] | None = None
    relabelling: dict[int, str] | None = None
    explanation: Record | None = None
    # check
    magic: bool | None = None
    normal: bool | None = None
    kinds: list[str] | None = None
    holds_for: str | None = None
    lines_off: list[Record] | None = None
    shared_cell: Place | None = None
    shared_product: Value | None = None
    # check with a puzzle
    mistakes: list[Place] | None = None
    changed_clues: list[Place] | None = None
    blanks: int | None = None
    name: str | None = None
    puzzle_number: int | None = None
    text: str | None = None
    # repair
    changes: list[Record] | None = None
    fewest: bool | None = None
    # count
    count: int | None = None
    at_least: int | None = None
    estimate: float | None = None
    low: float | None = None
    high: float | None = None
    shard: list[int] | None = None
    up_to_symmetry: bool | None = None
    # generate
    puzzle: Rows | None = None
    solution: Rows | None = None
    difficulty: str | None = None
    sum_shown: bool | None = None
    product_shown: bool | None = None
    seed: int | None = None
    version: str | None = None

    json: str
    """The line that the command would print with `--json`."""
    notes: list[str]
    """What the reader passed over, and hints at what else may have been meant."""

    def __init__(self, record: str, account: _native.Account | Copy, notes: list[str]) -> None:
        for field, value in json.loads(record).items():
            setattr(self, field, exact(field, value))
        self.json, self.notes, self._account = record, notes, account

    def __bool__(self) -> bool:
        return self.status == "solved"

    def __eq__(self, other: object) -> bool:
        return self.json == other.json if isinstance(other, Result) else NotImplemented

    def __hash__(self) -> int:
        return hash(self.json)

    def __repr__(self) -> str:
        shown = [*json.loads(self.json), *(["notes"] if self.notes else [])]
        return f"Result({', '.join(f'{field}={getattr(self, field)!r}' for field in shown)})"

    def __str__(self) -> str:
        return self._account.text(self.notes)

    def _repr_html_(self) -> str | None:
        return self._account.html(self.notes)

    def __getstate__(self) -> dict[str, object]:
        return {**vars(self), "_account": Copy(str(self), self._repr_html_())}


class Listing(list[Item]):
    """A list of steps or puzzles. It also has the attributes of its `result`, such as `status` and `reason`."""

    def __init__(self, items: Iterable[Item], result: Result, shown: list[Result]) -> None:
        super().__init__(items)
        self.result, self._shown = result, shown

    if TYPE_CHECKING:
        status: Literal["solved", "impossible", "unknown"]
        reason: Reason | None
        notes: list[str]

    def __getattr__(self, field: str) -> Any:
        if field.startswith("_") or field == "result":
            raise AttributeError(field)
        return getattr(self.result, field)

    def __repr__(self) -> str:
        return super().__repr__() if self or self.result else f"Listing([], {self.result!r})"

    def __str__(self) -> str:
        return "\n\n".join(map(str, self._shown))

    def _repr_html_(self) -> str | None:
        return "".join(result._repr_html_() or "" for result in self._shown) or None
