"""Gives each function its keywords as a signature, and checks those that it is called with."""

import inspect
from collections.abc import Callable, Mapping
from difflib import get_close_matches
from typing import Any, TypeVar

from . import _grids
from ._errors import error
from ._options import CONFLICTS

Function = TypeVar("Function", bound=Callable[..., Any])

# The keywords of each function, with the type of each.
KEYWORDS: dict[str, dict[str, object]] = {}
# The names of all its parameters.
NAMES: dict[str, list[str]] = {}


def takes(options: type) -> Callable[[Function], Function]:
    """Lists the `options` in the function's signature, where `help` and editors look for them."""

    def with_the_signature(function: Function) -> Function:
        signature = inspect.signature(function)
        parameters = [named for named in signature.parameters.values() if named.kind is not named.VAR_KEYWORD]
        for keyword, holds in options.__annotations__.items():
            default = keyword == "formulas" if holds is bool else None
            parameters.append(inspect.Parameter(keyword, inspect.Parameter.KEYWORD_ONLY, default=default))
        vars(function)["__signature__"] = signature.replace(parameters=parameters)
        KEYWORDS[function.__name__] = options.__annotations__
        NAMES[function.__name__] = [parameter.name for parameter in parameters]
        return function

    return with_the_signature


def given(function: str, options: Mapping[str, object]) -> dict[str, Any]:
    """The keywords that are not None or off, with each collection as a list."""
    keywords, kept = KEYWORDS[function], dict[str, Any]()
    for keyword, value in options.items():
        if keyword not in keywords:
            likely = "".join(f". Did you mean {name!r}?" for name in get_close_matches(keyword, NAMES[function], n=1))
            raise TypeError(f"{function}() got an unexpected keyword argument {keyword!r}{likely}")
        if value is None:
            continue
        if keywords[keyword] is bool:
            if value not in (True, False):
                raise error(f"{keyword!r} takes True or False")
            if keyword == "formulas":
                keyword, value = "no_formulas", not value
            if value:
                kept[keyword] = True
        elif keyword.endswith("_sums") and isinstance(value, (set, frozenset)):
            raise error(f"{keyword!r} takes a list, since a set has no order")
        elif keyword == "from_":
            kept[keyword] = _grids.sources(value)
        elif keyword == "numbers" and isinstance(value, range) and value:
            kept[keyword] = f"{min(value[0], value[-1])}..{max(value[0], value[-1])}:{abs(value.step)}"
        else:
            kept[keyword] = _grids.items(value) if _grids.is_a_list(value) else value
    for keyword in kept:
        for other in CONFLICTS.get(keyword, ()):
            if other in kept:
                raise error(f"{keyword!r} cannot be used with {other!r}")
    return kept
