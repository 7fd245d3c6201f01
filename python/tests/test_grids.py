"""Every form of a grid gives the same result."""

import io
import math
import random
import subprocess
import sys
from decimal import Decimal
from fractions import Fraction
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import gridmend

ROWS = [[2, None, None], [None, 5, 1], [None, 3, None]]
SQUARE = [[2, 7, 6], [9, 5, 1], [4, 3, 8]]
FLOATS = np.array(ROWS, dtype=float)
FORMS = {
    "tuples": tuple(map(tuple, ROWS)),
    "generators": (iter(row) for row in ROWS),
    "flat": [cell for row in ROWS for cell in row],
    "mixed": [[Fraction(4, 2), "", "_"], [math.nan, Decimal("5.0"), "1"], [None, 3.0, None]],
    "text": "Homework\n2,,\n,5,1\n,3,\n",
    "utf-16": "2 _ _\n_ 5 1\n_ 3 _".encode("utf-16"),
    "file": io.StringIO("2 _ _\n_ 5 1\n_ 3 _"),
    "floats": FLOATS,
    "singles": FLOATS.astype(np.float32),
    "objects": np.array(ROWS),
    "rows of arrays": list(FLOATS),
    "masked": np.ma.masked_equal([[2, 9, 9], [9, 5, 1], [9, 3, 9]], 9),
    "matrix": FLOATS.view(np.matrix),
    "frame": pd.DataFrame(ROWS, index=[7, 8, 9], columns=["read", "mask", "read"]),
    "nullable frame": pd.DataFrame(ROWS, dtype="Int64"),
    "frame of text": pd.read_csv(io.StringIO("2,,\n,5,1\n,3,\n"), header=None, dtype=str),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_reads_alike(form):
    result = gridmend.complete(FORMS[form])
    assert result.grid == SQUARE
    assert {type(cell) for row in result.grid for cell in row} == {int}


def test_a_path_is_a_file_whatever_its_name():
    Path("-5.csv").write_text("2;;\n;5;1\n;3;\n")
    Path("set.txt").write_text("1..9")
    assert gridmend.complete(Path("-5.csv"), numbers=Path("set.txt")).grid == SQUARE


def test_a_float_is_its_shortest_decimal():
    for tenths in (FLOATS / 10, (FLOATS / 10).astype(np.float32), pd.DataFrame(FLOATS / 10, dtype="float32")):
        assert gridmend.restore(tenths, sum=1.5).grid == [[Fraction(cell, 10) for cell in row] for row in SQUARE]
    assert gridmend.check([[1e-7]]).sum == Fraction(1, 10**7)
    assert gridmend.check([[1e22]]).sum == 10**22
    assert gridmend.check([[1.234, 1.234], [1.234, 1.234]]).sum == Fraction(2468, 1000)
    assert gridmend.complete(order=3, numbers=[*range(1, 9), 234]).status == "impossible"


def test_whole_floats_are_the_same_labels_as_integers():
    assert gridmend.unscramble(pd.DataFrame({"a": [1, 2], "b": [2.0, 3.0]})).relabelling == {2: "1", 3: "2", 4: "3"}


def test_a_large_integer_keeps_its_digits_beside_floats():
    frame = pd.DataFrame({"a": [2**60 + 1, 2**60 + 1], "b": [math.nan, math.nan]})
    assert gridmend.restore(frame).grid == [[2**60 + 1] * 2] * 2


def test_rounding_is_told_from_a_real_fault():
    draw, told = random.Random(1), 0
    for _ in range(40):
        square = np.array(SQUARE) * draw.uniform(0.1, 99) + draw.uniform(-9, 9)
        for grid in (square, square.astype(np.float32)):
            result = gridmend.check(grid)
            assert result or (result.only_by_rounding and "rounding" in str(result))
            told += not result
            grid[2, 2] += 0.01
            assert gridmend.check(grid).only_by_rounding is None
    assert told > 40


def test_the_reader_and_the_search_tell_of_rounding_too():
    thirds = np.array(SQUARE) / 3
    assert gridmend.restore([*thirds[:2], [None] * 3]).only_by_rounding
    assert gridmend.complete(FLOATS * 0.1, numbers="0.1..0.9:0.1").only_by_rounding


def test_numpy_and_pandas_are_not_imported():
    script = "import sys, gridmend; gridmend.complete([[1]]); print({'numpy', 'pandas'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "set()\n"


def test_a_float_is_never_read_as_text():
    for number in (1.125, Decimal("1.125"), np.float32(1.125)):
        assert gridmend.restore([[number, None], [None, None]], decimal="comma").grid[1][1] == Fraction(9, 8)


def test_an_expression_is_never_taken_for_a_number():
    answer = gridmend.restore("_ _ 2e+1 / _ e _ / _ _ e-3")
    assert answer.grid[0][2] == "1+2e" and gridmend.check(answer.grid)


def test_totals_in_the_margins_come_back_whole():
    answer = gridmend.restore("P,Q,R,14\nQ,Q,P,16\nR,P,P,9\n14,16,?,", totals=True)
    assert (answer.unknowns, answer.column_sums) == ({"P": 2, "Q": 7, "R": 5}, [14, 16, 9])


def test_a_puzzle_that_is_handed_back_untouched_is_not_solved():
    puzzle = "2 _ _ / _ 5 1 / _ 3 _"
    marked = gridmend.check(puzzle, puzzle=puzzle)
    assert (marked.status, bool(marked)) == ("incomplete", False)
