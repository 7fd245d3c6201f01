"""Lists of steps and of puzzles, which also say how the work ended."""

from __future__ import annotations

from collections import UserList
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any, Literal

from ._records import Reason, Step
from ._results import Puzzle, Solution


class Ending:
    """Gives a list the attributes of its `result`, such as `status` and `reason`."""

    if TYPE_CHECKING:
        status: Literal["solved", "impossible", "unknown"]
        reason: Reason | None
        notes: list[str]

    def __getattr__(self, field: str) -> Any:
        if field.startswith("_") or field == "result":
            raise AttributeError(field)
        return getattr(self.result, field)


class Steps(Ending, list[Step]):
    """The steps of a working, as a list."""

    def __init__(self, result: Solution) -> None:
        super().__init__(result.steps or [])
        self.result = result

    def __str__(self) -> str:
        return str(self.result)

    def _repr_html_(self) -> str | None:
        return self.result._repr_html_()


class Puzzles(Ending, UserList[Puzzle]):
    """A list of puzzles that may still be in the making. A loop gets each as it is made, and all else waits for them.

    If `timeout`, Ctrl-C or an error cuts it short, it keeps those that were made, and its `status` is "unknown".
    """

    def __init__(self, results: Iterable[Puzzle] = (), cut_short: Puzzle | None = None) -> None:
        self._coming, self._made, self._cut_short = iter(results), list[Puzzle](), cut_short
        self._last: Puzzle | None = None
        # A request that cannot be met at all is refused at the call.
        self._wait_for_one()

    def _wait_for_one(self) -> bool:
        try:
            for result in self._coming:
                self._last = result
                if result:
                    self._made.append(result)
                    return True
        except BaseException:
            # Dropping the iterator ends the work.
            self._coming, self._last = iter(()), self._cut_short
            raise
        return False

    def __iter__(self) -> Iterator[Puzzle]:
        given = 0
        while given < len(self._made) or self._wait_for_one():
            yield self._made[given]
            given += 1

    def __getitem__(self, index: Any) -> Any:
        return self.data[index]

    @property
    def data(self) -> list[Puzzle]:
        while self._wait_for_one():
            pass
        return self._made

    @data.setter
    def data(self, puzzles: list[Puzzle]) -> None:
        self._made = puzzles

    @property
    def result(self) -> Puzzle | None:
        """The last puzzle, or else what says why there are no more."""
        return self._shown()[-1] if self._shown() else None

    def _shown(self) -> list[Puzzle]:
        return [*self.data, *([] if self._last or self._last is None else [self._last])]

    def __repr__(self) -> str:
        return repr(self._shown())

    def __str__(self) -> str:
        return "\n\n".join(map(str, self._shown()))

    def _repr_html_(self) -> str | None:
        return "".join(result._repr_html_() or "" for result in self._shown()) or None

    def __reduce__(self) -> tuple[type[Puzzles], tuple[list[Puzzle]]]:
        return Puzzles, (self._shown(),)

    def __copy__(self) -> Puzzles:
        return Puzzles(self._shown())

    def copy(self) -> Puzzles:
        return self.__copy__()
